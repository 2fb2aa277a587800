import { gzipSync, zlibSync } from "fflate";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Failure } from "../../../src/base/failure.ts";
import { Random } from "../../../src/base/random.ts";
import { exportTiled } from "../../../src/games/builder/format/tiled/export.ts";
import { importTiled } from "../../../src/games/builder/format/tiled/import.ts";
import type { Job } from "../../../src/play/simulator.ts";
import { Canvas, TRANSPARENT } from "../../../src/ui/pixels/canvas.ts";
import { readPng, spriteFromPng, writePng } from "../../../src/ui/pixels/png.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { errorsOf, read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { difference } from "../../support/untidy.ts";
import { MANY_MAPS } from "../../world/many_maps.ts";

type Files = Record<string, string | Uint8Array>;

function jobIn(files: Files) {
  const { storage } = memoryStorage(files);
  const [written, warnings]: [Record<string, string>, string[]] = [{}, []];
  const job: Job = {
    storage,
    read: (path, ...kinds) => storage.peek(path, ...kinds).value,
    write: (path, content) => written[path] = typeof content === "string" ? content : new TextDecoder().decode(content),
    warn: (sentences) => warnings.push(...sentences),
  };
  return { job, written, warnings };
}

function exported(text: string, out: string, folder: Files = {}) {
  const { job, written } = jobIn({ ...folder, "w.sav": text });
  exportTiled(job, "w.sav", out);
  return written[out];
}

function imported(map: string | Uint8Array, files: Files = {}) {
  const { job, written, warnings } = jobIn({ ...files, "m.tmx": map });
  importTiled(job, "m.tmx", "out.sav");
  return { text: written["out.sav"], warnings: warnings.join("\n") };
}

const MAP = exported(MANY_MAPS, "w.tmj");
const gidOf = (type: string) =>
  JSON.parse(MAP).tilesets[0].tiles.find((tile: { type: string }) => tile.type === type).id + 1;

/** The lines that change when the exported map is edited. */
function changes(edit: (map: ReturnType<typeof JSON.parse>) => void) {
  const map = JSON.parse(MAP);
  edit(map);
  const { text, warnings } = imported(JSON.stringify(map));
  return { ...difference(MANY_MAPS, text), warnings };
}

Deno.test("a world comes back as it was typed, with another program's lines too", () => {
  const foreign =
    'miner 1 1 500 100 2 0\nyak "a\tb" 2 2 x y\nchest 3 3 a b c\nbackground Moon 0 0\nchest c 4 4 5 "A, B"\n';
  for (const text of [MANY_MAPS, foreign]) {
    for (const out of ["w.tmj", "w.tmx"]) assert.equal(imported(exported(text, out)).text, text);
  }
});

Deno.test("what is painted, moved, changed or added in Tiled changes just its own lines", () => {
  const { removed, added } = changes(({ layers: [ground, { objects }, { objects: [, cave] }], width }) => {
    ground.data[cave.y / 8 * width + cave.x / 8] = gidOf("water");
    objects[1].x -= 7;
    objects[1].properties[0].value = 5;
    objects.push({ id: 99, gid: gidOf("obstacle"), x: cave.x + 8, y: cave.y + 16, width: 8, height: 8 });
  });
  assert.deepEqual(removed, ["miner Ada 4 1 2 840  # she digs", 'row 0 "#####"']);
  assert.deepEqual(added, ["miner Ada 3 1 5 840  # she digs", 'row 0 "~####"', "obstacle obstacle_1_1 1 1"]);
});

Deno.test("a map's rectangle renames and resizes it, and what is cut off or cannot be is named", () => {
  const { added, warnings } = changes(({ layers: [, { objects }, { objects: [, , mill] }] }) => {
    Object.assign(mill, { name: "Barn", width: 24 });
    objects[1].properties[1].value = "fast";
  });
  assert.deepEqual(added, ["map Barn", "size 3 2"]);
  assert.match(
    warnings,
    /"rate" of the miner "Ada" cannot be "fast".*vein "seam" .* outside the map.*tile outside every map/s,
  );
});

Deno.test("an export takes along the art that the world uses from the data folder", () => {
  const folder = { "worlds/mine.sav": "format tiles 1\ntile tar hard t 101010" };
  assert.match(imported(exported("background tar 0 0\n", "w.tmj", folder)).text, /^tile tar hard t 101010$/m);
});

Deno.test("an OUT that Tiled would not know is refused, and a map given for a world names import", () => {
  assert.throws(() => exported("", "m"), /\.tmj or \.tmx/);
  for (const out of ["w.tmj", "w.tmx"]) assert.match(errorsOf(WORLD_FILE, exported("", out))[0], /"quartet import"/);
});

const [RED, BLUE] = [0xff0000, 0x0000ff];
const SHEET = new Canvas(4, 2, BLUE);
SHEET.rectangle(2, 0, 2, 2, TRANSPARENT);
SHEET.set(3, 0, RED);
const ART = { "t.png": writePng(SHEET) };
const TILESET = '<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="t.png"/>' +
  '<tile id="1"><properties><property name="ground" value="hard"/></properties></tile></tileset>';
const mapWith = (body: string, size = 'width="2" height="1"') =>
  `<map orientation="orthogonal" ${size} tilewidth="2" tileheight="2">${TILESET}${body}</map>`;
