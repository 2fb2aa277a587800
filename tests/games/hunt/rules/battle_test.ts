import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { damageOf, defenceOf, evasionOf, fullHealth } from "../../../../src/games/hunt/rules/attributes.ts";
import { newMonster } from "../../../../src/games/hunt/rules/encounters.ts";
import { bareHero } from "../../../../src/games/hunt/rules/new_game.ts";
import {
  attackOdds,
  blowOdds,
  hitsToFell,
  isTrivial,
  meanDamage,
  spellOdds,
} from "../../../../src/games/hunt/rules/odds.ts";
import { act, attack, cast, fight, good, monsters, only, reasonOf } from "../support.ts";

const MAGE = "hero Ada sorcerer level 60\nspells Ada Fire Blaze Ice Bolt";

Deno.test("in a round each standing hero acts once, and then each standing monster", () => {
  const hunt = fight(
    ...["hero Ada warrior", "hero Bram warrior health 0", "hero Cleo warrior"],
    ...["foe One Dummy", "foe Two Dummy health 0", "foe Three Dummy"],
  );
  const events = [...attack(hunt), ...attack(hunt)];
  const fighters = events.flatMap((event) => "attacker" in event ? event.attacker.name : []);
  assert.deepEqual(fighters, ["Ada", "Cleo", "One", "Three"]);
  assert.deepEqual([hunt.battle?.round, hunt.battle?.turn], [2, 0]);
});

Deno.test("monsters attack standing heroes at random", () => {
  const targets = range(30).flatMap((seed) => {
    const heroes = ["hero Ada warrior", "hero Bram warrior health 0", "hero Cleo warrior"];
    const hunt = fight(`random ${seed}`, ...heroes, "foe D Dummy");
    attack(hunt);
    return only("hit", attack(hunt)).slice(1).map(({ target }) => target.name);
  });
  assert.deepEqual([...new Set(targets)].sort(), ["Ada", "Cleo"]);
});

Deno.test("an attack deals strength plus both weapons, less defence", () => {
  const hunt = fight(
    "hero Ada warrior",
    'hands Ada Hatchet "Short Sword"',
    "monster Dummy dragon health 200",
    "foe D Dummy",
  );
  assert.equal(only("hit", attack(hunt))[0].damage, 23 + 4 + 8 - 2);
});

Deno.test("a monster deals a value in its range, less armour and one shield", () => {
  const damages = range(60).flatMap((seed) => {
    const hunt = fight(
      `random ${seed}`,
      "hero Ada warrior",
      "wears Ada Smock",
      'hands Ada "Pot Lid" "Pot Lid"',
      "foe D Dummy",
    );
    return only("hit", attack(hunt)).slice(1).map(({ damage }) => damage);
  });
  assert.deepEqual([...new Set(damages)].sort(), [5, 6, 7, 8, 9]);
});

Deno.test("no hit deals less than the minimum share of the target's full health", () => {
  const hunt = fight("hero Ada sorcerer", "wears Ada Dragonhide", "foe D Dummy", "random 1");
  assert.deepEqual(only("hit", attack(hunt)).map(({ damage }) => damage), [Math.ceil(920 * 0.04), 50 * 0.04]);
});

Deno.test("blows land as often as the odds say", () => {
  const hunt = fight("hero Ada warrior level 60", "foe W Wisp", "random 1");
  const { battle, heroes: [hero] } = hunt;
  const [wisp] = monsters(hunt);
  const { chance } = attackOdds(hunt.land.table, hero, wisp);
  const hits = range(2000).filter(() => {
    [hunt.battle, wisp.health, hero.health] = [battle, wisp.fullHealth, 400];
    if (battle) battle.turn = 0;
    return attack(hunt)[0].type === "hit";
  });
  assert.equal(chance, 0.76);
  assert.ok(Math.abs(hits.length / 2000 - chance) < 0.03);
});

Deno.test("a spell costs mana, and deals its range raised by dexterity", () => {
  const hunt = fight("hero Ada sorcerer", "spells Ada Ember", "monster Dummy dragon health 200", "foe D Dummy");
  const events = cast(hunt, "Ember");
  const { damage } = only("hit", events)[0];
  assert.equal(only("cast", events)[0].mana, 50);
  assert.ok(damage >= 26 && damage <= 33);
  const odds = spellOdds(
    hunt.land.table,
    { ...hunt.heroes[0], level: 60 },
    good(hunt, "spell", "Ember"),
    monsters(hunt)[0],
  );
  assert.deepEqual([odds.least, odds.most], [64, 81]);
});

