/** The fields of an entity's or a record's line, by its kind's row. */

import { type Field, quoted } from "../../files/fields.ts";
import { nameField } from "../../files/line.ts";
import { parseDecimal } from "../../files/numerals.ts";
import { type Entity, type FieldSpec, type Item, labelledField, type Value, valueOf } from "../schema.ts";

type Converter = (field: FieldSpec, value: Value) => Value;

/** Text that looks like a number goes in quotes, or it could be read as an entity's place. */
export function recordFields(record: Item): Field[] {
  if (record.kind.isVerbatim) return (record.extra ?? []).map(verbatimField);
  return [record.name, ...valueFields(record)].map((field) => typeof field === "string" ? nameField(field) : field);
}

/** Only its game knows whether `1,000` is one or a thousand. */
function verbatimField(typed: string): Field {
  return typed.includes(",") ? typed : parseDecimal(typed) ?? typed;
}

/** `convert` gives a value in another unit. */
export function entityFields(entity: Entity, convert?: Converter): Field[] {
  const { kind, name, x, y } = entity;
  const order = name === "" ? kind.namelessOrder : undefined;
  if (order && order[order.length - 1] in entity.values && !entity.extra) {
    const fields = order.flatMap((key) => kind.fields.filter((field) => field.key === key));
    return [x, y, ...fields.flatMap((field) => positionalFields(entity, field, convert))];
  }
  const values = valueFields(entity, convert);
  // Just so many values after no name would be read in the other order, so the empty name is written out.
  return name === "" && values.length !== order?.length ? [x, y, ...values] : [nameField(name), x, y, ...values];
}

/** Values at the end that were never given stay unwritten, so that a line is saved as it was read. */
function valueFields(item: Item, convert?: Converter): Field[] {
  const { values } = item;
  const given = Object.keys(values).filter((key) => values[key] !== undefined);
  const isGiven = (field: FieldSpec): boolean => given.includes(field.key);
  const positional = item.kind.fields.filter((field) => !field.isLabelled);
  const givenLabelled = item.kind.fields.filter((field) => field.isLabelled && isGiven(field));
  // Other programs know the common kinds, and would read a label as the value of a field that was left out.
  const isCommon = "isCommon" in item.kind && item.kind.isCommon === true;
  const isNeeded = (field: FieldSpec): boolean =>
    isGiven(field) || (givenLabelled.length > 0 && (isCommon || field.isNeeded === true));
  const written = positional.slice(0, positional.findLastIndex(isNeeded) + 1);
  return [
    ...written.flatMap((field) => positionalFields(item, field, convert)),
    ...givenLabelled.flatMap((field) => withLabel(item, field)),
    ...item.extra ?? [],
  ];
}

/** The field after a label is always a value, so a name that is spelled like a label gets one of its own. */
function withLabel(item: Item, field: FieldSpec): Field[] {
  return fieldsOf(valueOf(item, field.key)).flatMap((value, index) =>
    index === 0 || (typeof value === "string" && labelledField(item.kind, value)) ? [field.key, value] : [value]
  );
}

function positionalFields(item: Item, field: FieldSpec, convert: Converter | undefined): Field[] {
  const value = valueOf(item, field.key);
  return fieldsOf(convert?.(field, value) ?? value).map((each) =>
    typeof each === "string" && !field.isNeeded && labelledField(item.kind, each) ? quoted(each) : each
  );
}

function fieldsOf(value: Value): Field[] {
  return typeof value === "object" ? [...value] : [value];
}
