import type { Scene } from "./painting/scene.ts";
import type { World } from "./world.ts";

/** A world just as it is, for the painter. */
export function sceneOf(world: World): Scene {
  return {
    width: world.width,
    height: world.height,
    tileAt: (x, y) => world.tileAt(x, y),
    entityAt: (x, y) => world.entityAt(x, y)?.kind.word,
  };
}
