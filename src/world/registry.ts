/** What the games keep in a world. Each declares its own, and whoever loads the games registers all of them here. */

import type { Point } from "../base/geometry.ts";
import type { Defaults } from "../files/kind.ts";
import type { RecordReaders } from "../files/records.ts";
import type { Source } from "../files/source.ts";
import type { Colour } from "../base/colour.ts";
import { type KindRows, setKindRows } from "./kinds.ts";
import type { Entity, EntityKind, Item, Kind } from "./schema.ts";
import type { TileTable } from "./tiles.ts";
import type { World } from "./world.ts";

export interface WorldKinds extends KindRows {
  /** Above its entities in the builder's palette. */
  readonly heading: string;
  /** Records whose fields no row can describe. The game reads them, and may judge them all together at the end. */
  verbatim?(source: Source): VerbatimRecords;
  /** What holds where a world has no such record, for the builder to start from. */
  usualVerbatim?(): Item[];
  /** Why a world with these records would not be read, if one of the verbatim ones is the reason. */
  verbatimProblem?(records: readonly Item[]): string | undefined;
  /** By the name of the picture. */
  readonly looks: Readonly<Record<string, EntityLook>>;
  /** The items of such kinds that a world may name without defining them. */
  builtInItems?(words: readonly string[], defaults: Defaults): readonly Item[];
  /** Warns of what will not work in the game. */
  check?(world: World, reporter: Reporter): void;
  /** Where the game's party can go, if it has anywhere to start. */
  reach?(world: World, tiles: TileTable): Reach | undefined;
}

export interface VerbatimRecords {
  readonly records: RecordReaders;
  finish(world: World): void;
}

export type Reporter = Pick<Source, "warn" | "defaults">;

/** How an entity shows where there is no room, or no way, to draw its sprite. */
export interface EntityLook {
  readonly letter: string;
  readonly colour: Colour;
}

/** Where a ready party begins, for trying out a part of a world. */
export interface Trial extends Point {
  /** Left out for the first. */
  readonly map?: string;
  readonly level: number;
}

export interface Reach {
  readonly start: Point;
  /** The places that the party has a use for and cannot get to, on all maps. */
  readonly missed: readonly Entity[];
  /** True for a cell that could be walked on, if only there were a way to it. */
  isCutOff(x: number, y: number, map?: World): boolean;
}

let registered: readonly WorldKinds[] = [];
let looks = new Map<string, EntityLook>();

/** All at once, since a reader that lacked one game's kinds would take them for another program's. */
export function registerKinds(all: readonly WorldKinds[]): void {
  registered = all;
  setKindRows(all);
  looks = new Map(all.flatMap((kinds) => Object.entries(kinds.looks)));
}

export function registeredKinds(): readonly WorldKinds[] {
  if (registered.length === 0) throw new Error("No kinds are registered: load a game through its entry in GAMES.");
  return registered;
}

export function entityKinds(): EntityKind[] {
  return registeredKinds().flatMap(({ entities }) => entities);
}

export function recordKinds(): Kind[] {
  return registeredKinds().flatMap(({ records }) => records);
}

export function registeredLook(picture: string): EntityLook | undefined {
  return looks.get(picture);
}
