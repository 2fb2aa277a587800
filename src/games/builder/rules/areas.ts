/** The sets of cells that the tools work on. */

import { contains, type Point, pointsBetween, type Rect, rect } from "../../../base/geometry.ts";
import { range, sum } from "../../../base/numbers.ts";
import { cellKey, type World } from "../../../world/world.ts";

/** Cells side by side in one row, from its point to the right. */
export interface Span extends Point {
  readonly length: number;
}

export interface Area {
  /** They do not overlap. */
  readonly spans: readonly Span[];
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

/** The cells that are joined to `from` and have its tile, found a span at a time. */
export function floodFrom(world: World, from: Point, stopsAtEntities: boolean): Area {
  const { width, height, tiles } = world;
  const [OPEN, TAKEN] = [1, 2];
  const tile = world.tileAt(from.x, from.y);
  const stateOfTile = Uint8Array.from(world.tileWords, (word) => word === tile ? OPEN : 0);
  const states = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) states[cell] = stateOfTile[tiles[cell]];
  if (stopsAtEntities) { for (const { x, y } of world.entities()) states[y * width + x] = 0; }
  const spans: Span[] = [];
  const seeds = [from.y * width + from.x];
  const seedRow = (start: number, end: number): void => {
    for (let cell = start; cell < end; cell++) {
      if (states[cell] === OPEN && (cell === start || states[cell - 1] !== OPEN)) seeds.push(cell);
    }
  };
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (states[seed] !== OPEN) continue;
    const y = Math.floor(seed / width);
    let [start, end] = [seed, seed + 1];
    while (start > y * width && states[start - 1] === OPEN) start--;
    while (end < (y + 1) * width && states[end] === OPEN) end++;
    states.fill(TAKEN, start, end);
    spans.push({ x: start - y * width, y, length: end - start });
    if (y > 0) seedRow(start - width, end - width);
    if (y < height - 1) seedRow(start + width, end + width);
  }
  return { spans, has: (x, y) => states[y * width + x] === TAKEN };
}
