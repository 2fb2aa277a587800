import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { atLevel, evasionOf, experienceNeeded } from "../../../../src/games/hunt/rules/attributes.ts";
import { nameRefusal, newHunt } from "../../../../src/games/hunt/rules/new_game.ts";
import { attack, campaign, fight, game, monsters, only, picture } from "../support.ts";

const { table } = campaign;
const [warrior, sorcerer, paladin] = table.classes.map(({ growth }) => growth);

Deno.test("a new party has the names and classes that were chosen, at full health and with their kits", () => {
  const party = table.classes.map((heroClass) => ({ name: `The ${heroClass.name}`, heroClass }));
  const { heroes } = newHunt(campaign, party, Random.fromSeed(1));
  assert.deepEqual(heroes.map(({ name, level, health, mana }) => [name, level, health, mana]), [
    ["The warrior", 1, 60, 40],
    ["The sorcerer", 1, 50, 60],
    ["The paladin", 1, 50, 50],
  ]);
  assert.ok(heroes.every(({ hands, armour, pack }) => hands.length === 1 && armour && pack.length === 1));
  assert.deepEqual(heroes[1].spells.map(({ name }) => name), ["Ember"]);
});

Deno.test("a hero's name is neither empty nor another hero's", () => {
  assert.match(nameRefusal(" ", []) ?? "", /needs a name/);
  assert.match(nameRefusal("ada", ["Ada"]) ?? "", /already/);
  assert.equal(nameRefusal("龍", ["Ada"]), undefined);
});

Deno.test("each class favours its two attributes, and each kind of monster its one", () => {
  assert.ok(Math.min(warrior.strength.upper, paladin.strength.upper) > sorcerer.strength.upper);
  assert.ok(Math.min(sorcerer.dexterity.upper, paladin.dexterity.upper) > warrior.dexterity.upper);
  assert.ok(Math.min(warrior.agility.upper, sorcerer.agility.upper) > paladin.agility.upper);
  const { dragon, exoskeleton, spirit } = table.kinds;
  assert.ok(dragon.most.upper > Math.max(exoskeleton.most.upper, spirit.most.upper));
  assert.ok(exoskeleton.defence.upper > Math.max(dragon.defence.upper, spirit.defence.upper));
  assert.ok(spirit.dodge.upper > Math.max(dragon.dodge.upper, exoskeleton.dodge.upper));
});

Deno.test("every attribute rises evenly from its lower bound to its upper one, and no further", () => {
  const all = [warrior, sorcerer, paladin, ...Object.values(table.kinds)].flatMap((each) => Object.values(each));
  for (const growth of all) {
    const values = range(61).map((index) => atLevel(table, growth, index + 1));
    assert.deepEqual([values[0], values[59], values[60]], [growth.lower, growth.upper, growth.upper]);
    const step = (growth.upper - growth.lower) / 59;
    for (const level of range(59)) assert.ok(Math.abs(values[level + 1] - values[level] - step) <= 1);
  }
});

Deno.test("a hero stops growing at the top level", () => {
  const hunt = fight("hero Ada warrior level 59 experience 900000", "foe D Dummy level 59 health 1");
  assert.equal(only("level-up", attack(hunt))[0].level, 60);
  assert.deepEqual([hunt.heroes[0].level, hunt.heroes[0].experience, hunt.heroes[0].health], [60, 0, 420]);
  assert.equal(experienceNeeded(table, 60), undefined);
});

Deno.test("agility and dodge give a chance to evade, up to the cap", () => {
  const evasion = (line: string) => evasionOf(table, game(picture("="), line).heroes[0]);
  assert.equal(evasion("hero Ada warrior"), 0.04);
  assert.equal(evasion('hero Ada warrior level 60 potion "Hare Draught" 5'), 0.35);
  const hunt = fight("hero Ada warrior", "monster Blur spirit dodge 900", "foe Blur Blur");
  assert.equal(evasionOf(table, monsters(hunt)[0]), 0.35);
});
