import assert from "node:assert/strict";
import example from "../../../../saves/example-hunt.sav" with { type: "text" };
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { serialize } from "../../../../src/files/parse.ts";
import { HUNT_FILE, type SavedHunt } from "../../../../src/games/hunt/format/save_file.ts";
import { tileAt } from "../../../../src/games/hunt/rules/ground.ts";
import { openQuests } from "../../../../src/games/hunt/rules/journal.ts";
import { startGame } from "../../../../src/games/hunt/simulation.ts";
import { describeEvent } from "../../../../src/games/hunt/text/events.ts";
import {
  checkMutations,
  errorsOf,
  read,
  roundTrip,
  tidiedStably,
  warningsOf,
} from "../../../support/file_properties.ts";
import { act, campaign, game, monsters, picture, playAtRandom, saveText } from "../support.ts";
import frozen from "../../../frozen/hunt-1.sav" with { type: "text" };

const land = campaign;
const fresh = serialize(HUNT_FILE, startGame({ land, party: land.table.classes, seed: 1 }, 0));
const nearlyWon = saveText(picture("=."), "hero Ada warrior level 9", "flee-chance 0", "battle", "foe W Wisp");
const atMarket = saveText(picture("=="), "market m 0 0", "position 0 0", "hero Ada warrior");
const errors = (...lines: string[]) => errorsOf(HUNT_FILE, saveText(...lines, picture("=~=", "==="))).join("\n");

/** Plays one game straight through, and a twin that is saved and loaded after every action. */
function playTwins(text: string, seed: number, actions: number): Set<string> {
  const straight = read(HUNT_FILE, text);
  let reloaded = read(HUNT_FILE, text);
  const types = new Set<string>();
  for (const step of range(actions)) {
    const [events, twinEvents] = [straight, reloaded].map((hunt) => playAtRandom(hunt, Random.fromSeed(seed, step)));
    assert.deepEqual(twinEvents.map(describeEvent), events.map(describeEvent));
    for (const { type } of events) types.add(type);
    reloaded = read(HUNT_FILE, serialize(HUNT_FILE, reloaded));
  }
  assert.equal(serialize(HUNT_FILE, reloaded), serialize(HUNT_FILE, straight));
  return types;
}

Deno.test("the frozen save opens whole", () => {
  assert.deepEqual(warningsOf(HUNT_FILE, frozen), []);
  const hunt = roundTrip(HUNT_FILE, read(HUNT_FILE, frozen));
  const { settings, dangers, kinds, classes } = hunt.land.table;
  const [ada, bram] = hunt.heroes;
  const [troll, imp] = monsters(hunt);
  assert.deepEqual([hunt.gold, hunt.position, hunt.cameFrom, hunt.calm], [345, { x: 4, y: 1 }, { x: 3, y: 1 }, 2]);
  assert.deepEqual([ada.level, ada.experience, ada.health, ada.mana, ada.potion?.rounds], [5, 12, 40, 30, 4]);
  assert.deepEqual([ada.hands.length, ada.armour?.name, ada.pack.length, bram.spells[0].name], [2, "Barrel", 3, "Pop"]);
  assert.deepEqual([hunt.battle?.round, hunt.battle?.turn, hunt.battle?.lair?.name], [3, 1, "The Troll"]);
  assert.deepEqual([troll.health, troll.rage, troll.intent?.move.name, imp.isStaggered], [90, 20, "Stamp", true]);
  assert.deepEqual([...hunt.heroes, troll, imp].map(({ conditions }) => conditions.length), [1, 1, 1, 2, 2]);
  assert.deepEqual([hunt.keys.size, hunt.done.size, hunt.entered.size, hunt.taught.size, hunt.deeds.earned], [
    1,
    3,
    1,
    6,
    150,
  ]);
  assert.deepEqual([hunt.random.state, openQuests(hunt)[0].name], [[11, -22, 33, -44], "Evict"]);
  assert.deepEqual(hunt.bookmark, { menu: "market", list: "weapons", hero: 1, destination: { x: 4, y: 1 } });
  assert.deepEqual([hunt.mercy, settings.sight, dangers.easy.chance, kinds.dragon.health.upper], [12, 6, 30, 900]);
  assert.deepEqual([classes[3].description, classes[3].kit], ["Sings.", ["Cudgel"]]);
  assert.deepEqual([tileAt(hunt, { x: 2, y: 0 }).ground, tileAt(hunt, { x: 2, y: 0 }).phrase], [
    "moderate",
    "long grass",
  ]);
});

Deno.test("a save with no world is in the campaign", () => {
  assert.deepEqual(warningsOf(HUNT_FILE, example), []);
  assert.deepEqual(openQuests(read(HUNT_FILE, example)).map(({ name }) => name), ["The sexton's key"]);
  assert.deepEqual(game("hero Ada warrior").position, land.start);
});

