/** The names that lines define and refer to: finding their uses, and changing them. */

import type { Position, Range, TextEdit } from "vscode-languageserver";
import { Failure } from "../base/failure.ts";
import { grouped, inQuotes } from "../base/words.ts";
import { formatField } from "../files/fields.ts";
import { nameField } from "../files/line.ts";
import { parseWhole } from "../files/numerals.ts";
import type { KnownName } from "../files/records.ts";
import { type Analysis, MOST_WATCHED_LINES, rangeOf, type TakenField, type Token } from "./analysis.ts";

/** All that a field of these sorts could name: what is built in, and what the file defines. */
export function namesOf(analysis: Analysis, sorts: readonly string[]): KnownName[] {
  const byKey = new Map<string, KnownName>();
  for (const each of [...analysis.reading.known, ...analysis.definedNames]) {
    if (!sorts.includes(each.sort)) continue;
    const key = each.name.toLowerCase();
    // Two squares may share a name, and are told apart by their numbers.
    if (key !== "" && (each.alias || !byKey.has(key))) {
      byKey.set(byKey.has(key) ? `${key}\n${each.alias}` : key, each);
    }
  }
  return [...byKey.values()];
}

/** What a field names, with its figures. */
export function namedBy(analysis: Analysis, token: Token): KnownName | undefined {
  const key = keyOf(token);
  return namesOf(analysis, sortsOf(token)).find(({ name, alias }) => name.toLowerCase() === key || alias === key);
}

export function definitions(analysis: Analysis, position: Position): Range[] {
  return usesAt(analysis, position).filter(({ field }) => field?.defines).map(rangeOf);
}

export function references(analysis: Analysis, position: Position, withDefinitions: boolean): Range[] {
  return usesAt(analysis, position).filter(({ field }) => withDefinitions || !field?.defines).map(rangeOf);
}

/** The name under the cursor. Throws a `Failure` that says why, if it cannot be changed. */
export function nameToChange(analysis: Analysis, position: Position): Token {
  const token = analysis.tokenAt(position);
  if (!token || sortsOf(token).length === 0 || isNumber(token)) refuse("There is no name here.");
  if (analysis.rows.length > MOST_WATCHED_LINES) {
    refuse(`Names are changed only in files of up to ${grouped(MOST_WATCHED_LINES)} lines.`);
  }
  const [error] = analysis.errors;
  if (error) refuse(`Mend the error on line ${error.line} first: a line that cannot be read could hold this name.`);
  if (definitions(analysis, position).length === 0) refuse(`No line of this file defines ${inQuotes(token.text)}.`);
  return token;
}

export function rename(analysis: Analysis, position: Position, typed: string): TextEdit[] {
  const token = nameToChange(analysis, position);
  const name = typed.trim().replace(/^"(.*)"$/, "$1");
  if (name === "") refuse("The new name is blank.");
  const uses = usesAt(analysis, position);
  const sorts = uses.flatMap(sortsOf);
  const taken = namesOf(analysis, sorts).find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (taken && name.toLowerCase() !== keyOf(token)) refuse(`The ${taken.sort} ${inQuotes(taken.name)} has that name.`);
  const newText = formatField(nameField(name));
  const rows = [...analysis.rows];
  for (const { row, start, end } of uses.toReversed()) {
    rows[row] = rows[row].slice(0, start) + newText + rows[row].slice(end);
  }
  // The file as it is has to be searched only if there is something to compare.
  const faults = analysis.readAgain(rows).filter(({ line, severity }) =>
    !analysis.findings.some((earlier) => earlier.line === line && earlier.severity === severity)
  );
  const fault = faults.find(({ line }) => uses.some(({ row }) => row === line - 1)) ?? faults.at(0);
  if (fault) refuse(`With that name, line ${fault.line} would be wrong: ${fault.message}`);
  return uses.map((use) => ({ range: rangeOf(use), newText }));
}

/** Every field that names the same thing as the one under the cursor, in the order of the file. */
function usesAt(analysis: Analysis, position: Position): Token[] {
  const token = analysis.tokenAt(position);
  if (!token) return [];
  const key = keyOf(token);
  const namesakes = analysis.tokensWhere((other) => sortsOf(other).length > 0 && keyOf(other) === key);
  const defined = sortsOf(token).filter((sort) => namesakes.some(({ field }) => field?.defines === sort));
  const sorts = defined.length > 0 ? defined : sortsOf(token);
  return namesakes.filter((other) => sortsOf(other).some((sort) => sorts.includes(sort)));
}

function sortsOf({ field, text }: TakenField): readonly string[] {
  if (text === "") return [];
  return field?.defines ? [field.defines] : field?.refers ?? [];
}

function isNumber({ field }: TakenField): boolean {
  return field?.type === "whole";
}

function keyOf(token: TakenField): string {
  return isNumber(token) ? String(parseWhole(token.text)) : token.text.toLowerCase();
}

function refuse(reason: string): never {
  throw new Failure([reason]);
}
