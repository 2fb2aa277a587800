import assert from "node:assert/strict";
import { WORLD_FILE, worldFileIn } from "../../src/world/format/world_file.ts";
import type { World } from "../../src/world/world.ts";
import { checkMutations, errorsOf, read, savedOver, tidiedStably, warningsOf } from "../support/file_properties.ts";

const ISLAND = `Comment:
    An island with a "quote left open, a # sign,
    Rows: in the middle of the prose.
Rows:
    2
Cols:
    3
Backgrounds:
sand  sand  water water
grass rocks # the cliff
Entities:
    crab  00 01 0.25 1.5
vein seam 2 1 8.5
obstacle  1 1 0.75
`;

function savedAfter(edit: (world: World) => World | void, text = ISLAND): string {
  const world = read(WORLD_FILE, text);
  return savedOver(WORLD_FILE, text, edit(world) ?? world);
}

Deno.test("a sectioned world loads with its size, tiles and entities, and its times are seconds", () => {
  const world = read(WORLD_FILE, ISLAND);
  assert.equal(WORLD_FILE.describe(world), "3 x 2, 3 entities");
  assert.deepEqual([world.tileAt(2, 0), world.tileAt(1, 1), world.tileAt(2, 1)], ["water", "rocks", "grass"]);
  assert.deepEqual([world.entityAt(2, 1)?.values, world.entityAt(0, 1)?.extra], [{ rate: 8500 }, ["0.25", "1.5"]]);
  assert.deepEqual(warningsOf(WORLD_FILE, ISLAND).map((warning) => warning.split(":")[1]), ["9", "12"]);
  assert.equal(WORLD_FILE.describe(read(WORLD_FILE, "BACKGROUNDS:\r\nsand sand\r\n\r\nsand")), "2 x 2, 0 entities");
});

Deno.test("it is saved in its own form, a line for each change", () => {
  assert.equal(savedAfter(() => {}), ISLAND);
  assert.equal(savedAfter((world) => world.setTile(1, 0, "lava")), ISLAND.replace("sand  sand", "sand  lava"));
  assert.equal(savedAfter((world) => world.setTile(2, 1, "lava")), ISLAND.replace("rocks #", "rocks lava #"));
  const slower = savedAfter((world) => world.place({ ...world.entityAt(2, 1)!, values: { rate: 9250 } }));
  assert.equal(slower, ISLAND.replace("8.5", "9.25"));
  const copied = savedAfter((world) => world.place({ ...world.entityAt(1, 1)!, y: 0, line: undefined }));
  assert.equal(copied, `${ISLAND}obstacle  1 0 0.75\n`);
});

Deno.test("resizing changes its numbers and its grid", () => {
  assert.match(
    savedAfter((world) => world.resized(2, 3)),
    /Rows:\n {4}3\nCols:\n {4}2\n.*\nsand {2}sand\n.*\ngrass grass\nEnt/,
  );
});

Deno.test("a section that is missing is added when it is needed", () => {
  const vein = { ...read(WORLD_FILE, ISLAND).entityAt(2, 1)!, x: 0, y: 0 };
  const bare = "Rows:\n1\nCols:\n2\n";
  const saved = savedAfter((world) => void [world.setTile(1, 0, "sand"), world.place(vein)], bare);
  assert.equal(saved, `${bare}Backgrounds:\ngrass sand\nEntities:\nvein seam 0 0 8.5\n`);
});

Deno.test("fmt keeps the form, and --rows and --cells convert it with nothing lost", () => {
  assert.equal(savedOver(WORLD_FILE, ISLAND, read(WORLD_FILE, tidiedStably(WORLD_FILE, ISLAND))), ISLAND);
  assert.match(tidiedStably(WORLD_FILE, ISLAND), /^Comment:\n {4}An island.*\n.*\nRows:\n2\n[^]*water water\n/);
  for (const form of ["rows", "cells"] as const) {
    const converted = tidiedStably(worldFileIn(form), ISLAND);
    assert.equal(savedOver(WORLD_FILE, ISLAND, read(WORLD_FILE, converted)), ISLAND);
    for (const kept of [/^# +An island.*# sign,$/m, /# the cliff/, /row 0: water$/m, /^vein seam 2 1 8500$/m]) {
      assert.match(converted, kept);
    }
  }
});

Deno.test("once it has a record that sections cannot hold, it is saved as rows, with its prose as comments", () => {
  const saved = savedAfter((world) => void (world.records = read(WORLD_FILE, "monster Imp spirit").records));
  assert.match(saved, /^format world 1\n\n# +An island[^]*^monster Imp spirit$/m);
  assert.equal(WORLD_FILE.describe(read(WORLD_FILE, saved)), "3 x 2, 3 entities, 1 record");
});

Deno.test("mistakes in a sectioned world are named with their lines", () => {
  const said = errorsOf(WORLD_FILE, "Rows:\ntwo\n3\nCols:\nEntitys:\nEntities:\ntitle Mine\nore  50 50\nRows:");
  const expected = [
    /:2: .*"two"/,
    /:3: .*one number/,
    /:4: .*needs a number/,
    /:5: .*not a header/,
    /:7: /,
    /:9: .*line 1/,
  ];
  assert.equal(said.length, expected.length, said.join("\n"));
  expected.forEach((pattern, index) => assert.match(said[index], pattern));
  assert.match(errorsOf(WORLD_FILE, "Rows:\n1\nCols:\n1\nEntities:\nore  1 0")[0], /:6: .*outside this 1 x 1/);
  assert.match(errorsOf(WORLD_FILE, "Rows:\n1025")[0], /1024 x 1024/);
  checkMutations(WORLD_FILE, ISLAND);
});
