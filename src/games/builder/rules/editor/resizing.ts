import { contains, intersection, type Point, type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { type Entity, type Item, wholeOf } from "../../../../world/schema.ts";
import { cellKey, inFileOrder, MOST_SIDE, type World } from "../../../../world/world.ts";
import { paintedOutside } from "./clipboard.ts";
import { extentOf, withExtent } from "./extents.ts";

export interface Losses {
  /** How many tiles other than grass. */
  readonly tiles: number;
  /** Entities, and records that have a place, such as a ruin. */
  readonly items: readonly (Item & Point)[];
}

/** The part of a map that a new size keeps. The anchor stays where it is: 0 is the left or top, 1 the other side. */
export function keptPart(map: Size, { width, height }: Size, anchor: Point): Rect {
  const start = (spare: number, share: number): number => Math.trunc(spare * share) || 0;
  return rect(start(map.width - width, anchor.x), start(map.height - height, anchor.y), width, height);
}

export function lossesOf(map: World, part: Rect): Losses {
  const entities = map.entitiesWhere((entity) => !shifted(entity, part)).sort(inFileOrder);
  const records = map.records.filter(hasPlace).map((record) => ({ ...record, ...placeOf(record) }));
  return {
    tiles: paintedOutside(map, part),
    items: [...entities, ...records.filter(({ x, y }) => !contains(part, x, y))],
  };
}

/** A copy that shows `part`, which may reach beyond the map on any side. */
export function cropped(map: World, part: Rect): World {
  const copy = map.resized(part.width, part.height, [...map.entities()].flatMap((each) => shifted(each, part) ?? []));
  copy.records = map.records.flatMap((record) => hasPlace(record) ? shiftedRecord(record, part) ?? [] : record);
  if (part.x === 0 && part.y === 0) return copy;
  const { x, y, width, height } = intersection(part, rect(0, 0, map.width, map.height));
  copy.tiles.fill(0);
  for (let row = y; row < y + height; row++) {
    const start = row * map.width + x;
    copy.tiles.set(map.tiles.subarray(start, start + width), (row - part.y) * part.width + x - part.x);
  }
  const extras = [...map.layout.cellExtras].flatMap(([key, extra]): [number, string][] => {
    const [column, row] = [key % MOST_SIDE, Math.floor(key / MOST_SIDE)];
    return contains(part, column, row) ? [[cellKey(column - part.x, row - part.y), extra]] : [];
  });
  copy.layout = { ...map.layout, cellExtras: new Map(extras) };
  return copy;
}

/** An area whose corner is cut off keeps what is left of it. */
function shifted(entity: Entity, part: Rect): Entity | undefined {
  const { kind, x, y } = entity;
  if (contains(part, x, y)) return part.x === 0 && part.y === 0 ? entity : { ...entity, x: x - part.x, y: y - part.y };
  const left = intersection(extentOf(entity), part);
  if (!kind.isArea || left.width * left.height === 0) return undefined;
  return withExtent(entity, { ...left, x: left.x - part.x, y: left.y - part.y });
}

function shiftedRecord(record: Item, part: Rect): Item | undefined {
  const { x, y } = placeOf(record);
  if (!contains(part, x, y)) return undefined;
  return part.x === 0 && part.y === 0
    ? record
    : { ...record, values: { ...record.values, x: x - part.x, y: y - part.y } };
}

function hasPlace({ kind }: Item): boolean {
  return ["x", "y"].every((axis) => kind.fields.some(({ key }) => key === axis));
}

function placeOf(record: Item): Point {
  return { x: wholeOf(record, "x"), y: wholeOf(record, "y") };
}
