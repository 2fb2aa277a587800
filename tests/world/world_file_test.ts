import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import { serialize } from "../../src/files/parse.ts";
import { WORLD_FILE, worldFileIn } from "../../src/world/format/world_file.ts";
import { worldInPieces } from "../../src/world/format/writer.ts";
import { entityKinds, recordKinds } from "../../src/world/registry.ts";
import { type FieldSpec, type Item, listOf, type Value, valueOf, wholeOf } from "../../src/world/schema.ts";
import { World } from "../../src/world/world.ts";
import FROZEN from "../frozen/world-1.sav" with { type: "text" };
import { checkMutations, errorsOf, read, roundTrip, tidiedStably, warningsOf } from "../support/file_properties.ts";

const load = (...lines: string[]) => read(WORLD_FILE, lines.join("\n"));
const saved = (...lines: string[]) => serialize(WORLD_FILE, load(...lines)).split("\n").slice(2, -1);
const warnings = (...lines: string[]) => warningsOf(WORLD_FILE, lines.join("\n"));
const errors = (...lines: string[]) => errorsOf(WORLD_FILE, lines.join("\n"));
const tilesOf = (world: World) => Array.from(world.tiles, (number) => world.tileWords[number]);

Deno.test("the frozen world opens whole", () => {
  const world = read(WORLD_FILE, FROZEN);
  assert.equal(WORLD_FILE.describe(world), "12 x 6, 18 entities, 14 records");
  assert.deepEqual([world.tileAt(8, 0), world.tileAt(2, 1), world.tileAt(1, 5)], ["wall", "water", "moonrock"]);
  assert.deepEqual(world.entityAt(4, 0)?.values, { limit: 2, rate: 700, frame: 100, load: 1 });
  assert.deepEqual(listOf(world.all("chest")[0], "goods"), ["Rime Blade", "Tonic"]);
  const written = tidiedStably(WORLD_FILE, FROZEN).split("\n");
  const lost = FROZEN.split("\n").filter((line) => !line.startsWith("row 5") && !written.includes(line));
  assert.deepEqual(lost, []);
  assert.equal(warningsOf(WORLD_FILE, FROZEN).length, 2, "for the unknown tile and the unknown entity");
});

Deno.test("a cell without a line is grass, and the size is whatever holds every line, at least 40 x 30", () => {
  assert.equal(WORLD_FILE.describe(load("")), "40 x 30, 0 entities");
  const world = load("background rocks 59 3", "obstacle far 2 44");
  assert.deepEqual([world.width, world.height, world.tileAt(59, 3), world.tileAt(3, 3)], [60, 45, "rocks", "grass"]);
});

Deno.test("a world as people type it is the same as the tidy one", () => {
  const typed = "\ufeffSIZE\t20 10\r\n\r\n  Background  ROCKS 03 +1 \r\nVein “Åsa's” 4 5 9000.0";
  const tidy = "format world 1\nsize 20 10\nbackground rocks 3 1\nvein Åsa's 4 5 9000\n";
  assert.equal(tidiedStably(WORLD_FILE, typed), tidy);
  assert.deepEqual(warningsOf(WORLD_FILE, typed), []);
});

Deno.test("a nameless miner with four values gives rate, frame time, limit and load", () => {
  assert.deepEqual(load("miner 1 2 700 90 3 1").entityAt(1, 2)?.values, { rate: 700, frame: 90, limit: 3, load: 1 });
  assert.deepEqual(load("miner 1 2 3 700").entityAt(1, 2)?.values, { limit: 3, rate: 700 });
});

Deno.test("other programs' lines are saved as they were read", () => {
  const lines = [
    "background grass 0 0",
    "background Kelp 1 0 2 swaying",
    "miner 1 2 700 90 3 1",
    "vein 3 3 9000 1",
    "blacksmith twin 4 4",
    "blacksmith twin 5 4",
    'miner "7" 6 6 2 800 100 007 "two words"',
    'miner "" 7 6 2 800 100 5',
    "SeaHorse gus 8 8 1.50 x",
    "crab 9 9",
  ];
  assert.deepEqual(saved(...lines), lines);
});

