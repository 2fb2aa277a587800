import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { playPlain } from "../../../../src/games/hunt/plain/play.ts";
import frozen from "../../../frozen/hunt-1.sav" with { type: "text" };
import { playPlainly } from "../../../support/driver.ts";
import { memoryStorage } from "../../../support/memory_disk.ts";
import { picture, saveText } from "../support.ts";

const FILE = memoryStorage().storage.path("saves", "game.sav");
const COPY = memoryStorage().storage.path("saves", "copy.sav");
const SOLO = ["one", "warrior", ""];
const VILLAGE = [
  picture("====", "=~=="),
  "start s 0 0",
  "market Stall 1 0",
  "boss Troll 3 0",
  'ending "Peace at last."',
].join("\n");

async function play(text: string, ...typed: string[]): Promise<string> {
  return (await playPlainly({ playPlain }, typed, { files: { "saves/game.sav": text }, file: FILE, seed: 1 })).output;
}

Deno.test("the party is chosen by number or word, and a name that is taken is asked for again", async () => {
  const output = await play(VILLAGE, "2", "sorcerer", "Zoë", "3", "zoë", "", "status");
  assert.match(output, /The party has a zoë already\.[^]*Zoë, level 1 sorcerer[^]*Ada, level 1 paladin/);
});

Deno.test("the surroundings and the places known are described", async () => {
  const output = await play(VILLAGE, ...SOLO);
  assert.match(output, /North: the end of the world\.\nEast: Stall \(market\), then a road \(safe\), then Troll/);
  assert.match(output, /Places known:\n {2}Stall \(market\), 1 east\.\n {2}Troll \(boss\), level 1, 3 east\./);
});

Deno.test("a whole adventure is played: trade, equip, travel, fight, and the ending with the record", async () => {
  const output = await play(
    VILLAGE,
    ...SOLO,
    "e",
    "weapons",
    "short sword",
    "equip short sword",
    "leave",
    "travel troll",
    "onward",
    ...range(9).map(() => "attack"),
  );
  assert.match(output, /buy short sword: 70 gold; .*\(attack 27 to 35\)/);
  assert.match(
    output,
    /Troll is one step away, and of level 1\.[^]*needs \d+ hits to fell Ada[^]*attack \[MONSTER\]: Troll, 96% to hit for 33/,
  );
  assert.match(output, /Victory![^]*Peace at last\.[^]*Bosses beaten: 1 of 1\.[^]*The end\.$/);
});

Deno.test("what is not allowed is explained, and changes nothing", async () => {
  const output = await play(
    VILLAGE,
    ...SOLO,
    "north",
    "dance",
    "attack",
    "travel moon",
    "travel 9 9",
    "east",
    "buy billhook",
    "west",
    "status",
  );
  const told = [
    "The world ends there.",
    '"dance" is not a choice',
    "There is no battle.",
    '"moon" is no other place',
    "outside the world",
    "Billhook costs 130 gold",
    'Type "leave" first.',
  ];
  assert.deepEqual(told.filter((sentence) => !output.includes(sentence)), []);
  assert.match(output, /You are at 1 0.*\nThe party has 120 gold\./);
});

Deno.test("a saved battle goes on, and a target is named by a part of its name or by its number", async () => {
  for (const target of ["imp", "a", "1"]) {
    assert.match(await play(frozen, `attack ${target}`), /Old Bram hits Imp A|Imp A evades Old Bram/);
  }
  assert.match(await play(frozen, "attack dog"), /"dog" is no monster that is standing\./);
});

Deno.test("the inventory drinks and gives", async () => {
  const output = await play(
    VILLAGE,
    "two",
    "1",
    "",
    "1",
    "",
    "inventory",
    "give honey cake to bram",
    "hero bram",
    "drink honey cake",
    "back",
  );
  assert.match(output, /Bram takes Honey Cake\.[^]*Pack: Honey Cake x2[^]*Bram has no need of Honey Cake now\./);
});

