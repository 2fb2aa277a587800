import type { Size } from "../../../../base/geometry.ts";
import type { Entity } from "../../../../world/schema.ts";
import { DEFAULT_TILE, inFileOrder, type World } from "../../../../world/world.ts";

export interface Losses {
  /** How many tiles other than grass. */
  readonly tiles: number;
  readonly entities: readonly Entity[];
}

/** What lies beyond a new size. */
export function lossesOf(world: World, { width, height }: Size): Losses {
  let tiles = 0;
  for (let y = 0; y < world.height; y++) {
    for (let x = y < height ? width : 0; x < world.width; x++) if (world.tileAt(x, y) !== DEFAULT_TILE) tiles++;
  }
  return { tiles, entities: world.entitiesWhere(({ x, y }) => x >= width || y >= height).sort(inFileOrder) };
}
