/** A kind's row as a record of the file, so that the row is all that an editor needs too. */

import { formatField } from "../../files/fields.ts";
import type { Defaults } from "../../files/kind.ts";
import type { Line } from "../../files/line.ts";
import type { FieldDescription } from "../../files/field_facts.ts";
import type { KnownName, ListedField, RecordReaders } from "../../files/records.ts";
import { recordKinds, registeredKinds } from "../registry.ts";
import { type FieldSpec, type Item, type Kind, valueOf } from "../schema.ts";

export const PLACE_FIELDS: readonly ListedField[] = [
  { type: "whole", what: "x", about: "the column", least: 0 },
  { type: "whole", what: "y", about: "the row", least: 0 },
];

/** `place` holds the fields between the name and the values. */
export function kindRecords<K extends Kind>(
  kinds: readonly K[],
  place: readonly ListedField[],
  read: (kind: K, line: Line) => void,
): RecordReaders {
  return Object.fromEntries(kinds.map((kind) => [kind.word, {
    about: kind.about,
    read: (line: Line) => read(kind, line),
    fields: () => [describeName(kind), ...place, ...kind.fields.map(listField)],
  }]));
}

export function describeName({ word, isText, owner }: Kind): FieldDescription {
  if (owner) return { type: "text", what: "the name", refers: owner };
  return isText ? { type: "text", what: "the text" } : { type: "text", what: "the name", defines: word };
}

/** Kept, since a large world has a million values. */
const descriptions = new WeakMap<FieldSpec, FieldDescription>();

export function describeField(field: FieldSpec): FieldDescription {
  let description = descriptions.get(field);
  if (!description) {
    descriptions.set(field, description = { what: `the ${field.key}`, about: field.about, ...factsOf(field) });
  }
  return description;
}

function factsOf(field: FieldSpec): Omit<FieldDescription, "what"> {
  switch (field.type) {
    case "whole": {
      const most = field.most === Number.MAX_SAFE_INTEGER ? undefined : field.most;
      return { type: field.isMoney ? "money" : "whole", least: field.least, most, default: field.default };
    }
    case "choice":
      return { type: "choice", choices: field.choices, default: field.choices[0] };
    case "text":
      return { type: "text", default: field.default || undefined, defines: field.defines, refers: field.refers };
    default:
      return field.defines ? { type: "text", defines: field.defines } : { type: "text", refers: field.of };
  }
}

function listField(field: FieldSpec): ListedField {
  const value = { ...describeField(field), repeats: field.type === "list" };
  if (!field.isLabelled) return { ...value, isOptional: true };
  return { type: "label", what: field.key, isOptional: true, parts: [value] };
}

/** A world's own records after the built-in ones, with their figures. */
export function knownItems(own: readonly Item[], defaults: Defaults): KnownName[] {
  const words = recordKinds().map(({ word }) => word);
  return itemNames([...registeredKinds().flatMap(({ builtInItems }) => builtInItems?.(words, defaults) ?? []), ...own]);
}

/** A later item with the kind and name of an earlier one changes only the fields that it gives. */
export function itemNames(items: readonly Item[]): KnownName[] {
  const merged = new Map<string, Item>();
  for (const item of items.filter(({ kind }) => !kind.owner)) {
    const key = `${item.kind.word} ${item.name.toLowerCase()}`;
    const earlier = merged.get(key);
    merged.set(key, earlier ? { ...item, values: { ...earlier.values, ...item.values } } : item);
  }
  return [...merged.values()].map((item) => new KnownItem(item));
}

/** Its figures are put into words only if they are shown. */
class KnownItem implements KnownName {
  readonly sort: string;
  readonly name: string;

  constructor(private readonly item: Item) {
    this.sort = item.kind.word;
    this.name = item.name;
  }

  get about(): string {
    return figuresOf(this.item);
  }
}

function figuresOf(item: Item): string {
  return item.kind.fields.flatMap(({ key }) => {
    const values = [valueOf(item, key)].flat().filter((value) => value !== "");
    return values.length > 0 ? [`${key} ${values.map(formatField).join(" ")}`] : [];
  }).join(", ");
}