Deno.test("a spell without the mana for it is refused at no cost", () => {
  const hunt = fight("hero Ada sorcerer mana 9", "spells Ada Ember", "foe D Dummy");
  assert.equal(reasonOf(() => cast(hunt, "Ember")), "Ember costs 10 mana, and Ada has 9.");
  assert.equal(hunt.battle?.round, 1);
});

Deno.test("fire lowers defence, ice damage and lightning dodge; they stack, and they wear off", () => {
  const hunt = fight(
    MAGE,
    "hero Bram sorcerer level 60",
    "spells Bram Bolt",
    "monster Dummy dragon dodge 100",
    "foe D Dummy level 60",
    "random 1",
  );
  const { table } = hunt.land;
  const [dummy] = monsters(hunt);
  const figures = () => [defenceOf(table, dummy), damageOf(table, dummy).most, evasionOf(table, dummy)];
  assert.deepEqual(figures(), [50, 140, 0.12]);
  for (const spell of ["Fire", "Bolt", "Ice"]) cast(hunt, spell);
  assert.deepEqual(figures(), [25, 70, 0.06]);
  range(5).forEach(() => act(hunt, { type: "guard" }));
  assert.deepEqual(figures(), [50, 140, 0.12]);
});

Deno.test("a spell of a type that the monster is under only deals damage", () => {
  const hunt = fight(MAGE, "foe D Dummy");
  cast(hunt, "Fire");
  const events = cast(hunt, "Blaze");
  assert.ok(only("hit", events)[0].damage > 100);
  assert.deepEqual(monsters(hunt)[0].conditions, [{ type: "fire", strength: 50, rounds: 1 }]);
});

Deno.test("a spell for all strikes every standing monster, and a weakness takes more", () => {
  const hunt = fight(
    MAGE,
    "spells Ada Wildfire",
    "monster Oily dragon health 2000 dodge 0 weakness fire",
    "foe D Dummy",
    "foe O Oily",
  );
  const [plain, weak] = monsters(hunt).map((each) =>
    spellOdds(hunt.land.table, hunt.heroes[0], good(hunt, "spell", "Wildfire"), each)
  );
  assert.deepEqual([plain.least, weak.least], [145, 203]);
  assert.deepEqual(only("hit", cast(hunt, "Wildfire")).slice(0, 2).map(({ target }) => target.name), ["D", "O"]);
});

Deno.test("a potion takes the turn, raises its attribute for a time and is used up; a second is refused at no cost", () => {
  const hunt = fight("hero Ada warrior level 60", 'pack Ada "Ox Draught" "Owl Draught"', "foe D Dummy");
  const [hero] = hunt.heroes;
  const damage = () => attackOdds(hunt.land.table, hero, monsters(hunt)[0]).least;
  const before = damage();
  act(hunt, { type: "drink", good: "Ox Draught" });
  assert.deepEqual([damage() - before, hero.pack.length, hunt.battle?.round], [18, 1, 2]);
  assert.match(
    reasonOf(() => act(hunt, { type: "drink", good: "Owl Draught" })),
    /one potion/,
  );
  assert.deepEqual([hero.pack.length, hunt.battle?.round], [1, 2]);
  assert.equal(only("potion-ended", range(9).flatMap(() => act(hunt, { type: "guard" }))).length, 1);
  assert.equal(damage(), before);
});

Deno.test("changing equipment takes the turn, and only the hero whose turn it is may", () => {
  const hunt = fight("hero Ada warrior", "hero Bram warrior", "pack Ada Billhook", "pack Bram Billhook", "foe D Dummy");
  const billhook = good(hunt, "weapon", "Billhook");
  assert.equal(reasonOf(() => act(hunt, { type: "equip", good: billhook.name }, 1)), "It is Ada's turn.");
  act(hunt, { type: "equip", good: billhook.name });
  assert.deepEqual([hunt.heroes[0].hands, hunt.battle?.turn], [[billhook], 1]);
});

