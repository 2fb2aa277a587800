/** A record's line decides where a save writes it, so these keep the lines in the order of the list. */

import { type FieldSpec, type Item, NO_VALUES, type Value, valueOf } from "../../../../world/schema.ts";

/** A new record goes after the last of its kind, or else at the end. */
export function withRecord(records: readonly Item[], record: Item): Item[] {
  const sibling = records.findLastIndex(({ kind }) => kind.word === record.kind.word);
  if (sibling < 0) return [...records, record];
  return records.toSpliced(sibling + 1, 0, { ...record, line: records[sibling].line });
}

/** A field that is emptied, or a folded one that is put back to its default, is no longer given. */
export function withValues<T extends Item>(item: T, changes: readonly (readonly [FieldSpec, Value])[]): T {
  const values = { ...item.values };
  for (const [{ key, group }, value] of changes) {
    const isUsual = String(value) === String(valueOf({ ...item, values: NO_VALUES }, key));
    if (isUsual && (group || String(value) === "")) delete values[key];
    else values[key] = value;
  }
  return { ...item, values };
}

export function withRecordMoved(records: readonly Item[], from: number, to: number): Item[] {
  const [a, b] = [records[from], records[to]];
  return records.with(from, { ...b, line: a.line }).with(to, { ...a, line: b.line });
}
