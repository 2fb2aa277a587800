/** The sums of battle and of its rewards, worked out by hand. */

import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { damageOf, spellBonusOf } from "../../../../src/games/hunt/rules/attributes.ts";
import { lairLevel, newMonster } from "../../../../src/games/hunt/rules/encounters.ts";
import { easiestTarget } from "../../../../src/games/hunt/rules/hero_turn.ts";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { fleeChance, isTrivial, meanDamage, spellOdds } from "../../../../src/games/hunt/rules/odds.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { act, attack, cast, DUMMIES, fight, game, good, monsters, only, picture, walk } from "../support.ts";

const ADA = "hero Ada warrior";
const PARTY = ["Ada", "Bram", "Cleo"].map((name) => `hero ${name} warrior level 60`);
const SURE = "evade-cap 0";
const guard = (hunt: Hunt) => act(hunt, { type: "guard" });
const lineUp = (hunt: Hunt) => monsters(hunt).map(({ name, level }) => `${name} ${level}`);

/** Guards with everyone until the round is over. */
function round(hunt: Hunt) {
  const { round } = hunt.battle!;
  const events = [];
  while (hunt.battle?.round === round) events.push(...guard(hunt));
  return events;
}

/** On ground where every step begins a battle. */
function ambushed(...lines: string[]) {
  const hunt = game(picture("=.."), "position 0 0", "danger easy 100 0 100", ...lines);
  walk(hunt, "east");
  return hunt;
}

Deno.test("a blow tells the health that it leaves, which is never below nothing", () => {
  const left = (health: number) => {
    const hunt = fight(ADA, "monster Dummy dragon health 100", `foe D Dummy health ${health}`, "foe E Dummy");
    const events = attack(hunt);
    return [only("hit", events)[0].health, only("fell", events).length];
  };
  assert.deepEqual([left(22), left(21), left(5)], [[1, 0], [0, 1], [0, 1]]);
});

Deno.test("venom tells the health that it leaves, and can end a battle", () => {
  const poisoned = (health: number) =>
    guard(fight(`${ADA} health ${health} venom 10 2`, "foe D Dummy staggered")).flatMap((event) =>
      event.type === "sickened" ? event.health : event.type === "defeat" || event.type === "recovered" ? event.type : []
    );
  assert.deepEqual([poisoned(7), poisoned(5)], [[1, "recovered", "recovered"], [0, "defeat"]]);
});

Deno.test("recovery stops at full health", () => {
  const hunt = fight("hero Ada warrior level 60 health 419 mana 139", "foe D Dummy staggered health 919");
  guard(hunt);
  assert.deepEqual([hunt.heroes[0].health, hunt.heroes[0].mana, monsters(hunt)[0].health], [420, 140, 920]);
});

Deno.test("a weapon's focus adds to dexterity, and half a monster's dodge counts against a spell", () => {
  const hunt = fight("hero Ada sorcerer", 'hands Ada "Rowan Staff"', "foe W Wisp");
  const { land: { table }, heroes: [hero] } = hunt;
  assert.equal(spellBonusOf(table, hero), 48);
  const odds = spellOdds(table, hero, good(hunt, "spell", "Fire"), monsters(hunt)[0]);
  assert.deepEqual(odds, { chance: 0.88, least: 74, most: 89 });
  assert.equal(meanDamage({ chance: 0.5, least: 10, most: 30 }), 10);
});

Deno.test("the chance to flee rises with the hero's evasion, and falls with the best dodge still standing", () => {
  const chance = (...lines: string[]) => {
    const hunt = fight(ADA, ...lines);
    return Math.round(100 * fleeChance(hunt.land.table, hunt.heroes[0], hunt.battle!));
  };
  assert.equal(chance("foe D Dummy", "foe W Wisp"), 65 + 4 - 24);
  assert.equal(chance("foe D Dummy", "foe W Wisp health 0"), 65 + 4);
  assert.deepEqual([chance("foe W Wisp", "flee-chance 0"), chance("foe D Dummy", "flee-chance 100")], [10, 95]);
});

