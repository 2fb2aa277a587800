import type { Random } from "../base/random.ts";
import { COLONY_KINDS } from "./colony_kinds.ts";
import { HUNT_ENTITY_KINDS, HUNT_RECORD_KINDS } from "./hunt_kinds.ts";
import type { Entity, EntityKind, Kind, Value, Values } from "./schema.ts";

export const ENTITY_KINDS: readonly EntityKind[] = [...COLONY_KINDS, ...HUNT_ENTITY_KINDS];
export const RECORD_KINDS: readonly Kind[] = HUNT_RECORD_KINDS;

/** The kind for a word of another program, which keeps its spelling and all its fields. */
export function unknownKind(word: string): EntityKind {
  return { word, about: "From another program; it is kept as it is.", fields: [] };
}

export function freshValues(kind: Kind, random: Random): Values {
  const values: Record<string, Value> = {};
  for (const field of kind.fields) {
    if (field.type === "whole" && field.fresh) values[field.key] = random.integer(...field.fresh);
  }
  return values;
}

export function usualName(kind: Kind, x: number, y: number): string {
  return `${kind.word}_${x}_${y}`;
}

export function newEntity(kind: EntityKind, x: number, y: number, random: Random): Entity {
  return { kind, name: usualName(kind, x, y), x, y, values: freshValues(kind, random) };
}
