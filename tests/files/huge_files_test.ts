// Files with more in them than is held as objects. They open whole all the same; the benchmark measures their memory.
import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { decode } from "../../src/files/decode.ts";
import { parse, serialize } from "../../src/files/parse.ts";
import { tidy } from "../../src/files/tidy.ts";
import { RULES_FILE } from "../../src/games/hunt/format/rules_file.ts";
import { HUNT_FILE } from "../../src/games/hunt/format/save_file.ts";
import { SPRITE_LIST_FILE } from "../../src/ui/pixels/sprites.ts";
import { PackedEntity } from "../../src/world/format/packed_entity.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { listOf, wholeOf } from "../../src/world/schema.ts";
import { errorsOf, read, savedOver } from "../support/file_properties.ts";

const lines = (count: number, line: (index: number) => string) => range(count).map((i) => `${line(i)}\n`).join("");
const WIDE = "x ".repeat(30_000);
const PARAGRAPHS = "intro a\n".repeat(250_001);
const HERO = "format hunt 1\nhero Ada warrior\n";

Deno.test("a world with over 250,000 records has them all, and a save or fmt loses none", () => {
  const text = `ore a 1 1\n${PARAGRAPHS}ore b 2 1\nweapon Club price 007  # cheap\n`;
  const { value: world, warnings } = parse({ name: "test.sav", content: text }, [WORLD_FILE]);
  assert.match(warnings.join(), /so many records is not searched/);
  assert.deepEqual([world.recordList.length, world.recordList.held], [250_002, []]);
  assert.equal(wholeOf(world.all("weapon")[0], "price"), 7);
  world.remove(1, 1);
  assert.ok(savedOver(WORLD_FILE, text, world) === text.replace("ore a 1 1\n", ""));
  const tidied = tidy({ name: "test.sav", content: text }, [WORLD_FILE]).text;
  assert.ok(tidied.endsWith(`ore b 2 1\n${PARAGRAPHS}weapon Club price 7  # cheap\n`));
});

Deno.test("a change to one of so many records is saved as its line", () => {
  const text = `title Old  # kept\n${PARAGRAPHS}`;
  const world = read(WORLD_FILE, text);
  world.records = world.records.with(0, { ...world.records[0], name: "New" });
  assert.ok(savedOver(WORLD_FILE, text, world) === text.replace("Old", "New"));
});

Deno.test("a game of Hunt and a rule table go by the last of so many records", () => {
  const weapons = `weapon Pin damage 9\n${"weapon Pin\n".repeat(250_000)}weapon Pin price 3\n`;
  const hunt = read(HUNT_FILE, `${HERO}${weapons}`);
  for (const { goods } of [hunt.land.table, read(RULES_FILE, `format rules 1\n${weapons}`)]) {
    assert.partialDeepStrictEqual(goods.get("pin"), { damage: 9, price: 3 });
  }
  assert.ok(serialize(HUNT_FILE, hunt).endsWith(weapons));
});

Deno.test("entities past a million words keep their fields, in a copy and a save too", () => {
  const text = `${lines(34, (y) => `yak 0 ${y} ${WIDE}`)}chest "7" 1 1 5 Smock "a b"\nminer 2 1 600 100 3 1 more\n`;
  const world = read(WORLD_FILE, text);
  const [chest, yak] = [world.entityAt(1, 1)!, world.entityAt(0, 33)!];
  assert.ok(chest instanceof PackedEntity);
  assert.deepEqual([listOf(chest, "goods"), yak.extra?.length], [["Smock", "a b"], 30_000]);
  assert.deepEqual(world.entityAt(2, 1)?.extra, ["1", "more"]);
  world.place({ ...chest, name: "Box" });
  assert.ok(savedOver(WORLD_FILE, text, world) === text.replace('"7"', "Box"));
});

Deno.test("a world may have any number of rows and of unknown kinds", () => {
  const rows = `legend ~ water\nlegend . sand\nrow 0 ~~\n${"row 0 .\n".repeat(100_000)}`;
  const world = read(WORLD_FILE, rows + lines(65_537, (i) => `kind${i} 1 1`));
  assert.deepEqual([world.tileAt(0, 0), world.tileAt(1, 0)], ["sand", "water"]);
  assert.equal(world.entityAt(1, 1)?.kind.word, "kind65536");
});

Deno.test("a party may have any number of lines", () => {
  const hunt = read(
    HUNT_FILE,
    `${HERO}${"keys a\n".repeat(100_001)}keys b\n${"kit warrior\n".repeat(100_001)}kit warrior Smock`,
  );
  assert.deepEqual([...hunt.keys], ["a", "b"]);
  assert.deepEqual(hunt.land.table.classes.find(({ name }) => name === "warrior")?.kit, ["Smock"]);
});

Deno.test("a sheet may have any number of sprites, and a world may not", () => {
  const sprites = lines(20_000, (i) => `sprite s${i}\npixels .`);
  const last = "sprite last frames 2\nlegend b 0000ff\npixels a.b\n";
  const head = "format sprites 1\nlegend a ff0000\n";
  const sheet = read(SPRITE_LIST_FILE, `${head}${sprites}${last}sprite after\npixels .`);
  assert.deepEqual(sheet[20_000].frames.map(({ pixels }) => [...pixels]), [[0xff0000], [0x0000ff]]);
  assert.match(errorsOf(SPRITE_LIST_FILE, `${head}${sprites}sprite bad\npixels c`)[0], /:40004: .*no colour/);
  assert.match(errorsOf(WORLD_FILE, sprites + last)[0], /:40001: .*20,000 sprites/);
});

Deno.test("a large file, which is decoded in pieces, reads and warns as its whole text does", () => {
  const encode = (text: string) => [...new TextEncoder().encode(text)];
  const filler = (end: string) => `# ${"é".repeat(700)}${end}`.repeat(250);
  const bytes = Uint8Array.from([
    ...encode(`\ufeffformat world\n${filler("\r\n")}sign 花子 1 1 "a\u0007"\r${filler("\r")}ore caf`),
    0xe9,
    ...encode(` 2 2\n${filler("\n")}legend ~\u00a0water\nrow 3 ~~\nyak 4 4`),
  ]);
  const { value, warnings } = parse({ name: "a", content: bytes }, [WORLD_FILE]);
  assert.equal(serialize(WORLD_FILE, value), serialize(WORLD_FILE, read(WORLD_FILE, decode("a", bytes).text)));
  assert.deepEqual([value.entityAt(2, 2)?.name, value.tileAt(1, 3)], ["café", "water"]);
  assert.match(warnings.join("\n"), /^a:252: .*control.*\na:503: .*not valid UTF-8.*\na:756: .*"yak"/);
  const lasts = { "\n<<<<<<< HEAD": /:757: .*conflict/, [`\n#${"x".repeat(70_000)}`]: /:757: .*64 KiB/ };
  for (const [last, error] of Object.entries(lasts)) {
    assert.match(errorsOf(WORLD_FILE, Uint8Array.from([...bytes, ...encode(last)]))[0], error);
  }
  const sections = new TextEncoder().encode(`Comment:\n${`"${"a ".repeat(400)}\n`.repeat(1300)}Rows:\n2\nCols:\nx`);
  assert.match(errorsOf(WORLD_FILE, sections)[0], /:1305: /);
});