Deno.test("a battle looks easy while it should cost under a third of the party's health, and never at a lair", () => {
  // Each monster falls to one blow and deals 9: the first for one round, and the second for two.
  const foes = ["monster Dummy dragon health 100", "foe A Dummy health 21", "foe B Dummy health 21"];
  const looksEasy = (health: number) => {
    const hunt = fight("class warrior health 99 99 mana 0 0 strength 23 23 dexterity 0 0 agility 0 0", ADA, ...foes);
    hunt.heroes[0].health = health;
    return isTrivial(hunt, hunt.battle!);
  };
  assert.deepEqual([looksEasy(3 * 27 + 1), looksEasy(3 * 27)], [true, false]);
  const lair = game(picture("=="), "boss b 1 0 Wisp 1", PARTY[0]);
  walk(lair, "east");
  assert.equal(isTrivial(lair, lair.battle!), false);
});

Deno.test("a quick fight goes for the monster that falls soonest", () => {
  const hunt = fight(ADA, "foe A Dummy health 0", "foe B Dummy", "foe C Dummy health 99");
  assert.equal(easiestTarget(hunt.land.table, hunt.heroes[0], hunt.battle!).name, "C");
});

Deno.test("a quick fight plays exactly 20 rounds", () => {
  const hunt = fight(
    ADA,
    "minimum-damage 1",
    "health-recovery 0",
    "monster Dummy dragon damage 0 defence 2000",
    "foe D Dummy",
  );
  act(hunt, { type: "quick" });
  assert.equal(hunt.battle?.round, 21);
});

Deno.test("a boss grows with each hero after the first, and has escorts two levels below it", () => {
  const met = (level: number, heroes: number) => {
    const hunt = game(picture("=="), `boss B 1 0 Guardian ${level}`, ...PARTY.slice(0, heroes));
    walk(hunt, "east");
    return [monsters(hunt)[0].might, ...lineUp(hunt)];
  };
  assert.deepEqual(met(9, 2), [118, "B 9", "Wisp 7"]);
  assert.deepEqual(met(2, 3), [136, "B 2", "Wisp A 1", "Wisp B 1"]);
});

Deno.test("a boss keeps its own name beside escorts of its kind", () => {
  const hunt = game(picture("=="), "monster Wisp spirit escort Wisp", "boss Wisp 1 0 Wisp 5", ...PARTY.slice(0, 2));
  walk(hunt, "east");
  assert.deepEqual(lineUp(hunt), ["Wisp 5", "Wisp A 3"]);
});

Deno.test("a boss without a level has the party's, and none passes the top level", () => {
  const levelOf = (boss: string) => {
    const hunt = game(picture("=="), boss, "top-level 20", `${ADA} level 4`, "hero Bram warrior level 7");
    return lairLevel(hunt, hunt.land.lairs[0]);
  };
  assert.deepEqual([levelOf("boss b 1 0"), levelOf("boss b 1 0 Guardian 30")], [6, 20]);
});

Deno.test("the feeblest monster has one health, and rage and mercy scale damage together", () => {
  const hunt = fight(ADA, "mercy 50", "monster Mote spirit health 1", "foe D Dummy level 60 rage 50");
  assert.equal(newMonster(hunt, hunt.land.table.species.get("mote")!, 1).health, 1);
  assert.deepEqual(damageOf(hunt.land.table, monsters(hunt)[0]), { least: 75, most: 105 });
});

Deno.test("monsters two levels below the party come less often than those one below", () => {
  const battles = (highest: number) => {
    const hunt = game(picture("=."), "danger easy 100 0 100", `region R 0 0 2 1 1 ${highest}`, `${ADA} level 5`);
    return range(60).filter(() => {
      [hunt.position, hunt.battle] = [{ x: 0, y: 0 }, undefined];
      return only("battle-began", walk(hunt, "east")).length;
    }).length;
  };
  assert.equal(battles(4), 60);
  assert.ok(battles(3) > 5 && battles(3) < 35);
});

