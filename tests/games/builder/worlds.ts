import { Random } from "../../../src/base/random.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { Colony } from "../../../src/games/builder/rules/state.ts";
import { runUntil } from "../../../src/games/builder/rules/turns.ts";
import { BUILT_IN_TILES } from "../../../src/world/format/tiles_file.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { newEntity } from "../../../src/world/new_items.ts";
import type { EntityKind } from "../../../src/world/schema.ts";
import { World } from "../../../src/world/world.ts";
import { read } from "../../support/file_properties.ts";

const { impassable } = embeddedDefaults().builtIn(BUILT_IN_TILES);
export const NEVER = 99_999_999;

export const colonyIn = (world: World, seed = 1) => new Colony(world, impassable, Random.fromSeed(seed));
export const colonyOf = (...lines: string[]) => colonyIn(read(WORLD_FILE, lines.join("\n")));

/** Where those of a kind are at a time. */
export function placesAt(colony: Colony, time: number, word: string) {
  runUntil(colony, time);
  return colony.snapshot().entitiesOf(word).map(({ x, y }) => `${x},${y}`);
}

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
