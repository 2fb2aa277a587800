import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { GAME } from "../../../src/games/builder/whole_game.ts";
import { showWorld } from "../../../src/games/builder/show.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import type { World } from "../../../src/world/world.ts";
import AUTOMATIC from "../../frozen/world-automatic-1.sav" with { type: "text" };
import PIT from "../../frozen/world-pit-1.sav" with { type: "text" };
import { Driver, MONOCHROME, printed } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { building, cell, GAIA, savedLines } from "./building.ts";

const COLONY = ["blacksmith b 0 0", "miner m 2 0 1 100", "ore o 6 0 900000"];

Deno.test("a fast drag paints and erases without gaps, each as one step", () => {
  const driver = building().press("o");
  const flick = (button: "left" | "right", to: number) =>
    driver.mouse("press", cell(0, 1), button).mouse("drag", cell(to, 1), button).mouse("release", cell(to, 1), button);
  assert.deepEqual(savedLines(flick("left", 12)), range(13).map((x) => `obstacle obstacle_${x}_1 ${x} 1`));
  assert.equal(savedLines(flick("right", 10)).length, 2);
  assert.deepEqual(["u", "u", "U"].map((key) => savedLines(driver.press(key)).length), [13, 0, 13]);
});

Deno.test("a shape and a fill are previewed, and Esc drops a half-made shape", () => {
  const driver = building([], { look: MONOCHROME }).press("w", "4", "enter", "shift+right", "shift+down");
  driver.expect(/^~{8} ?\./, "2 x 2").press("escape").expectNo(/^~{8}/).press("5").expect(/^~{60}/);
  assert.deepEqual(savedLines(driver), []);
});

Deno.test("the keyboard alone places, removes, copies and pastes, and the view follows the cursor", () => {
  const driver = building().press("o", "enter", "shift+right", "enter", "delete", "r", "enter");
  driver.press("6", "enter", "shift+left", "enter", "c", "y", ...range(20).map(() => "shift+right"), "enter");
  assert.deepEqual(savedLines(driver.expect(" 20,0 ")), [
    "background rocks 1 0",
    "background rocks 21 0",
    "obstacle obstacle_0_0 0 0",
    "obstacle obstacle_20_0 20 0",
  ]);
});

Deno.test("the eyedropper takes the entity, and then the tile under it", () => {
  const driver = building(["background sand 1 1", "vein v 1 1"]).hover(cell(1, 1));
  driver.press("i").expect("placing vein").click("Pick").click(cell(1, 1)).expect("placing sand");
});

Deno.test("the wheel, the page keys and the minimap move the view", () => {
  const driver = building().mouse("wheel-down", cell(0, 0)).expect(" 0,2 ").press("pagedown", "end").expect(" 14,11 ");
  driver.press("pageup", "pageup", "home").expect(" 0,0 ").click({ x: 75, y: 6 }).hover(cell(14, 9)).expect(" 39,29 ");
});

Deno.test("zoom goes from the whole world to eight pixels a tile", () => {
  const driver = building().press("z", "z").hover({ x: 16, y: 5 }).expect(" 2,1 ");
  driver.press("Z", "Z", "Z", "Z", "Z").hover({ x: 39, y: 15 }).expect(" 39,28 ");
});

Deno.test("the panel edits an entity's name and values, and refuses a wrong value", () => {
  const driver = building(["miner m 0 0 2 700 100 kept  # note"]).press("e").type("Old Tom").press("tab", "tab");
  driver.type("fast").press("enter").expect('The rate is "fast"').press("ctrl+u").type("250").press("enter");
  assert.deepEqual(savedLines(driver), ['miner "Old Tom" 0 0 2 250 100 kept  # note']);
});

Deno.test("the mouse alone reaches an entity's panel", () => {
  building(["vein Rich 2 2"]).click("Select").click(cell(2, 2)).hover(cell(9, 9)).click("e Edit").expect("Vein at 2,2");
});

Deno.test("resizing says what it would cut off, and can be undone", () => {
  const driver = building(["background water 30 1", "vein Rich 25 2"]).press("W").type("20").press("enter");
  driver.expect("1 painted tile and 1 entity", "vein Rich at 25,2").press("enter", "s");
  assert.equal(driver.disk.text(GAIA), "size 20 30\n");
  assert.equal(savedLines(driver.press("u")).length, 2);
});

Deno.test("New, Save as and Open work, and an undone Open saves to the first file again", () => {
  const driver = building(["vein first 0 0"]).click("Menu").click("New world").press("enter", "o", "enter", "s");
  assert.match(driver.type("second").press("enter").disk.text("saves/second.sav")!, /obstacle/);
  driver.press("L").click("gaia.sav").expect("vein first").press("u").expect("*second.sav", "obstacle_0_0");
  assert.match(driver.press("s").disk.text(GAIA)!, /vein first/);
});

Deno.test("leaving asks only if there are unsaved edits", () => {
  const driver = building().press("o", "enter", "q").expect("Unsaved changes").press("escape", "u", "q");
  assert.ok(driver.app.isFinished);
});

Deno.test("edits that were left suddenly are offered at the next start", () => {
  const first = building().press("o", "enter");
  first.app.keepWork();
  const files = Object.fromEntries(first.disk.paths.map((path) => [path, first.disk.text(path)!]));
  const second = building([], { files }).expect("Continue where you left off?").press("enter").expect("*gaia.sav");
  assert.deepEqual(savedLines(second), ["obstacle obstacle_0_0 0 0"]);
});

