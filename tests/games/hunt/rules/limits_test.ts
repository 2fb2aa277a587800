/** What is allowed with exactly enough, and refused with one too few. */

import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { type Action, targetOf } from "../../../../src/games/hunt/rules/actions.ts";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { freeName, nameRefusal } from "../../../../src/games/hunt/rules/new_game.ts";
import { type Hunt, MOST_GOLD } from "../../../../src/games/hunt/rules/state.ts";
import { act, attack, cast, fight, game, monsters, only, picture, reasonOf, walk } from "../support.ts";

const ADA = "hero Ada warrior";
const BRAM = "hero Bram sorcerer";
const atMarket = (...lines: string[]) => game(picture("=="), "market m 1 0 1 6", "position 1 0", ...lines);
const refusalOf = (hunt: Hunt, action: Action, seat = 0) => HUNT_RULES.refusal(hunt, seat, action);
const smocks = (hero: string, count: number) => `pack ${hero} ${"Smock ".repeat(count)}`;
const names = (goods: readonly { name: string }[]) => goods.map(({ name }) => name);
const listed = (hunt: Hunt, seat: number) =>
  HUNT_RULES.legalActions(hunt, seat).map((action) => Object.values(action).join(" "));

Deno.test("exactly enough gold buys, and one less does not", () => {
  const hunt = atMarket(ADA, "gold 130");
  act(hunt, { type: "buy", good: "billhook" });
  assert.deepEqual([hunt.gold, names(hunt.heroes[0].pack)], [0, ["Billhook"]]);
  assert.match(refusalOf(atMarket(ADA, "gold 129"), { type: "buy", good: "Billhook" }) ?? "", /costs 130/);
});

Deno.test("a market sells only its stock, and buys only what the hero has", () => {
  const hunt = atMarket(ADA, "spells Ada Ember", "wears Ada Smock", "gold 0");
  assert.equal(refusalOf(hunt, { type: "buy", good: "Scimitar" }), "m does not sell Scimitar.");
  assert.equal(refusalOf(hunt, { type: "sell", good: "Hatchet" }), "Ada has no Hatchet.");
  for (const good of ["Ember", "Smock"]) act(hunt, { type: "sell", good });
  const [{ spells, armour, pack }] = hunt.heroes;
  assert.deepEqual([hunt.gold, spells, armour, pack], [45, [], undefined, []]);
});

Deno.test("a sale takes the one in the pack before the one in use", () => {
  const hunt = atMarket(ADA, "hands Ada Hatchet", "pack Ada Hatchet");
  act(hunt, { type: "sell", good: "Hatchet" });
  assert.deepEqual([names(hunt.heroes[0].hands), hunt.heroes[0].pack], [["Hatchet"], []]);
});

Deno.test("gold adds up to its limit and no further", () => {
  const after = (gold: number) => {
    const hunt = game(picture("==="), "chest c 1 0 25", "market m 2 0", ADA, "pack Ada Smock", `gold ${gold}`);
    hunt.deeds.earned = gold;
    walk(hunt, "east");
    const found = [hunt.gold, hunt.deeds.earned];
    walk(hunt, "east");
    act(hunt, { type: "sell", good: "Smock" });
    return [...found, hunt.gold];
  };
  assert.deepEqual([after(5), after(MOST_GOLD - 1)], [[30, 30, 40], [MOST_GOLD, MOST_GOLD, MOST_GOLD]]);
});

Deno.test("a pack takes its 99th good, bought or given, and no 100th", () => {
  for (const [count, refusal] of [[98, undefined], [99, "Bram's pack is full."]] as const) {
    const hunt = atMarket(ADA, BRAM, smocks("Ada", 1), smocks("Bram", count));
    assert.equal(refusalOf(hunt, { type: "buy", good: "Smock" }, 1), refusal);
    assert.equal(refusalOf(hunt, { type: "give", good: "Smock", to: "bram" }), refusal);
  }
});

Deno.test("a good can be used from exactly its level", () => {
  const uses = [["equip", "Scimitar"], ["drink", "Giant's Brew"], ["learn", "Rime"]] as const;
  for (const [type, good] of uses) {
    const at = (level: number) => atMarket(`${ADA} level ${level}`, "spell Rime level 13", `pack Ada "${good}"`);
    assert.equal(refusalOf(at(13), { type, good }), undefined);
    assert.equal(refusalOf(at(12), { type, good }), `${good} needs level 13, and Ada is level 12.`);
  }
});

Deno.test("a spell can be cast with exactly its mana", () => {
  const hunt = fight(`${BRAM} mana 10`, "spells Bram Ember", "foe D Dummy");
  assert.equal(only("cast", cast(hunt, "Ember"))[0].mana, 0);
});

Deno.test("a remedy is taken for one missing point, and fills no further than full", () => {
  const drunk = (hero: string, remedy: string) => {
    const hunt = atMarket(`${ADA} ${hero}`, `remedy Cure ${remedy}`, "pack Ada Cure");
    if (refusalOf(hunt, { type: "drink", good: "Cure" })) return "no need";
    act(hunt, { type: "drink", good: "Cure" });
    return `${hunt.heroes[0].health} ${hunt.heroes[0].mana}`;
  };
  assert.equal(drunk("health 59", "health 50 mana 0"), "60 40");
  assert.equal(drunk("mana 39", "health 0 mana 50"), "60 40");
  assert.equal(drunk("health 1 mana 1", "health 11 mana 11"), "8 6");
  assert.equal(drunk("health 60", "health 50 mana 50"), "no need");
  assert.equal(drunk("health 1", "health 0 mana 50"), "no need");
});

