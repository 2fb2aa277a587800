import assert from "node:assert/strict";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { RULES } from "../../../src/games/peggle/rules/actions.ts";
import { POWER_WORDS, POWERS } from "../../../src/games/peggle/rules/powers.ts";
import { newState } from "../../../src/games/peggle/rules/state.ts";
import { PlayScreen } from "../../../src/games/peggle/screens/play_screen.ts";
import { ownControls } from "../../../src/play/controls.ts";
import { Playthrough } from "../../../src/play/playthrough.ts";
import { Driver, MONOCHROME, TRUECOLOUR, withImages } from "../../support/driver.ts";
import { FAR_ORANGE, levelOf, levelText, opening, stateOn } from "./helpers.ts";

const LETTERS = { look: MONOCHROME };
const WHEEL = ["group wheel turns 4 60 50", "ring 3 pegs 60 50 25 orange in wheel"];

const board = (driver: Driver) => driver.lines.slice(0, 23).map((line) => line.slice(19)).join("\n");
const withPower = (power: string, ...lines: string[]) =>
  opening([`power ${power}`, "peg green 61 30", FAR_ORANGE, ...lines], LETTERS);

function finishShot(driver: Driver): Driver {
  for (const state = stateOn(driver); state.shot;) driver.wait(0.05);
  return driver;
}

function listing(menu: string, ...lines: string[]): Driver {
  return new Driver({ ...LETTERS, files: { "worlds/levels/a.sav": levelText("name Mine", ...lines) } }).open(GAME)
    .click(menu);
}

Deno.test("each power is named when a green peg gives it, and is drawn in every look", () => {
  for (const power of POWER_WORDS) {
    const driver = withPower(power, "peg orange 20 60").press("space").wait(0.45);
    if (power === "wheel") driver.waitFor(/Free ball|Triple score|10,000 points|Another power/, 2);
    else driver.expect(`${POWERS[power].name}!`);
    for (const look of [TRUECOLOUR, withImages("kitty")]) {
      driver.app.look = look;
      driver.expect("Balls");
    }
  }
});

Deno.test("the long guide goes on after the first bounce, for as many shots as the panel says", () => {
  const driver = finishShot(withPower("guide", "peg blue 61 60").press("space")).wait(2).expect(/Long guide +×3/);
  const columns = board(driver).split("\n").flatMap((line) => [...line.matchAll(/:/g)].map(({ index }) => index));
  assert.ok(new Set(columns).size > 8, "it leaves the line under the cannon");
});

Deno.test("Space and a click work the flippers while a ball is in play", () => {
  const driver = withPower("flippers").press("space").wait(0.5).expect("Space Flip", "~~~");
  const { floor } = stateOn(driver).playfield;
  assert.ok(!floor.isFlipping);
  assert.ok(driver.press("space") && floor.isFlipping);
  assert.ok(driver.wait(0.35) && !floor.isFlipping);
  assert.ok(driver.mouse("press", { x: 50, y: 15 }) && floor.isFlipping);
  for (const state = stateOn(driver); state.shot;) driver.press("space").wait(0.2);
  assert.equal(stateOn(driver.press("space")).shotsFired, 1, "a late flip does not fire");
  assert.equal(stateOn(driver.wait(0.7).press("space")).shotsFired, 2);
});

Deno.test("groups move, the purple peg shows, and a second ball is drawn", () => {
  const driver = withPower("multiball", "group side slides 4 10 0", "brick blue 20 60 8 3 in side").expect("$$$");
  assert.notEqual(driver.find("$$$").x, driver.wait(1).find("$$$").x);
  assert.equal(board(driver.press("space").wait(0.9)).match(/O/g)?.length, 2);
});

Deno.test("a miss tosses the coin, and says how it fell", () => {
  const driver = opening(["power zen", FAR_ORANGE], LETTERS).press("space").waitFor("The coin decides").waitFor(
    /Heads|Tails/,
    2,
  );
  driver.expect(driver.shows("Heads") ? "Balls 10" : "Balls 9");
});

Deno.test("a style shot is named as it happens", () => {
  const driver = opening([
    "power multiball",
    "peg green 61 30",
    "ring 30 pegs 60 45 40 orange from 40 to 320",
    FAR_ORANGE,
  ], LETTERS);
  driver.press("space").waitFor(/(Long shot|Off the wall) \+5,000/, 8);
});

Deno.test("a fever shows its five bins, and the result its tally and the expert's star", () => {
  const driver = listing("Play", "power zen", "expert 1000", "peg orange 61 40").click("Mine").press("space");
  driver.waitFor(/10,000.*50,000.*100,000.*50,000.*10,000/).waitFor("You won");
  driver.expect(
    /Fever bins +\d+,000/,
    /9 spare balls +90,000/,
    /Every peg cleared +50,000/,
    "An expert's score",
    "Old Moss:",
  );
  driver.click("OK").expect(/Mine +[\d,]+ ★/);
});

Deno.test("a level with another goal says so, and counts it down", () => {
  const driver = opening(["power zen", "goal score 5000", "peg blue 61 40", "peg blue 5 5"], LETTERS);
  driver.expect("score 5,000", "Need 5,000").press("space").waitFor(/Need (4,900|0)/);
});