Deno.test("at the end of a round everyone standing recovers health, and heroes mana", () => {
  const hunt = fight(
    "hero Ada warrior level 60 health 200 mana 0",
    "hero Bram warrior health 0",
    "foe D Dummy health 100",
  );
  const events = act(hunt, { type: "guard" });
  const taken = only("hit", events)[0]?.damage ?? 0;
  assert.deepEqual(hunt.heroes.map(({ health, mana }) => [health, mana]), [[200 - taken + 8, 7], [0, 40]]);
  assert.equal(monsters(hunt)[0].health, 100 + 18);
});

Deno.test("at any two levels, the weakest blows outrun recovery on both sides", () => {
  const hunt = fight("hero Ada warrior", "foe D Dummy");
  const { table } = hunt.land;
  const armour = good(hunt, "armour", "Star Iron Plate");
  const potion = { good: good(hunt, "potion", "Hare Draught"), rounds: 9 };
  const levels = range(60).map((index) => index + 1);
  const heroes = table.classes.flatMap((heroClass) =>
    levels.map((level) => ({ ...bareHero(table, { name: "", heroClass }, level), armour, potion }))
  );
  const foes = ["black dragon", "gold scarab", "mirage"].flatMap((name) =>
    levels.map((level) => newMonster(hunt, table.species.get(name) ?? assert.fail(name), level))
  );
  const recovery = (full: number) => full * table.settings.healthRecovery / 100;
  for (const hero of heroes) {
    for (const monster of foes) {
      assert.ok(meanDamage(attackOdds(table, hero, monster)) > recovery(monster.fullHealth));
      assert.ok(meanDamage(blowOdds(table, monster, hero)) > recovery(fullHealth(table, hero)));
    }
  }
});

Deno.test("victory gives experience and gold, and the fallen rise with half their health", () => {
  const hunt = fight("gold 0", "hero Ada warrior", "hero Bram warrior health 0", "foe D Dummy health 1");
  attack(hunt);
  assert.deepEqual([hunt.battle, hunt.gold, hunt.position], [undefined, 18, { x: 1, y: 0 }]);
  assert.deepEqual(hunt.heroes.map(({ experience, health }) => [experience, health]), [[25, 60], [25, 30]]);
});

Deno.test("weak monsters give next to nothing", () => {
  const spoils = (level: number) => {
    const events = attack(fight("hero Ada warrior level 20", `foe D Dummy level ${level} health 1`));
    return [only("victory", events)[0].gold, only("experience", events)[0].amount];
  };
  assert.deepEqual([spoils(20), spoils(12)], [[86, 240], [9, 4]]);
});

Deno.test("defeat puts the party back a square, at half health and with half its gold", () => {
  const hunt = fight("gold 101", "hero Ada warrior health 1", "foe D Dummy level 60", "random 1");
  assert.equal(only("defeat", attack(hunt))[0].goldLost, 51);
  assert.deepEqual([hunt.battle, hunt.position, hunt.gold, hunt.heroes[0].health], [undefined, { x: 0, y: 0 }, 50, 30]);
});

Deno.test("fleeing takes the party back a square, or fails and costs the turn", () => {
  const outcomes = range(30).map((seed) => {
    const hunt = fight(`random ${seed}`, "hero Ada warrior", "foe D Dummy");
    act(hunt, { type: "flee" });
    return `${hunt.position.x} ${hunt.battle?.round}`;
  });
  assert.deepEqual([...new Set(outcomes)].sort(), ["0 undefined", "1 2"]);
});

Deno.test("a quick fight wins a trivial battle, and hands back a dangerous one", () => {
  const easy = fight("hero Ada warrior level 9", "foe A Wisp", "foe B Wisp");
  const hard = fight("hero Ada warrior", "foe D Dummy", "random 1");
  assert.deepEqual([easy, hard].map((hunt) => hunt.battle && isTrivial(hunt, hunt.battle)), [true, false]);
  assert.equal(only("victory", act(easy, { type: "quick" })).length, 1);
  act(hard, { type: "quick" });
  assert.ok(hard.battle && hard.heroes[0].health < 20);
  assert.match(reasonOf(() => act(hard, { type: "quick" })), /too badly hurt/);
});

Deno.test("the hits that a monster needs count its hardest blow", () => {
  const hunt = fight("hero Ada warrior health 23", "foe D Dummy");
  assert.equal(hitsToFell(hunt.land.table, monsters(hunt)[0], hunt.heroes[0]), 3);
});