Deno.test("an action that names what is not there, or of the wrong sort, says so", () => {
  const land = atMarket(ADA, BRAM, "pack Ada Hatchet Ember", "spells Ada Ember");
  const battle = fight(ADA, "foe One Dummy health 0", "foe Two Dummy");
  const cases: [Hunt, Action, string][] = [
    [land, { type: "buy", good: "Moon" }, "There is no good named Moon."],
    [land, { type: "learn", good: "Hatchet" }, "Hatchet is no spell."],
    [land, { type: "learn", good: "Ember" }, "Ada knows Ember already."],
    [land, { type: "drink", good: "Hatchet" }, "Hatchet is no potion and no remedy."],
    [land, { type: "equip", good: "Ember" }, "Ember is no weapon and no armour."],
    [land, { type: "equip", good: "Smock" }, "There is no Smock in Ada's pack."],
    [land, { type: "remove", good: "Hatchet" }, "Ada is not using Hatchet."],
    [land, { type: "give", good: "Hatchet", to: "Ada" }, "Give it to another hero."],
    [land, { type: "give", good: "Hatchet", to: "Nobody" }, "Give it to another hero."],
    [land, { type: "guard" }, "There is no battle."],
    [battle, { type: "use" }, "Not in the middle of a battle."],
    [battle, { type: "attack", target: "one" }, "One has fallen already."],
    [battle, { type: "attack", target: 3 }, "There is no such monster."],
    [battle, { type: "cast", spell: "Ember", target: 2 }, "Ada does not know Ember."],
    [battle, { type: "cast", spell: "Smock", target: 2 }, "There is no spell named Smock."],
  ];
  for (const [hunt, action, reason] of cases) assert.equal(refusalOf(hunt, action), reason);
  assert.equal(refusalOf(land, { type: "use" }, 2), "There is no such hero.");
  assert.throws(() => HUNT_RULES.apply(land, 0, { type: "guard" }, () => {}), /There is no battle/);
});

Deno.test("what is taken off goes to the pack", () => {
  const hunt = atMarket(ADA, 'hands Ada Hatchet "Pot Lid"', "wears Ada Smock");
  for (const good of ["Hatchet", "Smock"]) act(hunt, { type: "remove", good });
  const [{ hands, armour, pack }] = hunt.heroes;
  assert.deepEqual([names(hands), armour, names(pack)], [["Pot Lid"], undefined, ["Hatchet", "Smock"]]);
});

Deno.test("on the land every hero may act, and in a battle only the one whose turn it is", () => {
  const land = game(picture("=="), ADA, BRAM, "pack Bram Hatchet Hatchet", "wears Bram Smock");
  assert.deepEqual(HUNT_RULES.seatsToAct(land), [0, 1]);
  assert.deepEqual(listed(land, 1), ["move east", "use", "equip Hatchet", "remove Smock", "give Hatchet Ada"]);
  const battle = fight(ADA, `${BRAM} level 60`, "spells Bram Fire Wildfire", "foe A Dummy", "foe B Dummy");
  attack(battle);
  assert.deepEqual([HUNT_RULES.seatsToAct(battle), listed(battle, 0)], [[1], []]);
  assert.equal(listed(battle, 1).join(), "attack A,attack B,cast Fire A,cast Fire B,cast Wildfire A,guard,flee,quick");
});

Deno.test("a market adds what the hero can afford and sell to the legal actions", () => {
  const hunt = atMarket(ADA, "gold 20", "spells Ada Ember");
  assert.deepEqual(listed(hunt, 0).filter((line) => /Smock|Hatchet|Ember/.test(line)), ["buy Smock", "sell Ember"]);
});

Deno.test("of two monsters that a save gives one name, the second is aimed at by its place", () => {
  const hunt = fight(ADA, "foe Twin Dummy", "foe Twin Dummy");
  assert.deepEqual(monsters(hunt).map((monster) => targetOf(hunt.battle!, monster)), ["Twin", 2]);
  assert.equal(only("hit", attack(hunt, 2))[0].target, monsters(hunt)[1]);
});

Deno.test("a quick fight is allowed at a third of full health, and never against a boss", () => {
  const at = (health: number) => fight(`${ADA} health ${health}`, `${BRAM} health 0`, "foe D Dummy");
  assert.equal(refusalOf(at(20), { type: "quick" }), undefined);
  assert.equal(refusalOf(at(19), { type: "quick" }), "Ada is too badly hurt for a quick fight.");
  const lair = game(picture("=="), "boss b 1 0", ADA);
  walk(lair, "east");
  assert.equal(reasonOf(() => act(lair, { type: "quick" })), "A boss is no quick fight.");
});

Deno.test("a name has up to 60 letters, and the one on offer is free", () => {
  assert.deepEqual(range(2).map((more) => nameRefusal("龍".repeat(60 + more), [])), [
    undefined,
    "A name has at most 60 letters.",
  ]);
  assert.deepEqual([freeName([]), freeName(["ADA", "Cleo"])], ["Ada", "Bram"]);
});
