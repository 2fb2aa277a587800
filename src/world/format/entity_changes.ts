import type { Entity, Value } from "../schema.ts";
import { entityKey, type World } from "../world.ts";

/** Up to so many, all entities are compared as records, and so their order is too. */
const MOST_COMPARED = 5000;
/** With more, memory counts for more than time: no copy is kept for the next save, and readings share entities. */
export const MANY_ENTITIES = 50_000;

/**
 * The entities of two worlds that a save has to compare. In large worlds those that both have are left out, but for
 * the last of each kind, beside which new ones go.
 */
export function entitiesToCompare(
  before: World,
  after: World,
  sharedLines?: Int32Array,
): [Entity[], Entity[]] | undefined {
  if (before.entityCount <= MOST_COMPARED && !sharedLines) return undefined;
  const lineOf = (entity?: Entity): number => entity ? sharedLines?.[entityKey(entity)] || (entity.line ?? 0) : 0;
  const lastByKind = new Map<string, Entity>();
  const old = before.entitiesWhere((entity) => {
    if (!equalIn(after, entity)) return true;
    if (lineOf(entity) > lineOf(lastByKind.get(entity.kind.word))) lastByKind.set(entity.kind.word, entity);
    return false;
  });
  const lasts = [...lastByKind.values()].map((entity) => ({ ...entity, line: lineOf(entity) }));
  const fresh = after.entitiesWhere((entity) => !equalIn(before, entity));
  // A changed entity takes the line that its place or its name has in this file, and a new one follows the rest.
  const lines = new Map(old.map(({ kind, name, line }) => [`${kind.word} ${name}`, line]));
  const placed = fresh.map((entity) => {
    const former = before.rivalOf(entity);
    const line = former?.kind.word === entity.kind.word ? former.line : lines.get(`${entity.kind.word} ${entity.name}`);
    return { ...entity, line };
  });
  return [[...old, ...lasts], [...placed, ...lasts]];
}

export function equalIn(world: World, entity: Entity): Entity | undefined {
  const other = world.rivalOf(entity);
  if (other === entity || other === undefined) return other;
  const isEqual = other.kind.word === entity.kind.word && other.name === entity.name &&
    isSame(other.extra, entity.extra) &&
    entity.kind.fields.every(({ key }) => isSame(other.values[key], entity.values[key]));
  return isEqual ? other : undefined;
}

function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((text, index) => text === b[index]);
}
