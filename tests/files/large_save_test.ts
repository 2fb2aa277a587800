// Saves of files so large that they are not always read back, or that their entities are not held twice.
import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { Draft } from "../../src/files/revision/draft.ts";
import { readWithGrid } from "../../src/files/revision/rereading.ts";
import { revise } from "../../src/files/revision/revise.ts";
import { MANY_ENTITIES } from "../../src/world/format/entity_changes.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { headerOf } from "../../src/world/maps.ts";
import { UNSTATED, World } from "../../src/world/world.ts";
import { read, savedOver } from "../support/file_properties.ts";
import "../support/world_kinds.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const PADDING = `# ${"-".repeat(997)}\n`.repeat(1001);
const CELLS = "size 3 2\nbackground sand 0 0\nbackground sand 1 0  # é\r\nbackground lava 2 0\nore a 0 1\n" +
  `background rocks 2 0\n${PADDING}  BACKGROUND  sand 1 1`;
const SMALL = CELLS.replace(PADDING, "");

const tilesOf = (world: World) => range(6).map((at) => world.tileAt(at % 3, Math.floor(at / 3)));

/** What the grid is certain that the file reads as after an edit, and what it does read as. */
function foreseen(edit: (world: World) => void): [World | undefined, World] {
  const [content, world] = [bytesOf(SMALL), read(WORLD_FILE, SMALL)];
  const { grid } = readWithGrid({ name: "", content }, WORLD_FILE, embeddedDefaults(), world);
  const draft = new Draft(content);
  edit(world);
  return [grid!.edit(world, draft)?.().value, read(WORLD_FILE, draft.finish())];
}

Deno.test("cell lines that get another plain tile read as the grid foresees", () => {
  const paintings = [[0, 0, "water"], [1, 0, "moon"], [2, 0, "sand"], [1, 1, "grass"]] as const;
  for (const some of [...paintings.map((each) => [each]), paintings]) {
    const [sure, actual] = foreseen((world) => some.forEach(([x, y, tile]) => world.setTile(x, y, tile)));
    assert.deepEqual(tilesOf(sure!), tilesOf(actual));
  }
});

Deno.test("any other change is left to a reading of the whole file", () => {
  const edits: ((world: World) => void)[] = [
    (world) => world.setTile(0, 0, "Moon"),
    (world) => world.setTile(0, 0, "two words"),
    (world) => world.setTile(0, 1, "sand"),
    (world) => world.tiles[0] = UNSTATED,
    (world) => world.maps = [Object.assign(new World(1, 1), { header: { ...headerOf(world), name: "cellar" } })],
  ];
  for (const edit of edits) {
    const [sure] = foreseen((world) => (world.setTile(1, 0, "water"), edit(world)));
    assert.equal(sure, undefined, String(edit));
  }
});

Deno.test("each save of a large world builds on what the one before has read", () => {
  const world = read(WORLD_FILE, CELLS);
  let [content, text]: [Uint8Array, string] = [bytesOf(CELLS), CELLS];
  const steps: [edit: () => void, old: string, fresh: string][] = [
    [() => world.setTile(0, 0, "water"), "sand 0 0", "water 0 0"],
    [() => world.setTile(1, 0, "moon"), "sand 1 0", "moon 1 0"],
    [() => world.remove(0, 1), "ore a 0 1\n", ""],
    [() => world.setTile(2, 0, "sand"), "rocks 2 0", "sand 2 0"],
    [() => world.setTile(2, 0, "rocks"), "sand 2 0", "rocks 2 0"],
  ];
  for (const [edit, old, fresh] of steps) {
    edit();
    [content, text] = [revise(WORLD_FILE, world, content), text.replace(old, fresh)];
    assert.ok(new TextDecoder().decode(content) === text, fresh);
  }
});

Deno.test("among very many entities a save finds the lines of this file, wherever they stood when loaded", () => {
  const many = range(MANY_ENTITIES + 1).map((i) => `ore o ${i % 250} ${Math.floor(i / 250)}\n`).join("");
  const world = read(WORLD_FILE, `size 250 250\n${many}ore far 0 240\nminer m 1 240\nore last 2 240\nvein v 3 240\n`);
  const [far, last] = [world.entityAt(0, 240)!, world.entityAt(2, 240)!];
  world.remove(1, 240);
  world.place({ ...far, name: "near" });
  world.place({ ...last, name: "new", x: 9, line: undefined });
  const head = `# Two lines\n# more.\nsize 250 250\n${many}`;
  const saved = savedOver(
    WORLD_FILE,
    `${head}ore far 0 240  # a\nminer m 1 240\nore last 2 240\nvein v 3 240\n`,
    world,
  );
  assert.ok(saved.startsWith(head));
  assert.match(saved.slice(head.length), /^ore near 0 240 {2}# a\nore last 2 240\nore new 9 240.*\nvein v 3 240\n$/);
});
