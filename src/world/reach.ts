/** Where Hunt's party begins in a world, and where it can get to from there. */

import type { Point } from "../base/geometry.ts";
import { BLACKSMITH } from "./colony_kinds.ts";
import { HUNT_ENTITY_KINDS } from "./hunt_kinds.ts";
import { type Entity, textOf } from "./schema.ts";
import type { TileTable } from "./tiles.ts";
import type { World } from "./world.ts";

export interface Reach {
  readonly start: Point;
  /** The places that the party has a use for and cannot get to. */
  readonly missed: readonly Entity[];
  /** True for a cell that could be walked on, if only there were a way to it. */
  isCutOff(x: number, y: number): boolean;
}

const [CLOSED, OPEN, LOCKED, REACHED] = [0, 1, 2, 3];

/** The `start` entity, or else the first free square, row by row. */
export function startOf(world: World, tiles: TileTable): Point | undefined {
  const [start] = world.entitiesOf("start");
  if (start) return { x: start.x, y: start.y };
  const isPassable = passability(world, tiles);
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
  const states = statesOf(world, tiles);
  const cellOf = ({ x, y }: Point): number => y * world.width + x;
  const places = [...world.entities()].filter(isPlace);
  const placeAt = new Map(places.map((place) => [cellOf(place), place]));
  const held = new Set<string>();
  const waiting = new Map<string, number[]>();
  const seeds = [cellOf(start)];
  const meet = (cell: number): void => {
    const place = placeAt.get(cell);
    const lock = place && lockOf(place);
    if (place?.kind.word === "gate" && lock && !held.has(lock)) {
      states[cell] = CLOSED;
      if (!waiting.get(lock)?.push(cell)) waiting.set(lock, [cell]);
      return;
    }
    seeds.push(cell);
    states[cell] = REACHED;
    if (!lock || held.has(lock)) return;
    held.add(lock);
    waiting.get(lock)?.forEach(meet);
  };
  states[seeds[0]] = REACHED;
  flood(states, world.width, seeds, meet);
  return {
    start,
    missed: places.filter((place) => states[cellOf(place)] !== REACHED),
    isCutOff: (x, y) => states[y * world.width + x] === OPEN,
  };
}

/** Spreads over open cells, and leaves each that has to do with a lock to `meet`, which may add to the seeds. */
function flood(states: Uint8Array, width: number, seeds: number[], meet: (cell: number) => void): void {
  const visit = (cell: number): void => {
    if (states[cell] === LOCKED) return meet(cell);
    if (states[cell] !== OPEN) return;
    states[cell] = REACHED;
    seeds.push(cell);
  };
  for (let cell = seeds.pop(); cell !== undefined; cell = seeds.pop()) {
    if (cell >= width) visit(cell - width);
    if (cell + width < states.length) visit(cell + width);
    if (cell % width > 0) visit(cell - 1);
    if (cell % width < width - 1) visit(cell + 1);
  }
}

function passability(world: World, tiles: TileTable): boolean[] {
  return world.tileWords.map((word) => tiles.get(word).ground !== "inaccessible");
}

function statesOf(world: World, tiles: TileTable): Uint8Array {
  const stateOfTile = Uint8Array.from(passability(world, tiles), (isPassable) => isPassable ? OPEN : CLOSED);
  const states = new Uint8Array(world.tiles.length);
  for (let cell = 0; cell < states.length; cell++) states[cell] = stateOfTile[world.tiles[cell]];
  for (const entity of world.entities()) {
    const cell = entity.y * world.width + entity.x;
    if (entity.kind.blocksParty) states[cell] = CLOSED;
    else if (isPlace(entity)) states[cell] = lockOf(entity) ? LOCKED : OPEN;
  }
  return states;
}

/** The party can enter a place whatever its tile. A region only marks out land. */
function isPlace({ kind }: Entity): boolean {
  return kind === BLACKSMITH || (HUNT_ENTITY_KINDS.includes(kind) && kind.word !== "region");
}

function lockOf(entity: Entity): string | undefined {
  return entity.kind.fields.some(({ key }) => key === "lock") ? textOf(entity, "lock").toLowerCase() : undefined;
}
