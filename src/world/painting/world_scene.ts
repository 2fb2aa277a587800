import type { Entity } from "../schema.ts";
import type { World } from "../world.ts";
import type { Scene } from "./scene.ts";

/** A sign may look like a stone or a person. */
export function pictureOf({ kind, values }: Entity): string {
  return typeof values.look === "string" ? values.look : kind.word;
}

/** A world just as it is, for the painter. */
export function sceneOf(world: World): Scene {
  return {
    width: world.width,
    height: world.height,
    tileAt: (x, y) => world.tileAt(x, y),
    entityAt: (x, y) => {
      const entity = world.entityAt(x, y) ?? world.areaAt(x, y);
      return entity && pictureOf(entity);
    },
  };
}
