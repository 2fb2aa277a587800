import assert from "node:assert/strict";
import { Random } from "../../src/base/random.ts";
import { embeddedDefaults, serialize } from "../../src/files/parse.ts";
import { Sprites } from "../../src/games/hunt/art/sprites.ts";
import { landFrom } from "../../src/games/hunt/format/adventure.ts";
import { HUNT_FILE } from "../../src/games/hunt/format/save_file.ts";
import { startGame } from "../../src/games/hunt/simulation.ts";
import { Canvas, TRANSPARENT } from "../../src/ui/pixels/canvas.ts";
import { artOf } from "../../src/world/art.ts";
import { BUILT_IN_SHEETS } from "../../src/world/built_in_sheets.ts";
import { BUILT_IN_TILES } from "../../src/world/format/tiles_file.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { packedArt } from "../../src/world/packing.ts";
import { refined } from "../../src/world/painting/chunks.ts";
import { Painter } from "../../src/world/painting/painter.ts";
import { sceneOf } from "../../src/world/painting/world_scene.ts";
import type { World } from "../../src/world/world.ts";
import { building, cell, GAIA } from "../games/builder/building.ts";
import { read, roundTrip, savedOver } from "../support/file_properties.ts";
import { memoryStorage } from "../support/memory_disk.ts";
import { difference, untidy } from "../support/untidy.ts";
import { contentsOf, MANY_MAPS } from "./many_maps.ts";

const block = (name: string, colour: string) => `sprite ${name}\nlegend a ${colour}\npixels "aa" "aa"\n`;
const FOLDER = {
  "worlds/more.sav":
    "format tiles 1\ntile tar inaccessible t 101010 on pitch\ntile jam easy j aa0022\nfloor pitch 050505",
  "worlds/sprites/mine.sav": `format sprites 1\n${block("tar", "222222")}${block("jam", "aa0022")}${
    block("swamp", "00aa00")
  }`,
  "worlds/hunt/sprites/any name.sav": `format sprites 1\n${block("newt", "ff8800")}`,
};
const TAR_PIT = "size 3 1\nbackground tar 1 0\nbackground water 2 0\nmonster Eft sprite newt";

function painted(painter: Painter, map: World, zoom: number) {
  const canvas = new Canvas(map.width * zoom, map.height * zoom);
  painter.paint(canvas, sceneOf(map), { x: 0, y: 0, zoom });
  return canvas;
}

Deno.test("one drawing serves every zoom, and its frames are an entity's steps", () => {
  const painter = new Painter(embeddedDefaults(), read(WORLD_FILE, MANY_MAPS));
  for (const zoom of [2, 4, 8, 16]) {
    const moss = painter.tilePicture("moss", zoom);
    assert.deepEqual([moss.get(0, 0), moss.get(zoom - 1, 0)], [0x2d6a3e, 0x88cc66]);
    assert.deepEqual([0, 1].map((step) => painter.entityPicture("miner", zoom, step).get(0, 0)), [
      0xff0000,
      TRANSPARENT,
    ]);
  }
  assert.equal(painter.tiles.get("moss").floor.colour, 0x332211);
});

Deno.test("finer art is painted with more pixels a tile, and the built-in art beside it looks as it did", () => {
  const zoomsFor = (wanted: number) => [8, 9, 10, 7].map((scale) => refined({ zoom: 8, scale }, wanted).zoom);
  assert.deepEqual([8, 16, 32].map(zoomsFor), [[8, 8, 8, 8], [16, 24, 16, 8], [32, 24, 40, 8]]);
  const [painter, world] = [
    new Painter(embeddedDefaults()),
    read(WORLD_FILE, "size 2 1\nbackground water 0 0\nore o 1 0"),
  ];
  assert.deepEqual(painted(painter, world, 24), painted(painter, world, 8).resized(48, 24));
});

Deno.test("tables and sheets in the data folder, under any name, add to the built-in ones", () => {
  const { storage } = memoryStorage(FOLDER);
  assert.deepEqual(["tar", "water", "jam"].map((word) => artOf(storage).tiles.isPassable(word)), [false, false, true]);
  const [sprites, usual] = [new Sprites(storage), new Sprites(embeddedDefaults())];
  assert.ok(sprites.monster("newt", "dragon").pixels.includes(0xff8800));
  assert.deepEqual(sprites.monster("", "dragon"), usual.monster("", "dragon"));
  assert.deepEqual(sprites.backdrop("swamp"), usual.backdrop("swamp"), "a tile's sprite is no backdrop");
});

