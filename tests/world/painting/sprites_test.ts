import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { nearestOf16 } from "../../../src/terminal/palettes.ts";
import { Canvas, TRANSPARENT } from "../../../src/ui/pixels/canvas.ts";
import { SPRITE_LIST_FILE, SPRITES_FILE } from "../../../src/ui/pixels/sprites.ts";
import { ENTITY_SPRITES, TILE_SPRITES } from "../../../src/world/built_in_sheets.ts";
import { entityLook } from "../../../src/world/painting/entity_looks.ts";
import { entityKinds } from "../../../src/world/registry.ts";
import frozen from "../../frozen/sprites-1.sav" with { type: "text" };
import { checkMutations, read, tidiedStably } from "../../support/file_properties.ts";
import "../../support/world_kinds.ts";
import { PAINTER, painterWith, sceneFrom } from "./scenes.ts";

const KINDS = entityKinds().map(({ word }) => word);
const PICTURES = [...KINDS, "miner-loaded", "ruin", "chest-open", "gate-open"];
const inSixteenColours = ({ pixels }: Canvas) => [...pixels].map((c) => c === TRANSPARENT ? c : nearestOf16(c)).join();

Deno.test("every tile and entity is drawn for both 4 and 8 pixels", () => {
  const [tiles, entities] = [TILE_SPRITES, ENTITY_SPRITES].map((sheet) => embeddedDefaults().builtIn(sheet));
  for (const zoom of [4, 8]) {
    for (const word of PAINTER.tiles.words) assert.equal(tiles.get(`${word}-${zoom}`)?.height, zoom, word);
    for (const name of [...PICTURES, "warrior", "sorcerer", "paladin"]) {
      assert.equal(entities.get(`${name}-${zoom}`)?.height, zoom, name);
    }
  }
});

Deno.test("no two tiles or entities look the same in sixteen colours", () => {
  for (const zoom of [4, 8]) {
    const pictures = [
      ...PAINTER.tiles.words.map((word) => PAINTER.tilePicture(word, zoom)),
      ...[...PICTURES, "zeppelin"].map((name) => PAINTER.entityPicture(name, zoom)),
    ];
    assert.equal(new Set(pictures.map(inSixteenColours)).size, pictures.length);
  }
});

Deno.test("no two tiles or entities share a letter", () => {
  const letters = [...PAINTER.tiles.all, ...[...PICTURES, "warrior", "zeppelin"].map(entityLook)].map((l) => l.letter);
  assert.equal(new Set(letters).size, letters.length);
});

Deno.test("unknown kinds of entity get stand-ins in different colours", () => {
  assert.notEqual(entityLook("zeppelin").colour, entityLook("octopus").colour);
  assert.ok(PAINTER.entityPicture("zeppelin", 4).pixels.includes(entityLook("zeppelin").colour));
});

Deno.test("a version 1 sheet of sprites opens whole", () => {
  const sheet = read(SPRITES_FILE, frozen);
  const [red, green, blue, none] = [0xff0000, 0x00ff00, 0x0000ff, TRANSPARENT];
  assert.deepEqual([...sheet.keys()], ["flag", "gem"]);
  assert.deepEqual([...sheet.get("flag")!.pixels], [red, red, none, red, none, none]);
  assert.deepEqual([...sheet.get("gem")!.pixels], [green, none, blue, none, green, none]);
});

Deno.test("tidying a sheet changes none of its pixels", () => {
  for (const text of [frozen, TILE_SPRITES.text, ENTITY_SPRITES.text]) {
    assert.deepEqual(read(SPRITES_FILE, tidiedStably(SPRITES_FILE, text)), read(SPRITES_FILE, text));
  }
});

Deno.test("a damaged sheet is refused with its line, or still paints the whole world", () => {
  const scene = { ...sceneFrom(["M.^^", "Z.^^"]), figures: [{ picture: "warrior", x: 1, y: 0 }] };
  checkMutations(SPRITE_LIST_FILE, frozen.replace("Flag", "grass-4").replace("gem", "miner-4"), {
    play(sheet) {
      const canvas = new Canvas(16, 8);
      const painter = painterWith(SPRITE_LIST_FILE, sheet);
      painter.paint(canvas, scene, { x: 0, y: 0, zoom: 4 });
      assert.ok(!canvas.pixels.includes(TRANSPARENT));
    },
  });
});
