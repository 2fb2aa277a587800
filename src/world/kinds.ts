/** The rows of all registered kinds, apart from the registry so that rules can read them. */

import { type EntityKind, type FieldSpec, type Item, type Kind, labelled, type VerbatimField } from "./schema.ts";

export interface KindRows {
  readonly entities: readonly EntityKind[];
  readonly records: readonly Kind[];
  /** What a `map` line may say, each after its label. */
  readonly mapFields?: readonly FieldSpec[];
  /** Takes one of its verbatim records apart. */
  verbatimFields?(item: Item): VerbatimField[];
}

let rows: readonly KindRows[] = [];
let map = mapKindWith([]);

export function setKindRows(all: readonly KindRows[]): void {
  rows = all;
  map = mapKindWith(all.flatMap(({ mapFields = [] }) => mapFields));
}

/** Of entities, of records, and the one of maps. */
export function allKinds(): Kind[] {
  return [...rows.flatMap(({ entities, records }) => [...entities, ...records]), map];
}

/** None for an item that is not verbatim. */
export function verbatimFields(item: Item): VerbatimField[] {
  return item.kind.isVerbatim ? rows.flatMap((each) => each.verbatimFields?.(item) ?? []) : [];
}

export function mapKind(): Kind {
  return map;
}

function mapKindWith(fields: readonly FieldSpec[]): Kind {
  const about = "Begins a map. The size, tiles and entities below are its own, up to the next such line.";
  return { word: "map", about, fields: labelled(...fields) };
}