Deno.test("where no region names them, a monster roams from exactly its level, and one of level 0 never", () => {
  const met = (level: number) =>
    new Set(
      range(25).flatMap((seed) => {
        const hunt = ambushed(`random ${seed}`, `${ADA} level ${level}`);
        return monsters(hunt).map(({ species }) => species.name);
      }),
    );
  assert.deepEqual([...met(2)].sort(), ["Bark Beetle", "Hedge Drake", "Wisp"]);
  assert.deepEqual([...met(3)].sort(), ["Bark Beetle", "Hedge Drake", "Thorn Mantis", "Wisp"]);
});

Deno.test("after a battle, exactly four common squares are calm", () => {
  const hunt = ambushed(PARTY[0], 'region R 0 0 3 1 1 60 "" Wisp', "monster Wisp spirit health 1 dodge 0");
  attack(hunt);
  const fought = (["east", "west", "east", "west", "east"] as const).map((way) =>
    only("battle-began", walk(hunt, way))
  );
  assert.deepEqual(fought.map(({ length }) => length), [0, 0, 0, 0, 1]);
});

Deno.test("a victory counts the slain, and a boss pays for each hero", () => {
  const hunt = fight("gold 7", ADA, "hero Bram warrior", "foe D Dummy boss health 1", "foe E Dummy health 0");
  attack(hunt);
  assert.deepEqual([hunt.gold, hunt.deeds.earned, hunt.deeds.slain], [7 + 18 * 5.5 * 2 + 18, 216, 2]);
  assert.deepEqual(hunt.heroes.map(({ level, experience }) => [level, experience]), [[2, 25], [2, 25]]);
});

Deno.test("a monster above the hero gives more, up to half as much again", () => {
  const gained = (level: number) => only("experience", attack(fight(ADA, `foe D Dummy level ${level} health 1`)))[0];
  assert.deepEqual([gained(2).amount, gained(6).amount], [60 * 1.3, 100 * 1.5]);
});

Deno.test("exactly enough experience brings the level, with its gains and full health", () => {
  const after = (experience: number) => {
    const hunt = fight(`${ADA} experience ${experience} health 9`, "foe D Dummy health 1");
    const [levelUp] = only("level-up", attack(hunt));
    return [hunt.heroes[0].level, hunt.heroes[0].experience, hunt.heroes[0].health, levelUp?.gains];
  };
  assert.deepEqual(after(49), [1, 99, 9, undefined]);
  assert.deepEqual(after(50), [2, 0, 66, { health: 6, mana: 2, strength: 3, dexterity: 1, agility: 1 }]);
});

Deno.test("a hero at the top level gains no experience", () => {
  assert.deepEqual(only("experience", attack(fight(PARTY[0], "foe D Dummy health 1"))), []);
});

Deno.test("the lesson on rest comes with a victory at half health, and not above", () => {
  const lessons = (health: number) => only("lesson", attack(fight(`${ADA} health ${health}`, "foe D Dummy health 1")));
  assert.deepEqual([lessons(30).length, lessons(31).length], [1, 0]);
});

Deno.test("every other monster in the line announces its move a round later", () => {
  const hunt = fight(
    PARTY[0],
    "move Trick Dummy rage first 2 every 9",
    ...["A", "B", "C"].map((name) => `foe ${name} Dummy`),
  );
  const warned = range(3).map(() => only("warned", round(hunt)).map(({ monster }) => monster.name).join(""));
  assert.deepEqual(warned, ["AC", "B", ""]);
});

Deno.test("only a standing monster announces a move, up to round 100, and a target only for a blow at one hero", () => {
  const warnings = (effect: string, before: number) => {
    const hunt = fight(
      PARTY[0],
      `move Trick Dummy ${effect} first ${before % 2 + 1} every 2`,
      "foe A Dummy",
      "foe B Dummy health 0",
    );
    hunt.battle!.round = before;
    return only("warned", round(hunt)).map(({ monster, target }) => `${monster.name} ${target?.name}`);
  };
  assert.deepEqual([warnings("smash", 99), warnings("sweep", 99), warnings("smash", 100)], [
    ["A Ada"],
    ["A undefined"],
    [],
  ]);
});

