import { type EntityKind, wholeOf } from "../../../world/schema.ts";
import type { Actor } from "./actor.ts";
import type { Emit } from "./events.ts";
import { UNREACHABLE } from "./goals.ts";
import { BARRICADE, VEIN } from "./kinds.ts";
import { HOLDS_ORE, SOLID } from "./occupancy.ts";
import type { Colony } from "./state.ts";

/** Takes one step to the nearest of a kind, or waits if there is no way. */
export function stepToward(actor: Actor, kind: EntityKind, colony: Colony, emit: Emit): void {
  const next = colony.destinations.get(kind)?.routers.round.nextStep(actor.cell, colony.time);
  if (next === undefined) return colony.setWaiting(actor, kind);
  stepTo(actor, next, colony, emit);
}

/** For a blob that finds no way round. It goes straight for the nearest vein, and bursts on a barricade in its way. */
export function besiege(blob: Actor, colony: Colony, emit: Emit): void {
  const { occupancy } = colony;
  const { distances } = colony.destinations.get(VEIN)!.goals;
  const around = occupancy.steps.map((step) => blob.cell + step);
  const least = Math.min(...around.map((cell) => distances[cell]));
  if (least === UNREACHABLE) return;
  const ahead = around.filter((cell) => distances[cell] === least);
  const wall = ahead.map((cell) => colony.actors.get(cell)).find((actor) => actor?.entity.kind === BARRICADE);
  if (wall) return burstOn(wall, blob, colony, emit);
  const next = ahead.find((cell) => occupancy.isOpen(cell, HOLDS_ORE));
  if (next !== undefined) stepTo(blob, next, colony, emit);
}

function burstOn(wall: Actor, blob: Actor, colony: Colony, emit: Emit): void {
  const strength = wholeOf(wall.entity, "strength") - 1;
  colony.remove(blob);
  colony.remove(wall);
  if (strength > 0) colony.add({ ...wall.entity, values: { strength } });
  emit(colony.eventAt(wall, strength > 0 ? "burst" : "breached"));
}

function stepTo(actor: Actor, next: number, colony: Colony, emit: Emit): void {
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
