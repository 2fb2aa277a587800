/** What each kind does when its turn comes. */

import type { Point } from "../../../base/geometry.ts";
import { minBy } from "../../../base/numbers.ts";
import { newEntity } from "../../../world/new_items.ts";
import { type EntityKind, wholeOf } from "../../../world/schema.ts";
import type { Actor } from "./actor.ts";
import { BLACKSMITH, BLOB, MINER, ORE, QUAKE, VEIN } from "./kinds.ts";
import type { Colony } from "./state.ts";

/** A greater reach counts as this, so that no file can make a turn slow. */
const MOST_REACH = 32;
const QUAKE_TIME = 1100;
const BLOB_HASTE = 4;

interface Behaviour {
  /** For a kind that has no `rate` field. */
  readonly rate?: number;
  act(actor: Actor, colony: Colony): void;
}

export const BEHAVIOURS: ReadonlyMap<EntityKind, Behaviour> = new Map<EntityKind, Behaviour>([
  [MINER, { act: (miner, colony) => miner.ore < limitOf(miner) ? fetchOre(miner, colony) : deliver(miner, colony) }],
  [VEIN, { act: yieldOre }],
  [ORE, { act: hatch }],
  [BLOB, { act: huntVein }],
  [QUAKE, { rate: QUAKE_TIME, act: (quake, colony) => colony.remove(quake) }],
  [BLACKSMITH, { act: reopenVeins }],
]);

function limitOf({ entity }: Actor): number {
  return Math.max(1, wholeOf(entity, "limit"));
}

function walk(miner: Actor, goal: EntityKind, colony: Colony): void {
  colony.stepToward(miner, goal);
  if (miner.waitsFor) colony.squeezeToward(miner, goal);
}

function fetchOre(miner: Actor, colony: Colony): void {
  const ore = colony.beside(miner, ORE);
  if (!ore) return walk(miner, ORE, colony);
  colony.remove(ore, "mined");
  miner.ore++;
}

function deliver(miner: Actor, colony: Colony): void {
  const blacksmith = colony.beside(miner, BLACKSMITH);
  if (!blacksmith) return walk(miner, BLACKSMITH, colony);
  blacksmith.ore += miner.ore;
  colony.delivered += miner.ore;
  miner.ore = 0;
  colony.report("delivered", blacksmith);
}

function yieldOre({ entity: vein }: Actor, colony: Colony): void {
  const reach = Math.min(MOST_REACH, wholeOf(vein, "reach"));
  const free: Point[] = [];
  for (let y = vein.y - reach; y <= vein.y + reach; y++) {
    const across = reach - Math.abs(y - vein.y);
    for (let x = vein.x - across; x <= vein.x + across; x++) if (colony.isFree(x, y)) free.push({ x, y });
  }
  if (free.length === 0) return;
  const { x, y } = colony.random.pick(free);
  colony.add(newEntity(ORE, x, y, colony.random), "appeared");
}

function hatch(ore: Actor, colony: Colony): void {
  const blob = newEntity(BLOB, ore.entity.x, ore.entity.y, colony.random);
  colony.remove(ore);
  colony.add({ ...blob, values: { rate: Math.round(ore.rate / BLOB_HASTE) } }, "hatched");
}

function huntVein(blob: Actor, colony: Colony): void {
  const vein = colony.beside(blob, VEIN);
  if (!vein) return colony.stepToward(blob, VEIN);
  colony.remove(blob);
  colony.remove(vein);
  colony.ruins.push(vein.entity);
  colony.add(newEntity(QUAKE, vein.entity.x, vein.entity.y, colony.random), "destroyed");
}

function reopenVeins(blacksmith: Actor, colony: Colony): void {
  const { x, y } = blacksmith.entity;
  while (blacksmith.ore >= limitOf(blacksmith)) {
    const clear = colony.ruins.filter((ruin) => colony.isFree(ruin.x, ruin.y));
    const ruin = minBy(clear, (vein) => Math.abs(vein.x - x) + Math.abs(vein.y - y));
    if (!ruin) return;
    blacksmith.ore -= limitOf(blacksmith);
    colony.ruins.splice(colony.ruins.indexOf(ruin), 1);
    colony.add(ruin, "reopened");
  }
}
