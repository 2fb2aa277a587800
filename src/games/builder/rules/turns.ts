import { BEHAVIOURS } from "./behaviours.ts";
import type { Emit } from "./events.ts";
import type { Colony } from "./state.ts";

/** Plays every turn up to `time`. That gives the same as single steps, and spends nothing on the empty ones. */
export function runUntil(colony: Colony, time: number, emit: Emit = () => {}): void {
  const { schedule } = colony;
  while (schedule.nextTime <= time) {
    colony.time = schedule.nextTime;
    const actor = schedule.takeNext();
    if (!colony.isAlive(actor)) continue;
    colony.setWaiting(actor, undefined);
    BEHAVIOURS.get(actor.entity.kind)?.(actor, colony, emit);
    if (colony.isAlive(actor)) colony.bookTurn(actor);
  }
  colony.time = time;
}
