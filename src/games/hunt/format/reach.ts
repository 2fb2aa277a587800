/** Where Hunt's party begins in a world, and where it can get to from there. */

import { ARROW_STEPS, type Point } from "../../../base/geometry.ts";
import { CLOSED, flood, FLOODED, OPEN, statesByTile } from "../../../world/flood.ts";
import type { Reach } from "../../../world/registry.ts";
import type { Entity } from "../../../world/schema.ts";
import type { TileTable } from "../../../world/tiles.ts";
import type { World } from "../../../world/world.ts";
import { PLACE_WORDS } from "./place_kinds.ts";
import { lockOf } from "./world_checks.ts";

const PLACES = new Set<string>(PLACE_WORDS);

/** The `start` entity, or else the first free square, row by row. */
export function startOf(world: World, tiles: TileTable): Point | undefined {
  const [start] = world.entitiesOf("start");
  if (start) return { x: start.x, y: start.y };
  const isPassable = world.tileWords.map((word) => tiles.isPassable(word));
  for (let cell = 0; cell < world.tiles.length; cell++) {
    if (!isPassable[world.tiles[cell]]) continue;
    const [x, y] = [cell % world.width, Math.floor(cell / world.width)];
    if (!world.entityAt(x, y)) return { x, y };
  }
  return undefined;
}

/** A gate opens once a key or a boss with its lock has been reached. Without a start there is no answer. */
export function reachable(world: World, tiles: TileTable): Reach | undefined {
  const start = startOf(world, tiles);
  if (!start) return undefined;
  const cellOf = ({ x, y }: Point): number => y * world.width + x;
  const states = statesByTile(world, (word) => tiles.isPassable(word));
  const places = world.entitiesWhere(({ kind }) => PLACES.has(kind.word));
  const ofKinds = (...words: string[]): Entity[] => places.filter(({ kind }) => words.includes(kind.word));
  for (const entity of world.entities()) if (entity.kind.isSolid) states[cellOf(entity)] = CLOSED;
  // A place can be entered whatever its tile.
  for (const place of places) states[cellOf(place)] = place.kind.word === "gate" ? CLOSED : OPEN;

  const shutGates = groupedBy(ofKinds("gate"), lockOf);
  const keysByRow = groupedBy(ofKinds("key", "boss"), ({ y }) => y);
  const seeds = [cellOf(start)];
  const unlock = (lock: string): void => {
    for (const gate of shutGates.get(lock) ?? []) {
      states[cellOf(gate)] = OPEN;
      const isAtHand = neighboursOf(gate).some((at) => world.contains(at.x, at.y) && states[cellOf(at)] === FLOODED);
      if (isAtHand) seeds.push(cellOf(gate));
    }
    shutGates.delete(lock);
  };
  unlock("");
  flood(states, world.width, seeds, (first) => {
    const keys = keysByRow.get(Math.floor(first / world.width)) ?? [];
    for (const key of keys) if (states[cellOf(key)] === FLOODED) unlock(lockOf(key));
  });
  return {
    start,
    missed: places.filter((place) => states[cellOf(place)] !== FLOODED),
    isCutOff: (x, y) => states[y * world.width + x] === OPEN,
  };
}

function neighboursOf({ x, y }: Point): Point[] {
  return Object.values(ARROW_STEPS).map((step) => ({ x: x + step.x, y: y + step.y }));
}

function groupedBy<Key>(entities: readonly Entity[], keyOf: (entity: Entity) => Key): Map<Key, Entity[]> {
  const groups = new Map<Key, Entity[]>();
  for (const entity of entities) {
    const group = groups.get(keyOf(entity)) ?? [];
    group.push(entity);
    groups.set(keyOf(entity), group);
  }
  return groups;
}
