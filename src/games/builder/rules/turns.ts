import { BEHAVIOURS } from "./behaviours.ts";
import type { Emit } from "./events.ts";
import type { Colony } from "./state.ts";
import { outcomeOf, STEP_TIME } from "./outcome.ts";

/**
 * Plays every turn up to `time`, or to the end of a game. That gives the same as single steps, and spends nothing on
 * the empty ones.
 */
export function runUntil(colony: Colony, time: number, emit: Emit = () => {}): void {
  const { terms, schedule } = colony;
  if (!terms) return takeTurns(colony, time, emit);
  while (colony.time < time && !outcomeOf(colony)) {
    const next = colony.time % STEP_TIME === 0 ? Math.min(schedule.nextTime, terms.time) : colony.time;
    takeTurns(colony, Math.min(time, Math.ceil(next / STEP_TIME) * STEP_TIME), emit);
  }
}

function takeTurns(colony: Colony, time: number, emit: Emit): void {
  const { schedule } = colony;
  while (schedule.nextTime <= time) {
    colony.time = schedule.nextTime;
    const actor = schedule.takeNext();
    if (!colony.isAlive(actor)) continue;
    const from = actor.cell;
    colony.setWaiting(actor, undefined);
    BEHAVIOURS.get(actor.entity.kind)?.(actor, colony, emit);
    if (colony.isAlive(actor)) colony.bookTurn(actor, actor.cell === from ? actor.rate : colony.stepTime(actor));
  }
  colony.time = time;
}
