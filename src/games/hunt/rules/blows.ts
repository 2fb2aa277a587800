import { fullHealth, percentOf } from "./attributes.ts";
import type { Emit } from "./events.ts";
import type { Odds } from "./odds.ts";
import type { Means } from "./party_events.ts";
import { AILMENTS, type Condition, conditionOf, type Fighter, type Hero, type Hunt, isStanding } from "./state.ts";
import type { RuleTable } from "./rule_table.ts";

interface Blow {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly odds: Odds;
  readonly by?: Means;
  /** The percent chance of double damage. */
  readonly critical?: number;
}

/** Rolls a blow, and gives its damage: 0 if it was evaded. */
export function strike({ random }: Hunt, { attacker, target, odds, by, critical = 0 }: Blow, emit: Emit): number {
  if (!random.chance(odds.chance)) {
    emit({ type: "evaded", attacker, target, by });
    return 0;
  }
  const isCritical = critical > 0 && random.chance(critical / 100);
  const damage = random.integer(odds.least, odds.most) * (isCritical ? 2 : 1);
  emit({ type: "hit", attacker, target, by, isCritical, damage, health: Math.max(0, target.health - damage) });
  wound(target, damage, emit);
  return damage;
}

export function wound(target: Fighter, damage: number, emit: Emit): void {
  target.health = Math.max(0, target.health - damage);
  if (isStanding(target)) return;
  target.conditions = [];
  if ("intent" in target) target.intent = undefined;
  emit({ type: "fell", fighter: target });
}

/** Damage that follows from another blow, and cannot be evaded. */
export function woundInPassing(type: "recoiled" | "splashed", target: Fighter, amount: number, emit: Emit): void {
  const damage = Math.round(amount);
  if (damage <= 0 || !isStanding(target)) return;
  emit({ type, target, damage, health: Math.max(0, target.health - damage) });
  wound(target, damage, emit);
}

export function heal(table: RuleTable, fighter: Fighter, health: number, emit: Emit): void {
  const amount = Math.min(Math.ceil(health), fullHealth(table, fighter) - fighter.health);
  if (amount <= 0) return;
  fighter.health += amount;
  emit({ type: "healed", fighter, amount, health: fighter.health });
}

export function raise(table: RuleTable, hero: Hero, percent: number, emit: Emit): void {
  hero.health = Math.ceil(percentOf(fullHealth(table, hero), Math.min(100, percent)));
  emit({ type: "rose", hero, health: hero.health });
}

/** False if the target is already under that type, whose strength and rounds then stay as they were. */
export function afflict(target: Fighter, condition: Condition, emit: Emit): boolean {
  if (conditionOf(target, condition.type)) return false;
  target.conditions.push(condition);
  emit({ type: "afflicted", target, condition: condition.type });
  return true;
}

/** Takes the place of any condition of that type. */
export function renew(target: Fighter, condition: Condition, emit: Emit): void {
  target.conditions = target.conditions.filter(({ type }) => type !== condition.type);
  afflict(target, condition, emit);
}

export function isAilment({ type }: Condition): boolean {
  return AILMENTS.some((ailment) => ailment === type);
}

export function cure(hero: Hero, emit: Emit): void {
  if (!hero.conditions.some(isAilment)) return;
  hero.conditions = hero.conditions.filter((condition) => !isAilment(condition));
  emit({ type: "cured", target: hero });
}
