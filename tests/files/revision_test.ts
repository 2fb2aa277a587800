import assert from "node:assert/strict";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import type { SavedKind } from "../../src/files/kind.ts";
import { serialize } from "../../src/files/parse.ts";
import { revise } from "../../src/files/revision/revise.ts";
import { saveFile } from "../../src/files/saving.ts";
import { CAMPAIGN } from "../../src/games/hunt/format/adventure.ts";
import { HUNT_FILE } from "../../src/games/hunt/format/save_file.ts";
import { BOARD_FILE } from "../../src/games/monopoly/format/board_file.ts";
import { SAVE_FILE } from "../../src/games/monopoly/format/save_file.ts";
import { LEVEL_FILE } from "../../src/games/peggle/format/level_file.ts";
import { openFile, SaveSlot } from "../../src/ui/saving/save_slot.ts";
import type { World } from "../../src/world/world.ts";
import { read, savedOver } from "../support/file_properties.ts";
import { memoryStorage } from "../support/memory_disk.ts";
import { difference } from "../support/untidy.ts";

const file = (...lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** The program, given the state that an edit by hand would give, makes just that edit. */
function assertEdits<T>(kind: SavedKind<T>, text: string, ...edits: readonly [from: string, to: string][]): void {
  for (const [from, to] of edits) {
    const edited = text.replace(from, () => to);
    assert.notEqual(edited, text);
    assert.equal(savedOver(kind, text, read(kind, edited)), edited);
  }
}

const HARBOUR = file(
  "size 30 12",
  "",
  "legend .  grass",
  "legend ~  water",
  "",
  "# --- the bay ---",
  'row 2  "..~~......"',
  'row 11 "~~"   # a short row',
  "background rocks 3 2  # the reef",
  "",
  "# --- people ---",
  "Miner   Ada    01 1   2 +800   # slow",
  "vein    Seam   6  1",
  "# what to do",
  'sign    Notice 4  4  "Keep out"',
);

Deno.test("painting a cell of a picture changes one symbol, or the cell's own line", () => {
  assertEdits(WORLD_FILE, HARBOUR, ['"..~~.', '"~.~~.'], ['"~~" ', '"~~..~" '], [
    "background rocks",
    "background sand",
  ]);
});

Deno.test("a new row and a new legend go beside their kind, in the same columns", () => {
  const world = read(WORLD_FILE, HARBOUR);
  world.setTile(1, 5, "sand");
  const row = `row 5  ".s${".".repeat(28)}"`;
  const expected = HARBOUR.replace("water\n", "water\nlegend s  sand\n").replace("row 11", `${row}\nrow 11`);
  assert.equal(savedOver(WORLD_FILE, HARBOUR, world), expected);
});

Deno.test("within a changed line the other fields, the spacing and the comment stay", () => {
  assertEdits(WORLD_FILE, HARBOUR, ["1   2 +800", "1   12 +800"], ["6  1", "6  1 9000"], ["Keep out", "Come in"]);
});

Deno.test("the comment above a removed line stays, and a new entity goes beside its kind", () => {
  assertEdits(WORLD_FILE, HARBOUR, ["Miner   Ada    01 1   2 +800   # slow\n", ""]);
  const world = read(WORLD_FILE, HARBOUR);
  world.place({ ...world.entityAt(6, 1)!, name: "Lode", x: 9, line: undefined });
  assert.equal(savedOver(WORLD_FILE, HARBOUR, world), HARBOUR.replace("6  1\n", "6  1\nvein    Lode   9  1\n"));
});

Deno.test("a world gains a size line only once its size would otherwise change", () => {
  const text = file("ore near 1 1", "ore far 70 2");
  assertEdits(WORLD_FILE, text, ["ore near 1 1\n", ""]);
  const world = read(WORLD_FILE, text);
  world.remove(70, 2);
  assert.equal(savedOver(WORLD_FILE, text, world), file("size 71 30", "ore near 1 1"));
});

Deno.test("an entity that was overruled does not come to life when the other is removed", () => {
  const text = file("ore first 1 1", "vein second 1 1");
  const world = read(WORLD_FILE, text);
  assert.equal(savedOver(WORLD_FILE, text, world), text);
  world.remove(1, 1);
  assert.equal(savedOver(WORLD_FILE, text, world), file("# ore first 1 1"));
});

Deno.test("records that change places take their spelling and their comments along", () => {
  const [a, b] = ["Monster Imp   spirit  # small\n", "monster Wyrm  dragon  # large\n"];
  assertEdits(WORLD_FILE, a + b, [a + b, b + a]);
});

Deno.test("the encoding and the line ends stay, and a changed line is written in them", () => {
  const utf8 = (text: string) => new TextEncoder().encode(text);
  const latin = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const utf16 = (text: string) => new Uint8Array(Uint16Array.from(text, (letter) => letter.charCodeAt(0)).buffer);
  const encodings = [
    latin,
    (text: string) => utf8(`\ufeff${text}`),
    (text: string) => utf16(`\ufeff${text}`),
    (text: string) => utf16(text).map((_, at, bytes) => bytes[at ^ 1]),
    (text: string) => Uint8Array.from([...latin(text), ...utf8("\r\n# 龍")]),
  ];
  const [before, after] = [
    "# été\r\nore Åsa 1 1 # süß\r\nore b 2 2",
    "# été\r\nore Åsa 1 3 # süß\r\nore b 2 2\r\nore é 4 4",
  ];
  for (const encode of encodings) {
    assert.deepEqual(revise(WORLD_FILE, read(WORLD_FILE, after), encode(before)), encode(after));
  }
});

Deno.test("a level's new peg goes among the pegs, and a moved one keeps its comment", () => {
  const text = file("format level", "peg GRAY 10,5 20  # bumper", "peg blue 30 20", "", "block 50 50 10 3");
  assertEdits(LEVEL_FILE, text, ["10,5 20", "12 25"], ["10,5 20", "10,5 20 4"], ["10 3\n", "10 3 45\n"]);
  const level = read(LEVEL_FILE, `${text}peg orange 70 20`);
  assert.equal(savedOver(LEVEL_FILE, text, level), text.replace("30 20\n", "30 20\npeg orange 70 20\n"));
});

Deno.test("a board that is a few changes to the standard one stays so", () => {
  const text = file("format board 1", "salary $1,000", "square 39 street Pier  # Mind the gaps.");
  assertEdits(BOARD_FILE, text, ["Pier", "Pier price 500"], ["$1,000\n", "$1,000\nfine 75\n"]);
});

const TABLE = file(
  "format monopoly 1",
  "rules classic",
  "house-rule pot cash 2000",
  "player Ada at 5 cash $1,200  # me",
  "player Bob",
  "player Cy  # a guest",
  "owns Bob Boardwalk  # dear",
  "owns Ada 5",
  "dice 1 2",
  "dice 3 4 5 6  # then these",
  "random 7",
  "history Ada 1400",
  "history Bob 2400",
  "history Cy 2000",
);

Deno.test("labelled fields stay in their order, and one that was left out is added alone", () => {
  assertEdits(
    SAVE_FILE,
    TABLE,
    ["at 5 cash", "at 9 cash"],
    ["$1,200", "900"],
    ["player Bob", "player Bob at 7"],
    ["player Bob", "player Bob bot easy"],
    ["Boardwalk", "Boardwalk mortgaged"],
    ["owns Bob", "owns Cy"],
    ["player Cy", "out Cy"],
    ["Ada 5\n", "Ada 5\nowns Ada 15\n"],
  );
});

const PARTY = file(
  "format hunt 1",
  "hero Ada warrior  # me",
  "pack Ada Scimitar  # one",
  "pack Ada Smock Scimitar",
  "random 1",
);

Deno.test("a list keeps the lines that it was typed over", () => {
  assertEdits(SAVE_FILE, TABLE, ["dice 1 2\ndice 3 4 5 6", "dice 5 6"]);
  assertEdits(HUNT_FILE, PARTY, ["Smock Scimitar", "Scimitar"], ["Smock Scimitar", "Smock Scimitar Smock"]);
});

Deno.test("a short save gains its random state, which another seed would change, and what play has changed", () => {
  const text = file("format hunt 1", "hero Ada warrior");
  const game = read(HUNT_FILE, text);
  game.gold = 7;
  const { removed, added } = difference(text, savedOver(HUNT_FILE, text, game));
  assert.deepEqual([removed, added.map((line) => line.split(" ")[0])], [[], ["gold", "seed", "random"]]);
});

Deno.test("a save gains a world that it took from the data folder, and then needs that no more", () => {
  const { storage, disk } = memoryStorage({ [CAMPAIGN.path]: "size 9 9\nstart s 2 3\n", "saves/a.sav": PARTY });
  const path = storage.path("saves/a.sav");
  const { value } = storage.load(path, HUNT_FILE);
  saveFile(storage, path, HUNT_FILE, value);
  const saved = disk.text(path)!;
  assert.deepEqual(difference(PARTY, saved).removed, []);
  assert.equal(serialize(HUNT_FILE, read(HUNT_FILE, saved)), serialize(HUNT_FILE, value));
});

Deno.test("a comment that the program wrote follows its record, beside those of the author", () => {
  const text = `# mine\n${serialize(HUNT_FILE, read(HUNT_FILE, `${PARTY}size 3 3`))}`;
  const game = read(HUNT_FILE, text.replace("level 1", "level 9"));
  assert.equal(savedOver(HUNT_FILE, text, game), `# mine\n${serialize(HUNT_FILE, game)}`);
});

Deno.test("work that came from a broken file, from JSON or from another kind is written in the tidy form", () => {
  const level = read(LEVEL_FILE, "format level\npeg blue 9 9");
  for (const text of ["format level\npeg", '{"format": "level"}', "# a world\nore 1 1"]) {
    assert.equal(savedOver(LEVEL_FILE, text, level), serialize(LEVEL_FILE, level));
  }
});

Deno.test("saving under another name, and after continuing from an automatic save, keeps the author's lines", () => {
  const { storage, disk } = memoryStorage({ "saves/a.sav": HARBOUR });
  const open = (from: typeof storage, path: string): [World, SaveSlot<World>] => {
    const opened = openFile(from, path, WORLD_FILE);
    return [opened.value, new SaveSlot(from, { kind: WORLD_FILE, current: () => opened.value }, opened)];
  };
  const [world, slot] = open(storage, storage.path("saves/a.sav"));
  world.setTile(0, 2, "water");
  slot.save(storage.path("saves/b.sav"), "own");
  assert.equal(disk.text("saves/b.sav"), HARBOUR.replace('"..~~', '"~.~~'));
  world.setTile(1, 2, "water");
  const automatic = slot.writeAutomatic()!;
  const later = memoryStorage({
    "saves/b.sav": disk.text("saves/b.sav")!,
    [automatic]: disk.text(automatic)!,
  });
  open(later.storage, automatic)[1].save(storage.path("saves/b.sav"), "own");
  assert.equal(later.disk.text("saves/b.sav"), HARBOUR.replace('"..~~', '"~~~~'));
});

Deno.test("a world with thousands of entities is edited a line at a time as well", () => {
  const crowd = Array.from({ length: 6000 }, (_, at) => `Ore  o${at} ${at % 100} ${Math.floor(at / 100)}  # ${at}`);
  const text = file("format world 1", "vein v 0 70", "size 100 80", ...crowd, "obstacle last 5 70");
  assertEdits(
    WORLD_FILE,
    text,
    ["o77 77 0", "o77 77 0 900"],
    ["o77 77 0", "o77 77 75"],
    ["o77 77", "renamed 77"],
    ["Ore  o77 77 0  # 77\n", ""],
    ["v 0 70\n", "v 0 70\nvein w 1 70\n"],
    ["size 100 80", "size 101 80"],
  );
});