Deno.test("copies of the built-in files, as in a checkout, add only what is changed in them and overrule nothing", () => {
  const copies = Object.fromEntries(
    [...BUILT_IN_SHEETS, BUILT_IN_TILES].map(({ path, text }) => [path, `${text}# mine`]),
  );
  const mine = {
    "worlds/a.sav": "format tiles 1\ntile water plain ~ 0000ff",
    "worlds/sprites/launcher.sav": `format sprites 1\n${block("miner", "ffffff")}`,
  };
  const art = artOf(memoryStorage({ ...copies, ...mine }).storage);
  assert.deepEqual([art.added, art.tiles.get("water").ground], [[], "plain"]);
});

Deno.test("a world's own art overrules the data folder's", () => {
  const { storage } = memoryStorage({ "worlds/sprites/tiles.sav": `format sprites 1\n${block("grass-2", "0000ff")}` });
  const colourIn = (text: string) => new Painter(storage, read(WORLD_FILE, text)).tilePicture("grass", 2).get(0, 0);
  assert.deepEqual([colourIn(""), colourIn(block("grass", "ff0000"))], [0x0000ff, 0xff0000]);
});

Deno.test("a world takes in just what it uses from the data folder, and then looks the same without that", () => {
  const [{ storage }, world] = [memoryStorage(FOLDER), read(WORLD_FILE, TAR_PIT)];
  const seen = painted(new Painter(storage, world), world, 8);
  world.art = packedArt(world, storage);
  const { tiles, floors, sprites } = world.art;
  assert.deepEqual([tiles.map(({ word }) => word), floors.length], [["tar"], 1]);
  assert.deepEqual(sprites.map(({ name }) => name), ["tar", "newt"]);
  assert.equal(packedArt(world, storage), world.art);
  const sent = roundTrip(WORLD_FILE, world);
  assert.deepEqual(painted(new Painter(embeddedDefaults(), sent), sent, 8), seen);
});

Deno.test("a save of Hunt carries every map and all the art", () => {
  const saved = (text: string, folder = {}) => {
    const land = landFrom(read(WORLD_FILE, text), memoryStorage(folder).storage);
    const hunt = startGame({ land, party: land.table.classes.slice(0, 1), seed: 1 }, 0);
    return read(HUNT_FILE, serialize(HUNT_FILE, hunt)).land.world;
  };
  assert.deepEqual(contentsOf(saved(MANY_MAPS)), contentsOf(read(WORLD_FILE, MANY_MAPS)));
  assert.ok(
    new Sprites(embeddedDefaults(), saved(TAR_PIT, FOLDER)).monster("newt", "dragon").pixels.includes(0xff8800),
  );
});

Deno.test("a save of Hunt with several maps keeps the lines that its player has retyped", () => {
  const land = landFrom(read(WORLD_FILE, MANY_MAPS), embeddedDefaults());
  const written = serialize(HUNT_FILE, startGame({ land, party: land.table.classes.slice(0, 1), seed: 1 }, 0));
  const text = untidy(written, Random.fromSeed(2));
  const { removed, added } = difference(text, savedOver(HUNT_FILE, text, { ...read(HUNT_FILE, text), gold: 777 }));
  assert.deepEqual([removed.length, added.length], [1, 1]);
  assert.match(added[0], /gold\s+777/i);
});

Deno.test("the builder opens such a world and saves it whole", () => {
  const driver = building([MANY_MAPS]).press("enter", "w");
  driver.click(cell(5, 0));
  const { removed, added } = difference(MANY_MAPS, driver.press("s").disk.text(GAIA)!);
  assert.deepEqual([removed, added], [['row 0 "..~~.."'], ['row 0 "..~~.~"']]);
});

Deno.test("the builder saves what a world uses from the data folder into it, once", () => {
  const driver = building([TAR_PIT], { files: FOLDER });
  const saved = driver.press("s").disk.text(GAIA)!;
  assert.deepEqual(read(WORLD_FILE, saved).art.sprites.map(({ name }) => name), ["tar", "newt"]);
  assert.equal(driver.press("s").disk.text(GAIA), saved);
});
