/** Clips: parts of a map as maps of their own, to be turned, and pasted into any other. */

import { contains, intersection, type Point, type Rect, rect, type Size } from "../../../../base/geometry.ts";
import type { Entity } from "../../../../world/schema.ts";
import { DEFAULT_TILE, UNSTATED, World } from "../../../../world/world.ts";
import { rectBetween } from "./areas.ts";
import { extentOf, withExtent } from "./extents.ts";
import type { WorldEditor } from "./world_editor.ts";

export interface Transform {
  readonly name: string;
  /** It exchanges the width and the height. */
  readonly turns?: boolean;
  /** Where a cell of a clip of this size goes. */
  to(cell: Point, size: Size): Point;
}

export const FLIP_ACROSS: Transform = { name: "flip", to: ({ x, y }, { width }) => ({ x: width - 1 - x, y }) };
export const FLIP_DOWN: Transform = { name: "flip", to: ({ x, y }, { height }) => ({ x, y: height - 1 - y }) };
export const TURN_RIGHT: Transform = {
  name: "turn",
  turns: true,
  to: ({ x, y }, { height }) => ({ x: height - 1 - y, y: x }),
};
export const TURN_LEFT: Transform = {
  name: "turn",
  turns: true,
  to: ({ x, y }, { width }) => ({ x: y, y: width - 1 - x }),
};

/** Those that go with a part of a map: what stands in it, and the areas that lie wholly in it. */
export function entitiesIn(map: World, box: Rect): Entity[] {
  return map.entitiesWhere((entity) => {
    if (!contains(box, entity.x, entity.y)) return false;
    const { x, y, width, height } = intersection(extentOf(entity), rect(0, 0, map.width, map.height));
    return !entity.kind.isArea || contains(box, x + width - 1, y + height - 1);
  });
}

export function copyOut(map: World, box: Rect, entities = entitiesIn(map, box)): World {
  const clip = blankLike(map, box);
  for (let row = 0; row < box.height; row++) {
    const start = (box.y + row) * map.width + box.x;
    clip.tiles.set(map.tiles.subarray(start, start + box.width), row * box.width);
  }
  for (const entity of entities) clip.place({ ...entity, x: entity.x - box.x, y: entity.y - box.y });
  return clip;
}

/** Leaves grass and nothing on it. */
export function clear(editor: WorldEditor, box: Rect, entities = entitiesIn(editor.map, box)): void {
  for (const entity of entities) editor.remove(entity);
  pasteIn(editor, new World(box.width, box.height), box);
}

/** What a paste has done away with. */
export interface PasteLosses {
  readonly covered: readonly Entity[];
  /** These fell beyond the map's edge, and so did so many tiles other than grass. */
  readonly outside: readonly Entity[];
  readonly tilesOutside: number;
}

/** Both layers of the clip take the place of what was there, but areas stay. `adapt` sees each entity on its way. */
export function pasteIn(
  editor: WorldEditor,
  clip: World,
  at: Point,
  adapt = (placed: Entity): Entity => placed,
): PasteLosses {
  const { map } = editor;
  const numbers = clip.tileWords.map((word, number) => number === UNSTATED ? UNSTATED : map.tileNumber(word));
  const fitting = rect(0, 0, Math.min(clip.width, map.width - at.x), Math.min(clip.height, map.height - at.y));
  for (let row = 0; row < fitting.height; row++) {
    const tiles = clip.tiles.subarray(row * clip.width, row * clip.width + fitting.width);
    editor.paintRow(at.x, at.y + row, tiles.map((number) => numbers[number]));
  }
  const covered = map.entitiesWhere(({ kind, x, y }) =>
    kind.isArea ? clip.areaAt(x - at.x, y - at.y) !== undefined : clip.contains(x - at.x, y - at.y)
  );
  for (const entity of covered) editor.remove(entity);
  for (const entity of clip.entitiesWhere(({ x, y }) => contains(fitting, x, y))) {
    editor.place(adapt({ ...entity, x: entity.x + at.x, y: entity.y + at.y }));
  }
  const outside = clip.entitiesWhere(({ x, y }) => !contains(fitting, x, y));
  return { covered, outside, tilesOutside: paintedOutside(clip, fitting) };
}

/** How many tiles other than grass a map has outside a rectangle. */
export function paintedOutside(map: World, box: Rect): number {
  let count = 0;
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) if (!contains(box, x, y) && map.tileAt(x, y) !== DEFAULT_TILE) count++;
  }
  return count;
}

export function transformed(clip: World, { turns, to }: Transform): World {
  const { width, height } = clip;
  const copy = blankLike(clip, turns ? { width: height, height: width } : clip);
  clip.tiles.forEach((tile, cell) => {
    const { x, y } = to({ x: cell % width, y: Math.floor(cell / width) }, clip);
    copy.tiles[y * copy.width + x] = tile;
  });
  for (const entity of clip.entities()) {
    const box = intersection(extentOf(entity), rect(0, 0, width, height));
    const last = { x: box.x + box.width - 1, y: box.y + box.height - 1 };
    copy.place(withExtent(entity, rectBetween(to(box, clip), to(last, clip))));
  }
  return copy;
}

/** Its tiles have the same numbers. */
function blankLike(map: World, { width, height }: Size): World {
  const blank = new World(width, height);
  for (const word of map.tileWords.slice(UNSTATED + 1)) blank.tileNumber(word);
  return blank;
}
