import { clamp, sum } from "../../../base/numbers.ts";
import {
  armourOf,
  attackOf,
  damageOf,
  defenceOf,
  evasionOf,
  fullHealth,
  percentOf,
  type Range,
  spellBonusOf,
} from "./attributes.ts";
import { type Battle, conditionOf, type Fighter, type Hero, type Hunt, isStanding, type Monster } from "./state.ts";
import type { RuleTable, SpecialMove, Spell } from "./rule_table.ts";

/** Flight is never hopeless, and never sure. */
const LEAST_TO_FLEE = 0.1;
const MOST_TO_FLEE = 0.95;

/** A blow before it is struck. The battle rolls these same figures, so what is shown is what happens. */
export interface Odds extends Range {
  /** To hit, from 0 to 1. */
  readonly chance: number;
}

export function attackOdds(table: RuleTable, hero: Hero, monster: Monster): Odds {
  const damage = dealt(table, monster, attackOf(table, hero) - defenceOf(table, monster));
  return { chance: 1 - evasionOf(table, monster), least: damage, most: damage };
}

/** A spell passes through defence, and is harder to dodge than a weapon. */
export function spellOdds(table: RuleTable, hero: Hero, spell: Spell, monster: Monster): Odds {
  const { spellDodge, weaknessDamage } = table.settings;
  const weakness = monster.species.weakness === spell.element ? weaknessDamage : 100;
  const percent = percentOf(100 + spellBonusOf(table, hero), weakness);
  return {
    chance: 1 - percentOf(evasionOf(table, monster), spellDodge),
    least: dealt(table, monster, percentOf(spell.least, percent)),
    most: dealt(table, monster, percentOf(spell.most, percent)),
  };
}

/** A monster's plain attack, or one of its moves that strike. */
export function blowOdds(table: RuleTable, monster: Monster, hero: Hero, move?: SpecialMove): Odds {
  const { least, most } = damageOf(table, monster);
  const percent = percentOf(move?.power ?? 100, conditionOf(hero, "guard")?.strength ?? 100);
  const through = (damage: number): number => dealt(table, hero, percentOf(damage - armourOf(hero), percent));
  return { chance: 1 - evasionOf(table, hero), least: through(least), most: through(most) };
}

/** The fewest plain attacks in which the monster could fell the hero. */
export function hitsToFell(table: RuleTable, monster: Monster, hero: Hero): number {
  return Math.ceil(hero.health / blowOdds(table, monster, { ...hero, conditions: [] }).most);
}

export function meanDamage({ chance, least, most }: Odds): number {
  return chance * (least + most) / 2;
}

/** From 0 to 1. A nimble hero finds a way out of a fight with slow monsters. */
export function fleeChance(table: RuleTable, hero: Hero, battle: Battle): number {
  const quickest = Math.max(...battle.monsters.filter(isStanding).map((monster) => evasionOf(table, monster)));
  return clamp(table.settings.fleeChance / 100 + evasionOf(table, hero) - quickest, LEAST_TO_FLEE, MOST_TO_FLEE);
}

/** Whether plain attacks should win at a cost of under a third of the party's health. */
export function isTrivial({ land: { table }, heroes }: Hunt, battle: Battle): boolean {
  const standing = heroes.filter(isStanding);
  let [rounds, cost] = [0, 0];
  for (const monster of battle.monsters.filter(isStanding)) {
    rounds += monster.health / sum(standing.map((hero) => meanDamage(attackOdds(table, hero, monster))));
    cost += rounds * sum(standing.map((hero) => meanDamage(blowOdds(table, monster, hero)))) / standing.length;
  }
  return !battle.lair && cost < sum(standing.map(({ health }) => health)) / 3;
}

function dealt(table: RuleTable, target: Fighter, damage: number): number {
  return Math.max(Math.round(damage), Math.ceil(percentOf(fullHealth(table, target), table.settings.minimumDamage)));
}
