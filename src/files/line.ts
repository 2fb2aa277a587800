import { suggestion } from "../base/near_miss.ts";
import type { Notes } from "../base/notes.ts";
import { grouped, inQuotes, listed } from "../base/words.ts";
import { type Field, quoted, type SplitLine } from "./fields.ts";
import { parseDecimal, parseMoney, parseWhole } from "./numerals.ts";

/** Ends the reading of one line. It is no `Error`, since a stack trace for each of a million bad lines is slow. */
export class Mistake {
  constructor(readonly line: number, readonly explain: () => string) {}
}

export interface Bounds {
  readonly least?: number;
  readonly most?: number;
}

/**
 * One record, whose fields are taken from left to right. Each taker is told what the field is, as in "the rate", for
 * its message, and throws a `Mistake` if the field is missing or wrong.
 */
export class Line {
  /** In lower case. */
  readonly keyword: string;
  /** The keyword as it was typed. */
  readonly spelling: string;
  readonly #typed: string[];
  readonly #quoted: number[] | undefined;
  /** The fields in their tidy form, as far as they have been taken. Only `fmt` asks for it. */
  readonly #tidy: Field[] | undefined;
  #next = 1;
  /** Set by a reader that takes the fields later, under `source.attempt`, and then calls `end` itself. */
  isPostponed = false;

  constructor(readonly number: number, split: SplitLine, readonly notes: Notes | undefined, tidying: boolean) {
    this.#typed = split.fields;
    this.#quoted = split.quoted;
    this.#tidy = tidying ? [...split.fields] : undefined;
    this.spelling = split.fields[0];
    this.keyword = this.spelling.toLowerCase();
  }

  get remaining(): number {
    return this.#typed.length - this.#next;
  }

  get hasMore(): boolean {
    return this.remaining > 0;
  }

  get tidyFields(): readonly Field[] {
    return (this.#tidy ?? this.#typed).slice(1);
  }

  /** A copy at the same field, for trying a reading that may not fit. */
  fork(): Line {
    const fork = new Line(this.number, { fields: this.#typed, quoted: this.#quoted }, this.notes, false);
    fork.#next = this.#next;
    return fork;
  }

  /** The next field as typed, without taking it. */
  peek(): string | undefined {
    return this.#typed[this.#next];
  }

  /** Whether the next field is a number. One in quotes is a name. */
  get isAtNumber(): boolean {
    return this.hasMore && !this.#quoted?.includes(this.#next) && parseDecimal(this.#typed[this.#next]) !== undefined;
  }

  /** A name or a sentence, with its case kept. */
  text(what: string): string {
    const isNumber = this.isAtNumber;
    const text = this.#take(what, "a word, or text in quotes");
    return this.#tidied(text, isNumber ? text : nameField(text));
  }

  /** Text that is neither blank nor longer than `longest` characters. */
  name(what: string, longest: number): string {
    const name = this.text(what);
    if (name.trim() === "") this.fail(`${what} is blank; it should have at least one letter.`);
    if ([...name].length > longest) this.fail(`${what} is past the limit of ${grouped(longest)} characters.`);
    return name;
  }

  /** Text that `fmt` keeps in quotes, such as a row of a picture. */
  picture(what: string): string {
    const text = this.#take(what, "text in quotes");
    return this.#tidied(text, quoted(text));
  }

  whole(what: string, bounds?: Bounds): number {
    return this.#number(what, "a whole number", parseWhole, bounds);
  }

  decimal(what: string, bounds?: Bounds): number {
    return this.#number(what, "a number", parseDecimal, bounds);
  }

  money(what: string, bounds?: Bounds): number {
    return this.#number(what, "a whole amount of money", parseMoney, bounds);
  }

  /** One of `choices`, typed in any letter case, and given back as `choices` spells it. */
  word<W extends string>(what: string, choices: readonly W[]): W {
    const expected = (): string => choices.length > 12 ? "one that is defined" : listed(choices, "or");
    if (!this.hasMore) this.fail(() => `${what} is missing; it should be ${expected()}.`);
    const typed = this.#typed[this.#next++];
    const lower = typed.toLowerCase();
    const word = choices.find((choice) => choice === typed) ?? choices.find((choice) => choice.toLowerCase() === lower);
    if (word === undefined) {
      this.fail(() => `${what} is ${inQuotes(typed)}, but it should be ${expected()}.${suggestion(typed, choices)}`);
    }
    return this.#tidied(word, nameField(word));
  }

  /** Takes the next field only if it is this lower-case word. */
  flag(word: string): boolean {
    if (this.peek()?.toLowerCase() !== word) return false;
    this.#next++;
    return this.#tidied(true, word);
  }

  /** Reads the rest of the line as labelled parts in any order, such as `cash 500 at 0 mortgaged`. */
  labelled(readers: Readonly<Record<string, () => void>>): void {
    const labels = Object.keys(readers);
    const seen: string[] = [];
    while (this.hasMore) {
      const label = this.word("the next word", labels);
      if (seen.includes(label)) this.fail(`${inQuotes(label)} stands twice on this line; keep one.`);
      seen.push(label);
      readers[label]();
    }
  }

  /** Takes every field that is left, as typed. */
  rest(): string[] {
    const rest = this.#typed.slice(this.#next);
    this.#next = this.#typed.length;
    return rest;
  }

  /** Fails if a field is left over. */
  end(): void {
    if (!this.hasMore) return;
    this.fail(() =>
      `${inQuotes(this.#typed[this.#next])} is one field too many for ${inQuotes(this.keyword)}. ` +
      "Text with spaces goes in double quotes, and a comment begins with #."
    );
  }

  /** Gives the line up. Pass a function where the message is costly: it is called only if it will be shown. */
  fail(message: string | (() => string)): never {
    throw new Mistake(this.number, typeof message === "string" ? () => message : message);
  }

  #take(what: string, expected: string): string {
    if (!this.hasMore) this.fail(`${what} is missing; it should be ${expected}.`);
    return this.#typed[this.#next++];
  }

  #number(what: string, noun: string, parse: (text: string) => number | undefined, bounds: Bounds = {}): number {
    if (!this.hasMore) this.fail(() => `${what} is missing; it should be ${noun}${describeBounds(bounds)}.`);
    const typed = this.#typed[this.#next++];
    const value = parse(typed);
    if (value === undefined || value < (bounds.least ?? -Infinity) || value > (bounds.most ?? Infinity)) {
      this.fail(() => `${what} is ${inQuotes(typed)}, but it should be ${noun}${describeBounds(bounds)}.`);
    }
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      this.fail(() => `${what} is ${inQuotes(typed)}, which is past the limit of 2^53 for a number.`);
    }
    return this.#tidied(value, value);
  }

  #tidied<T>(value: T, form: Field): T {
    if (this.#tidy) this.#tidy[this.#next - 1] = form;
    return value;
  }
}

/** A name as a field: in quotes if it could be taken for a number. */
export function nameField(name: string): Field {
  return parseDecimal(name) === undefined ? name : quoted(name);
}

function describeBounds({ least, most }: Bounds): string {
  const shown = (bound: number): string => Math.abs(bound) >= 100_000 ? grouped(bound) : String(bound);
  if (least !== undefined && most !== undefined) return ` from ${shown(least)} to ${shown(most)}`;
  if (least !== undefined) return ` of ${shown(least)} or more`;
  return most === undefined ? "" : ` of at most ${shown(most)}`;
}
