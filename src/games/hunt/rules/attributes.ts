import { clamp, lerp, sum } from "../../../base/numbers.ts";
import { conditionOf, type ConditionType, type Fighter, type Hero, type Hunt, type Monster } from "./state.ts";
import type { Growth, HeroAttribute, MonsterAttribute, Phase, RuleTable, Skill, Species, Spell } from "./rule_table.ts";
import type { Element, MoveEffect, Trait } from "./words.ts";

/** The percentage of its mana that a spell or a skill costs, with any thrift. */
const LEAST_COST = 25;

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** The one formula for every attribute of every class and kind of monster. */
export function atLevel({ settings }: RuleTable, { lower, upper }: Growth, level: number): number {
  return Math.round(lerp(lower, upper, clamp((level - 1) / (settings.topLevel - 1), 0, 1)));
}

export function percentOf(value: number, percent: number): number {
  return value * percent / 100;
}

export function isHero(fighter: Fighter): fighter is Hero {
  return "heroClass" in fighter;
}

/** With the hero's potion and gear. For health and mana it is the full amount. */
export function attribute(table: RuleTable, hero: Hero, name: HeroAttribute): number {
  const boost = hero.potion?.good.attribute === name ? hero.potion.good.amount : 0;
  const worn = name === "health" || name === "mana" ? 0 : traitOf(hero, name);
  return Math.max(0, atLevel(table, hero.heroClass.growth[name], hero.level) + boost + worn);
}

/** What all that the hero wears and holds adds up to. */
export function traitOf({ hands, armour, trinket }: Hero, trait: Trait): number {
  let total = (armour?.traits.get(trait) ?? 0) + (trinket?.traits.get(trait) ?? 0);
  for (const { traits } of hands) total += traits.get(trait) ?? 0;
  return total;
}

export function isResistant({ hands, armour, trinket }: Hero, effect: MoveEffect): boolean {
  return armour?.resists === effect || trinket?.resists === effect || hands.some(({ resists }) => resists === effect);
}

export function manaCost(hero: Hero, { mana }: Spell | Skill): number {
  return Math.ceil(percentOf(mana, Math.max(LEAST_COST, 100 - traitOf(hero, "thrift"))));
}

export function phaseOf({ species, phases }: Monster): Phase | undefined {
  return phases > 0 ? species.phases[phases - 1] : undefined;
}

export function weaknessOf(monster: Monster): Element | undefined {
  return phaseOf(monster)?.weakness ?? monster.species.weakness;
}

/**
 * What the minimum damage and recovery are shares of. For a boss it is its health against one hero: a floor that grew
 * with the party would rise above what any weapon deals.
 */
export function baseHealth(table: RuleTable, fighter: Fighter): number {
  if (isHero(fighter) || !fighter.isBoss) return fullHealth(table, fighter);
  return clamp(speciesAttribute(table, fighter.species, fighter.level, "health"), 1, fighter.fullHealth);
}

export function fullHealth(table: RuleTable, fighter: Fighter): number {
  return isHero(fighter) ? attribute(table, fighter, "health") : fighter.fullHealth;
}

export function healthShare(table: RuleTable, fighter: Fighter): number {
  return fighter.health / fullHealth(table, fighter);
}

/** What an attack deals before defence. */
export function attackOf(table: RuleTable, hero: Hero): number {
  return attribute(table, hero, "strength") + sum(hero.hands.map(({ damage }) => damage));
}

/** A second shield adds nothing, or nobody would hold a weapon. */
export function armourOf(hero: Hero): number {
  return (hero.armour?.block ?? 0) + (hero.trinket?.block ?? 0) + Math.max(0, ...hero.hands.map(({ block }) => block));
}

/** The percentage by which the hero's spells exceed their range. */
export function spellBonusOf(table: RuleTable, hero: Hero): number {
  return attribute(table, hero, "dexterity") + (hero.trinket?.focus ?? 0) + sum(hero.hands.map(({ focus }) => focus));
}

/** Undefined at the top level. */
export function experienceNeeded({ settings }: RuleTable, level: number): number | undefined {
  return level < settings.topLevel ? levelWorth(settings.levelExperience, level) : undefined;
}

/** Experience and gold grow alike: `first` at level 1, and a fifth of that more with each level. */
export function levelWorth(first: number, level: number): number {
  return Math.round(first * (level + 4) / 5);
}

export function partyLevel({ heroes }: Hunt): number {
  return Math.round(sum(heroes.map(({ level }) => level)) / heroes.length);
}

export function speciesAttribute(table: RuleTable, species: Species, level: number, name: MonsterAttribute): number {
  const percent = name === "least" || name === "most" ? species.damage : species[name];
  return Math.round(percentOf(atLevel(table, table.kinds[species.kind][name], level), percent));
}

export function defenceOf(table: RuleTable, monster: Monster): number {
  const shelled = percentOf(lowered(table, monster, "defence", "fire"), 100 + strengthOf(monster, "shell"));
  return Math.round(shelled);
}

export function damageOf(table: RuleTable, monster: Monster): Range {
  const might = percentOf(percentOf(monster.might, 100 + monster.rage), phaseOf(monster)?.damage ?? 100);
  const end = (name: "least" | "most"): number => Math.round(percentOf(lowered(table, monster, name, "ice"), might));
  return { least: end("least"), most: end("most") };
}

/** The chance, from 0 to 1, that the fighter evades a blow. */
export function evasionOf(table: RuleTable, fighter: Fighter): number {
  const { evadeCap, evadePerAgility } = table.settings;
  if (isHero(fighter)) return Math.min(evadeCap, attribute(table, fighter, "agility") * evadePerAgility) / 100;
  const dodge = Math.min(evadeCap, speciesAttribute(table, fighter.species, fighter.level, "dodge"));
  return percentOf(dodge, 100 - strengthOf(fighter, "lightning")) / 100;
}

function lowered(table: RuleTable, monster: Monster, name: MonsterAttribute, by: ConditionType): number {
  return percentOf(speciesAttribute(table, monster.species, monster.level, name), 100 - strengthOf(monster, by));
}

export function strengthOf(fighter: Fighter, type: ConditionType): number {
  return conditionOf(fighter, type)?.strength ?? 0;
}
