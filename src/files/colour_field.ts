import { inQuotes } from "../base/words.ts";
import type { Colour } from "../base/colour.ts";
import { A_COLOUR, type Line } from "./line.ts";
import type { FieldFacts } from "./field_facts.ts";

/** Six hex digits, such as `ff9440`. A leading `#` needs quotes, or it would begin a comment. */
export function readColour(line: Line, what: string, facts?: FieldFacts): Colour {
  const typed = line.text(what, { ...facts, isColour: true });
  return parseColour(typed) ?? line.fail(`${what} is ${inQuotes(typed)}, but it should be ${A_COLOUR}.`);
}

export function parseColour(text: string): Colour | undefined {
  const digits = /^#?([0-9a-f]{6})$/i.exec(text)?.[1];
  return digits === undefined ? undefined : parseInt(digits, 16);
}

export function colourField(colour: Colour): string {
  return colour.toString(16).padStart(6, "0");
}
