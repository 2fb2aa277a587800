/** Names that belong to no item, and exist only because a field gives them: flags, locks, topics and classes. */

import { allKinds, verbatimFields } from "../../../../world/kinds.ts";
import { type FieldSpec, type Item, type Kind, valueOf } from "../../../../world/schema.ts";

export interface DefinedName {
  readonly sort: string;
  readonly name: string;
}

export function sortDefinedBy(field: FieldSpec): string | undefined {
  return "defines" in field ? field.defines : undefined;
}

export function mayDefine({ fields, isVerbatim }: Kind, sorts: readonly string[]): boolean {
  return isVerbatim || fields.some((field) => sorts.includes(sortDefinedBy(field) ?? ""));
}

export function namesDefinedBy(item: Item): DefinedName[] {
  const fields = item.kind.isVerbatim ? verbatimFields(item) : item.kind.fields.map((field) => ({
    defines: sortDefinedBy(field),
    values: [valueOf(item, field.key)].flat(),
  }));
  return fields.flatMap(({ defines: sort, values }) =>
    sort ? values.map((name) => ({ name: String(name), sort })).filter(({ name }) => name !== "") : []
  );
}

/** Whether such names hold only among the records of one owner, as the topics of one person do. */
export function isLocalSort(sort: string): boolean {
  const definers = allKinds().filter((kind) => mayDefine(kind, [sort]));
  return definers.length > 0 && definers.every(({ owner }) => owner);
}
