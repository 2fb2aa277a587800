/** A world is its own first map, and holds the others. */

import type { Size } from "../base/geometry.ts";
import { sum } from "../base/numbers.ts";
import { mapKind } from "./kinds.ts";
import { type Item, NO_VALUES } from "./schema.ts";
import { MOST_SIDE, World } from "./world.ts";

export const MOST_MAPS = 256;
/** In all maps together. */
export const MOST_CELLS = MOST_SIDE * MOST_SIDE;

export function allMaps(world: World): World[] {
  return [world, ...world.maps];
}

/** For reading a map's fields, which a first map without a `map` line has too. */
export function headerOf(map: World): Item {
  return map.header ?? { kind: mapKind(), name: "", values: NO_VALUES };
}

/** All grass, and written as rows. */
export function newMap(name: string, width: number, height: number): World {
  const map = new World(width, height);
  map.header = { ...headerOf(map), name };
  map.layout = { ...map.layout, form: "rows" };
  return map;
}

/** Whether the world stays within its limits with one more map of that size, or with it in place of `replaced`. */
export function roomFor(world: World, { width, height }: Size, replaced?: World): boolean {
  const others = allMaps(world).filter((map) => map !== replaced);
  return others.length < MOST_MAPS && sum(others.map(({ tiles }) => tiles.length)) + width * height <= MOST_CELLS;
}
