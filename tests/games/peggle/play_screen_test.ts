import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { Driver, MONOCHROME } from "../../support/driver.ts";
import { FAR_ORANGE, levelText, opening, stateOn } from "./helpers.ts";

const WINNABLE = ["name Easy", "peg orange 61 40"];
const BOARD = { x: 50, y: 15 };

const playing = (lines = [FAR_ORANGE], options = {}) => opening(lines, options).click("Spooky ball");
const focus = (driver: Driver, focused: boolean) => driver.app.handle({ type: "focus", focused });

Deno.test("the menu leads to the list and the designer, Back leads back, and other clicks do nothing", () => {
  const driver = new Driver({ files: { "worlds/levels/x.sav": levelText("name Mine", FAR_ORANGE) } }).open(GAME);
  const menu = driver.text;
  assert.equal(driver.click({ x: 2, y: 2 }).click({ x: 70, y: 20 }).text, menu);
  const list = driver.click("Play").expect("Sunrise", "Jolly Roger", "Mine").text;
  assert.equal(driver.click({ x: 60, y: 10 }).click({ x: 10, y: 19 }).text, list);
  driver.click("Mine").click("Explosion");
  assert.equal(stateOn(driver).level.name, "Mine");
  driver.click("Back").expect("Jolly Roger").click("Back").click("Design a Level").expect("Reset");
});

Deno.test("a broken level is listed with its errors, and does not start", () => {
  const driver = new Driver({ files: { "worlds/levels/bad.sav": levelText("peg blue 500 5") } }).open(GAME);
  driver.click("Play").click("bad.sav").expect("does not load", "bad.sav:2:").expectNo("Balls");
});

Deno.test("behind the popup of powers the game runs, but nothing fires and a click outside does nothing", () => {
  const driver = opening([FAR_ORANGE], { look: MONOCHROME }).expect("Explosion", "Spooky ball");
  assert.deepEqual(driver.find("Balls 10"), { x: 2, y: 1 });
  const bucket = driver.find("\\___").x;
  driver.click({ x: 75, y: 2 }).press("space").wait(1).expect("Choose a power", "Balls 10");
  assert.ok(driver.find("\\___").x > bucket);
  driver.click("Spooky ball").expectNo("Choose a power").expect("Balls 10");
  assert.equal(stateOn(driver).power, "spooky");
});

Deno.test("a drag anywhere turns the cannon toward the pointer and does not fire; no other gesture turns it", () => {
  const driver = playing();
  const state = stateOn(driver);
  driver.drag({ x: 5, y: 8 }, { x: 69, y: 10 }).expect(/Angle +4[67](\.\d+)?°/);
  driver.drag(BOARD, { x: 30, y: 0 }).expect("-90°");
  driver.hover(BOARD).mouse("wheel-up", BOARD).drag(BOARD, { x: 60, y: 20 }, "right").expect("Balls 10");
  driver.click(BOARD).expect("Balls 9");
  assert.equal(state.angle, -90);
  assert.ok(
    state.playfield.ball.vx < 0 && Math.abs(state.playfield.ball.vy) < 1e-9,
    "it fires the way that the cannon points",
  );
});

Deno.test("the keys turn the cannon in coarse and fine steps, and Space fires one ball at a time", () => {
  const driver = playing().press("right", "right", "shift+left").expect("5.75°").press(".", "left").expect(" 3°");
  driver.press("space", "space").click(BOARD).expect("Balls 9");
});

Deno.test("a lit peg is drawn lit, fades when the ball has left, and its points pop up", () => {
  const driver = playing(["peg blue 61 40", FAR_ORANGE], { look: MONOCHROME });
  const peg = { x: 19 + 31, y: 10 };
  const letter = () => driver.lines[peg.y].padEnd(80)[peg.x];
  assert.equal(letter(), "o");
  driver.press("space").wait(0.6).expect("100");
  assert.equal(letter(), "*");
  assert.equal(driver.press("left", "left", "left", "left").wait(6) && letter(), " ");
});

Deno.test("the alert says that the game is won, keeps the best score, and leads back to the list", () => {
  const driver = new Driver({ files: { "worlds/levels/easy.sav": levelText(...WINNABLE) } }).open(GAME);
  driver.click("Play").click("Easy").click("Explosion").wait(2).expectNo("won").press("space");
  driver.waitFor("You won").expect("A new best").wait(10);
  assert.equal(driver.app.isMoving, false, "the fireworks end");
  driver.click("OK").expect("Levels", /Easy +\d+,000 ✓/);
  assert.deepEqual(driver.disk.paths.map((path) => path.replace(/-.*/, "")), [
    "saves/replays/peggle",
    "saves/scores.sav",
    "worlds/levels/easy.sav",
  ]);
});

Deno.test("the alert says that the game is lost only once the last ball has left, and Again begins anew", () => {
  const files = { "g.sav": `format peggle 1\nplayer You balls 1\npower spooky\n${FAR_ORANGE}` };
  const driver = new Driver({ files }).open(GAME, { file: "g.sav" });
  driver.press("space").wait(0.5).expect("Balls 0").expectNo("lost").waitFor("You lost");
  driver.click("Again").expect("Balls 10", "Choose a power");
});

