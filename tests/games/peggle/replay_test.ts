import assert from "node:assert/strict";
import { Random } from "../../../src/base/random.ts";
import { FORMAT } from "../../../src/games/peggle/format/game_format.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { NARRATOR } from "../../../src/games/peggle/plain/narrator.ts";
import { PLAYABLE } from "../../../src/games/peggle/screens/play_screen.ts";
import { tellReplay } from "../../../src/play/plain_loop.ts";
import { recordTo } from "../../../src/play/record_file.ts";
import { replayFile } from "../../../src/play/replay_file.ts";
import { showReplay } from "../../../src/play/start.ts";
import duel from "../../replays/peggle-duel.sav" with { type: "text" };
import lost from "../../replays/peggle-lost.sav" with { type: "text" };
import won from "../../replays/peggle-won.sav" with { type: "text" };
import { Driver, type DriverOptions, playPlainly } from "../../support/driver.ts";
import { errorsOf, read } from "../../support/file_properties.ts";
import { levelText, opening, recordsOf, savedState, stateOn } from "./helpers.ts";

const REPLAY = replayFile([FORMAT]);

const typed = (start: string[], ...moves: string[]) =>
  ["format replay 1", "section start peggle 1", ...start, "section moves", ...moves.map((move) => `play ${move}`)].join(
    "\n",
  );

function watching(text: string, options?: DriverOptions): Driver {
  const driver = new Driver(options).open(GAME);
  showReplay(driver.app, PLAYABLE, read(REPLAY, text));
  return driver;
}

Deno.test("whole recorded games still lead to their ends", () => {
  for (const text of [won, lost, duel]) {
    const { format, end, title } = read(REPLAY, text);
    assert.ok(format.rules.isOver(read(format.saveKind, end)), title);
  }
});

Deno.test("the moves of a replay, typed in plain mode, play the same game", async () => {
  const { keyframes: [start], end } = read(REPLAY, lost);
  const moves = recordsOf(lost).flatMap((line) => line.startsWith("play ") ? [line.slice(5)] : []);
  const { disk } = await playPlainly(GAME, moves, { files: { "g.sav": start.save }, file: "g.sav" });
  const kept = disk.paths.find((path) => path.startsWith("saves/replays/")) ?? "";
  assert.equal(read(REPLAY, disk.text(kept) ?? "").end, end);
});

Deno.test("a typed duel needs no steps: each shot waits for the one before, and is the next player's", () => {
  const start = ["player A balls 2 hints", "player B balls 1 power zen hints", "peg orange 0.2 0.2 0.1"];
  const { moves } = read(REPLAY, typed(start, "power spooky", "fire 0", "hint", "fire 0", "fire 0"));
  assert.deepEqual(moves.map(({ seat }) => seat), [0, 0, 1, 1, 0]);
});

Deno.test("a move that does not fit names its line", () => {
  const errors = (...moves: string[]) => errorsOf(REPLAY, typed(["peg orange 9 9"], ...moves)).join();
  assert.match(errors("fire 3"), /:5: .*Choose a power first/);
  assert.match(errors("power spooky", "fire 120"), /:6: the angle is "120"/);
  assert.match(errors("power spooky", "fire 0 at 9", "fire 0 at 10"), /:7: .*still in play/);
});

Deno.test("a replay is told in sentences", () => {
  const lines: string[] = [];
  tellReplay(read(replayFile([FORMAT]), duel), NARRATOR, (...said) => lines.push(...said));
  assert.match(lines.join("\n"), /You fire at[^]*Bot fires at[^]*ends here[^]*won the duel\.$/);
});

Deno.test("a replay shows the whole scoreboard, in a window of any size", () => {
  for (const [width, height] of [[80, 24], [100, 30], [160, 48]]) {
    watching(won, { width, height }).expect("Balls", "Score", "Shot", "Orange", "Angle");
  }
});

Deno.test("the result and the menu lead to the replay, which shows the game again and sets no score", () => {
  const driver = opening(["name Easy", "peg orange 61 40"]).click("Explosion").wait(1).press("space");
  const scores = driver.waitFor("You won").disk.text("saves/scores.sav");
  driver.click("Replay").expect("Take over", "Balls 10").expectNo("Choose a power", "You won").waitFor("You won");
  driver.expectNo("A new best").press("escape").waitFor("Again").click("OK");
  driver.click("Replays").click(/Easy: won, [\d,]+ points/).expect("Take over");
  assert.equal(driver.disk.text("saves/scores.sav"), scores);
});

Deno.test("in a replay the cannon turns to each shot, clicks fire nothing, and the game can be taken over", () => {
  const start = ["peg orange 0.2 0.2 0.1"];
  const driver = watching(typed(start, "power spooky", "fire 40 at 100000", "fire -40 at 100500"));
  driver.waitFor("40°", 5).click({ x: 50, y: 15 }).expect("Balls 10").waitFor("Balls 9", 10).press("t");
  assert.deepEqual([stateOn(driver).phase, stateOn(driver).steps > 99_999], ["flying", true]);
  driver.wait(4).press("down", "space");
  assert.deepEqual([stateOn(driver).shotsFired, stateOn(driver).angle], [2, 0]);
});

Deno.test("a save keeps where the cannon points, though aiming is no move", () => {
  const driver = opening(["peg orange 9 9"]).click("Explosion").press("right", "right", "s");
  assert.equal(stateOn(driver).angle, 0);
  assert.equal(savedState(...recordsOf(driver.disk.text("saves/peggle.sav") ?? "").slice(1)).angle, 6);
});

Deno.test("random keys and clicks on the screen leave a recording that verifies", () => {
  const random = Random.fromSeed(5);
  const pegs = ["peg orange 0.2 0.2 0.1", "peg grey 58 30", "peg green 70 50", "peg blue 40 50", "peg orange 90 60"];
  const driver = new Driver({ files: { "worlds/levels/a.sav": levelText("name Mine", ...pegs) } });
  const record = recordTo(driver.storage, driver.storage.path("r.sav"));
  driver.open(GAME).click("Duel the bot").click("Mine").click("Spooky ball").press("f");
  for (let input = 0; input < 60 && !driver.shows("Again"); input++) {
    if (random.chance(0.2)) driver.drag({ x: 50, y: 10 }, { x: random.integer(45, 55), y: 12 });
    driver.press(random.pick(["left", "right", ".", "space", "space", "h", "s"])).wait(random.between(0, 0.4));
  }
  driver.app.keepWork();
  assert.ok(record.isWritten && read(REPLAY, driver.disk.text("r.sav") ?? "").moves.length > 5);
});

Deno.test("pausing a replay stops a ball in the air, and a move forward plays one whole shot", () => {
  const driver = watching(typed(["peg orange 0.2 0.2 0.1"], "power spooky", "fire 60", "fire 0", "fire 0"));
  assert.equal(driver.waitFor("Balls 9").press("space").app.isMoving, false);
  assert.equal(driver.press("right").wait(9).expect("3/4").app.isMoving, false);
  assert.equal(stateOn(driver.press("t")).phase, "aiming");
});
