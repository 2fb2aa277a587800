import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { COLONY_FORMAT } from "../../../src/games/builder/format/actions.ts";
import { GAME } from "../../../src/games/builder/whole_game.ts";
import { recordTo } from "../../../src/play/record_file.ts";
import { replayFile } from "../../../src/play/replay_file.ts";
import { Driver, MONOCHROME } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { building, cell, savedLines } from "./building.ts";

const FASTEST = ["+", "+", "+", "+", "space"];
const firstShift = (options = {}) => building([], options).press("F", "enter").expect("Have 50 ore").press("enter");

Deno.test("a scenario is won by mouse, keeps its best score, and leads to its replay and to the next", () => {
  const driver = firstShift().click("Miner").click(cell(9, 3)).click(cell(9, 5)).expect("0 of 50 ore");
  driver.click(cell(8, 4)).expect("That costs 8 ore").press(...FASTEST).waitFor("a new best!");
  driver.expect(/3 veins kept +150/);
  assert.match(driver.disk.text("saves/colony-scores.sav")!, /^best "?01-first-shift"? \d+ won$/m);
  driver.press("r").expect("replay").press("end").expect("Won at").press("escape", "space", "n").expect("Have 66 ore");
  driver.press("enter", "escape").expect(/1 First Shift +\d+/);
});

Deno.test("a game is played by keys without colour, kept on leaving, and continued where it was", () => {
  const driver = firstShift({ look: MONOCHROME }).press("m", "up", "enter", "escape").expect("8 of 50 ore");
  driver.press("space").waitFor("2:57 left", 3).press("escape").expect("Continue");
  driver.press("c").expect("8 of 50 ore", "2:57 left", "paused");
});

Deno.test("a world's own goal is played from the editor, lost, and played again, and the world stays as built", () => {
  const lines = ["goal Mine ore 30 seconds 2 stock 5", "blacksmith b 0 0"];
  const driver = building(lines).press("space", "enter", "r").drag(cell(1, 1), cell(3, 1)).expect("2 of 30 ore");
  driver.press("space").waitFor("time ran out, 28 ore short", 5).expectNo("kept").press("a", "enter").expect(
    "5 of 30 ore",
  );
  assert.deepEqual(savedLines(driver.press("escape")), lines);
});

Deno.test("a game pauses when a wall falls", () => {
  const text = "format colony 1\nsize 9 1\ngoal Gate\nburrow u 0 0 1000 100\nbarricade w 4 0 1\nvein v 8 0 999999";
  const driver = new Driver({ files: { "c.sav": text } }).open(GAME, { file: "c.sav" }).press("enter", ...FASTEST);
  driver.waitFor("A wall is down", 2).wait(1).expect("4:59 left", "Wall down");
});

Deno.test("the minimap follows the running colony", () => {
  const driver = building(["size 16 10", "miner m 5 5 1 100", "ore o 12 5 900000"]).press("space");
  const minimap = () => [3, 4, 5].flatMap((y) => [...Array(14).keys()].map((x) => driver.coloursAt({ x: 63 + x, y })));
  const before = minimap();
  driver.wait(1);
  assert.notDeepEqual(minimap(), before);
});

Deno.test("whatever is pressed or clicked in a game, its recording verifies", () => {
  const [driver, random] = [building().press("F", "up", "enter", "enter"), Random.fromSeed(4)];
  recordTo(driver.storage, "r.sav");
  const anywhere = () => ({ x: random.integer(0, 59), y: random.integer(1, 20) });
  for (const _ of range(40)) {
    driver.press(random.pick(["space", "m", "w", "r", "r", "b", "z", "Z", "down", "left", "enter", "delete"]));
    driver.drag(anywhere(), anywhere(), random.pick(["left", "right"] as const)).wait(0.05);
  }
  assert.ok(read(replayFile([COLONY_FORMAT]), driver.press("s").disk.text("r.sav")!).moves.length > 5);
});

Deno.test("a goal is added in the builder's forms, and then the colony is a game", () => {
  const driver = building().press("E", "a").type("colony a game").press("enter").type("Mine").press("enter");
  driver.press("escape", "space").expect("Have 60 ore in store within 5:00.");
});
