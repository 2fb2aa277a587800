/** The sets of cells that the tools work on. */

import { contains, type Point, pointsBetween, type Rect, rect } from "../../../../base/geometry.ts";
import { range, sum } from "../../../../base/numbers.ts";
import { CLOSED, flood, FLOODED, statesByTile } from "../../../../world/flood.ts";
import { cellKey, type World } from "../../../../world/world.ts";

/** Cells side by side in one row, from its point to the right. */
export interface RowSpan extends Point {
  readonly length: number;
}

export interface Area {
  /** They do not overlap. */
  readonly spans: readonly RowSpan[];
  has(x: number, y: number): boolean;
}

export function cellCount({ spans }: Area): number {
  return sum(spans.map(({ length }) => length));
}

export function* cellsIn({ spans }: Area): Generator<Point> {
  for (const { x, y, length } of spans) for (let step = 0; step < length; step++) yield { x: x + step, y };
}

export function areaOfPoints(points: readonly Point[]): Area {
  const cells = new Map(points.map(({ x, y }) => [cellKey(x, y), { x, y, length: 1 }]));
  return { spans: [...cells.values()], has: (x, y) => cells.has(cellKey(x, y)) };
}

export function areaOfRect(box: Rect): Area {
  const spans = range(box.height).map((row) => ({ x: box.x, y: box.y + row, length: box.width }));
  return { spans, has: (x, y) => contains(box, x, y) };
}

export function rectBetween(a: Point, b: Point): Rect {
  return rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1);
}

export function outlineBetween(a: Point, b: Point): Area {
  const corners = [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
  return areaOfPoints(corners.flatMap((corner, index) => pointsBetween(corner, corners[(index + 1) % 4])));
}

/** The cells that are joined to `from` and have its tile. */
export function floodFrom(world: World, from: Point, stopsAtEntities: boolean): Area {
  const { width } = world;
  const states = statesByTile(world, (word) => word === world.tileAt(from.x, from.y));
  for (const { x, y } of stopsAtEntities ? world.entities() : []) states[y * width + x] = CLOSED;
  const spans: RowSpan[] = [];
  flood(states, width, [from.y * width + from.x], (start, end) => {
    spans.push({ x: start % width, y: Math.floor(start / width), length: end - start });
  });
  return { spans, has: (x, y) => states[y * width + x] === FLOODED };
}
