import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { serialize } from "../../src/files/parse.ts";
import { WORLD_FILE, worldFileIn } from "../../src/world/format/world_file.ts";
import { worldInPieces } from "../../src/world/format/writer.ts";
import { allMaps, newMap, roomFor } from "../../src/world/maps.ts";
import {
  checkMutations,
  errorsOf,
  read,
  roundTrip,
  savedOver,
  tidiedStably,
  warningsOf,
} from "../support/file_properties.ts";
import { contentsOf, MANY_MAPS } from "./many_maps.ts";

const WORLD = read(WORLD_FILE, MANY_MAPS);
const sizesOf = (text: string) =>
  allMaps(read(WORLD_FILE, text)).map((map) => `${map.name} ${map.width}x${map.height}`);

Deno.test("each map has its own size, tiles and entities, and the first map's legends", () => {
  assert.deepEqual(warningsOf(WORLD_FILE, MANY_MAPS).filter((warning) => !/reach|way/.test(warning)), []);
  assert.deepEqual(sizesOf(MANY_MAPS), [" 6x3", "cave 5x3", "Old Mill 4x2"]);
  assert.deepEqual(range(3).map((x) => WORLD.maps[0].tileAt(x, 1)), ["wall", "moss", "water"]);
  assert.deepEqual(allMaps(WORLD).map(({ entityCount }) => entityCount), [2, 1, 2]);
  assert.deepEqual(WORLD.records.map(({ kind }) => kind.word), ["title", "intro"]);
  assert.ok([...WORLD.maps[1].entities()].some(({ name }) => name.toLowerCase() === "seam"));
  assert.equal(WORLD_FILE.describe(WORLD), "6 x 3 and 2 more maps, 5 entities, 2 records, 1 tile, 2 sprites");
});

Deno.test("a map line with no map above it names the first, and one with a place is another program's entity", () => {
  assert.deepEqual(sizesOf('title T\nmap town\nrow 0 "  "\nmap inn\nore o 2 3'), ["town 2x1", "inn 3x4"]);
  const foreign = "map treasure 3 4\ntile 1 2\nsprite elf 5 5 9\nfloor f 0 0\n";
  assert.deepEqual([sizesOf(foreign), read(WORLD_FILE, foreign).entityCount], [[" 40x30"], 4]);
});

Deno.test("a map's own legend overrules the first map's, and is no other map's", () => {
  const text = 'legend x water\nmap a\nlegend x lava\nrow 0 "x"\nmap b\nrow 0 "x"';
  assert.deepEqual(read(WORLD_FILE, text).maps.map((map) => map.tileAt(0, 0)), ["lava", "water"]);
  assert.match(errorsOf(WORLD_FILE, 'size 1 1\nmap a\nlegend y lava\nmap b\nrow 0 "y"')[0], /:5: "y" has no legend/);
});

Deno.test("each mistake in a map or its art is one error, at its line", () => {
  const mistakes: [string, RegExp][] = [
    ["map a\nmap A", /:3: the map "a" is already given on line 2/],
    ["map\nsize 2 2", /:2: the name is missing/],
    ["map a\nsize 2 2\nsize 3 3", /:4: "size" of the map "a" is already given/],
    ["map a\nsize 2 2\nore o 2 0", /:4: the place 2 0 is outside this 2 x 2 map/],
    ['sprite s frames 2\nlegend a 112233\npixels "aaaa"', /:2: a width of 4 is not 2 equal frames/],
    ['sprite s\npixels "a"', /:3: the symbol "a" has no colour/],
  ];
  for (const [text, message] of mistakes) {
    const errors = errorsOf(WORLD_FILE, `size 9 9\n${text}`);
    assert.equal(errors.length, 1, errors.join());
    assert.match(errors[0], message);
  }
});

Deno.test("the limits hold for all maps together", () => {
  const half = "size 1024 512\nmap a\n";
  assert.equal(read(WORLD_FILE, `${half}size 1024 512`).maps.length, 1);
  assert.match(errorsOf(WORLD_FILE, `${half}size 1024 513`)[0], /:3: .*limit of 1,048,576 for all maps together/);
  assert.match(errorsOf(WORLD_FILE, `${half}ore o 1023 512`)[0], /:2: .*limit of 1,048,576/);
  const many = (count: number) => range(count).map((index) => `map m${index}`).join("\n");
  assert.match(errorsOf(WORLD_FILE, many(257))[0], /:257: .*limit of 256 maps/);
  assert.ok(!roomFor(read(WORLD_FILE, many(256)), { width: 1, height: 1 }));
  assert.ok(!roomFor(WORLD, { width: 1024, height: 1024 }, WORLD) && roomFor(WORLD, { width: 1024, height: 1023 }));
});

Deno.test("a long file's cell lines go to the map that they stand in", () => {
  const cells = (word: string) =>
    range(30_000).map((at) => `background ${word} ${at % 200} ${Math.floor(at / 200)}\n`).join("");
  const text = `${cells("sand")}map a\nbackground lava 0 0\n${cells("sand")}`;
  const world = read(WORLD_FILE, text);
  assert.deepEqual(allMaps(world).map((map) => map.tileAt(199, 149)), ["sand", "sand"]);
  world.setTile(199, 149, "ice");
  assert.ok(savedOver(WORLD_FILE, text, world) === text.replace("sand 199 149", "ice 199 149"));
});

Deno.test("such a world is written, tidied and converted whole, with its comments", () => {
  assert.deepEqual(contentsOf(roundTrip(WORLD_FILE, WORLD)), contentsOf(WORLD));
  assert.equal([...worldInPieces(WORLD)].join(""), serialize(WORLD_FILE, WORLD));
  for (const kind of [WORLD_FILE, worldFileIn("rows"), worldFileIn("cells")]) {
    const tidied = tidiedStably(kind, MANY_MAPS);
    assert.deepEqual(contentsOf(read(WORLD_FILE, tidied)), contentsOf(WORLD));
    assert.match(tidied, /840 {2}# she digs\n\n# Below the hill.\nmap cave\n.*legend g 2d6a3e {2}# the dark/s);
  }
});

Deno.test("a copy's maps are its own", () => {
  WORLD.clone().maps[0].setTile(0, 0, "lava");
  assert.equal(WORLD.maps[0].tileAt(0, 0), "wall");
});

Deno.test("a sectioned world or an empty file that gets a second map is saved whole", () => {
  for (const text of ["Rows:\n2\nCols:\n2\nEntities:\nore  1 1 2.5\n", "# nothing yet\n"]) {
    const world = Object.assign(read(WORLD_FILE, text), { maps: [newMap("inn", 2, 1)], art: WORLD.art });
    assert.deepEqual(contentsOf(read(WORLD_FILE, savedOver(WORLD_FILE, text, world))), contentsOf(world));
  }
});

Deno.test("a damaged world of several maps loads or names a line", () => {
  checkMutations(WORLD_FILE, MANY_MAPS, { runs: 150, play: (world) => void roundTrip(WORLD_FILE, world) });
});
