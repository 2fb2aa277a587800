/** What the store buys, and where it can go. */

import type { Point } from "../../../base/geometry.ts";
import { usualName } from "../../../world/new_items.ts";
import { type EntityKind, type Values, wholeOf } from "../../../world/schema.ts";
import { costOf, ROAD_COST } from "./ground.ts";
import { BARRICADE, BLACKSMITH, BURROW, MINER } from "./kinds.ts";
import { SOLID } from "./occupancy.ts";
import type { Colony } from "./state.ts";
import type { Ware } from "./terms.ts";

/** A road over water costs so many roads. */
export const BRIDGE_PRICE = 3;
/** Nothing is built this many steps from a burrow, or nearer. */
const BURROW_CLEARANCE = 2;
const WALL_STRENGTH = 3;

/** None has a random value, so what a price buys is known. */
const BOUGHT: Readonly<Record<Exclude<Ware, "road">, readonly [EntityKind, Values]>> = {
  miner: [MINER, { limit: 2, rate: 800 }],
  wall: [BARRICADE, { strength: WALL_STRENGTH }],
  blacksmith: [BLACKSMITH, { limit: 30, rate: 3000 }],
};

function isWater({ world }: Readonly<Colony>, { x, y }: Point): boolean {
  return world.tileAt(x, y).toLowerCase() === "water";
}

export function priceAt(colony: Readonly<Colony>, ware: Ware, place: Point): number {
  return (colony.terms?.prices[ware] ?? 0) * (ware === "road" && isWater(colony, place) ? BRIDGE_PRICE : 1);
}

/** Why a ware cannot go to a place in the world. */
export function buildingRefusal(colony: Readonly<Colony>, ware: Ware, place: Point): string | undefined {
  const price = priceAt(colony, ware, place);
  if (price === 0) return `No ${ware} is for sale here.`;
  if (isNearBurrow(colony, place)) return "That is too near a burrow.";
  const refusal = ware === "road" ? roadRefusal(colony, place) : siteRefusal(colony, ware, place);
  return refusal ?? (price > colony.store ? `That costs ${price} ore, and the store has ${colony.store}.` : undefined);
}

export function build(colony: Colony, ware: Ware, place: Point): void {
  const { x, y } = place;
  colony.store -= priceAt(colony, ware, place);
  if (ware === "road") return colony.pave(place, isWater(colony, place) ? "bridge" : "road");
  const [[kind, values], worn] = [BOUGHT[ware], colony.actorAt(x, y)];
  if (worn) colony.remove(worn);
  colony.add({ kind, name: usualName(kind, x, y), x, y, values });
}

export function isNearBurrow(colony: Readonly<Colony>, place: Point): boolean {
  return colony.near(place, BURROW, BURROW_CLEARANCE).length > 0;
}

function siteRefusal(colony: Readonly<Colony>, ware: Ware, { x, y }: Point): string | undefined {
  const there = colony.entityAt(x, y);
  if (ware === "wall" && there?.kind === BARRICADE) {
    return wholeOf(there, "strength") < WALL_STRENGTH ? undefined : "This wall is whole.";
  }
  if (there) return "Something is in the way.";
  if (!colony.isFree(x, y)) return "Nothing can stand there.";
  return colony.ruins.some((ruin) => ruin.x === x && ruin.y === y) ? "A vein may reopen there." : undefined;
}

function roadRefusal(colony: Readonly<Colony>, place: Point): string | undefined {
  const [{ world, occupancy }, { x, y }] = [colony, place];
  const cell = occupancy.cellAt(x, y);
  if (costOf(world.tileAt(x, y)) === ROAD_COST) return "There is a road already.";
  if (occupancy.cells[cell] !== SOLID) return undefined;
  if (!isWater(colony, place) || colony.entityAt(x, y)) return "No road can go there.";
  const hasBank = occupancy.steps.some((step) => occupancy.cells[cell + step] !== SOLID);
  return hasBank ? undefined : "A bridge has to begin at a bank.";
}
