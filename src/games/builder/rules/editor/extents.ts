/** Entities that stand for a rectangle, such as a region. */

import { contains, type Point, type Rect, rect } from "../../../../base/geometry.ts";
import { minBy } from "../../../../base/numbers.ts";
import { type Entity, type Kind, wholeOf } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";

export function hasExtent({ fields }: Kind): boolean {
  return ["width", "height"].every((side) => fields.some(({ key }) => key === side));
}

/** One cell, for an entity that has none. */
export function extentOf(entity: Entity): Rect {
  const { kind, x, y } = entity;
  return hasExtent(kind) ? rect(x, y, wholeOf(entity, "width"), wholeOf(entity, "height")) : rect(x, y, 1, 1);
}

export function withExtent(entity: Entity, { x, y, width, height }: Rect): Entity {
  const old = extentOf(entity);
  const isSameSize = old.width === width && old.height === height;
  return { ...entity, x, y, values: isSameSize ? entity.values : { ...entity.values, width, height } };
}

/** What a click on a cell means: its entity, or else the area whose corner it is. */
export function markerAt(map: World, { x, y }: Point): Entity | undefined {
  return map.entityAt(x, y) ?? map.areaAt(x, y);
}

/** The smallest of those that hold the cell. */
export function areaAround(areas: readonly Entity[], { x, y }: Point): Entity | undefined {
  const around = areas.filter((area) => contains(extentOf(area), x, y));
  return minBy(around, (area) => extentOf(area).width * extentOf(area).height);
}
