import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Canvas } from "../../../src/ui/pixels/canvas.ts";
import { writePng } from "../../../src/ui/pixels/png.ts";
import { type Driver, type DriverOptions, MONOCHROME } from "../../support/driver.ts";
import { building, cell, savedLines } from "./building.ts";

const IMP = ["sprite imp for entity  # mine", "legend r ff0000", 'pixels "r.."', 'pixels "..."'];

function drawing(options: DriverOptions = {}, ...more: string[]) {
  return building([...IMP, ...more], options).press("A", "2", "right", "enter").expect("imp", "3x2");
}

function pixels(driver: Driver) {
  return savedLines(driver).flatMap((line) => /^pixels "(.*)"/.exec(line)?.[1] ?? []);
}

/** Until a library has loaded. */
async function shown(driver: Driver, wanted: string) {
  await new Promise<void>((resolve) => driver.app.onWake(resolve));
  return driver.expect(wanted);
}

Deno.test("the pixel editor paints, picks, clears and flips by keys, and keeps the author's symbols and comment", () => {
  const driver = drawing().press("i", "right", "enter", "down", "]", "enter", "left", "up", "delete");
  assert.deepEqual(pixels(driver), [".r.", "..."]);
  driver.press("i", "C").type("00ff00").press("enter", "enter", "6", "enter", "right", "right", "down", "enter", "X");
  assert.deepEqual(savedLines(driver), [...IMP.slice(0, 2), "legend a 00ff00", 'pixels ".ra"', 'pixels "..."']);
  assert.deepEqual(pixels(driver.press("u")), ["ar.", "..."]);
  assert.deepEqual(pixels(driver.press("escape", "escape", "escape", "u")), ["r..", "..."]);
});

Deno.test("the mouse takes a colour and paints, the right button clears, and the preview follows", () => {
  const driver = drawing();
  const [corner, preview] = [driver.find(/\[.{6}\]/), driver.find("In place")];
  const previewColours = () => range(28).map((x) => driver.coloursAt({ x: 51 + x, y: preview.y + 6 }).ink);
  assert.ok(!previewColours().includes(0xffffff));
  driver.click({ x: 72, y: 2 }).expect("ffffff").drag(corner, { ...corner, x: corner.x + 16 }).click(corner, "right");
  assert.deepEqual([pixels(driver), previewColours().includes(0xffffff)], [[".aa", "..."], true]);
});

Deno.test("frames are added as copies, drawn on one by one and deleted, and all are resized together", () => {
  const driver = drawing().press("d").expect("only frame").click("New frame").expect("2/2").press("i", "down", "enter");
  assert.deepEqual(pixels(driver), ["r.. r..", "... r.."]);
  driver.press("W").type("129").press("enter").expect("up to 256").press("ctrl+u").type("3").press("down").type("1");
  assert.deepEqual(pixels(driver.press("enter").expect("Cut off: 2 pixels")), ["... r.."]);
  assert.deepEqual(pixels(driver.press("}", "d")), ["r.."]);
});

Deno.test("without colour each paint has a letter", () => {
  drawing({ look: MONOCHROME }).press("down", "enter", "right").expect("????????", "jjjjjjjj", "[j]");
});

Deno.test("a PNG comes in, shrunk if it is large, and a file that is none is refused", async () => {
  const files = { "/art/wide.png": writePng(new Canvas(64, 4, 0x336699)), "/art/words.png": "hello" };
  const driver = drawing({ files });
  await shown(driver.press("I").type("/art/words.png").press("enter"), "is not a PNG");
  await shown(driver.press("enter").click("PNG").type("/art/wide.png").press("enter"), "come in at 32 x 2");
  assert.deepEqual(pixels(driver), ["a".repeat(32), "a".repeat(32)]);
});

Deno.test("a name that is taken, empty or like a zoom is refused, and a renamed drawing stays its wearer's look", () => {
  const driver = drawing({}, "person Ida 1 1 Hi imp").press("escape", "left", "enter", "enter").expect("needs a name");
  driver.type("Imp").press("enter").expect("already").type(" 8").press("enter").expect("would mean a zoom");
  driver.press("escape", "right", "e").type("Red Imp").press("enter");
  assert.equal(savedLines(driver).at(-1), "person Ida 1 1 Hi red-imp");
});

Deno.test("a built-in tile is redrawn without a tile line, and deleting a tile says what it leaves", () => {
  const driver = building(["tile moss easy m 00aa00", "background moss 1 1"]).press("A").click("water").press("enter");
  assert.deepEqual(savedLines(driver).filter((line) => /^(tile|sprite)/.test(line)).slice(1), [
    "sprite water for tile",
  ]);
  driver.press("escape").hover("moss").press("d").expect("1 cell of it will show a stand-in");
});

Deno.test("a monster's sprite is chosen from pictures, or drawn on the spot", () => {
  const driver = building(["monster Ogre", "boss b 0 0"]).press("E", "enter").click("choose a picture").click(
    "old-mandible",
  );
  assert.equal(savedLines(driver.press("enter"))[0], "monster Ogre sprite old-mandible");
  driver.press("enter").click(/old-mandible +▸/).press("up", "up", "up").click("draw one").type("ogre").press("enter");
  assert.equal(savedLines(driver.press("enter", "escape", "enter"))[0], "monster Ogre sprite ogre");
  driver.press("escape").hover(cell(0, 0)).expect("boss b");
});

Deno.test("a new tile with the name of a built-in one says that it redraws that", () => {
  const driver = building().press("A", "enter").type("Sand").expect("There is a built-in sand.").expectNo("Ground");
  driver.type("s").expect("Ground").expectNo("built-in");
});
