import { WrongCall } from "../base/failure.ts";
import { suggestion } from "../base/near_miss.ts";
import { grouped, inQuotes, listed } from "../base/words.ts";
import { parseDecimal, parseWhole } from "../files/numerals.ts";

/** Reads the value of an option, or throws a `WrongCall` that says what would be right. */
export type ValueReader<T> = (typed: string) => T;

export function wholeNumber(flag: string, least: number, most: number): ValueReader<number> {
  return numberReader(flag, "a whole number", parseWhole, least, most);
}

export function decimalNumber(flag: string, least: number, most: number): ValueReader<number> {
  return numberReader(flag, "a number", parseDecimal, least, most);
}

/** The reader carries its choices, for the shells' completions. */
export function oneOf<const W extends string>(flag: string, choices: readonly W[]): ValueReader<W> {
  const read = (typed: string): W => {
    const word = choices.find((choice) => choice.toLowerCase() === typed.trim().toLowerCase());
    if (word !== undefined) return word;
    throw new WrongCall(
      `${flag} is ${inQuotes(typed)}, but it should be ${listed(choices, "or")}.${suggestion(typed, choices)}`,
    );
  };
  return Object.assign(read, { choices });
}

/** Values parted by commas. */
export function listOf<T>(flag: string, read: ValueReader<T>, least: number, most: number): ValueReader<T[]> {
  return (typed) => {
    const items = typed.split(",").map((item) => read(item));
    if (items.length >= least && items.length <= most) return items;
    throw new WrongCall(`${flag} lists ${items.length}, but it should list ${least} to ${most}, parted by commas.`);
  };
}

function numberReader(
  flag: string,
  noun: string,
  parse: (text: string) => number | undefined,
  least: number,
  most: number,
): ValueReader<number> {
  return (typed) => {
    const value = parse(typed);
    if (value !== undefined && value >= least && value <= most) return value;
    const range = `from ${grouped(least)} to ${grouped(most)}`;
    throw new WrongCall(`${flag} is ${inQuotes(typed)}, but it should be ${noun} ${range}.`);
  };
}
