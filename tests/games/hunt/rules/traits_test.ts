import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { attribute, manaCost } from "../../../../src/games/hunt/rules/attributes.ts";
import { isGear } from "../../../../src/games/hunt/rules/belongings.ts";
import { findNamed, goodsFound } from "../../../../src/games/hunt/rules/loot.ts";
import { blowOdds } from "../../../../src/games/hunt/rules/odds.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { describeTraits } from "../../../../src/games/hunt/text/abilities.ts";
import { act, attack, campaign, cast, game, good, monsters, only, picture, reasonOf, walk } from "../support.ts";
import { arena, damages, guardAll } from "./arena.ts";

const wearing = (traits: string, ...lines: string[]) => arena(`trinket T ${traits}`, "charm Ada T", ...lines);
const SWEEP = ["move M Post sweep power 100 first 99", "foe Post Post intends M Ada"];
const roundOfAttacks = (hunt: Hunt) => [...attack(hunt), ...attack(hunt)];

Deno.test("the table has 25 goods or more with an effect, and some with a price to pay", () => {
  const described = [...campaign.table.goods.values()].filter(isGear).map(describeTraits).filter(Boolean);
  assert.ok(described.length >= 25 && described.filter((text) => text.includes("but ")).length >= 8);
});

Deno.test("a trinket has a slot of its own, and the traits of all gear add up", () => {
  const goods = [
    "trinket A strength 5 block 2",
    "trinket B strength -99",
    "armour C strength 7",
    "weapon D strength 11",
  ];
  const hunt = game(picture("="), ...goods, "hero Ada warrior", "pack Ada A B C D");
  const strengths = [..."ACDB"].map((
    name,
  ) => (act(hunt, { type: "equip", good: name }), attribute(hunt.land.table, hunt.heroes[0], "strength")));
  assert.deepEqual([strengths, hunt.heroes[0].pack.map(({ name }) => name)], [[28, 35, 46, 0], ["A"]]);
  act(hunt, { type: "remove", good: "B" });
  assert.equal(hunt.heroes[0].trinket, undefined);
});

Deno.test("traits change the damage dealt and taken", () => {
  const blows = (traits: string, ...lines: string[]) => damages(roundOfAttacks(wearing(traits, ...SWEEP, ...lines)));
  assert.deepEqual(blows("deals 25 takes 10"), [125, 100, 220, 200]);
  assert.deepEqual(blows("critical 100 block 30"), [200, 100, 170, 200]);
  assert.deepEqual(blows("resists sweep deals -500"), [40, 100, 100, 200]);
  assert.deepEqual([500, 501].map((health) => blows("fury 50", `hero Ada even health ${health}`)[0]), [150, 100]);
});

Deno.test("splash catches the other standing monsters, but not with a spell that hits them anyway", () => {
  const lines = [
    "foe A Post",
    "foe B Post",
    "foe C Post health 0",
    "spell All hits all element ice least 50 most 50",
    "spells Ada All",
  ];
  const hunt = wearing("splash 30 focus 20", ...lines);
  attack(hunt);
  assert.deepEqual(monsters(hunt).map(({ health }) => health), [900, 970, 0]);
  const events = cast(wearing("splash 30 focus 20", ...lines), "All");
  assert.deepEqual([damages(events), only("splashed", events)], [[100, 100], []]);
});

Deno.test("gear heals up to round 100, and what feeds on its wearer leaves a point of health", () => {
  const healthAfter = (traits: string, round: number) => {
    const hunt = wearing(traits, "hero Ada even health 100", `battle round ${round}`, "foe Post Post staggered");
    roundOfAttacks(hunt);
    return hunt.heroes[0].health;
  };
  assert.deepEqual([100, 101].map((round) => healthAfter("leech 20 recovery 3", round)), [150, 100]);
  assert.deepEqual([healthAfter("recovery -3", 1), healthAfter("recovery -50", 1)], [70, 1]);
});

Deno.test("thorns return a share of a blow, thrift has a limit, and gold is the whole party's", () => {
  assert.deepEqual(only("recoiled", roundOfAttacks(wearing("thorns 40", ...SWEEP))).map(({ damage }) => damage), [80]);
  const costs = [25, -40, 500].map((thrift) => wearing(`thrift ${thrift}`)).map((hunt) =>
    manaCost(hunt.heroes[0], good(hunt, "spell", "Ember"))
  );
  assert.deepEqual(costs, [8, 14, 3]);
  const gold = (percent: number) =>
    only("victory", attack(wearing(`gold ${percent}`, "foe Post Post health 1")))[0].gold;
  assert.deepEqual([0, 50, -200].map(gold), [18, 27, 0]);
});

Deno.test("a resistance keeps a side effect off its wearer alone", () => {
  const hunt = wearing("resists weaken", "move M Post weaken first 99", "foe Post Post intends M Ada");
  assert.equal(only("resisted", roundOfAttacks(hunt)).length, 1);
  assert.deepEqual(damages(roundOfAttacks(hunt)).slice(0, 2), [100, 60]);
});

