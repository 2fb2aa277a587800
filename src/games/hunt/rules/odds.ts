import { clamp, sum } from "../../../base/numbers.ts";
import {
  armourOf,
  attackOf,
  baseHealth,
  damageOf,
  defenceOf,
  evasionOf,
  healthShare,
  isResistant,
  percentOf,
  phaseOf,
  type Range,
  spellBonusOf,
  strengthOf,
  traitOf,
  weaknessOf,
} from "./attributes.ts";
import { type Battle, conditionOf, type Fighter, type Hero, type Hunt, isStanding, type Monster } from "./state.ts";
import type { RuleTable, Skill, SpecialMove, Spell } from "./rule_table.ts";
import type { Element } from "./words.ts";

/** Flight is never hopeless, and never sure. */
const LEAST_TO_FLEE = 0.1;
const MOST_TO_FLEE = 0.95;

/** Shares of full health: at which a finishing blow deals double, and at which fury counts. */
const FINISHING_SHARE = 1 / 3;
const FURY_SHARE = 0.5;
const RESISTED = 50;

/** Each takes its strength off the blows that a hero gets. */
const SHELTERS = ["ward", "cover", "taunt"] as const;

/** A blow before it is struck. The battle rolls these same figures, so what is shown is what happens. */
export interface Odds extends Range {
  /** To hit, from 0 to 1. */
  readonly chance: number;
}

/** A plain attack, or a skill that strikes with the hero's weapons. */
export function attackOdds(table: RuleTable, hero: Hero, monster: Monster, skill?: Skill): Odds {
  const pierces = skill?.effect === "pierce";
  const finishes = skill?.effect === "finish" && healthShare(table, monster) <= FINISHING_SHARE;
  const percent = percentOf((skill?.power ?? 100) * (finishes ? 2 : 1), phaseOf(monster)?.weapons ?? 100);
  const through = attackOf(table, hero) - (pierces ? 0 : defenceOf(table, monster));
  const bonus = damagePercent(table, hero, monster, elementOf(hero, monster, skill));
  const damage = dealt(table, monster, percentOf(through, percentOf(percent, bonus)));
  return { chance: pierces ? 1 : 1 - evasionOf(table, monster), least: damage, most: damage };
}

/** A spell passes through defence, and is harder to dodge than a weapon. */
export function spellOdds(table: RuleTable, hero: Hero, spell: Spell, monster: Monster): Odds {
  return magicOdds(table, hero, monster, spell, 100 + spellBonusOf(table, hero));
}

/** A blast is a spell whose damage is the hero's whole spell bonus, so that it is never outgrown. */
export function skillOdds(table: RuleTable, hero: Hero, skill: Skill, monster: Monster): Odds {
  if (skill.effect !== "blast") return attackOdds(table, hero, monster, skill);
  const bonus = spellBonusOf(table, hero);
  return magicOdds(table, hero, monster, { least: bonus, most: bonus, element: skill.element }, skill.power);
}

/** That of the skill, or else of a weapon. Of two weapons, the one that the monster fears counts. */
export function elementOf({ hands }: Hero, monster: Monster, skill?: Skill): Element | undefined {
  if (skill?.element || skill?.effect === "blast") return skill.element;
  const [first, second] = [hands[0]?.element, hands[1]?.element];
  return second && (!first || second === weaknessOf(monster)) ? second : first;
}

/** A monster's plain attack, or one of its moves that strike. */
export function blowOdds(table: RuleTable, monster: Monster, hero: Hero, move?: SpecialMove): Odds {
  const { least, most } = damageOf(table, monster);
  const guarded = move?.effect === "pounce" ? 100 : conditionOf(hero, "guard")?.strength ?? 100;
  const resisted = move && isResistant(hero, move.effect) ? RESISTED : 100;
  const shelter = SHELTERS.reduce((left, type) => percentOf(left, 100 - strengthOf(hero, type)), resisted);
  const percent = percentOf(percentOf(move?.power ?? 100, guarded), percentOf(shelter, 100 + traitOf(hero, "takes")));
  const armour = armourOf(hero);
  const through = (damage: number): number => dealt(table, hero, percentOf(Math.max(0, damage - armour), percent));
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

function magicOdds(
  table: RuleTable,
  hero: Hero,
  monster: Monster,
  { least, most, element }: Range & { readonly element: Element | undefined },
  power: number,
): Odds {
  const percent = percentOf(
    percentOf(power, damagePercent(table, hero, monster, element)),
    phaseOf(monster)?.spells ?? 100,
  );
  return {
    chance: 1 - percentOf(evasionOf(table, monster), table.settings.spellDodge),
    least: dealt(table, monster, percentOf(least, percent)),
    most: dealt(table, monster, percentOf(most, percent)),
  };
}

/** What gear, conditions and a weakness make of any damage that the hero deals. */
function damagePercent(table: RuleTable, hero: Hero, monster: Monster, element: Element | undefined): number {
  const fury = healthShare(table, hero) <= FURY_SHARE ? traitOf(hero, "fury") : 0;
  const bonus = traitOf(hero, "deals") + fury + strengthOf(hero, "strong") + strengthOf(monster, "exposed");
  const percent = percentOf(Math.max(0, 100 + bonus), 100 - strengthOf(hero, "weak"));
  return element && element === weaknessOf(monster) ? percentOf(percent, table.settings.weaknessDamage) : percent;
}

function dealt(table: RuleTable, target: Fighter, damage: number): number {
  return Math.max(Math.round(damage), Math.ceil(percentOf(baseHealth(table, target), table.settings.minimumDamage)));
}