Deno.test("rage stops at its limit, and a drain at the last of the mana", () => {
  const raging = fight(PARTY[0], "move Trick Dummy rage power 50", "foe D Dummy rage 280 intends Trick Ada");
  guard(raging);
  assert.equal(monsters(raging)[0].rage, 300);
  const drained = (mana: number) => {
    const hunt = fight(`${ADA} mana ${mana}`, SURE, "move Trick Dummy drain", "foe D Dummy intends Trick Ada");
    return only("drained", attack(hunt)).map(({ amount, mana }) => [amount, mana]);
  };
  assert.deepEqual([drained(40), drained(5), drained(0)], [[[12, 28]], [[5, 0]], []]);
});

Deno.test("a summoned monster takes the place of a fallen one, never of a boss, and never a sixth", () => {
  const after = (power: number, heroes: number, ...foes: string[]) => {
    const call = ["monster Dummy dragon escort Wisp", `move Call Dummy summon power ${power} first 9`];
    const hunt = fight(...PARTY.slice(0, heroes), ...call, ...foes, "foe D Dummy intends Call Ada");
    return only("summoned", round(hunt)).map(({ index, health }) => `${index} ${health}`).join();
  };
  const fallen = (count: number, role: string) => range(count).map((index) => `foe F${index} Wisp health 0 ${role}`);
  assert.equal(after(50, 1), "1 19");
  assert.equal(after(200, 1, ...fallen(1, "")), "0 38");
  assert.equal(after(50, 1, ...fallen(1, "boss")), "2 19");
  assert.equal(after(50, 1, ...fallen(4, "boss")), "");
  assert.deepEqual([after(50, 1, "foe W Wisp"), after(50, 2, "foe W Wisp")], ["", "2 19"]);
});

Deno.test("a monster that is staggered loses one round", () => {
  const foes = ["move Trick Dummy smash counter ice first 9", "foe D Dummy intends Trick Ada"];
  const hunt = fight(ADA, "spells Ada Ice", ...foes);
  assert.deepEqual(only("skipped", cast(hunt, "Ice")).map(({ fighter }) => fighter.name), ["D"]);
  assert.equal(monsters(hunt)[0].isStaggered, false);
});

Deno.test("a chest's gear goes to the lightest pack, and its spell to the most dexterous hero who lacks it", () => {
  const heroes = [ADA, "hero Bram sorcerer", "hero Cleo paladin", "pack Ada Smock", "spells Bram Ember"];
  const hunt = game(picture("=="), DUMMIES, "chest c 1 0 0 Ember Hatchet Wildfire Chill", ...heroes);
  const events = walk(hunt, "east");
  assert.deepEqual(only("received", events).map(({ hero }) => hero.name), ["Cleo", "Bram", "Bram", "Bram"]);
  assert.deepEqual(only("learned", events).map(({ spell }) => spell.name), ["Ember", "Chill"]);
  assert.deepEqual(only("lesson", events).map(({ lesson }) => lesson), ["gear"]);
});

Deno.test("a quest for a boss gives nothing besides the battle, and only the quests that waited for it open", () => {
  const quests = ["quest One B", 'quest Two Key "" One', 'quest Three Inn "" Two', "quest Always Inn"];
  const hunt = game(
    picture("===="),
    "boss B 1 0 Wisp 1",
    "key Key 2 0",
    "camp Inn 3 0",
    ...quests,
    SURE,
    `${ADA} level 30`,
  );
  const events = [...walk(hunt, "east"), ...attack(hunt)];
  assert.deepEqual(only("quest-opened", events).map(({ quest }) => quest.name), ["Two"]);
  assert.equal(only("experience", events).length, 1);
});

Deno.test("a world without a boss is never won", () => {
  assert.equal(HUNT_RULES.isOver(game(picture("="), ADA)), false);
});