Deno.test("random numbers play the campaign without a fault, and the same lines give the same output", async () => {
  const random = Random.fromSeed(1);
  const typed = ["3", "1", "", "2", "", "3", "", ...range(1500).map(() => String(random.integer(1, 9)))];
  const [first, second] = await Promise.all([1, 1].map((seed) => playPlainly({ playPlain }, typed, { seed })));
  assert.equal(first.output, second.output);
  assert.match(first.output, /Victory!/);
  assert.doesNotMatch(first.output, /undefined|NaN|\[object/);
});

Deno.test("a market is told by the shelf, with what is out of reach apart, and takes a part of a name", async () => {
  const output = await play(VILLAGE, ...SOLO, "e", "armour", "back", "buy jerkin", "sell smock", "buy moon");
  assert.match(output, /2\. weapons: \d+ kinds, 5 within reach/);
  assert.match(output, /Out of reach: Eelskin Coat \(240 gold, level 7\)[^]*1\. buy smock: 20 gold; blocks 1\n/);
  assert.match(
    output,
    /Ada buys Leather Jerkin for 90 gold\. Type "equip leather jerkin"[^]*Ada sells Smock for 10 gold/,
  );
  assert.match(output, /"moon" is not on the list/);
});

Deno.test("a monster's figures are told once, and a quick fight only by its outcome", async () => {
  const battle = saveText(
    picture("=."),
    "hero Ada warrior level 9",
    "hero Bo warrior",
    "battle",
    "foe Imp Wisp level 6",
  );
  const output = await play(battle, "guard", "quick");
  assert.match(
    output,
    /Ada guards\.\n\nImp: health (\d+)\/\1; needs \d+ hits to fell Bo\.\nBo, level 1.*\nWhat does Bo/,
  );
  assert.match(output, /Imp falls\.\nVictory!/);
  assert.doesNotMatch(output, /hits Imp/);
});

Deno.test("a hurt hero is mentioned, with the way to the nearest camp", async () => {
  const output = await play(saveText(picture("===="), "camp Barn 3 0", "hero Ada warrior health 9"), "camp");
  assert.match(output, /Hurt: Ada \(health 9\/60\)\.[^]*camp: travel to Barn \(camp\), 3 east/);
  assert.match(output, /You walk 3 squares\.\nThe party rests at Barn/);
});

Deno.test("the same lines mean the same after a save and a load, in whatever menu", async () => {
  const party = ["two", "1", "", "2", ""];
  const typed = "e, hero bram, weapons, 3, 1, i, give, 1, 1, travel, 1, onward, 1, 1, status".split(", ");
  const options = { files: { "saves/game.sav": VILLAGE }, file: FILE, seed: 1 };
  const afterHelp = (output: string) => output.slice(output.indexOf("These always work"));
  for (const at of range(typed.length)) {
    const rest = ["help", ...typed.slice(at)];
    const straight = await playPlainly(
      { playPlain },
      [...party, ...typed.slice(0, at), `save ${COPY}`, ...rest],
      options,
    );
    assert.match(straight.output, /Bram buys Short Sword[^]*Ada takes[^]*Where to\?[^]*Battle!/);
    assert.equal(afterHelp(await play(straight.disk.text(COPY) ?? "", ...rest)), afterHelp(straight.output));
  }
});

Deno.test("only the hero at whom a move is aimed is told to guard", async () => {
  const foe = 'foe M "Old Mandible" intends Crush Bo';
  const output = await play(saveText(picture("=."), "hero Ada warrior", "hero Bo warrior", "battle", foe), "attack");
  assert.match(output, /Crush on Bo for [\d-]+\.\nAda, [^]*Crush on Bo for [\d-]+\. Guard\.\nBo, /);
});

Deno.test("on the land, a remedy goes to whoever has one and is hurt most, or to the hero who is named", async () => {
  const party = ["hero Ada warrior health 50", "hero Bo warrior health 10", "hero Cy warrior health 5"];
  const packs = ['pack Ada "Honey Cake"', 'pack Bo "Honey Cake" "Honey Cake"'];
  const text = ["format hunt 1", ...party, ...packs, "legend = road", "row 0 ===", "start s 0 0"].join("\n");
  const output = await play(text, "drink honey", "eat cake ada", "drink ox");
  assert.match(output, /Bo takes Honey Cake[^]*Ada takes Honey Cake[^]*Name something from a hero's pack/);
  assert.doesNotMatch(output, /\d\. drink/);
});

Deno.test("in a dungeon, onward says that the way is the player's to find", async () => {
  const outside = [picture("===="), "start s 0 0", "door Well 1 0 Ladder", 'quest Dive Box "Find the box."'];
  const cellar = ["map Cellar light 1", "row 0 ========", "door Ladder 0 0", "chest Box 7 0 5"];
  const output = await play([...outside, ...cellar].join("\n"), ...SOLO, "onward", "onward", "explore", "explore");
  assert.match(output, /onward: travel to Well[^]*The way is yours to find\. Find the box\.[^]*onward: travel to Box/);
});