Deno.test("time slows as the ball nears the last orange peg, and fast-forward hurries it", () => {
  const stepsIn = (lines: string[], ...keys: string[]) =>
    stateOn(playing(lines).press(...keys, "space").wait(0.25)).shot?.steps ?? 0;
  const usual = stepsIn([FAR_ORANGE]);
  assert.ok(stepsIn(["peg orange 60 20"]) < usual / 2);
  assert.ok(stepsIn([FAR_ORANGE], "f") > usual * 2.5);
});

Deno.test("a game stands still, at no cost, while it is paused or its window has no focus", () => {
  const driver = playing().press("space").wait(0.1);
  for (
    const [stop, go] of [[() => driver.press("p"), () => driver.press("p")], [
      () => focus(driver, false),
      () => focus(driver, true),
    ]]
  ) {
    stop();
    assert.equal(driver.expect("Paused").app.isMoving, false);
    go();
    assert.equal(driver.expectNo("Paused").app.isMoving, true);
  }
});

Deno.test("the click that brings the window to the front does not fire", () => {
  const driver = playing();
  focus(driver, false);
  focus(driver, true);
  driver.click(BOARD).expect("Balls 10").wait(0.5).click(BOARD).expect("Balls 9");
});

Deno.test("a shot is the same at any frame rate and window size, and across a save and a load", () => {
  const pegs = range(60).map((i) =>
    `peg ${["blue", "orange", "grey", "green"][i % 4]} ${10 + i % 10 * 11} ${25 + Math.floor(i / 10) * 9}`
  );
  const endings = [[80, 24, 1 / 60], [200, 50, 1 / 7], [97, 31, 1 / 144]].map(([width, height, frame], run) => {
    const driver = playing(pegs, { width, height }).press("right", "space").wait(0.7);
    const first = stateOn(driver);
    if (run === 1) assert.notEqual(stateOn(driver.press("s").wait(0.5).press("l", "enter")), first);
    const state = stateOn(driver);
    while (state.shot) driver.app.tick(frame);
    return [state.playfield.ball.x, state.playfield.ball.vy, state.player.score];
  });
  assert.deepEqual(endings, [endings[0], endings[0], endings[0]]);
  assert.ok(endings[0][2] > 0);
});

Deno.test("leaving keeps the game, and the menu offers to continue it", () => {
  const driver = playing().press("space").wait(0.2).press("escape").click("Continue").expect("Balls 9");
  assert.equal(stateOn(driver).phase, "flying");
});

Deno.test("a hint aims the cannon at a shot that wins", () => {
  playing(["peg orange 100 60"]).press("h").waitFor(/Hint +-?\d+°/).press("space").waitFor("You won");
});

Deno.test("the bot takes its turn in a duel, when a person cannot fire", () => {
  const driver = new Driver({ files: { "worlds/levels/a.sav": levelText("name Mine", "peg orange 100 60") } }).open(
    GAME,
  );
  driver.click("Duel the bot").click("Mine").click("Explosion").press("space").waitFor("▸Bot");
  assert.equal(stateOn(driver.press("space", "left")).shot, undefined);
  driver.waitFor("Bot won the duel");
  assert.equal(driver.disk.text("saves/scores.sav"), undefined);
});

Deno.test("the aiming guide runs from the cannon to the first peg", () => {
  const driver = playing(["peg orange 60 60"], { look: MONOCHROME });
  assert.match(driver.lines.slice(0, 20).map((line) => line[49]).join("").trim(), /\|\.{6,}@$/);
  const pixels = playing(["peg orange 60 60"]);
  const column = () => range(8).map((y) => pixels.coloursAt({ x: 49, y: 6 + y }));
  assert.notDeepEqual(column(), pixels.press("left", "left", "left", "left") && column());
});

Deno.test("boards of the least and the greatest size are drawn in every look", () => {
  for (const size of ["10 10", "1000 1000", "1000 10", "10 1000"]) {
    for (const colours of ["truecolor", "16", "none"] as const) {
      const driver = playing([`size ${size}`, "peg orange 5 8 1"], { look: { colours, ascii: false } });
      driver.press("space").wait(0.05).expect("Balls 9");
    }
  }
});

Deno.test("with less motion a won game has no fireworks", () => {
  const changesAfterWinning = (motion: "less" | "full") => {
    const driver = new Driver({ width: 120, height: 40, files: { "l.sav": levelText(...WINNABLE) } });
    driver.app.changeSettings((settings) => ({ ...settings, motion }));
    driver.open(GAME, { file: "l.sav" }).click("Explosion").press("space").waitFor("You won").wait(1.5);
    const pixels = () => [...driver.app.draw().papers].join();
    return pixels() !== (driver.wait(0.3) && pixels());
  };
  assert.deepEqual([changesAfterWinning("full"), changesAfterWinning("less")], [true, false]);
});
