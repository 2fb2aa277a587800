import assert from "node:assert/strict";
import { embeddedDefaults, serialize } from "../../../../src/files/parse.ts";
import { landFrom } from "../../../../src/games/hunt/format/adventure.ts";
import { HUNT_FILE } from "../../../../src/games/hunt/format/save_file.ts";
import { startGame } from "../../../../src/games/hunt/simulation.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { read, warningsOf } from "../../../support/file_properties.ts";
import { campaign, game, good, picture, saveText } from "../support.ts";

const ABBEY = [
  picture("==="),
  "starting-gold 1500",
  "evade-per-agility 0.25",
  "danger easy 50 0 100",
  "class monk health 70 300 mana 10 90 strength 20 120 dexterity 5 50 agility 30 70",
  'about monk "Walks softly."',
  "kit monk Cane",
  "weapon Cane damage 7",
  "skill Palm monk stun",
].join("\n");

Deno.test("a world's classes and settings count in its games, and in their saves", () => {
  assert.deepEqual(warningsOf(WORLD_FILE, ABBEY), []);
  const land = landFrom(read(WORLD_FILE, ABBEY), embeddedDefaults());
  const saved = serialize(HUNT_FILE, startGame({ land, party: land.table.classes.slice(-1), seed: 1 }, 0));
  assert.deepEqual(warningsOf(HUNT_FILE, saved), []);
  const { heroes: [{ heroClass, hands, health }], gold, land: { table } } = read(HUNT_FILE, saved);
  assert.deepEqual([heroClass.description, hands[0].name, health, gold], ["Walks softly.", "Cane", 70, 1500]);
  assert.deepEqual([table.settings.evadePerAgility, table.dangers.easy.chance, table.classes.length], [0.25, 50, 4]);
});

Deno.test("a world that is written anew keeps its classes and settings", () => {
  const written = serialize(WORLD_FILE, read(WORLD_FILE, ABBEY)).split("\n");
  assert.deepEqual(ABBEY.split("\n").slice(-8).filter((line) => !written.includes(line)), []);
});

Deno.test("a world's settings are held to the rules, and its names that lead nowhere are warned of", () => {
  assert.throws(() => read(WORLD_FILE, "size 2 2\nhealth-recovery 50"), /:2: .*a battle could last for ever/);
  assert.throws(() => read(WORLD_FILE, "size 2 2\nsight 3\nsight 4"), /:3: .*already given/);
  const text = "size 2 2\nkit warrior Hatchit\nskill Palm monk stun";
  assert.match(warningsOf(WORLD_FILE, text).join("\n"), /:2: .*"Hatchet"\?\n.*:3: .*no class named "monk"/);
  assert.deepEqual(landFrom(read(WORLD_FILE, text), embeddedDefaults()).table.classes[0].kit, []);
});

Deno.test("another program's entity keeps its place, though its word is one of Hunt's", () => {
  assert.equal(read(WORLD_FILE, "size 9 9\ndanger pit 3 4").entityAt(3, 4)?.name, "pit");
  assert.equal(game("size 9 9", "hero Ada warrior", "seed acorn 3 4").land.world.entityAt(3, 4)?.name, "acorn");
});

Deno.test("a save with goods of its own and no map is in the campaign, also once it is saved again", () => {
  const text = saveText("hero Ada warrior", "weapon Cane damage 77", "hands Ada Cane");
  assert.deepEqual(warningsOf(HUNT_FILE, text), []);
  for (const hunt of [read(HUNT_FILE, text), read(HUNT_FILE, serialize(HUNT_FILE, read(HUNT_FILE, text)))]) {
    assert.deepEqual([hunt.land.title, good(hunt, "weapon", "Cane").damage], [campaign.title, 77]);
  }
  assert.notEqual(game("hero Ada warrior", "camp Hut 1 1").land.title, campaign.title);
});
