import type { Point } from "../../../base/geometry.ts";
import { type Entity, type EntityKind, wholeOf } from "../../../world/schema.ts";
import { BARRICADE, BLACKSMITH, BLOB, BURROW, MINER, ORE, QUAKE, VEIN } from "./kinds.ts";

const LEAST_RATE = 10;
/** For the kinds that have no rate of their own. A barricade's turn never comes. */
const FIXED_RATES = new Map([[QUAKE, 1100], [BARRICADE, Infinity]]);
const ACTOR_KINDS = new Set([MINER, VEIN, ORE, BLOB, QUAKE, BLACKSMITH, BURROW, BARRICADE]);

/** The field in which a file keeps the ore that one of a kind holds. */
const ORE_FIELDS = new Map([[MINER, "load"], [BLACKSMITH, "stock"]]);

/** An entity that takes turns. */
export interface Actor {
  /** As it was built or born. Its place is `cell`. */
  readonly entity: Entity;
  /** Milliseconds between its turns. */
  readonly rate: number;
  cell: number;
  /** The cell that it last left, and when, for drawing it between the two. */
  lastCell: number;
  movedAt: number;
  /** The time of its next turn. */
  dueAt: number;
  /** What a miner carries, or a blacksmith has not yet used. */
  ore: number;
  /** What it found no way to on its last turn. */
  waitsFor: EntityKind | undefined;
}

export function takesTurns(kind: EntityKind): boolean {
  return ACTOR_KINDS.has(kind);
}

export function newActor(entity: Entity, cell: number): Actor {
  const rate = FIXED_RATES.get(entity.kind) ?? wholeOf(entity, "rate");
  const field = ORE_FIELDS.get(entity.kind);
  const ore = field ? wholeOf(entity, field) : 0;
  return {
    entity,
    rate: Math.max(LEAST_RATE, rate),
    cell,
    lastCell: cell,
    movedAt: 0,
    dueAt: Infinity,
    ore,
    waitsFor: undefined,
  };
}

/** Ore in the last third of its time. */
export function isAboutToHatch({ entity, rate, dueAt }: Actor, time: number): boolean {
  return entity.kind === ORE && dueAt - time < rate / 3;
}

/** Its entity as it is now, for a file. */
export function entityOf({ entity, ore }: Actor, place: Point): Entity {
  const field = ORE_FIELDS.get(entity.kind);
  return { ...field && ore !== wholeOf(entity, field) ? withOre(entity, ore) : entity, ...place };
}

/** A kind that holds no ore stays as it is. */
export function withOre(entity: Entity, ore: number): Entity {
  const field = ORE_FIELDS.get(entity.kind);
  return field ? { ...entity, values: { ...entity.values, [field]: Math.min(ore, Number.MAX_SAFE_INTEGER) } } : entity;
}
