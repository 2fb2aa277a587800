import type { Random } from "../../../src/base/random.ts";
import { newEntity } from "../../../src/world/new_items.ts";
import type { EntityKind } from "../../../src/world/schema.ts";
import { World } from "../../../src/world/world.ts";

/** So many of each kind, scattered over grass and `wetness` of water. */
export function randomWorld(
  random: Random,
  width: number,
  height: number,
  population: readonly (readonly [EntityKind, number])[],
  wetness = 0.05,
): World {
  const world = new World(width, height);
  const anywhere = () => [random.integer(0, width - 1), random.integer(0, height - 1)] as const;
  for (let drop = 0; drop < width * height * wetness; drop++) world.setTile(...anywhere(), "water");
  for (const [kind, count] of population) {
    for (const total = world.entityCount + count; world.entityCount < total;) {
      const [x, y] = anywhere();
      if (!world.entityAt(x, y) && world.tileAt(x, y) === "grass") world.place(newEntity(kind, x, y, random));
    }
  }
  return world;
}