Deno.test("an automatic save holds the world as it was when the writing began, whatever is edited meanwhile", async () => {
  const driver = building(["size 300 300"]).press("w", "5", "enter");
  const writing = driver.app.works[0].keepInBackground();
  driver.press("u");
  await writing;
  const [kept] = driver.disk.paths.filter((path) => path.includes("automatic"));
  assert.equal(driver.disk.text(kept)!.match(/^background water /gm)?.length, 300 * 300);
});

Deno.test("an automatic save of version 1 is offered for its file, and is saved there whole", () => {
  const file = "/tmp/data/saves/pit.sav";
  const driver = new Driver({ files: { [file]: PIT, "saves/automatic/pit.sav": AUTOMATIC } }).open(GAME, { file });
  driver.expect("Continue where you left off?").press("enter").expect("*pit.sav").press("s").expect("Saved to");
  const saved = driver.disk.text(file)!;
  const world = read(WORLD_FILE, saved);
  assert.deepEqual([world.tileAt(2, 2), world.tileAt(4, 0), world.entityCount], ["rocks", "water", 5]);
  assert.match(saved, /^# A small pit\..*# the first.*^ore ore_6_3 6 3 28032$/ms);
});

Deno.test("the story page adds, edits, orders and deletes records", () => {
  const driver = building(["boss Ogre 3 3"]).press("E");
  const add = (kind: RegExp, name: string) => driver.press("a").click(kind).type(name);
  add(/intro +A para/, "Second").press("enter");
  add(/intro +A para/, "First").press("enter", "<");
  add(/quest +An entry/, "Slay").press("tab", "tab", "right").type("og").press("enter", "enter").expect("No problems");
  assert.deepEqual(savedLines(driver), ["boss Ogre 3 3", "intro First", "intro Second", "quest Slay Ogre"]);
  driver.press("end", "d").expect('named "Ogre"', "no boss").press("u").expect("No problems");
});

Deno.test("what the party cannot reach is marked, until there is a way", () => {
  const driver = building(["size 9 1", "start s 0 0", "background water 3 0", "chest c 5 0"], { look: MONOCHROME });
  assert.match(driver.hover(cell(1, 0)).expect("cannot reach 1 place").lines[2], /\/ +!/);
  assert.doesNotMatch(driver.press("j").click(cell(3, 0)).expectNo("cannot reach").lines[2].slice(0, 40), /[/!]/);
});

Deno.test("Space runs and pauses the colony, and stopping returns to the world as built", () => {
  const driver = building(COLONY).press("space").waitFor(/Delivered +1/, 5).press("+").expect("running 8x");
  assert.equal(driver.press("space").expect("paused").app.isMoving, false);
  assert.deepEqual(savedLines(driver.press("m").expect("To edit").press("escape")), COLONY);
});

Deno.test("the colony's result can be kept, and that can be undone", () => {
  const driver = building(COLONY).press("space").waitFor(/Delivered +1/, 5).press("k");
  assert.deepEqual(savedLines(driver), ["blacksmith b 0 0 12 3000 1 stock 1", "miner m 1 0 1 100"]);
  assert.deepEqual(savedLines(driver.press("u")), COLONY);
});

Deno.test("a colony runs on in its own world when the file under it is loaded again, and is larger", () => {
  const driver = building(["size 8 3", ...COLONY]).press("space");
  driver.storage.write(GAIA, new TextEncoder().encode("size 90 90"));
  driver.app.works[0].followed!.forEach((file) => file.look());
  driver.hover(cell(12, 8)).expect(" 7,2 ").waitFor(/Delivered +1/, 5).press("escape").expect(" 12,8 ");
});

Deno.test("a kept colony shows where its veins were destroyed", () => {
  const driver = building(["vein Rich 2 2 900000", "blob b 3 2 100"]).press("space").wait(1).press("k", "0");
  driver.hover(cell(2, 2)).expect("A destroyed vein").press("E").expect(/ruin +Rich/);
});

Deno.test("p plays a copy of the world as it stands, and q returns to the builder with its history", () => {
  const playWorld = (world: World) => {
    const played = `playing ${world.entityAt(1, 1)?.name}`;
    world.remove(1, 1);
    driver.app.push({ draw: (view) => view.line(0, played), commands: () => [] });
  };
  const driver = building([], {}, { playWorld });
  driver.press("B").click(cell(1, 1)).press("p").expect("playing boss_1_1").press("q").expect("boss boss_1_1");
  assert.ok(driver.press("u").expect("1,1  grass  free").press("space", "q").app.isFinished);
});

Deno.test("no two commands share a key", () => {
  const keys = building().app.top!.commands().flatMap(({ keys }) => keys);
  assert.deepEqual(keys.filter((key, index) => keys.indexOf(key) !== index), []);
});

Deno.test("show prints the map and counts what is in it", () => {
  const world = read(WORLD_FILE, "size 4 2\nbackground water 1 0\nminer m 2 1");
  const text = printed((page) => showWorld(world, page, memoryStorage().storage));
  assert.match(text, /4 x 2, 1 entity\n\.~\.\.\n\.\.M\.\n\n\. grass 7 +~ water 1\n\nM miner 1$/);
});
