import assert from "node:assert/strict";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { Canvas } from "../../src/ui/pixels/canvas.ts";
import { BUILT_IN_TILES, TILES_FILE } from "../../src/world/format/tiles_file.ts";
import frozen from "../frozen/tiles-1.sav" with { type: "text" };
import { checkMutations, errorsOf, read, tidiedStably } from "../support/file_properties.ts";
import { painterWith, sceneFrom } from "./painting/scenes.ts";

const TILES = embeddedDefaults().builtIn(BUILT_IN_TILES);
const GRASS = "format tiles 1\ntile grass easy . 62ad4e\n";

Deno.test("grass is easy, rocks are hard, water and mountains block, and roads, bridges and towns are safe", () => {
  const grounds = ["grass", "rocks", "water", "mountain", "road", "bridge", "town"].map((w) => TILES.get(w).ground);
  assert.deepEqual(grounds, ["easy", "hard", "inaccessible", "inaccessible", "plain", "plain", "plain"]);
});

Deno.test("there are at least twelve tiles, each with a letter and a colour of its own", () => {
  assert.ok(TILES.all.length >= 12);
  assert.equal(new Set(TILES.all.map(({ letter }) => letter)).size, TILES.all.length);
  assert.equal(new Set(TILES.all.map(({ colour }) => colour)).size, TILES.all.length);
});

Deno.test("a tile is found in any letter case", () => {
  assert.equal(TILES.get("WaTer"), TILES.get("water"));
  assert.ok(TILES.has("WATER"));
});

Deno.test("an unknown tile gets a stand-in that can be walked on, and stays unknown", () => {
  assert.equal(TILES.get("sea").ground, "easy");
  assert.equal(TILES.get("Sea"), TILES.get("sea"));
  assert.notEqual(TILES.get("sea").colour, TILES.get("bubbles").colour);
  assert.ok(!TILES.has("sea"));
});

Deno.test("a version 1 table of tiles opens whole", () => {
  const table = read(TILES_FILE, frozen);
  assert.deepEqual(table.words, ["grass", "sea", "crag", "lane", "thicket", "scree"]);
  assert.deepEqual(table.get("sea"), {
    word: "sea",
    ground: "inaccessible",
    letter: "~",
    colour: 0x2d7dcd,
    phrase: "the open sea",
    floor: { colour: 0x2d7dcd, level: 1, rim: 0x96d7f5, bank: 0x735032 },
    innerFloor: { colour: 0x2364b9, level: 0 },
  });
  const { letter, blends, clumps, floor, phrase } = table.get("crag");
  assert.deepEqual([letter, blends, clumps, floor.colour, phrase], ["#", true, true, 0x55556e, "crag"]);
});

Deno.test("each mistake in a table of tiles is named with its line", () => {
  const mistakes: [string, RegExp][] = [
    ["tile mud eazy m 553311", /"eazy".*Did you mean "easy"/],
    ["tile mud easy mm 553311", /"mm".*one ASCII letter/],
    ["tile mud easy m brown", /"brown".*six hex digits/],
    ['tile "wet mud" easy m 553311', /"wet mud".*one word/],
    ["tile GRASS easy m 553311", /already given on line 2/],
    ["tile mud easy m 553311 on eart\nfloor earth 553311", /"eart".*Did you mean "earth"/],
  ];
  for (const [text, message] of mistakes) {
    const errors = errorsOf(TILES_FILE, GRASS + text);
    assert.equal(errors.length, 1);
    assert.match(errors[0], /^test\.sav:3: /);
    assert.match(errors[0], message);
  }
});

Deno.test("a table may use the built-in floors, and holds at most 10,000 tiles", () => {
  assert.equal(read(TILES_FILE, "format tiles 1\ntile mud easy m 553311 on earth").get("mud").floor.colour, 0xcdaa73);
  const more = (count: number) => Array.from({ length: count }, (_, i) => `tile t${i} easy t 553311`).join("\n");
  assert.equal(read(TILES_FILE, GRASS + more(9999)).all.length, 10_000);
  assert.match(errorsOf(TILES_FILE, GRASS + more(10_000))[0], /:10002: .*limit of 10,000/);
});

Deno.test("tidying a table of tiles changes nothing that it says", () => {
  for (const text of [frozen, BUILT_IN_TILES.text]) {
    assert.deepEqual(read(TILES_FILE, tidiedStably(TILES_FILE, text)).all, read(TILES_FILE, text).all);
  }
});

Deno.test("a damaged table of tiles is refused with its line, or can be painted", () => {
  const scene = sceneFrom(["..^^", "~~^^", "~~=f"], { "~": "sea", "^": "crag", "=": "lane" });
  checkMutations(TILES_FILE, frozen, {
    runs: 120,
    play(table) {
      const canvas = new Canvas(32, 24);
      painterWith(TILES_FILE, table).paint(canvas, scene, { x: 0, y: 0, zoom: 8 });
      assert.ok(canvas.pixels.every((pixel) => pixel >= 0));
    },
  });
});
