import type { Emit } from "./events.ts";
import type { Odds } from "./odds.ts";
import { type Condition, conditionOf, type Fighter, type Hunt, isStanding } from "./state.ts";
import type { SpecialMove, Spell } from "./rule_table.ts";

interface Blow {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly odds: Odds;
  readonly by?: Spell | SpecialMove;
}

/** Rolls a blow. True if it landed and the target still stands, which is when a side effect can follow. */
export function strike({ random }: Hunt, { attacker, target, odds, by }: Blow, emit: Emit): boolean {
  if (!random.chance(odds.chance)) {
    emit({ type: "evaded", attacker, target, by });
    return false;
  }
  const damage = random.integer(odds.least, odds.most);
  emit({ type: "hit", attacker, target, by, damage, health: Math.max(0, target.health - damage) });
  wound(target, damage, emit);
  return isStanding(target);
}

export function wound(target: Fighter, damage: number, emit: Emit): void {
  target.health = Math.max(0, target.health - damage);
  if (isStanding(target)) return;
  target.conditions = [];
  if ("intent" in target) target.intent = undefined;
  emit({ type: "fell", fighter: target });
}

/** False if the target is already under that type, whose strength and rounds then stay as they were. */
export function afflict(target: Fighter, condition: Condition, emit: Emit): boolean {
  if (conditionOf(target, condition.type)) return false;
  target.conditions.push(condition);
  emit({ type: "afflicted", target, condition: condition.type });
  return true;
}