Deno.test("a save edited by hand loads with more gold, another level, an added item and a moved party", () => {
  const edited = fresh.replace(/^gold \d+/m, "GOLD $$9,000").replace("level 1", "level 30")
    .replace("pack Ada", 'pack ada "dragon lance"').replace(/^position .*/m, "position 47 55");
  const hunt = read(HUNT_FILE, edited);
  const [{ level, pack }] = hunt.heroes;
  assert.deepEqual([hunt.gold, level, pack[0].name, hunt.position], [9000, 30, "Dragon Lance", { x: 47, y: 55 }]);
  assert.match(tidiedStably(HUNT_FILE, edited), /^gold 9000$/m);
});

Deno.test("a lowered level takes health down with it, with a warning", () => {
  const text = saveText("hero Ada warrior level 1 health 200", "hands Ada Scimitar");
  assert.deepEqual(warningsOf(HUNT_FILE, text).map((warning) => warning.split(" ")[0]), ["test.sav:2:", "test.sav:3:"]);
  assert.equal(read(HUNT_FILE, text).heroes[0].health, 60);
});

Deno.test("an impossible save names its line", () => {
  const ada = "hero Ada warrior";
  const cases: [lines: string[], expected: RegExp][] = [
    [[], /:1: the party has no hero/],
    [["hero Ada warrior level 61"], /:2: the level is "61", but it should be a whole number from 1 to 60/],
    [["hero Ada warior"], /:2: .*Did you mean "warrior"/],
    [["hero Ada warrior health 9999"], /:2: the health is "9999"/],
    [["hero Ada warrior health 0"], /:2: the health is 0/],
    [[ada, "hero ada paladin"], /:3: the name "ada" will not do/],
    [["A", "B", "C", "D"].map((name) => `hero ${name} warrior`), /:5: a party has at most 3 heroes/],
    [[ada, "gold -5"], /:3: the gold is "-5"/],
    [[ada, "gold 1", "gold 2"], /:4: "gold" is already given on line 3/],
    [[ada, "glod 5"], /:3: .*Did you mean "gold"/],
    [[ada, "position 1 0"], /:3: the party cannot stand at 1 0/],
    [[ada, "position 3 0"], /:3: x is "3"/],
    [[ada, "gate g 2 0", "position 2 0"], /:4: .*is locked/],
    [[ada, "pack Ada Bilhook"], /:3: there is no good named "Bilhook". Did you mean "Billhook"/],
    [[ada, "pack Ada Short Sword"], /:3: .*goes in double quotes/],
    [[ada, "pack Adda Smock"], /:3: there is no hero named "Adda"/],
    [[ada, "hands Ada Billhook Hatchet"], /:3: "Ada" has no hand free/],
    [[ada, "wears Ada Ember"], /:3: "Ember" is no armour/],
    [[ada, "health-recovery 50"], /:3: a battle could last for ever/],
    [[ada, "battle"], /:3: this battle needs a "foe"/],
    [[ada, "foe W Wisp"], /:3: a foe needs a "battle" line/],
    [["hero Ada warrior health 0", "battle", "foe W Wisp"], /:3: it is the turn of "Ada", who cannot act/],
  ];
  for (const [lines, expected] of cases) {
    assert.match(errors(...lines), expected);
    assert.equal(errors(...lines).split("\n").length, 1);
  }
});

Deno.test("all of a save's errors come in one run", () => {
  assert.match(errors("gold many", "hero Ada warrior", "pack Ada Moon", "position 1 0"), /^.*:2: .*\n.*:4: .*\n.*:5: /);
});

Deno.test("random play goes on the same with a save and load after every action, in battle too", () => {
  const types = [
    ...range(4).flatMap((seed) => [...playTwins([frozen, nearlyWon, frozen, atMarket][seed], seed, 50)]),
    ...playTwins(fresh, 1, 12),
  ];
  for (const type of ["hit", "cast", "move-used", "victory", "fled", "bought", "drank"]) {
    assert.ok(types.includes(type), type);
  }
});

Deno.test("a party that retreats to a square written by hand sees round it, as it would after a load", () => {
  const lines = ["size 30 1", "hero Ada warrior health 1", "position 0 0", "battle from 29 0", "foe V Vesper level 60"];
  const saved = read(HUNT_FILE, saveText(...lines));
  while (saved.battle) act(saved, { type: "guard" });
  assert.deepEqual(roundTrip(HUNT_FILE, saved).seen, saved.seen);
  assert.equal(saved.seen[22], 1);
});

Deno.test("odd names and another program's entities survive a save", () => {
  const text = saveText(
    'hero "7" warrior',
    'hero "龍 \\"#\\"" paladin',
    'pack "7" Smock',
    "size 3 3",
    "boat b 1 1 fast  # mine",
  );
  const saved: SavedHunt = roundTrip(HUNT_FILE, read(HUNT_FILE, text));
  assert.deepEqual(saved.heroes.map(({ name, pack }) => [name, pack.length]), [["7", 1], ['龍 "#"', 0]]);
  assert.match(serialize(HUNT_FILE, saved), /^boat b 1 1 fast$/m);
});

Deno.test("a damaged save gives errors with lines, or a game that can be played", () => {
  checkMutations(HUNT_FILE, frozen, {
    play: (hunt, random) => range(20).forEach(() => playAtRandom(hunt, random)),
  });
});
