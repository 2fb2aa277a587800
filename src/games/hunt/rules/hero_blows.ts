/** A hero's blow and all that follows from it: an element, a broken move, the traits of gear, and a boss's thorns. */

import { percentOf, phaseOf, traitOf } from "./attributes.ts";
import { afflict, heal, strike, woundInPassing } from "./blows.ts";
import type { Emit } from "./events.ts";
import { attackOdds, elementOf, type Odds, skillOdds, spellOdds } from "./odds.ts";
import type { RuleTable, Skill, Spell } from "./rule_table.ts";
import { type Battle, type Hero, type Hunt, isStanding, LAST_FULL_ROUND, type Monster } from "./state.ts";
import type { Element } from "./words.ts";

/** The element of a weapon or a skill is weaker than a spell's, and passes sooner. */
const LESSER_ELEMENT = { strength: 20, rounds: 2 };

export interface HeroTurn {
  readonly hunt: Hunt;
  readonly battle: Battle;
  readonly hero: Hero;
}

/** Without `by` it is a plain attack. */
export function oddsOf(table: RuleTable, hero: Hero, monster: Monster, by?: Spell | Skill): Odds {
  if (!by) return attackOdds(table, hero, monster);
  return by.type === "spell" ? spellOdds(table, hero, by, monster) : skillOdds(table, hero, by, monster);
}

export function isMagic(by: Spell | Skill | undefined): boolean {
  return by?.type === "spell" || by?.effect === "blast";
}

export function blowElement(hero: Hero, monster: Monster, by?: Spell | Skill): Element | undefined {
  return by?.type === "spell" ? by.element : elementOf(hero, monster, by);
}

/** The percentage of such a blow's damage that comes back to the hero. */
export function recoilOf(monster: Monster, by?: Spell | Skill): number {
  return phaseOf(monster)?.[isMagic(by) ? "mirror" : "thorns"] ?? 0;
}

/** Gives the damage: 0 if it was evaded. */
export function strikeMonster(turn: HeroTurn, target: Monster, by: Spell | Skill | undefined, emit: Emit): number {
  const { hunt, hero } = turn;
  const odds = oddsOf(hunt.land.table, hero, target, by);
  const damage = strike(hunt, { attacker: hero, target, odds, by, critical: traitOf(hero, "critical") }, emit);
  if (damage === 0) return 0;
  if (isStanding(target)) putUnderElement(hero, target, by, emit);
  useTraits(turn, target, damage, !by?.hitsAll, emit);
  // It never fells, so that a battle is not won and lost by one blow.
  woundInPassing("recoiled", hero, Math.min(hero.health - 1, percentOf(damage, recoilOf(target, by))), emit);
  return damage;
}

/** The monster loses its turn, and any move that it has announced. */
export function stagger(monster: Monster, emit: Emit): void {
  emit(monster.intent ? { type: "move-broken", monster, move: monster.intent.move } : { type: "stunned", monster });
  [monster.intent, monster.isStaggered] = [undefined, true];
}

function putUnderElement(hero: Hero, target: Monster, by: Spell | Skill | undefined, emit: Emit): void {
  const type = blowElement(hero, target, by);
  if (!type) return;
  const force = by?.type === "spell" ? { strength: by.effect, rounds: by.rounds } : LESSER_ELEMENT;
  if (afflict(target, { type, ...force }, emit) && target.intent?.move.counter === type) stagger(target, emit);
}

function useTraits(
  { hunt, battle, hero }: HeroTurn,
  target: Monster,
  damage: number,
  splashes: boolean,
  emit: Emit,
): void {
  const splash = splashes ? percentOf(damage, traitOf(hero, "splash")) : 0;
  for (const other of battle.monsters) if (other !== target) woundInPassing("splashed", other, splash, emit);
  if (battle.round <= LAST_FULL_ROUND) heal(hunt.land.table, hero, percentOf(damage, traitOf(hero, "leech")), emit);
}
