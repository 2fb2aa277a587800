import type { Random } from "../base/random.ts";
import { COLONY_KINDS, RUIN } from "./colony_kinds.ts";
import { HUNT_ENTITY_KINDS, HUNT_RECORD_KINDS } from "./hunt_kinds.ts";
import { type Entity, type EntityKind, keywordOf, type Kind, type Value, type Values } from "./schema.ts";

export const ENTITY_KINDS: readonly EntityKind[] = [...COLONY_KINDS, ...HUNT_ENTITY_KINDS];
export const RECORD_KINDS: readonly Kind[] = [...HUNT_RECORD_KINDS, RUIN];

const OWN_WORDS = new Set([...ENTITY_KINDS, ...RECORD_KINDS].map(({ word }) => word));

/** Another program's kind, which keeps its spelling and all its fields. Its `chest` must never pass for ours. */
export function foreignKind(keyword: string): EntityKind {
  const word = OWN_WORDS.has(keyword.toLowerCase()) ? `foreign ${keyword}` : keyword;
  return { word, keyword, about: "From another program; it is kept as it is.", fields: [] };
}

export function freshValues(kind: Kind, random: Random): Values {
  const values: Record<string, Value> = {};
  for (const field of kind.fields) {
    if (field.type === "whole" && field.fresh) values[field.key] = random.integer(...field.fresh);
  }
  return values;
}

export function usualName(kind: Kind, x: number, y: number): string {
  return `${keywordOf(kind)}_${x}_${y}`;
}

export function newEntity(kind: EntityKind, x: number, y: number, random: Random): Entity {
  return { kind, name: usualName(kind, x, y), x, y, values: freshValues(kind, random) };
}
