/** The fields of an entity or a record, read and written by its kind's row. */

import { nearMiss } from "../../base/near_miss.ts";
import type { Field } from "../../files/fields.ts";
import { type Line, nameField } from "../../files/line.ts";
import { type Entity, type EntityKind, type FieldSpec, type Item, type Kind, type Value, valueOf } from "../schema.ts";

export function readValues(kind: Kind, line: Line): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const [index, field] of kind.fields.entries()) {
    if (field.isLabelled) continue;
    if (!line.hasMore || (!takesAnyWord(field) && labelAt(kind, line))) break;
    if (isUnquotedText(kind.fields[index - 1], field, line)) break;
    values[field.key] = readValue(kind, field, line);
  }
  for (let field = labelAt(kind, line); field && line.remaining > 1; field = labelAt(kind, line)) {
    const earlier = values[field.key];
    if (earlier !== undefined && field.type !== "list") {
      line.fail(`"${field.key}" stands twice on this line; keep one.`);
    }
    line.flag(field.key);
    const value = readValue(kind, field, line);
    values[field.key] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  return values;
}

export function readNamelessValues(kind: EntityKind, line: Line): Record<string, Value> {
  if (line.remaining !== kind.namelessOrder?.length) return readValues(kind, line);
  const fields = kind.namelessOrder.flatMap((key) => kind.fields.filter((field) => field.key === key));
  return Object.fromEntries(fields.map((field) => [field.key, readValue(kind, field, line)]));
}

function takesAnyWord({ type }: FieldSpec): boolean {
  return type !== "whole" && type !== "choice";
}

/** A word after a text that is none of the choices is most likely more of that text. */
function isUnquotedText(previous: FieldSpec | undefined, field: FieldSpec, line: Line): boolean {
  return previous?.type === "text" && field.type === "choice" &&
    nearMiss(line.peek() ?? "", field.choices) === undefined;
}

function labelAt(kind: Kind, line: Line): FieldSpec | undefined {
  return labelled(kind, line.peek());
}

function labelled(kind: Kind, word: string | undefined): FieldSpec | undefined {
  return kind.fields.find((field) => field.isLabelled && field.key === word?.toLowerCase());
}

function readValue(kind: Kind, field: FieldSpec, line: Line): Value {
  const what = `the ${field.key}`;
  if (field.type === "whole") {
    return line.whole(what, field.most === Number.MAX_SAFE_INTEGER ? { least: field.least } : field);
  }
  if (field.type === "choice") return line.word(what, field.choices);
  if (field.type !== "list") return line.text(what);
  const names = [line.text(what)];
  while (line.hasMore && !(field.isLabelled && labelAt(kind, line))) names.push(line.text(what));
  return names;
}

export function recordFields(record: Item): Field[] {
  return [nameField(record.name), ...valueFields(record)];
}

export function entityFields(entity: Entity): Field[] {
  const { kind, name, x, y } = entity;
  const order = name === "" ? kind.namelessOrder : undefined;
  if (order && order[order.length - 1] in entity.values && !entity.extra) {
    return [x, y, ...order.flatMap((key) => fieldsOf(valueOf(entity, key)))];
  }
  const values = valueFields(entity);
  // Just so many values after no name would be read in the other order, so the empty name is written out.
  return name === "" && values.length !== order?.length ? [x, y, ...values] : [nameField(name), x, y, ...values];
}

/** Values at the end that were never given stay unwritten, so that a line is saved as it was read. */
function valueFields(item: Item): Field[] {
  const isGiven = (field: FieldSpec): boolean => item.values[field.key] !== undefined;
  const positional = item.kind.fields.filter((field) => !field.isLabelled);
  const tail = [
    ...item.kind.fields.filter((field) => field.isLabelled && isGiven(field)).flatMap((field) =>
      withLabel(item, field)
    ),
    ...item.extra ?? [],
  ];
  const written = tail.length > 0 ? positional : positional.slice(0, positional.findLastIndex(isGiven) + 1);
  return [...written.flatMap((field) => fieldsOf(valueOf(item, field.key))), ...tail];
}

/** The field after a label is always a value, so a name that is spelled like a label gets one of its own. */
function withLabel(item: Item, field: FieldSpec): Field[] {
  return fieldsOf(valueOf(item, field.key)).flatMap((value, index) =>
    index === 0 || (typeof value === "string" && labelled(item.kind, value)) ? [field.key, value] : [value]
  );
}

function fieldsOf(value: Value): Field[] {
  return typeof value === "object" ? [...value] : [value];
}