const layer = (data: string, how = 'encoding="csv"') =>
  `<layer name="L" width="2" height="1"><data ${how}>${data}</data></layer>`;
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");

function cellsOf(map: string) {
  const { tiles, tileWords, art } = read(WORLD_FILE, imported(map, ART).text);
  return Array.from(tiles, (number) => art.tiles.findIndex(({ word }) => word === tileWords[number]))
    .map((index) => [art.tiles[index].ground, ...art.sprites[index].frames[0].pixels]);
}

Deno.test("another maker's layers are flattened, with their flips and a tile's stated ground", () => {
  assert.deepEqual(cellsOf(mapWith(layer("1,1") + layer(`2,${0x20000002}`))), [
    ["hard", BLUE, RED, BLUE, BLUE],
    ["hard", BLUE, BLUE, RED, BLUE],
  ]);
});

Deno.test("a layer reads the same in every encoding, and as the chunk of an infinite map", () => {
  const bytes = new Uint8Array([1, 0, 0, 0, 0, 0, 0, 0]);
  const zstd = new Uint8Array([0x28, 0xb5, 0x2f, 0xfd, 0x20, 8, 0x41, 0, 0, ...bytes]);
  const packings = Object.entries({ "": bytes, zlib: zlibSync(bytes), gzip: gzipSync(bytes), zstd });
  const maps = [
    ...packings.map(([word, packed]) => mapWith(layer(base64(packed), `encoding="base64" compression="${word}"`))),
    mapWith(layer('<tile gid="1"/><tile/>', "")),
    mapWith(layer('<chunk x="-16" y="32" width="2" height="1">1,0</chunk>'), 'width="9" height="9" infinite="1"'),
  ];
  for (const map of maps) {
    assert.deepEqual(cellsOf(map), [["easy", BLUE, BLUE, BLUE, BLUE], ["inaccessible", 0, 0, 0, 0]]);
  }
});

Deno.test("a map that cannot come in is refused in a sentence, and nothing is written", () => {
  const refusals: [string, RegExp][] = [
    [mapWith("").replace("orthogonal", "staggered"), /only an orthogonal map/],
    [mapWith(layer("never read"), 'width="1025" height="1"'), /1025 x 1, past the limit of 1024 x 1024/],
    [mapWith(layer("never read").repeat(33), 'width="1024" height="1024"'), /layers past the limit/],
    [
      mapWith(layer(base64(zlibSync(new Uint8Array(1e6))), 'encoding="base64" compression="zlib"')),
      /does not hold 2 tiles/,
    ],
    [mapWith(layer("1")), /"L" does not hold 2 tiles/],
    [mapWith(layer("1,3")), /tile 3, which none of its tilesets has/],
    [mapWith(layer("1,1")).replace("t.png", "lost.png"), /needs lost.png, and there is no such file/],
    [mapWith(layer("1,1")).slice(0, -9), /is damaged/],
    [`<!DOCTYPE map [<!ENTITY one "1">]>${mapWith(layer("&one;,1"))}`, /is damaged.*entity/],
    [MAP.replace(/"value":"eJ/, '"value":"xx'), /no longer holds the world/],
    ['{"pegs": []}', /not a map of Tiled's/],
    ["size 3 3", /not a file of Tiled's/],
  ];
  for (const [map, message] of refusals) {
    const { job, written } = jobIn({ ...ART, "m.tmx": map });
    assert.throws(
      () => importTiled(job, "m.tmx", "out.sav"),
      (error) => error instanceof Failure && message.test(error.message),
      String(message),
    );
    assert.deepEqual(written, {});
  }
});

Deno.test("a map with any one value spoilt comes in or is refused", () => {
  const random = Random.fromSeed(3);
  const values = [...MAP.slice(0, MAP.indexOf('"tiles"')).matchAll(/(?<=":)("[^"]*"|[\d.]+|true|false)/g)];
  for (let run = 0; run < 120; run++) {
    const { 0: old, index } = random.pick(values);
    const spoilt = random.pick(["null", "-1", "1e9", "0.5", '""', '"a\\n#"', "[]", "{}"]);
    try {
      read(WORLD_FILE, imported(MAP.slice(0, index) + spoilt + MAP.slice(index + old.length)).text);
    } catch (error) {
      assert.ok(
        error instanceof Failure && error.message.startsWith("m.tmx"),
        `${MAP.slice(index - 30, index)}${spoilt}: ${error}`,
      );
    }
  }
});

Deno.test("a PNG becomes a sprite, shrunk to fit, and a false or a huge one is refused", () => {
  const file = (content: Uint8Array) => ({ name: "p.png", content });
  assert.deepEqual(spriteFromPng(file(ART["t.png"])), SHEET);
  assert.deepEqual([...spriteFromPng(file(ART["t.png"]), 2).pixels], [BLUE, TRANSPARENT]);
  assert.throws(() => readPng(file(new Uint8Array(99))), /not a PNG/);
  assert.throws(() => readPng(file(ART["t.png"].slice(0, 50))), /damaged/);
  assert.throws(() => readPng(file(ART["t.png"].with(24, 2).with(28, 1))), /without interlacing/);
  assert.throws(() => readPng(file(ART["t.png"].with(16, 1))), /past the limit/);
});
