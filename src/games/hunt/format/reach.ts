/** Where Hunt's party can get to in a world, for the builder and for `check`. */

import { Random } from "../../../base/random.ts";
import { OPEN } from "../../../world/flood.ts";
import type { Reach } from "../../../world/registry.ts";
import type { Entity } from "../../../world/schema.ts";
import { TileTable } from "../../../world/tiles.ts";
import { World } from "../../../world/world.ts";
import { type Place, placeAt } from "../rules/land.ts";
import { blankHunt } from "../rules/new_game.ts";
import { squareOf } from "../rules/positions.ts";
import { Prospects } from "../rules/prospects.ts";
import type { Hunt } from "../rules/state.ts";
import { firstFreeSquare, makeLand } from "./land_maker.ts";
import { standardRules } from "./rules_file.ts";
import { itemsOf } from "./world_checks.ts";

const MOST_ITEMS = 100_000;

export interface Outlook {
  /** A game at its start, without heroes. */
  readonly hunt: Hunt;
  readonly entities: ReadonlyMap<Place, Entity>;
  readonly prospects: Prospects;
}

/** Monsters and goods make no difference to it, so the built-in ones serve. */
export function outlookOf(world: World, tiles: TileTable): Outlook {
  const [land, entities] = makeLand(world, standardRules(), tiles);
  const hunt = blankHunt(land, [], Random.fromSeed(0));
  return { hunt, entities, prospects: new Prospects(hunt) };
}

/** Without a square to start on there is no answer, nor for a world whose search would take too much memory. */
export function reachable(world: World, tiles: TileTable): Reach | undefined {
  if (world.recordList.packed || itemsOf(world).length > MOST_ITEMS) return undefined;
  const { hunt: { land }, entities, prospects } = outlookOf(world, tiles);
  if (placeAt(land, land.start)?.type !== "start" && !firstFreeSquare(world, tiles)) return undefined;
  return {
    start: land.start,
    missed: [...entities].filter(([place]) => !prospects.visited.has(place)).map(([, entity]) => entity),
    isCutOff: (x, y, map = world) =>
      prospects.states[squareOf(land, { x, y, map: world.maps.includes(map) ? map.name : undefined })] === OPEN,
  };
}
