/** How a world lies in one map of Tiled's: its maps side by side, and the numbers of its objects. */

import { type Rect, rect } from "../../../../base/geometry.ts";
import { sum } from "../../../../base/numbers.ts";
import { allMaps } from "../../../../world/maps.ts";
import type { Entity } from "../../../../world/schema.ts";
import { inFileOrder, type World } from "../../../../world/world.ts";

/** The type of the rectangle around a map. */
export const MAP_TYPE = "map";

const GAP = 2;

/** For each map. The first is at the top left, and the others follow on shelves, the tallest first. */
export function areasOf(world: World): Rect[] {
  const cells = sum(allMaps(world).map(({ width, height }) => (width + GAP) * (height + GAP)));
  const shelfWidth = Math.max(...allMaps(world).map(({ width }) => width), 1.5 * Math.sqrt(cells));
  const areas = new Map<World, Rect>();
  let [x, y, bottom] = [0, 0, 0];
  for (const map of [world, ...world.maps.toSorted((a, b) => b.height - a.height)]) {
    if (x + map.width > shelfWidth) [x, y] = [0, bottom + GAP];
    areas.set(map, rect(x, y, map.width, map.height));
    [x, bottom] = [x + map.width + GAP, Math.max(bottom, y + map.height)];
  }
  return allMaps(world).flatMap((map) => areas.get(map) ?? []);
}

/** An entity's object has its index here and one as its id. Those of the maps follow. */
export function numberedEntities(world: World): { entity: Entity; mapIndex: number }[] {
  return allMaps(world).flatMap((map, mapIndex) =>
    [...map.entities()].sort(inFileOrder).map((entity) => ({ entity, mapIndex }))
  );
}