Deno.test("any shot is watched again slowly, flips and all, and the game stays as it was", () => {
  const driver = withPower("flippers", "row 9 pegs 10 55 110 55").press("w").expect("No shot has ended");
  const state = stateOn(driver.press("space"));
  while (state.shot) driver.press("space").wait(0.1);
  const [first] = driver.lines.filter((line) => line.includes("Score")).map((line) => line.slice(0, 18));
  finishShot(driver.wait(1).press("left", "left", "left", "space"));
  const before = [state.steps, state.player.score];
  driver.press("w").expect("Shot 2 at 1/3").press("left").expect("Shot 1", /Score +0/).wait(0.7).expect(/Score +0/);
  driver.wait(120).expect(first).press("escape");
  assert.deepEqual([stateOn(driver).steps, state.player.score], before);
});

Deno.test("a moving board waits for a hint's shot, which is then marked and kept apart", () => {
  const driver = listing("Play", "power zen", "group wheel turns 4 60 50", "peg orange 85 50 in wheel").click("Mine")
    .wait(0.7);
  const { steps } = stateOn(driver.press("h").waitFor(/Hint +-?\d+°/));
  assert.equal(stateOn(driver.wait(1)).steps, steps);
  driver.press("space").waitFor("You won").expect("Score, with hints").click("OK").expect(/Mine +~\d+,\d+ ✓/, "Hinted");
  driver.expectNo("Best");
});

Deno.test("a duel's setup takes names, powers and the bot's strength, and Again keeps them", () => {
  const driver = listing("Duel the bot", ...WHEEL).click("Duellists").type("bot").press("enter").expect("Only one");
  driver.type("any").press("down", "left", "down", "down", "down", "right", "down", "right", "enter");
  driver.expect("botany Zen", "Bot hard, Explosion").click("Mine").expectNo("Choose a power");
  const seats = () => stateOn(driver).players.map(({ name, power, strength }) => `${name} ${power} ${strength}`);
  assert.deepEqual(seats(), ["botany zen normal", "Bot explosion hard"]);
  const state = stateOn(driver.press("left", "left", "left", "left", "space").waitFor("▸Bot"));
  const { orangeLeft } = state.playfield;
  while (state.turn === 1 && !state.isOver) driver.wait(0.1);
  assert.ok(state.playfield.orangeLeft < orangeLeft, "the hard bot hits a moving peg");
  driver.press("R");
  assert.deepEqual(seats(), ["botany zen normal", "Bot explosion hard"]);
});

Deno.test("two friends each choose one of ten powers, are told apart, and have hints only once both have asked", () => {
  const driver = listing("Duel a friend", "peg orange 100 60", FAR_ORANGE).click("Mine");
  driver.expect("Choose a power: Player 1").click("Flower").expect("Choose a power: Player 2").press("0");
  assert.deepEqual(stateOn(driver).players.map(({ power }) => power), ["flower", "zen"]);
  driver.expect("▸Player 1", " Player 2").press("h").expect("unless both").press("space").waitFor("▸Player 2");
  driver.press("h").waitFor(/Hint +-?\d+°/);
});

Deno.test("in a shared game the screen acts for its own seat only, shows its aim, and leaves the time to the host", () => {
  const playthrough = new Playthrough(RULES, newState(levelOf(FAR_ORANGE), "friends", 1));
  const [driver, intended] = [new Driver(LETTERS), [] as unknown[]];
  const shared = {
    isShared: true,
    mayAct: (seat: number) => seat === 1,
    step: () => false,
    intend: intended.push.bind(intended),
  };
  const screen = new PlayScreen(driver.app, { ...ownControls(playthrough), ...shared });
  driver.app.push(screen);
  screen.begin();
  driver.wait(0.1).expectNo("Choose a power", "Pause", "Fast");
  playthrough.act(0, { type: "power", power: "zen" });
  driver.wait(0.1).click("Explosion").press("left", "space").wait(0.1).expect("▸Player 1");
  assert.deepEqual([playthrough.stepCount, playthrough.state.shotsFired, intended], [0, 0, []]);
  playthrough.act(0, { type: "fire", angle: 0 });
  playthrough.settle();
  driver.press("left");
  assert.deepEqual(intended, [{ seat: 1, action: { type: "fire", angle: -3 } }]);
});

Deno.test("with the pixel mouse the cannon is aimed to the pixel", () => {
  const driver = opening(["power zen", FAR_ORANGE], { look: { ...withImages("kitty"), hasPixelMouse: true } });
  const angles = [0.1, 0.3].map((x) => {
    driver.mouse("press", { x: 30, y: 5 });
    driver.app.handle({
      type: "mouse",
      action: "drag",
      button: "left",
      x: 60,
      y: 20,
      inCell: { x, y: 0.5 },
      shift: false,
      ctrl: false,
    });
    return Number(driver.mouse("release", { x: 60, y: 20 }).text.match(/Angle +([\d.]+)/)?.[1]);
  });
  assert.ok(angles[1] > angles[0] && angles[1] < angles[0] + 0.4, `${angles}`);
});
