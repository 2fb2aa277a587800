import { suggestion } from "../base/near_miss.ts";
import { grouped, inQuotes, listed } from "../base/words.ts";
import { choiceFor, describeBounds, habitAdvice, hashAdvice, isWithin } from "./field_checks.ts";
import { type Field, formatRecord, quoted, type SplitLine } from "./fields.ts";
import { parseDecimal, parseDigits, parseMoney, parseWhole } from "./numerals.ts";
import { type Bounds, describe, type FieldFacts, type FieldObserver } from "./field_facts.ts";
import { otherSpelling } from "../base/spellings.ts";

/** Ends the reading of one line. It is no `Error`, since a stack trace for each of a million bad lines is slow. */
export class Mistake {
  /** `field` is the index of the field at fault, where that is known. */
  constructor(readonly line: number, readonly explain: () => string, readonly field?: number) {}
}

const NUMBERS = {
  whole: { noun: "a whole number", parse: parseWhole },
  decimal: { noun: "a number", parse: parseDecimal },
  money: { noun: "a whole amount of money", parse: parseMoney },
} as const;

export const A_COLOUR = "six hex digits without a #, such as ff9440";

const NO_FACTS: FieldFacts = {};

/**
 * One record, whose fields are taken from left to right. Each taker is told what the field is, as in "the rate", for
 * its message, and throws a `Mistake` if the field is missing or wrong. An editor shows the same words and facts.
 */
export class Line {
  /** In lower case, and spelled as its record is. */
  keyword: string;
  /** The keyword as it was typed. */
  readonly spelling: string;
  readonly #typed: string[];
  readonly #quoted: number[] | undefined;
  readonly #comment: string | undefined;
  /** The fields in their tidy form, as far as they have been taken. Only `fmt` asks for it. */
  readonly #tidy: Field[] | undefined;
  #next = 1;
  /** The index of the last field that was taken as text. */
  #lastText: number | undefined;
  /** Its fields are taken later, from `PostponedLines`. */
  isPostponed = false;
  /** What could have been meant otherwise than it was read. The source turns it into a warning. */
  doubt: Mistake | undefined;
  observer: FieldObserver | undefined;

