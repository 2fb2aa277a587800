import { otherSpelling } from "../../base/spellings.ts";
import { splitLine } from "../fields.ts";
import { parseDecimal, parseMoney } from "../numerals.ts";

/** A field or a keyword, with its place in its line. */
export interface Token {
  /** As it stands there, with any quotes. */
  readonly typed: string;
  /** As a reader gets it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The same for all ways of typing a number, and for a text in quotes or out of them. */
  readonly value: string | number;
}

export function tokensOf(text: string): Token[] {
  const spans: [number, number][] = [];
  const { fields, quoted } = splitLine(text, 0, text.length, spans);
  return fields.map((field, index) => {
    const [start, end] = spans[index];
    const number = quoted?.includes(index) || !/\d/.test(field) ? undefined : parseMoney(field) ?? parseDecimal(field);
    return { typed: text.slice(start, end), text: field, start, end, value: number ?? field };
  });
}

export function isWord({ value }: Token): boolean {
  return typeof value === "string";
}

/** Equal for tokens that a reader may well take for the same. */
export function looseValue({ value }: Token): string {
  return typeof value === "number" ? String(value) : looseWord(value);
}

function looseWord(word: string): string {
  const lower = word.toLowerCase();
  return otherSpelling(lower) < lower ? otherSpelling(lower) : lower;
}

export function looseFields(text: string): string[] {
  return tokensOf(text).slice(1).map(looseValue);
}

/** The line with other text for some tokens, or none, and with more text after some. Its spacing and comment stay. */
export function respelled(
  text: string,
  tokens: readonly Token[],
  replaced: ReadonlyMap<number, string | undefined>,
  added: ReadonlyMap<number, readonly string[]> = new Map(),
): string {
  let [result, copied] = ["", 0];
  tokens.forEach(({ typed, start, end }, index) => {
    const spelling = replaced.has(index) ? replaced.get(index) : typed;
    if (spelling !== undefined) result += text.slice(copied, start) + spelling;
    for (const more of added.get(index) ?? []) result += ` ${more}`;
    copied = end;
  });
  return result + text.slice(copied);
}

/** A new line, indented as its neighbour is, and in the same columns if that one is set in columns. */
export function alignedWith(neighbour: string, text: string): string {
  if (!/^\s|\s\s|\t/.test(neighbour)) return text;
  const [model, tokens] = [tokensOf(neighbour), tokensOf(text)];
  if (model.length === 0 || tokens.length === 0) return text;
  const gaps = model.map(({ start }, index) => neighbour.slice(model[index - 1]?.end ?? 0, start));
  const hasColumns = gaps.slice(1).some((gap) => gap.length > 1);
  const aligned = tokens.reduce((line, { typed }, index) => {
    if (index === 0 || gaps[index]?.includes("\t")) return line + gaps[index] + typed;
    return `${line} `.padEnd(hasColumns ? model[index]?.start ?? 0 : 0) + typed;
  }, "");
  return aligned + text.slice(tokens[tokens.length - 1].end);
}

/** As a reader sees it. It is empty for a blank line or a comment. */
export function keywordIn(text: string): string {
  const plain = /^[a-z]+(?= |$)/.exec(text)?.[0];
  return looseWord(plain ?? splitLine(text, 0, text.length).fields[0] ?? "");
}

/** The first field of a written record, unless it is a number. It keeps the space before it, as no keyword does. */
export function nameIn(text: string): string | undefined {
  return /^\S+( "[^"]*"| [^\d\s-]\S*)/.exec(text)?.[1];
}

/** What follows the last field: spaces, and any comment. */
export function tailOf(text: string): string {
  return text.slice(tokensOf(text).at(-1)?.end);
}
