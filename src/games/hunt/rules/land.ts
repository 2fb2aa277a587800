import { contains, type Point, type Rect, type Size } from "../../../base/geometry.ts";
import { minBy } from "../../../base/numbers.ts";
import type { Tile } from "../../../world/tiles.ts";
import type { World } from "../../../world/world.ts";
import type { Good, Loot, RuleTable, Species } from "./rule_table.ts";

interface Spot extends Point {
  /** As the player sees it. */
  readonly name: string;
}

export type Place =
  | Spot & { readonly type: "start" | "camp" }
  | Spot & { readonly type: "market"; readonly stock: readonly Good[] }
  | Spot & { readonly type: "sign"; readonly text: string; readonly look: string }
  | Spot & { readonly type: "chest"; readonly gold: number; readonly goods: readonly (Good | Loot)[] }
  | Spot & { readonly type: "key"; readonly lock: string }
  | Spot & { readonly type: "gate"; readonly lock: string; readonly text: string }
  | Lair;

export interface Lair extends Spot {
  readonly type: "boss";
  readonly species: Species;
  /** 0 for the party's level. */
  readonly level: number;
  /** The key that it leaves, or "". */
  readonly lock: string;
  readonly before: string;
  readonly after: string;
}

export type PlaceOf<Type extends Place["type"]> = Place & { readonly type: Type };

export interface Region extends Rect {
  readonly name: string;
  readonly lowest: number;
  readonly highest: number;
  readonly species: readonly Species[];
  readonly text: string;
}

export interface Quest {
  readonly name: string;
  readonly goal: Place;
  readonly text: string;
  /** The goal that must be reached before this quest is told of. */
  readonly after: Place | undefined;
}

/** A world as the rules see it. Nothing here changes in play. */
export interface Land extends Size {
  /** What it was made from, for a save to carry. */
  readonly world: World;
  readonly title: string;
  readonly intro: readonly string[];
  readonly ending: readonly string[];
  /** The rule table, with the world's own monsters and goods. */
  readonly table: RuleTable;
  readonly start: Point;
  /** By square. */
  readonly places: ReadonlyMap<number, Place>;
  readonly obstacles: ReadonlySet<number>;
  readonly lairs: readonly Lair[];
  readonly regions: readonly Region[];
  readonly quests: readonly Quest[];
  /** The kinds of tile in the world. */
  readonly tiles: readonly Tile[];
  tileAt(x: number, y: number): Tile;
}

const DIRECTIONS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const satisfies Record<string, Point>;

export type Direction = keyof typeof DIRECTIONS;

export const DIRECTION_WORDS = Object.keys(DIRECTIONS) as Direction[];

export function beside({ x, y }: Point, direction: Direction): Point {
  return { x: x + DIRECTIONS[direction].x, y: y + DIRECTIONS[direction].y };
}

/** The direction of the step between two neighbouring squares. */
export function directionOf(from: Point, to: Point): Direction {
  if (from.x === to.x) return to.y === from.y + 1 ? "south" : "north";
  return to.x === from.x + 1 ? "east" : "west";
}

export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Squares are numbered row by row. */
export function squareOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf({ width }: Size, square: number): Point {
  return { x: square % width, y: Math.floor(square / width) };
}

export function isInside({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function placeAt(land: Land, point: Point): Place | undefined {
  return isInside(land, point) ? land.places.get(squareOf(land, point)) : undefined;
}

/** The start and every place are plain, whatever their tile, so that a gate may stand in a wall. */
export function groundAt(land: Land, point: Point): Tile["ground"] {
  if (!isInside(land, point)) return "inaccessible";
  const square = squareOf(land, point);
  if (land.places.has(square)) return "plain";
  const ground = land.obstacles.has(square) ? "inaccessible" : land.tileAt(point.x, point.y).ground;
  return ground === "inaccessible" && square === squareOf(land, land.start) ? "plain" : ground;
}

/** The smallest region over a square. */
export function regionAt(land: Land, { x, y }: Point): Region | undefined {
  return minBy(land.regions.filter((region) => contains(region, x, y)), ({ width, height }) => width * height);
}