  /** `start` is its offset in the text of its file. */
  constructor(readonly number: number, split: SplitLine, tidying: boolean, readonly start = 0) {
    this.#typed = split.fields;
    this.#quoted = split.quoted;
    this.#comment = split.comment;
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

  get tidyText(): string {
    return formatRecord(this.keyword, (this.#tidy ?? this.#typed).slice(1));
  }

  /** A copy at the same field, for trying a reading that may not fit. */
  fork(): Line {
    const fork = new Line(
      this.number,
      { fields: this.#typed, quoted: this.#quoted, comment: this.#comment },
      false,
      this.start,
    );
    fork.#next = this.#next;
    fork.observer = this.observer;
    return fork;
  }

  /** As if no field had been taken, after a reading that did not fit. */
  startAgain(): void {
    this.#next = 1;
    this.#tidy?.splice(0, Infinity, ...this.#typed);
    this.doubt = undefined;
  }

  /** For a line that has no keyword, so that its first word is taken as a field too. */
  rewind(): void {
    this.#next = 0;
  }

  /** The next field as typed, without taking it. */
  peek(): string | undefined {
    return this.#typed[this.#next];
  }

  /** As typed. The keyword is field 0. */
  fieldAt(index: number): string | undefined {
    return this.#typed[index];
  }

  /** Whether the next field is a number. One in quotes is a name. */
  get isAtNumber(): boolean {
    return this.#isNumber(this.#next);
  }

  get isAtQuotes(): boolean {
    return this.#quoted?.includes(this.#next) ?? false;
  }

  /** A name or a sentence, with its case kept. */
  text(what: string, facts?: FieldFacts): string {
    this.observer?.(this.#next, describe("text", what, facts), true);
    const isNumber = this.#isNumber(this.#lastText = this.#next);
    const text = this.#take(what, facts?.isColour ? A_COLOUR : "a word, or text in quotes");
    if (this.#comment !== undefined && !isNumber) this.#doubtComment(this.#comment);
    return this.#tidy ? this.#tidied(text, isNumber ? text : nameField(text)) : text;
  }

  /** Text that is neither blank nor longer than `longest` characters. */
  name(what: string, longest: number, facts?: FieldFacts): string {
    const name = this.text(what, { ...facts, most: longest });
    if (name.trim() === "") this.#failTaken(() => `${what} is blank; it should have at least one letter.`);
    if ([...name].length > longest) {
      this.#failTaken(() => `${what} is past the limit of ${grouped(longest)} characters.`);
    }
    return name;
  }

  /** Text that `fmt` keeps in quotes, such as a row of a picture. */
  picture(what: string): string {
    this.observer?.(this.#next, { type: "picture", what }, true);
    const text = this.#take(
      what,
      this.#comment ? "text in quotes, since a # without them begins a comment" : "text in quotes",
    );
    return this.#tidied(text, quoted(text));
  }

  whole(what: string, facts = NO_FACTS): number {
    return this.#number(what, "whole", facts);
  }

  decimal(what: string, facts = NO_FACTS): number {
    return this.#number(what, "decimal", facts);
  }

  money(what: string, facts = NO_FACTS): number {
    return this.#number(what, "money", facts);
  }

  /** One of `choices`, typed in any letter case, and given back as `choices` spells it. */
  word<W extends string>(what: string, choices: readonly W[], facts?: FieldFacts): W {
    this.observer?.(this.#next, { ...facts, type: "choice", what, choices }, true);
    return this.#choice(what, choices);
  }

  /** Takes the next field only if it is this lower-case word. */
  flag(word: string): boolean {
    const typed = this.peek()?.toLowerCase();
    const isThere = typed === word || typed === otherSpelling(word);
    this.observer?.(this.#next, { type: "label", what: word, choices: [word] }, isThere);
    if (!isThere) return false;
    this.#next++;
    return this.#tidied(true, word);
  }

  /** Reads the rest of the line as labelled parts in any order, such as `cash 500 at 0 mortgaged`. */
  labelled(readers: Readonly<Record<string, () => void>>): void {
    const labels = Object.keys(readers);
    const seen: string[] = [];
    while (this.hasMore) {
      this.observer?.(this.#next, { type: "label", what: "", choices: labels.filter((l) => !seen.includes(l)) }, true);
      const label = this.#choice("the next word", labels);
      if (seen.includes(label)) this.#failTaken(() => `${inQuotes(label)} stands twice on this line; keep one.`);
      seen.push(label);
      readers[label]();
    }
  }

  /** Tells an editor of words that may come next, where the reader decides by `peek`. */
  offer(type: "label" | "choice", choices: readonly string[]): void {
    this.observer?.(this.#next, { type, what: "", choices }, false);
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
    const surplus = this.#typed[this.#next++];
    this.#failTaken(() =>
      `${inQuotes(surplus)} is one field too many for ${inQuotes(this.keyword)}. ` +
      "Text with spaces goes in double quotes, and a comment begins with #."
    );
  }

  /** Gives the line up. Pass a function where the message is costly: it is called only if it will be shown. */
  fail(message: string | (() => string)): never {
    throw new Mistake(this.number, typeof message === "string" ? () => message : message);
  }

  #isNumber(index: number): boolean {
    return index < this.#typed.length && !this.#quoted?.includes(index) &&
      parseDecimal(this.#typed[index]) !== undefined;
  }

  #failTaken(explain: () => string): never {
    throw new Mistake(this.number, explain, this.#next - 1);
  }

  #failMissing(what: string, expected: () => string): never {
    const explain = (): string => `${what} is missing; it should be ${expected()}.${hashAdvice(this.#comment)}`;
    throw new Mistake(this.number, explain, this.#next);
  }

  #take(what: string, expected: string): string {
    if (this.remaining === 0) this.#failMissing(what, () => expected);
    return this.#typed[this.#next++];
  }

  #choice<W extends string>(what: string, choices: readonly W[]): W {
    const expected = (): string => choices.length > 12 ? "one that is defined" : listed(choices, "or");
    if (this.remaining === 0) this.#failMissing(what, expected);
    const typed = this.#typed[this.#next++];
    const word = choiceFor(typed, choices) ??
      this.#failTaken(() =>
        `${what} is ${inQuotes(typed)}, but it should be ${expected()}.` +
        (suggestion(typed, choices) || habitAdvice(typed) || this.#splitAdvice())
      );
    return this.#tidied(word, nameField(word));
  }

  /** For a word that may be the rest of the field before it. */
  #splitAdvice(): string {
    const [before, typed] = this.#typed.slice(this.#next - 2, this.#next);
    if (this.#next > 2 && /^\d{3}$/.test(typed) && /^\p{Sc}?\d{1,3}$/u.test(before)) return " A number has no spaces.";
    const isName = this.#lastText === this.#next - 2 && !this.#quoted?.includes(this.#lastText) &&
      /^\p{Lu}/u.test(typed);
    return isName ? " A name with spaces goes in double quotes." : "";
  }

  #number(what: string, type: keyof typeof NUMBERS, facts: FieldFacts): number {
    this.observer?.(this.#next, describe(type, what, facts), true);
    const typed = this.peek();
    if (typed === undefined) this.#failNumber(what, type, facts);
    this.#next++;
    const value = parseDigits(typed) ??
      (type === "decimal" && typed.includes(",") ? this.#withComma(what, typed, facts) : NUMBERS[type].parse(typed));
    if (!isWithin(value, facts)) this.#failNumber(what, type, facts, typed);
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) this.#failNumber(what, type, undefined, typed);
    // Tidying must not settle a doubt for the author.
    return this.#tidied(value, this.doubt?.field === this.#next - 1 ? typed : value);
  }

  /** Apart from the reading, which a closure would slow. Without bounds, the number is past the limit for all. */
  #failNumber(what: string, type: keyof typeof NUMBERS, bounds: Bounds | undefined, typed?: string): never {
    const expected = (): string => NUMBERS[type].noun + describeBounds(bounds ?? {});
    if (typed === undefined) this.#failMissing(what, expected);
    const fault = (): string =>
      bounds ? `but it should be ${expected()}` : "which is past the limit of 2^53 for a number";
    this.#failTaken(() => `${what} is ${inQuotes(typed)}, ${fault()}.${habitAdvice(typed)}`);
  }

  /** `1,000` is one with a decimal comma, and a thousand with a comma between thousands. The bounds may settle it. */
  #withComma(what: string, typed: string, bounds: Bounds): number | undefined {
    const [fraction, thousands] = [parseDecimal(typed), parseWhole(typed)];
    if (!isWithin(fraction, bounds)) return thousands;
    if (isWithin(thousands, bounds)) {
      const message = `${what} is ${inQuotes(typed)}, which could be ${fraction} or ${thousands}. ` +
        `It is read as ${fraction}; write the one that you mean.`;
      this.doubt = new Mistake(this.number, () => message, this.#next - 1);
    }
    return fraction;
  }

  /** In `player Player #1 cash 900` the comment was most likely meant as more of the name. */
  #doubtComment(comment: string): void {
    if (this.remaining > 0 || this.#quoted?.includes(this.#next - 1) || !/^#(\d|[^\s#].*\s\$?\d)/.test(comment)) return;
    const explain = (): string => `${inQuotes(comment)} is read as a comment.${hashAdvice(comment)}`;
    this.doubt = new Mistake(this.number, explain, this.#next - 1);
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
