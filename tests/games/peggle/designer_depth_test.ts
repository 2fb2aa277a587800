import assert from "node:assert/strict";
import { Random } from "../../../src/base/random.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { Driver, MONOCHROME } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { levelText, recordsOf } from "./helpers.ts";

const PATH = "worlds/levels/my-level.sav";
const RING = "ring 12 bricks 40 45 12 blue orange";

/** The cursor is at 60 45, and an arrow moves it by 2. */
function designing(...lines: string[]): Driver {
  const files = { [PATH]: levelText('name "My level"', "size 120 90", ...lines) };
  return new Driver({ look: MONOCHROME, files }).open(GAME).press("d", "n").type("My level").press("enter", "l");
}

const saved = (driver: Driver) => recordsOf(driver.press("s").disk.text(PATH) ?? "").slice(3);
const times = (count: number, key: string): string[] => Array(count).fill(key);
/** The cell of a place on the board at 80x24. */
const at = (x: number, y: number) => ({ x: Math.floor(19 + x * 61 / 120), y: Math.floor(y * 61 / 240) });

Deno.test("a circle and a curve of bricks are evenly spaced, and each is one line of the file", () => {
  const driver = designing().press("7", "t", "t", "t", "space", ...times(6, "right"), "space");
  driver.press("t", "t", "t", ...times(10, "down"), "space", ...times(12, "left"), "space");
  driver.press(...times(6, "right"), ...times(6, "down"), "space");
  assert.deepEqual(saved(driver), ["ring 13 bricks 60 45 12 blue", "row 6 bricks 72 65 48 65 blue bend 180"]);
});

Deno.test("a brick can be bent, and a wall is laid like a block", () => {
  const driver = designing().press("7", ")", ")", "]", "space", "k", "8", ...times(5, "down"), "space");
  assert.deepEqual(saved(driver), ["brick orange 60 45 6 3 15 bend 30", "wall 60 55 12 3"]);
});

Deno.test("a box selects several objects, which are dragged, recoloured, copied and deleted together", () => {
  const driver = designing("peg blue 20 30", "peg blue 30 30", "peg blue 90 30").click("Select");
  driver.drag(at(10, 20), at(40, 40)).expect("2 selected").click("Colour").drag(at(20, 30), at(20, 46));
  assert.deepEqual(saved(driver), ["peg orange 20 45.7", "peg orange 30 45.7", "peg blue 90 30"]);
  driver.click("Copy").click(at(85, 30)).expect("no room").click(at(60, 70)).expect(/Orange +4/);
  driver.click(at(90, 30)).expect("3 selected").click("Remove").expect(/Orange +2/, /Blue +0/, "0 selected");
});

Deno.test("a selection is moved by keys as far as all of it fits, and turns about its middle", () => {
  const driver = designing("peg blue 50 45", "peg green 60 45").press("a", "g", ...times(26, "left"), "g");
  assert.deepEqual(saved(driver), ["peg blue 4 45", "peg green 14 45"]);
  assert.deepEqual(saved(driver.press("u", "a", ...times(6, "]"))), ["peg blue 55 40", "peg green 55 50"]);
});

Deno.test("a ring stays one line when it is turned, mirrored or given other measures", () => {
  const driver = designing(RING).press("a", "]", "m");
  assert.deepEqual(saved(driver), [`${RING} from 15`, "ring 12 bricks 80 45 12 blue orange from -15 to -375"]);
  driver.press("u", "a", "e").type("1").press("enter").expect("no shape").press("backspace").type("20").press("enter");
  assert.deepEqual(saved(driver), ["ring 20 bricks 40 45 12 blue orange from 15"]);
});

Deno.test("the colours of a ring are typed, with gaps, and a brick cannot be grey", () => {
  const driver = designing(RING).press("a", "e", "up", "up").type("grey").press("enter");
  driver.expect("A colour is blue, orange, green or none.").press("up", "down").type("Green, none").press("enter");
  assert.deepEqual(saved(driver), ["ring 12 bricks 40 45 12 green none"]);
});

