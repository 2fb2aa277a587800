import { inQuotes } from "../../../base/words.ts";
import type { Bounds, Line } from "../../../files/line.ts";
import { LONGEST_NAME, MOST_CASH } from "../rules/state.ts";

/** Forty is as many as can be read at 80 x 24. */
export const MOST_SQUARES = 40;
export const LEAST_SQUARES = 16;
export const MOST_CARDS = 200;

/** A price, a rent or a card's sum. */
export const AMOUNT: Bounds = { least: 0, most: 1_000_000 };
export const CASH: Bounds = { least: 0, most: MOST_CASH };

export function readName(line: Line, what: string, longest: number = LONGEST_NAME): string {
  const name = line.text(what);
  if (name.trim() === "") line.fail(`${what} is empty; it should have at least one letter.`);
  if ([...name].length > longest) line.fail(`${what} is ${inQuotes(name)}, past the limit of ${longest} characters.`);
  return name;
}
