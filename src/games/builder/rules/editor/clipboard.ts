import { contains, type Point, type Rect } from "../../../../base/geometry.ts";
import { usualName } from "../../../../world/new_items.ts";
import type { Entity } from "../../../../world/schema.ts";
import { UNSTATED, World } from "../../../../world/world.ts";
import type { WorldEditor } from "./world_editor.ts";

/** A part of a world as a world of its own, to be pasted into any other. */
export function copyOut(world: World, box: Rect): World {
  const clip = new World(box.width, box.height);
  for (const word of world.tileWords.slice(UNSTATED + 1)) clip.tileNumber(word);
  for (let row = 0; row < box.height; row++) {
    const start = (box.y + row) * world.width + box.x;
    clip.tiles.set(world.tiles.subarray(start, start + box.width), row * box.width);
  }
  for (const entity of world.entities()) {
    if (contains(box, entity.x, entity.y)) clip.place(moved(entity, entity.x - box.x, entity.y - box.y));
  }
  return clip;
}

/** Both layers of the clip take the place of what was there. What falls outside the world is left out. */
export function pasteIn(editor: WorldEditor, clip: World, at: Point): void {
  const { world } = editor;
  const numbers = clip.tileWords.map((word, number) => number === UNSTATED ? UNSTATED : world.tileNumber(word));
  const [width, height] = [Math.min(clip.width, world.width - at.x), Math.min(clip.height, world.height - at.y)];
  for (let row = 0; row < height; row++) {
    const tiles = clip.tiles.subarray(row * clip.width, row * clip.width + width);
    editor.paintRow(at.x, at.y + row, tiles.map((number) => numbers[number]));
  }
  for (const { x, y } of world.entitiesWhere(({ x, y }) => clip.contains(x - at.x, y - at.y))) editor.remove(x, y);
  for (const entity of clip.entities()) {
    if (entity.x < width && entity.y < height) editor.place(moved(entity, entity.x + at.x, entity.y + at.y));
  }
}

/** A name that a person gave stays; one made from the place follows the place. */
function moved(entity: Entity, x: number, y: number): Entity {
  const { kind } = entity;
  const name = entity.name === usualName(kind, entity.x, entity.y) ? usualName(kind, x, y) : entity.name;
  return { ...entity, name, x, y, line: undefined };
}
