import { splitLine } from "./fields.ts";
import { LINE_TOO_LONG, MOST_LINE_BYTES } from "./limits.ts";
import { Line } from "./line.ts";
import type { ProblemList } from "./problems.ts";

const ODD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\ufeff]/g;
// deno-lint-ignore no-control-regex -- finding them is the point
const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const BEYOND_PLAIN = /[^\n -~\t]/;

/** Reads the line that begins at `start` if it is of one very common shape, and gives its end. Otherwise -1. */
export type Shortcut = (text: string, start: number, line: number) => number;

/** Walks a text one record at a time. */
export class Scanner {
  shortcut: Shortcut | undefined;
  /** How many lines the shortcut has read. */
  shortcuts = 0;
  /** The first comment, if it stands above the first record. */
  heading: string | undefined;
  #hasRecords = false;
  /** With its line ends, spaces and control characters as the grammar takes them. */
  readonly text: string;
  #at = 0;
  #lineNumber = 0;

  constructor(
    text: string,
    private readonly fail: (line: number, message: string) => void,
    warnings: ProblemList,
    private readonly tidying: boolean,
    /** The line numbers to report, for text that was translated from another form. */
    private readonly lineNumbers?: readonly number[],
  ) {
    this.text = text;
    if (!BEYOND_PLAIN.test(text)) return;
    // A carriage return before a line feed is a space to the grammar, and taking it out would copy the whole text.
    const spaced = text.replace(/\r(?!\n)/g, "\n").replace(ODD_SPACES, " ");
    const firstControl = spaced.search(CONTROLS);
    this.text = firstControl < 0 ? spaced : spaced.replace(CONTROLS, "\ufffd");
    if (firstControl >= 0) {
      warnings.add(lineAt(spaced, firstControl), "control characters cannot be shown, and are read as \ufffd.");
    }
  }

  /** Checked before any record is read, so that the refusal comes at once wherever the line is. */
  checkLineLengths(): boolean {
    const { text } = this;
    // Jumping to the last line end within a safe distance skips all the short lines between.
    for (let start = 0; start < text.length;) {
      const safeEnd = text.lastIndexOf("\n", start + MOST_LINE_BYTES / 4);
      const end = safeEnd >= start ? safeEnd : lineEnd(text, start);
      if (safeEnd < start && isTooLong(text.slice(start, text[end - 1] === "\r" ? end - 1 : end))) {
        this.fail(this.#reported(lineAt(text, start)), LINE_TOO_LONG);
        return false;
      }
      start = end + 1;
    }
    return true;
  }

  next(): Line | undefined {
    while (this.#at < this.text.length) {
      const shortEnd = this.shortcut?.(this.text, this.#at, this.#lineNumber + 1) ?? -1;
      if (shortEnd >= 0) {
        this.#at = shortEnd + 1;
        this.#lineNumber++;
        this.shortcuts++;
        continue;
      }
      const start = this.#at;
      const end = lineEnd(this.text, start);
      const split = splitLine(this.text, start, end);
      const number = this.#reported(++this.#lineNumber);
      this.#at = end + 1;
      if (split.hasOpenQuote) {
        this.fail(number, 'a quote is opened and never closed; end the text with ".');
      } else if (split.fields.length > 0) {
        this.#hasRecords = true;
        return new Line(number, split, this.tidying, start);
      } else if (!this.#hasRecords) {
        this.heading ??= split.comment;
      }
    }
    return undefined;
  }

  /** Passes over lines that are not in the grammar, up to one that a pattern finds. Gives the number of the last. */
  skipUntil(pattern: RegExp): number {
    const search = new RegExp(pattern, "gim");
    search.lastIndex = this.#at;
    const end = search.exec(this.text)?.index ?? this.text.length;
    for (; this.#at < end; this.#lineNumber++) this.#at = lineEnd(this.text, this.#at) + 1;
    return this.#lineNumber;
  }

  /** The first record that a pattern finds, wherever it is. The pattern begins with `^` and has the `m` flag. */
  find(pattern: RegExp): Line | undefined {
    const { text } = this;
    const at = text.search(pattern);
    return at < 0 ? undefined : lineFrom(text, at, this.#reported(lineAt(text, at)));
  }

  #reported(lineNumber: number): number {
    return this.lineNumbers?.[lineNumber - 1] ?? lineNumber;
  }
}

/** The record that begins at an offset of a scanner's text. */
export function lineFrom(text: string, start: number, number: number, tidying = false): Line {
  return new Line(number, splitLine(text, start, lineEnd(text, start)), tidying, start);
}

export function withoutControls(text: string): string {
  return text.replace(ODD_SPACES, " ").replace(CONTROLS, "\ufffd");
}

export function lineEnd(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

function isTooLong(line: string): boolean {
  return line.length > MOST_LINE_BYTES || new TextEncoder().encode(line).length > MOST_LINE_BYTES;
}

/** The number of the line that holds the character at `offset`. */
function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