Deno.test("a weapon's element finds a weakness and breaks a move off, and of two the feared one counts", () => {
  const weapons = ["weapon Hot element fire", "weapon Cold element ice", "move M Post smash counter fire first 99"];
  for (
    const [hands, damage, broken] of [["Hot", 140, 1], ["Cold", 100, 0], ["Cold Hot", 140, 1], ["Hot Cold", 140, 1]]
  ) {
    const events = attack(arena(...weapons, `hands Ada ${hands}`, "foe Post Post intends M Ada"));
    assert.deepEqual([damages(events)[0], only("move-broken", events).length], [damage, broken]);
  }
});

Deno.test("in a battle a remedy or a potion is given and taken at once, and costs the giver's turn", () => {
  const pack = [
    'pack Ada "Honey Cake" "Ox Draught" Hatchet Salts Root',
    "remedy Salts health 35 also revives",
    "remedy Root health 0 also cures",
  ];
  const given = (name: string, bo: string) => {
    const hunt = wearing("healing 50", ...pack, `hero Bo even ${bo}`);
    act(hunt, { type: "give", good: name, to: "bo" });
    assert.deepEqual([hunt.heroes[0].pack.length, hunt.heroes[1].pack.length, hunt.battle?.turn], [4, 0, 1]);
    return hunt.heroes[1];
  };
  assert.deepEqual([given("Honey Cake", "health 100").health, given("Salts", "health 0").health], [700, 350]);
  assert.deepEqual([given("Ox Draught", "").potion?.rounds, given("Root", "venom 5 2").conditions], [10, []]);
  assert.match(reasonOf(() => given("Ox Draught", 'potion "Owl Draught" 2')), /one potion at a time/);
  assert.match(reasonOf(() => given("Honey Cake", "health 0")), /cannot raise the fallen/);
  assert.match(reasonOf(() => given("Root", "")), /no need/);
  assert.match(reasonOf(() => given("Hatchet", "")), /only a remedy or a potion/);
});

Deno.test("a chest's loot varies with the seed, not with the dice, and is no second of what the party has", () => {
  const found = (...lines: string[]) => {
    const hunt = game(
      picture("=="),
      "start s 0 0",
      "loot L Hatchet Smock Billhook",
      "chest c 1 0 0 L L",
      "hero Ada warrior",
      ...lines,
    );
    return only("chest-opened", walk(hunt, "east"))[0].goods.map(({ name }) => name).join();
  };
  assert.ok(new Set(range(20).map((seed) => found(`seed ${seed}`))).size >= 4);
  assert.equal(found("seed 3", "random 1 2 3 4"), found("seed 3", "random 5 6 7 8"));
  for (const seed of range(6)) {
    assert.match(found(`seed ${seed}`, "wears Ada Smock"), /^(Hatchet,Billhook|Billhook,Hatchet)$/);
  }
});

Deno.test("a battle leaves one find by the monsters' chance, and one from each boss", () => {
  const drops = (chance: number, seed: number, last = "") => {
    const foes = ["foe A Post health 1", "foe B Post health 0", `foe C Post health 0 ${last}`];
    const hunt = arena(`monster Post drops Hatchet chance ${chance}`, `seed ${seed}`, ...foes);
    attack(hunt);
    return hunt.heroes.flatMap(({ pack }) => pack).length;
  };
  assert.deepEqual([drops(0, 1), drops(100, 1), drops(100, 1, "boss")], [0, 1, 2]);
  assert.deepEqual(new Set(range(12).map((seed) => drops(20, seed))), new Set([0, 1]));
  assert.deepEqual(only("dropped", guardAll(arena("monster Post drops Hatchet"))), []);
});

Deno.test("a remedy cures only if it says so, and only one that comes from another's pack is handed over", () => {
  const drunk = (name: string) => {
    const hunt = arena(
      "remedy Root health 9 also cures",
      "remedy Bun health 9",
      `pack Ada ${name}`,
      "hero Ada even health 5 venom 5 2",
    );
    const events = act(hunt, { type: "drink", good: name });
    return [only("cured", events).length, only("handed", events).length];
  };
  assert.deepEqual(["Root", "Bun"].map(drunk), [[1, 0], [0, 0]]);
});

Deno.test("a blow in passing tells the health that is left, and healing at full health tells nothing", () => {
  const hunt = wearing("splash 30 leech 10", "foe A Post", "foe B Post", "foe C Post health 5");
  const events = attack(hunt);
  assert.deepEqual([only("splashed", events).map(({ health }) => health), only("healed", events)], [[970, 0], []]);
});

Deno.test("a monster's chance to hit is what the hero's evasion leaves", () => {
  const hunt = wearing("agility 40");
  const [{ table }, [ada]] = [hunt.land, hunt.heroes];
  assert.equal(blowOdds(table, monsters(hunt)[0], ada).chance, 1 - 40 * table.settings.evadePerAgility / 100);
});

Deno.test("loot avoids a spell that the party knows, but not a second remedy", () => {
  const hunt = arena(
    "remedy Bun health 9",
    "spell Zap element ice",
    "spells Ada Zap",
    "pack Ada Bun",
    "loot L Zap Bun",
  );
  const found = range(8).map((stream) => goodsFound(hunt, [findNamed(hunt.land.table, "L")!], stream)[0].name);
  assert.deepEqual(new Set(found), new Set(["Bun"]));
});
