import assert from "node:assert/strict";
import { GAME } from "../../../src/games/builder/whole_game.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { Driver, MONOCHROME } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { building, cell, GAIA, savedLines } from "./building.ts";

const times = (count: number, key: string) => Array<string>(count).fill(key);

Deno.test("the viewport starts at the top left, moves a tile by an arrow, and stops at the edges", () => {
  const driver = building().hover(cell(0, 0)).expect(" 0,0 ");
  driver.press("left", "up").expect(" 0,0 ").press("right", "down", "down").expect(" 1,2 ");
  driver.press(...times(45, "right"), ...times(35, "down")).expect(" 25,20 ").hover(cell(14, 9)).expect(" 39,29 ");
  driver.press("left").expect(" 38,29 ");
});

Deno.test("a new world is at least twice the viewport and 40 x 30, and the starter is so at 160x48", () => {
  const windows = [[80, 24, "new.sav"], [240, 70, "new.sav"], [160, 48, GAIA]] as const;
  for (const [width, height, file] of windows) {
    const driver = new Driver({ width, height }).open(GAME, { file });
    const corner = { x: driver.find("╭").x - 1, y: height - 4 };
    const [, x, y] = /^ (\d+),(\d+) /m.exec(driver.hover(corner).text)!.map(Number);
    const world = read(WORLD_FILE, driver.press("s").disk.text(file)!);
    assert.ok(world.width >= Math.max(40, 2 * (x + 1)) && world.height >= Math.max(30, 2 * (y + 1)));
    assert.equal(world.entityCount > 0, file === GAIA);
  }
});

Deno.test("nothing is selected at the start, so a click does nothing", () => {
  assert.deepEqual(savedLines(building().expect("nothing selected").click(cell(2, 2))), []);
});

Deno.test("each key selects, and a left click places a tile or a new entity with random values", () => {
  const driver = building();
  [..."grwmbvo"].forEach((key, x) => driver.press(key).click(cell(x, 3)));
  const expected = [
    /^background grass 0 3$/,
    /^background rocks 1 3$/,
    /^background water 2 3$/,
    /^miner miner_3_3 3 3 2 ([6-9]\d\d|1000)$/,
    /^blacksmith blacksmith_4_3 4 3 1[0-5] [234]\d{3} 1$/,
    /^vein vein_5_3 5 3 ([89]|1[0-7])\d{3} 1$/,
    /^obstacle obstacle_6_3 6 3$/,
  ];
  const lines = savedLines(driver);
  expected.forEach((pattern, index) => assert.match(lines[index], pattern));
  driver.press("m").drag(cell(0, 5), cell(9, 5));
  assert.ok(new Set(savedLines(driver).slice(7).map((line) => line.split(" ")[5])).size > 5);
});

Deno.test("a click on the palette selects, and a click lands on the scrolled cell", () => {
  assert.deepEqual(savedLines(building().click("water").press("right", "down").click(cell(2, 2))), [
    "background water 3 3",
  ]);
});

Deno.test("the layers are independent: each replaces its own, and a right click removes only the entity", () => {
  const driver = building(["background rocks 1 1", "vein v 1 1"]).press("w").click(cell(1, 1));
  assert.deepEqual(savedLines(driver), ["background water 1 1", "vein v 1 1"]);
  assert.deepEqual(savedLines(driver.press("o").click(cell(1, 1))), [
    "background water 1 1",
    "obstacle obstacle_1_1 1 1",
  ]);
  assert.deepEqual(savedLines(driver.click(cell(1, 1), "right")), ["background water 1 1"]);
});

Deno.test("the cell under the pointer is green when free and red when taken, and the status line tells of it", () => {
  const driver = building(["background rocks 2 2", "background rocks 4 2", "miner Ada 4 2 2 700"]);
  const channels = (x: number) => {
    const { paper } = driver.hover(cell(x, 2)).coloursAt(cell(x, 2));
    return { red: paper >> 16, green: paper >> 8 & 255 };
  };
  const free = channels(2);
  driver.expect("2,2  rocks  free");
  const taken = channels(4);
  driver.expect("4,2  rocks  miner Ada  limit 2, rate 700");
  assert.ok(free.green > free.red + 40 && taken.red > taken.green + 40);
});

Deno.test("the cell under the pointer previews the selection, without colour too", () => {
  const driver = building([], { look: MONOCHROME }).hover(cell(2, 2));
  const under = () => driver.lines[cell(2, 2).y].slice(8, 12);
  assert.doesNotMatch(under(), /[M~]/);
  assert.match(driver.press("w") && under(), /~/);
  assert.match(driver.press("m") && under(), /M/);
  assert.deepEqual(savedLines(driver), []);
});

Deno.test("entities are sprites of several colours", () => {
  const driver = building(["miner m 3 3"]);
  const colours = [0, 1, 2, 3].flatMap((x) => Object.values(driver.coloursAt({ x: 12 + x, y: 8 })));
  assert.ok(new Set(colours).size >= 3);
});

Deno.test("l clears the world and loads the file, and that can be undone", () => {
  const driver = building(["vein kept 1 1"]).press("o").click(cell(2, 2)).press("l").expect("2,2  grass  free");
  driver.hover(cell(1, 1)).expect("vein kept").press("u").hover(cell(2, 2)).expect("obstacle_2_2");
});

Deno.test("a file that has gone bad gives its errors, and the world stays as it was", () => {
  const driver = building(["vein kept 0 0"]);
  driver.disk.put(GAIA, "vein kept 0 zero");
  driver.press("l").expect('"zero"').press("enter").expect("vein kept");
});

Deno.test("with no gaia.sav the starter appears, l returns to it, and s makes the file", () => {
  const driver = new Driver().open(GAME).press("o").click(cell(1, 1)).press("l").expectNo("obstacle_1_1");
  assert.match(driver.disk.paths.join(), /^saves\/automatic\/gaia-[\w-]+\.sav$/);
  assert.match(driver.press("s").disk.text(GAIA)!, /^miner /m);
});
