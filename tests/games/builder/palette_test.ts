import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { HUNT_ENTITY_KINDS } from "../../../src/games/hunt/format/place_kinds.ts";
import { BUILT_IN_TILES } from "../../../src/world/format/tiles_file.ts";
import { building } from "./building.ts";

const { words: TILES } = embeddedDefaults().builtIn(BUILT_IN_TILES);
const WORDS = [...TILES, ...HUNT_ENTITY_KINDS.map(({ word }) => word), "miner", "blacksmith", "vein", "obstacle"];

Deno.test("the gallery shows every tile and entity at once in a low window, and a click selects", () => {
  const driver = building([], { height: 36 }).click("/ All").expect(...WORDS.map((word) => ` ${word} `));
  driver.hover("lava").expect("Lava: nobody can cross it.").click("embers").expect("placing embers");
});

Deno.test("the gallery opens on what is selected, and takes arrows and the palette's keys", () => {
  const driver = building().press("m", "/", "down", "down", "right", "enter").expect("placing market");
  driver.press("/", "G").expect("placing gate").press("/", "up", "escape").expect("placing gate");
});

Deno.test("the gallery scrolls to tiles that do not fit", () => {
  const more = range(40).map((n) => `tile own${n} easy x 808080`).join("\n");
  const driver = building([], { files: { "worlds/tiles.sav": `${BUILT_IN_TILES.text}\n${more}` } });
  driver.press("/").expectNo("own39").press("up").expect("own39").press("enter").expect("placing own39");
});

Deno.test("the brackets step through the palette, which follows, and 0 selects nothing", () => {
  const driver = building().press("]").expect("placing grass").press("[").expect(`placing ${TILES.at(-1)}`);
  driver.expect(TILES.at(-2)!).press("0").expect("nothing selected");
});

Deno.test("at 160x48 the palette beside the map holds every entity, and a world's own tiles, without scrolling", () => {
  const entities = WORDS.slice(TILES.length).map((word) => ` ${word} `);
  building(["tile moss easy m 00aa00"], { width: 160, height: 48 }).expect(...entities, "Your tiles", " moss ");
});

Deno.test("the minimap frames the view, and shows a river that is narrower than its pixels", () => {
  const driver = building(["size 90 50", ...range(50).map((y) => `background water 62 ${y}`)]);
  const corner = driver.find("┌");
  const blues = range(18).map((x) => driver.coloursAt({ x: corner.x + x, y: corner.y + 4 }).paper & 0xff);
  assert.equal(blues.filter((blue) => blue > 0xb0).length, 1);
  assert.deepEqual(driver.press("end", "end", "pagedown", "pagedown").find("┌"), { x: corner.x + 5, y: corner.y + 1 });
});
