/** Records and fields in words, as Markdown that reads well as plain text too. */

import { capitalized, grouped, listed, printable } from "../base/words.ts";
import { describeBounds } from "../files/field_checks.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import type { KnownName, ListedField } from "../files/records.ts";

const NUMBERS = { whole: "a whole number", decimal: "a number", money: "an amount of money" } as const;

/** Past so many, choices are left to completion, and sorts go unnamed. */
const MOST_CHOICES = 16;
const MOST_SORTS = 5;

export function code(text: string): string {
  return `\`${printable(text).replaceAll("`", "'")}\``;
}

/** "rate (milliseconds between steps): a whole number of 0 or more. Default: 800." */
export function fieldSentence(field: ListedField): string {
  return nameOf(field) + factsOf(field);
}

/** An entry in the list of a record's fields. */
export function listEntry(field: ListedField): string {
  if (field.type !== "label") return fieldSentence(field);
  const { what, parts = [] } = field;
  if (parts.length === 1 && nameOf(parts[0]) === what) return code(what) + factsOf(parts[0]);
  return [code(what), ...parts.map(fieldSentence)].join(" ");
}

export function nameSentence({ sort, name, about }: KnownName): string {
  return `${capitalized(sort)} ${code(name)}${about ? `: ${printable(about).replace(/\.$/, "")}` : ""}.`;
}

function nameOf({ what }: FieldDescription): string {
  return what.replace(/^(the|an?) /, "");
}

function factsOf(field: ListedField): string {
  const about = field.about ? ` (${field.about})` : "";
  const count = field.repeats ? "; any number of them" : "";
  const usual = field.default === undefined ? undefined : ` Default: ${String(field.default).replace(/\.$/, "")}.`;
  return `${about}: ${valuePhrase(field)}${count}.${usual ?? (field.isOptional && !count ? " Optional." : "")}`;
}

function valuePhrase(field: FieldDescription): string {
  const { type, refers, choices = [], most } = field;
  if (field.isColour) return "a colour, as six hex digits";
  if (refers && type !== "choice") {
    const sorts = refers.length > MOST_SORTS ? "place" : listed(refers, "or");
    return `${/^[aeiou]/.test(sorts) ? "an" : "a"} ${sorts}`;
  }
  if (type === "whole" || type === "decimal" || type === "money") return NUMBERS[type] + describeBounds(field);
  if (type === "picture") return "text in quotes";
  if (type === "text") return most === undefined ? "text" : `text of up to ${grouped(most)} characters`;
  return choices.length > MOST_CHOICES ? `one of ${choices.length} words` : listed(choices.map(code), "or");
}
