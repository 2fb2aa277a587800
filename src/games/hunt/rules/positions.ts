/** Squares on the maps of a land. */

import type { Point, Size } from "../../../base/geometry.ts";
import type { Tile } from "../../../world/tiles.ts";

export interface Position extends Point {
  /** The name of its map, which is absent for the first. */
  readonly map?: string;
}

export interface LandMap extends Size {
  readonly name: string | undefined;
  /** Squares are numbered row by row, and on from one map to the next. */
  readonly firstSquare: number;
  /** How far the party sees, or 0 for as far as by day. */
  readonly light: number;
  readonly backdrop: string;
  /** As it was drawn, before any change. */
  tileAt(x: number, y: number): Tile;
  /** Its squares for a flood: open where the ground, as it was drawn, can be walked on. */
  floodStates(): Uint8Array;
}

export interface Maps {
  readonly maps: ReadonlyMap<string | undefined, LandMap>;
}

/** The steps to a square on another map, for those who only compare. */
export const ELSEWHERE = 1_000_000;

const DIRECTIONS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const satisfies Record<string, Point>;

export type Direction = keyof typeof DIRECTIONS;

export const DIRECTION_WORDS = Object.keys(DIRECTIONS) as Direction[];

export function positionOn(map: string | undefined, { x, y }: Point): Position {
  return map === undefined ? { x, y } : { x, y, map };
}

export function beside({ x, y, map }: Position, direction: Direction): Position {
  return positionOn(map, { x: x + DIRECTIONS[direction].x, y: y + DIRECTIONS[direction].y });
}

/** The direction of the step between two neighbouring squares. */
export function directionOf(from: Point, to: Point): Direction {
  if (from.x === to.x) return to.y === from.y + 1 ? "south" : "north";
  return to.x === from.x + 1 ? "east" : "west";
}

export function stepsBetween(a: Position, b: Position): number {
  return a.map === b.map ? Math.abs(a.x - b.x) + Math.abs(a.y - b.y) : ELSEWHERE;
}

export function mapOf({ maps }: Maps, { map }: Pick<Position, "map">): LandMap {
  const found = maps.get(map);
  if (!found) throw new Error(`There is no map named "${map}".`);
  return found;
}

export function mapOfSquare({ maps }: Maps, square: number): LandMap {
  for (const map of maps.values()) if (square < map.firstSquare + map.width * map.height) return map;
  throw new Error(`There is no square ${square}.`);
}

export function squareCount({ maps }: Maps): number {
  return [...maps.values()].reduce((count, { width, height }) => count + width * height, 0);
}

export function squareOf(land: Maps, position: Position): number {
  const { firstSquare, width } = mapOf(land, position);
  return firstSquare + position.y * width + position.x;
}

export function pointOf(land: Maps, square: number): Position {
  const { name, firstSquare, width } = mapOfSquare(land, square);
  return positionOn(name, { x: (square - firstSquare) % width, y: Math.floor((square - firstSquare) / width) });
}

export function isInside(land: Maps, position: Position): boolean {
  const { width, height } = mapOf(land, position);
  return position.x >= 0 && position.y >= 0 && position.x < width && position.y < height;
}