Deno.test("a group can be named, but not like another", () => {
  const driver = designing("group wheel turns 10 40 45", `${RING} in wheel`, "peg blue 60 45").press("v", "up", "up");
  driver.type("wheel").expect("a name of its own").type("s").press("enter");
  assert.ok(saved(driver).includes("peg blue 60 45 in wheels"));
});

Deno.test("on a grid, objects go to its crossings", () => {
  const driver = designing().click("Grid").click(at(34, 41)).drag(at(35, 40), at(71, 62));
  assert.deepEqual(saved(driver), ["peg blue 70 60"]);
});

Deno.test("motion is shown while it is chosen, and is kept only if it can work", () => {
  const driver = designing("wall 40 45 20 3", "peg orange 40 53").press("9", ...times(10, "left"), "space", "v");
  const before = driver.expect("The wall at 40 45 runs").text;
  assert.notEqual(driver.wait(2).text, before);
  driver.click("Keep").expect("Pivot").press("right", "right").expect("Click where").click({ x: 59, y: 11 }).expect(
    "has room",
  );
  assert.deepEqual(saved(driver.click("Keep")).filter((line) => line.includes("part-1")), [
    "group part-1 slides 12 30.8 0.6",
    "wall 40 45 20 3 in part-1",
  ]);
  assert.notEqual(driver.click("Run").text, driver.wait(2).text);
  assert.equal(driver.press("1").app.isMoving, false);
  driver.click(at(70, 45)).expect("runs into", /Blue +0/);
});

Deno.test("a turning group takes its pivot along, its mirror turns the other way, and it goes with its last member", () => {
  const driver = designing("group wheel turns 10 40 45", `${RING} in wheel`).press("a", "g", "up", "g", "m");
  const groups = () => saved(driver).filter((line) => line.startsWith("group"));
  assert.deepEqual(groups(), ["group wheel turns 10 40 43", "group part-1 turns -10 80 43"]);
  driver.press("x");
  assert.deepEqual(groups(), ["group part-1 turns -10 80 43"]);
});

Deno.test("the terms set balls, power, goal and dealing, and no more is dealt than there are blue pegs", () => {
  const driver = designing("peg blue 60 45", "peg blue 70 45").click("Terms").press("right", "right", "down", "left");
  driver.press("down", "left", "down").type("3").press("enter").expect("from 1 to 2").press("backspace").type("2");
  driver.press("down", ...times(5, "right"), "down", "down").type("9000").press("enter");
  const terms = () => saved(driver).filter((line) => !line.startsWith("peg"));
  assert.deepEqual(terms(), ["balls 2", "power zen", "goal chain 2", "expert 9000", "deal orange 2 green 0"]);
  driver.press("x");
  assert.deepEqual(terms(), ["balls 2", "power zen", "goal chain 1", "expert 9000", "deal orange 1 green 0"]);
});

Deno.test("whatever keys are pressed, what is saved loads", () => {
  const random = Random.fromSeed(3);
  const keys = [
    ..."1245789tgdkxawmu#[]()+-{}",
    ...times(8, "space"),
    ...times(4, "left up right down").join(" ").split(" "),
  ];
  const driver = designing("group wheel turns 10 40 45", `${RING} in wheel`, "deal orange 3 green 1");
  for (let round = 0; round < 3; round++) {
    for (let press = 0; press < 40; press++) driver.press(...times(random.integer(1, 4), random.pick(keys)));
    read(LEVEL_FILE, driver.press("s").expect("Saved").disk.text(PATH) ?? "");
  }
});

Deno.test("Rate tells how long the shots take, and marks where balls got stuck", () => {
  const driver = designing("row 6 bricks 20 30 100 30 orange bend -150").press("r").waitFor("got stuck");
  driver.expect(/got stuck [1-9][\d,]* times?/, /Half the shots end in \d+\.\d s/).click("OK");
  assert.ok(driver.lines.slice(12, 17).some((line) => /\(.\)/.test(line.slice(40, 60))));
});

Deno.test("the palette counts bricks with the pegs of their colour", () => {
  designing(RING, "peg orange 90 30").expect(/Blue +6/, /Orange +7/);
});

Deno.test("a board with no orange peg is won at once, and the alert says why", () => {
  designing("peg blue 90 30").press("p", "enter").waitFor("You won").expect("No orange peg is left.");
});
