import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../../src/files/parse.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { reachable } from "../../../../src/games/hunt/format/reach.ts";
import { BUILT_IN_TILES } from "../../../../src/world/format/tiles_file.ts";
import { read } from "../../../support/file_properties.ts";

const TILES = embeddedDefaults().builtIn(BUILT_IN_TILES);

function corridor(...lines: string[]) {
  return read(WORLD_FILE, ["size 9 1", ...lines].join("\n"));
}

function missed(...lines: string[]) {
  return reachable(corridor(...lines), TILES)?.missed.map(({ name }) => name);
}

Deno.test("without a start the party begins on the first free square", () => {
  assert.deepEqual(reachable(corridor("background water 0 0", "obstacle o 1 0"), TILES)?.start, { x: 2, y: 0 });
  assert.deepEqual(reachable(corridor("start s 5 0"), TILES)?.start, { x: 5, y: 0 });
  assert.equal(reachable(read(WORLD_FILE, "size 1 1\nbackground water 0 0"), TILES)?.start, undefined);
});

Deno.test("water and obstacles cut land off, and miners do not", () => {
  const reach = reachable(corridor("background water 3 0", "miner m 1 0"), TILES);
  assert.deepEqual([2, 3, 4].map((x) => reach?.isCutOff(x, 0)), [false, false, true]);
  assert.deepEqual(missed("obstacle o 2 0", "chest c 5 0"), ["c"]);
});

Deno.test("a gate opens only to a key that can be reached first", () => {
  assert.deepEqual(missed("key k 1 0", "background wall 3 0", "gate g 3 0", "boss b 5 0"), []);
  assert.deepEqual(missed("gate g 3 0", "key k 5 0"), ["g", "k"]);
  assert.deepEqual(missed("key k 1 0 brass", "gate g 3 0 iron"), ["g"]);
});

Deno.test("a key from a boss opens a gate that was passed earlier", () => {
  const lines = ["chest c 0 0", "gate far 1 0 Gold", "start s 3 0", "key k 4 0", "gate g 5 0", 'boss b 7 0 "" 0 gold'];
  assert.deepEqual(missed(...lines), []);
});
