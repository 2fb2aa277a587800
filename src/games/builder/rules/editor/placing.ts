/** Putting new entities and clips on a map, under names that do not clash. */

import { Failure } from "../../../../base/failure.ts";
import type { Point, Rect } from "../../../../base/geometry.ts";
import type { Random } from "../../../../base/random.ts";
import { grouped } from "../../../../base/words.ts";
import { newEntity } from "../../../../world/new_items.ts";
import type { Entity, EntityKind } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import { type Area, cellCount, cellsIn } from "./areas.ts";
import { pasteIn, type PasteLosses } from "./clipboard.ts";
import { withExtent } from "./extents.ts";
import { hasMadeUpName, namer } from "./references.ts";
import type { WorldEditor } from "./world_editor.ts";

/** A slip of the fill tool must not make a million miners. */
const MOST_ENTITIES_AT_ONCE = 20_000;

export function populate(editor: WorldEditor, area: Area, kind: EntityKind, random: Random): void {
  const count = cellCount(area);
  if (count > MOST_ENTITIES_AT_ONCE) {
    const most = grouped(MOST_ENTITIES_AT_ONCE);
    throw new Failure([`That would place ${grouped(count)} entities; the most in one stroke is ${most}.`]);
  }
  const entities = [...cellsIn(area)].slice(kind.isSingle ? -1 : 0).map(({ x, y }) => newEntity(kind, x, y, random));
  // What is replaced goes first, so that its name is free again.
  for (const entity of entities) if (editor.map.rivalOf(entity)) editor.remove(entity);
  entities.map(namer(editor.world)).forEach((entity) => editor.place(entity));
}

/** Drawn from the corner of one of its kind, it gives that one a new size. One cell stands for the usual size. */
export function placeExtent(editor: WorldEditor, box: Rect, kind: EntityKind, random: Random): void {
  const fresh = namer(editor.world)(newEntity(kind, box.x, box.y, random));
  const rival = editor.map.rivalOf(fresh);
  if (rival && rival.kind !== kind) {
    throw new Failure([`The ${rival.kind.word} ${rival.name} is at ${box.x},${box.y}. Begin from another corner.`]);
  }
  if (box.width * box.height > 1) editor.place(withExtent(rival ?? fresh, box));
  else if (!rival) editor.place(fresh);
}

/** What was cut keeps its name. A copy does too, unless the name was made up and its first bearer is still there. */
export function paste(editor: WorldEditor, clip: World, at: Point): PasteLosses {
  const named = namer(editor.world);
  const wanted = new Set([...clip.entities()].map(({ name }) => name));
  let present: Set<string> | undefined;
  return pasteIn(editor, clip, at, (entity): Entity => {
    present ??= new Set(
      editor.maps.flatMap((map) => map.entitiesWhere(({ name }) => wanted.has(name))).map(({ name }) => name),
    );
    return { ...hasMadeUpName(entity) && present.has(entity.name) ? named(entity) : entity, line: undefined };
  });
}