Deno.test("another program's entity that has one of our words is kept, and is not taken for ours", () => {
  const lines = [
    "monster m 3 3",
    "monster n 4 3 900 100",
    "Spell 5 3",
    "chest c 1 2 big",
    "chest d 2 2 small",
    "market stall 3 2 0 007",
    "blob b 4 2 green",
  ];
  const [world, said] = [load(...lines), warnings(...lines)];
  assert.deepEqual(saved(...lines), lines);
  assert.equal(WORLD_FILE.describe(world), "40 x 30, 7 entities");
  assert.deepEqual(["monster", "chest", "market", "blob"].flatMap((word) => world.all(word)), []);
  assert.deepEqual(said.map((warning) => Number(warning.split(":")[1])), [1, 3, 4, 6, 7]);
  assert.match(said[2], /the gold is "big", but it should be a whole amount.*another program's "chest"/);
});

Deno.test("fields that fit Hunt's only by chance are saved as they were read", () => {
  const lines = ["key k 1 2 7 8", "sign s 2 2 Keep out now", "boss b 3 2 5000 100", 'quest "7" "8" "9"'];
  assert.deepEqual(saved(...lines), lines);
});

Deno.test("missing fields get defaults", () => {
  const [smith] = load("blacksmith b 1 1").all("blacksmith");
  assert.deepEqual(["limit", "rate", "reach"].map((key) => wholeOf(smith, key)), [12, 3000, 1]);
});

Deno.test("an unknown tile or kind is warned about once, with a suggestion for a near miss", () => {
  const said = warnings(
    "background rokcs 1 1",
    "background Rokcs 2 1",
    "minner m 3 3",
    "Minner n 4 4",
    "zeppelin z 5 5",
  );
  assert.equal(said.length, 3);
  assert.match(said[0], /^test.sav:1: warning: "rokcs".*Did you mean "rocks"\?/);
  assert.match(said[1], /^test.sav:3: warning: "minner".*Did you mean "miner"\?/);
  assert.match(said[2], /"zeppelin".*stand-in\.$/);
});

Deno.test("of two lines for one cell the later wins, and fmt keeps the earlier entity as a comment", () => {
  const lines = ["background water 1 1 # wet", "background rocks 1 1", "# hers", "miner a 2 2 2 700", "vein b 2 2"];
  assert.deepEqual(
    tidiedStably(WORLD_FILE, lines.join("\n")).split("\n").slice(2, -1),
    ["", "# wet", "background rocks 1 1", "", "# hers", "# miner a 2 2 2 700", "vein b 2 2"],
  );
  assert.match(warnings(...lines).join(), /:5: warning: line 4 and line 5/);
});

Deno.test("a picture is read with its legends from any line, and cell lines override it", () => {
  const world = load("background sand 1 0", 'row 0 "##~"', "legend # wall", "legend ~ water");
  assert.deepEqual(tilesOf(world).slice(0, 4), ["wall", "sand", "water", "grass"]);
});

Deno.test("a world is saved in the form that it was read in, and converts without losing a tile or a comment", () => {
  const world = read(WORLD_FILE, FROZEN);
  const asCells = tidiedStably(worldFileIn("cells"), FROZEN);
  const asRows = tidiedStably(worldFileIn("rows"), asCells);
  assert.doesNotMatch(tidiedStably(WORLD_FILE, asCells), /^(row|legend) /m);
  assert.match(tidiedStably(WORLD_FILE, asRows), /^row 1 "..~~/m);
  assert.deepEqual(tilesOf(read(WORLD_FILE, asRows)), tilesOf(world));
  for (const comment of FROZEN.match(/# .*/g) ?? []) assert.ok(asRows.includes(comment), comment);
});

Deno.test("a picture finds a symbol for each of hundreds of tiles", () => {
  const world = new World(30, 10);
  for (const cell of range(300)) world.setTile(cell % 30, Math.floor(cell / 30), `tile${cell}`);
  assert.deepEqual(tilesOf(roundTrip(worldFileIn("rows"), world)), tilesOf(world));
});

Deno.test("every mistake is reported in one run, with its line", () => {
  const said = errors(
    "background grass 3",
    "miner m 4 four",
    "obstacle o 9 12",
    "vein v 1 1 -5",
    'row 2 "?"',
    "weather rainy",
    "legend ab water",
    "size 10 10",
    "size 11 11",
  );
  const expected = [/y is missing/, /"four"/, /9 12 is outside/, /"-5"/, /no legend/, /"weather"/, /"ab"/, /line 8/];
  assert.deepEqual(said.map((error) => Number(error.split(":")[1])), [1, 2, 3, 4, 5, 6, 7, 9]);
  expected.forEach((pattern, index) => assert.match(said[index], pattern));
});

Deno.test("a world past the limit is refused, naming the limit", () => {
  for (const line of ["size 5000 20", "background grass 1024 0", "miner m 0 99999999", `row 0 ${".".repeat(1025)}`]) {
    assert.match(errors(line)[0], /^test.sav:1: .*1024 x 1024/);
  }
  assert.equal(errors(...range(500).map((y) => `background grass 2000 ${y}`)).length, 20, "and reading ends there");
});

Deno.test("a long file is refused at a line past the limit without reading all the lines above it", () => {
  const long = `${"background grass 1023 1023\nminer 5 5 2000 100 2 0\n".repeat(40_000)}miner m 1 wrong\n`;
  for (const line of ["background grass 7 1024", "  Obstacle o 20000 1"]) {
    assert.match(errors(long + line).join("\n"), /^test.sav:80002: .*1024 x 1024[^\n]*$/);
  }
  assert.match(errors(long).join("\n"), /^test.sav:80001: y is "wrong"[^\n]*$/);
});

Deno.test("words after a sign's text or a slip in a label are warned about", () => {
  assert.match(warnings("sign s 1 1 Keep out")[0], /"out".*double quotes/);
  assert.match(warnings("monster Imp spirit helth 50")[0], /Did you mean "health"/);
});

Deno.test("every kind, with any values, is read back as it was written", () => {
  const random = Random.fromSeed(1);
  const word = () => random.pick(["a b", "7", "level", "#1", '"q"', "back\\slash", "“curly”", "名前", "load", "-0.5"]);
  const valueFor = (field: FieldSpec): Value => {
    if (field.type === "whole") return random.integer(field.least, Math.min(field.most, 5000));
    if (field.type === "choice") return random.pick(field.choices);
    return field.type === "list" ? range(random.integer(0, 3)).map(word) : word();
  };
  const valuesFor = (fields: readonly FieldSpec[]) =>
    Object.fromEntries(fields.filter(() => random.chance(0.6)).map((field) => [field.key, valueFor(field)]));
  const meaning = (item: Item) => [item.name, ...item.kind.fields.map(({ key }) => valueOf(item, key))];
  const contents = (world: World) => [...world.entities(), ...world.records].map(meaning);
  for (let run = 0; run < 40; run++) {
    const world = new World(entityKinds().length, 1);
    entityKinds().forEach((kind, x) => {
      world.place({ kind, name: random.chance(0.3) ? "" : word(), x, y: 0, values: valuesFor(kind.fields) });
    });
    world.records = recordKinds().map((kind) => ({ kind, name: word(), values: valuesFor(kind.fields) }));
    assert.deepEqual(contents(roundTrip(WORLD_FILE, world)), contents(world));
  }
});

Deno.test("a damaged world loads or names a line", () => {
  checkMutations(WORLD_FILE, FROZEN, { runs: 120 });
});

Deno.test("thousands of entities keep their order, new ones follow by place, and pieces give the same text", () => {
  const lines = Array.from({ length: 2500 }, (_, n) => `obstacle o${n} ${49 - n % 50} ${59 - Math.floor(n / 50)}`);
  lines.splice(1200, 0, "title Stones");
  const world = read(WORLD_FILE, ["size 50 60", ...lines].join("\n"));
  const { kind } = world.entityAt(0, 59)!;
  for (const [x, y] of [[1, 3], [7, 0], [0, 3]]) world.place({ kind, name: "new", x, y, values: {} });
  const added = ["obstacle new 7 0", "obstacle new 0 3", "obstacle new 1 3"];
  const expected = ["format world 1", "size 50 60", ...lines, ...added, ""].join("\n");
  assert.deepEqual([serialize(WORLD_FILE, world), [...worldInPieces(world)].join("")], [expected, expected]);
});
