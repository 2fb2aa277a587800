/** Reads the fields of an entity or a record by its kind's row. */

import { nearMiss } from "../../base/near_miss.ts";
import type { Line } from "../../files/line.ts";
import {
  type EntityKind,
  type FieldSpec,
  type Item,
  type Kind,
  labelledField,
  labelsOf,
  NO_VALUES,
  type Value,
  type Values,
} from "../schema.ts";
import { describeField, describeName } from "./kind_records.ts";
import { isTime, readSeconds } from "./seconds.ts";

/** All that a line gives after its name and place. */
export type Fields = Pick<Item, "values" | "extra">;

export function readName(kind: Kind, line: Line): string {
  return line.text("the name", line.observer && describeName(kind));
}

export function readValues(kind: Kind, line: Line, inSeconds = false): Values {
  if (!line.hasMore) return NO_VALUES;
  const values: Record<string, Value> = {};
  readPositional(kind, line, values, inSeconds);
  readLabelled(kind, line, values);
  return values;
}

export function readFields(kind: Kind, line: Line): Fields {
  return { values: readValues(kind, line), extra: line.hasMore ? line.rest() : undefined };
}

function readPositional(kind: Kind, line: Line, values: Record<string, Value>, inSeconds: boolean): void {
  let previous: FieldSpec | undefined;
  for (const field of kind.fields) {
    if (field.isLabelled) continue;
    if (field.type === "choice") line.offer("choice", field.choices);
    if (!field.isNeeded && (takesAnyWord(field) ? beginsLabelled(kind, line) : labelAt(kind, line))) return;
    if (!line.hasMore || isUnquotedText(previous, field, line)) return;
    values[field.key] = readValue(kind, field, line, inSeconds);
    previous = field;
  }
}

function readLabelled(kind: Kind, line: Line, values: Record<string, Value>): void {
  for (let field = labelAt(kind, line); field && line.remaining > 1; field = labelAt(kind, line)) {
    const earlier = values[field.key];
    if (earlier !== undefined && field.type !== "list") {
      line.fail(`"${field.key}" stands twice on this line; keep one.`);
    }
    line.flag(field.key);
    const value = readValue(kind, field, line);
    values[field.key] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
}

export function readEntityValues(kind: EntityKind, line: Line, isNameless: boolean, inSeconds: boolean): Values {
  if (!isNameless || line.remaining !== kind.namelessOrder?.length) return readValues(kind, line, inSeconds);
  const fields = kind.namelessOrder.flatMap((key) => kind.fields.filter((field) => field.key === key));
  return Object.fromEntries(fields.map((field) => [field.key, readValue(kind, field, line, inSeconds)]));
}

function takesAnyWord({ type }: FieldSpec): boolean {
  return type !== "whole" && type !== "choice";
}

/** A word after a text that is none of the choices is most likely more of that text. */
function isUnquotedText(previous: FieldSpec | undefined, field: FieldSpec, line: Line): boolean {
  if (previous?.type !== "text" || field.type !== "choice") return false;
  const word = line.peek() ?? "";
  return !field.choices.includes(word) && nearMiss(word, field.choices) === undefined;
}

/** Where any word could stand, a label is one only without quotes, and before a value that suits it. */
function beginsLabelled(kind: Kind, line: Line): boolean {
  const field = labelAt(kind, line);
  if (!field || line.isAtQuotes || line.remaining < 2) return false;
  return field.type !== "whole" || /\d/.test(line.fork().rest()[1]);
}

function labelAt(kind: Kind, line: Line): FieldSpec | undefined {
  if (line.observer) line.offer("label", labelsOf(kind));
  return line.hasMore && !line.isAtNumber ? labelledField(kind, line.peek()) : undefined;
}

function readValue(kind: Kind, field: FieldSpec, line: Line, inSeconds = false): Value {
  const facts = describeField(field);
  const { what } = facts;
  if (inSeconds && isTime(field)) return readSeconds(line, what);
  if (field.type === "whole") return field.isMoney ? line.money(what, facts) : line.whole(what, facts);
  if (field.type === "choice") return line.word(what, field.choices, facts);
  if (field.type !== "list") return line.text(what, facts);
  const names = [line.text(what, facts)];
  while (line.hasMore && !(field.isLabelled ? labelAt(kind, line) : beginsLabelled(kind, line))) {
    names.push(line.text(what, facts));
  }
  return names;
}
