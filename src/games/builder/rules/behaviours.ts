/** What each kind does when its turn comes. */

import type { Point } from "../../../base/geometry.ts";
import { minBy } from "../../../base/numbers.ts";
import { newEntity } from "../../../world/new_items.ts";
import { type EntityKind, wholeOf } from "../../../world/schema.ts";
import type { Actor } from "./actor.ts";
import type { Emit } from "./events.ts";
import { BARRICADE, BLACKSMITH, BLOB, BURROW, MINER, ORE, QUAKE, VEIN } from "./kinds.ts";
import { besiege, squeezeToward, stepToward } from "./movement.ts";
import type { Colony } from "./state.ts";

/** A greater reach counts as this, so that no file can make a turn slow. */
const MOST_REACH = 32;
const BLOB_HASTE = 4;
/** In a game, ore this near to ore that is taken is as good as new, so a vein that is worked breeds no blobs. */
const WORKED_STEPS = 2;

type Behaviour = (actor: Actor, colony: Colony, emit: Emit) => void;

export const BEHAVIOURS: ReadonlyMap<EntityKind, Behaviour> = new Map<EntityKind, Behaviour>([
  [MINER, (miner, colony, emit) => (miner.ore < limitOf(miner) ? fetchOre : deliver)(miner, colony, emit)],
  [VEIN, yieldOre],
  [ORE, hatch],
  [BLOB, huntVein],
  [QUAKE, (quake, colony) => colony.remove(quake)],
  [BLACKSMITH, reopenVeins],
  [BURROW, sendBlob],
]);

function limitOf({ entity }: Actor): number {
  return Math.max(1, wholeOf(entity, "limit"));
}

function walk(miner: Actor, goal: EntityKind, colony: Colony, emit: Emit): void {
  stepToward(miner, goal, colony, emit);
  if (miner.waitsFor) squeezeToward(miner, goal, colony);
}

function fetchOre(miner: Actor, colony: Colony, emit: Emit): void {
  const ore = colony.beside(miner, ORE);
  if (!ore) return walk(miner, ORE, colony, emit);
  emit(colony.eventAt(colony.remove(ore), "mined"));
  miner.ore++;
  if (!colony.terms) return;
  for (const other of colony.near(ore.entity, ORE, WORKED_STEPS)) colony.add(colony.remove(other).entity);
}

function deliver(miner: Actor, colony: Colony, emit: Emit): void {
  const blacksmith = colony.beside(miner, BLACKSMITH);
  if (!blacksmith) return walk(miner, BLACKSMITH, colony, emit);
  blacksmith.ore += miner.ore;
  colony.delivered += miner.ore;
  colony.store += miner.ore;
  miner.ore = 0;
  emit(colony.eventAt(blacksmith, "delivered"));
}

function yieldOre({ entity: vein }: Actor, colony: Colony, emit: Emit): void {
  const reach = Math.min(MOST_REACH, wholeOf(vein, "reach"));
  const free: Point[] = [];
  for (let y = vein.y - reach; y <= vein.y + reach; y++) {
    const across = reach - Math.abs(y - vein.y);
    for (let x = vein.x - across; x <= vein.x + across; x++) if (colony.isFree(x, y)) free.push({ x, y });
  }
  if (free.length === 0) return;
  const { x, y } = colony.random.pick(free);
  const ore = newEntity(ORE, x, y, colony.random);
  emit(colony.eventAt(colony.add(colony.terms ? { ...ore, values: { rate: colony.terms.oreLife } } : ore), "appeared"));
}

function sendBlob({ entity, cell }: Actor, colony: Colony, emit: Emit): void {
  const { occupancy } = colony;
  const place = occupancy.steps.map((step) => occupancy.placeOf(cell + step)).find(({ x, y }) => colony.isFree(x, y));
  if (!place) return;
  const blob = newEntity(BLOB, place.x, place.y, colony.random);
  emit(colony.eventAt(colony.add({ ...blob, values: { rate: wholeOf(entity, "pace") } }), "emerged"));
}

function hatch(ore: Actor, colony: Colony, emit: Emit): void {
  const blob = newEntity(BLOB, ore.entity.x, ore.entity.y, colony.random);
  colony.remove(ore);
  emit(colony.eventAt(colony.add({ ...blob, values: { rate: Math.round(ore.rate / BLOB_HASTE) } }), "hatched"));
}

function huntVein(blob: Actor, colony: Colony, emit: Emit): void {
  const vein = colony.beside(blob, VEIN);
  if (!vein) {
    stepToward(blob, VEIN, colony, emit);
    if (blob.waitsFor && colony.countOf(BARRICADE) > 0) besiege(blob, colony, emit);
    return;
  }
  colony.remove(blob);
  colony.remove(vein);
  colony.ruins.push(vein.entity);
  emit(colony.eventAt(colony.add(newEntity(QUAKE, vein.entity.x, vein.entity.y, colony.random)), "destroyed"));
}

function reopenVeins(blacksmith: Actor, colony: Colony, emit: Emit): void {
  const { x, y } = blacksmith.entity;
  while (blacksmith.ore >= limitOf(blacksmith)) {
    const clear = colony.ruins.filter((ruin) => colony.isFree(ruin.x, ruin.y));
    const ruin = minBy(clear, (vein) => Math.abs(vein.x - x) + Math.abs(vein.y - y));
    if (!ruin) return;
    blacksmith.ore -= limitOf(blacksmith);
    colony.ruins.splice(colony.ruins.indexOf(ruin), 1);
    emit(colony.eventAt(colony.add(ruin), "reopened"));
  }
}
