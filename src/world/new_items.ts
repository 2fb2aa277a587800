import type { Random } from "../base/random.ts";
import { type Entity, type EntityKind, keywordOf, type Kind, type Value, type Values } from "./schema.ts";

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
