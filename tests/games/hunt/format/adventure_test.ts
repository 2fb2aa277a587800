import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../../src/files/parse.ts";
import { landFrom } from "../../../../src/games/hunt/format/adventure.ts";
import { simulate } from "../../../../src/games/hunt/simulation.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import starter from "../../../../worlds/builder/starter.sav" with { type: "text" };
import { read, roundTrip, warningsOf } from "../../../support/file_properties.ts";
import { landOf, picture } from "../support.ts";

Deno.test("without a start the party begins on the first free square", () => {
  assert.deepEqual(landOf(picture("~..", "..."), "obstacle o 1 0").start, { x: 2, y: 0 });
  assert.deepEqual(landOf(picture("~..", "..."), "start s 1 1").start, { x: 1, y: 1 });
});

Deno.test("any world can be played, and the bot gives up where there is nowhere to go", () => {
  const worlds = [
    "",
    picture("~"),
    `${picture(".")}\nboss b 0 0`,
    `${picture(".~.")}\nboss b 2 0`,
    "miner 1 1\nboat b 2 2",
  ];
  for (const land of worlds.map((text) => landOf(text))) {
    const results = simulate({ land, party: [land.table.classes[0]], tactics: "smart", games: 1, seed: 1 });
    assert.ok(results.wins === 0 && results.battles.median < 100);
  }
});

Deno.test("a key, a gate and a boss with no values make an adventure that any new party wins", () => {
  const land = landOf(picture("==~=", "====", "==~="), "key key_0_2 0 2", "gate gate_2_1 2 1", "boss boss_3_0 3 0");
  assert.deepEqual([...land.places.values()].map(({ name }) => name), ["Iron key", "Gate", "Guardian"]);
  for (const party of [...land.table.classes.map((heroClass) => [heroClass]), land.table.classes]) {
    const { wins, defeats } = simulate({ land, party, tactics: "smart", games: 20, seed: 1 });
    assert.deepEqual([wins, defeats.median], [20, 0]);
  }
});

Deno.test("the builder's starter world is an adventure that can be won", () => {
  const land = landOf(starter);
  assert.equal(simulate({ land, party: land.table.classes, tactics: "smart", games: 3, seed: 1 }).wins, 3);
});

Deno.test("a world adds monsters and goods, and changes only the given fields of built-in ones", () => {
  const { table } = landOf(
    "weapon billhook price 1",
    "monster Imp spirit health 50",
    "move Poke Imp venom",
    "armour Barrel block 9",
  );
  assert.deepEqual(table.goods.get("billhook"), {
    ...landOf("").table.goods.get("billhook"),
    name: "billhook",
    price: 1,
  });
  assert.deepEqual(table.species.get("imp")?.moves.map(({ effect }) => effect), ["venom"]);
  assert.equal(table.goods.get("barrel")?.type, "armour");
});

Deno.test("a market keeps to its levels, but still sells the humbler spells and potions", () => {
  const [market] = landOf("market m 0 0 7 12").places.values();
  const names = market.type === "market" ? market.stock.map(({ name }) => name) : [];
  assert.deepEqual(["Hatchet", "Eel Spear", "Scimitar", "Ember"].map((name) => names.includes(name)), [
    false,
    true,
    false,
    true,
  ]);
});

Deno.test("a world is warned of what will not work, and is played without it", () => {
  const lines = [
    "chest c 1 1 5 Bilhook",
    "gate g 2 2 brass",
    "boss b 3 3 Vespa",
    "quest Q nowhere",
    "market m 4 4 9 2",
    "move M",
  ];
  assert.deepEqual(warningsOf(WORLD_FILE, lines.join("\n")), [
    'test.sav:1: warning: there is no good named "Bilhook". Did you mean "Billhook"?',
    'test.sav:2: warning: this gate can never open: no key and no boss has the lock "brass".',
    'test.sav:3: warning: there is no monster named "Vespa". Did you mean "Vesper"?',
    'test.sav:4: warning: there is no place named "nowhere".',
    "test.sav:5: warning: the lowest is 9, but it should be at most the highest, 2.",
    "test.sav:6: warning: this move needs a monster.",
  ]);
  assert.equal(landOf(...lines).lairs[0].species.name, "Guardian");
});

Deno.test("a change to a built-in monster that leaves its kind out still does so after a save", () => {
  const world = roundTrip(WORLD_FILE, read(WORLD_FILE, "size 3 1\nmonster Wisp health 300"));
  const wisp = landFrom(world, embeddedDefaults()).table.species.get("wisp");
  assert.deepEqual([wisp?.kind, wisp?.health], ["spirit", 300]);
});
