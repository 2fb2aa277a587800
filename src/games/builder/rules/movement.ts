import type { EntityKind } from "../../../world/schema.ts";
import type { Actor } from "./actor.ts";
import type { Emit } from "./events.ts";
import { SOLID } from "./occupancy.ts";
import type { Colony } from "./state.ts";

/** Takes one step to the nearest of a kind, or waits if there is no way. */
export function stepToward(actor: Actor, kind: EntityKind, colony: Colony, emit: Emit): void {
  const next = colony.destinations.get(kind)?.routers.round.nextStep(actor.cell, colony.time);
  if (next === undefined) return colony.setWaiting(actor, kind);
  const meal = colony.actors.get(next);
  if (meal) emit(colony.eventAt(colony.remove(meal), "eaten"));
  colony.move(actor, next);
}

/**
 * For one that waits only because others wait too, as on a narrow bridge, where they would all stand for ever. It walks
 * up to them, queues behind those on the same errand, and changes places with any other.
 */
export function squeezeToward(actor: Actor, kind: EntityKind, colony: Colony): void {
  const next = colony.destinations.get(kind)?.routers.past.nextStep(actor.cell, colony.time);
  if (next === undefined) return;
  const other = colony.actors.get(next);
  if (other && (other.waitsFor === kind || colony.occupancy.cells[actor.cell] === SOLID)) return;
  colony.move(actor, next);
}
