import type { Notes } from "../base/notes.ts";
import { splitLine } from "./fields.ts";
import { LINE_TOO_LONG, MOST_LINE_BYTES } from "./limits.ts";
import { Line } from "./line.ts";
import type { ProblemList } from "./problems.ts";

const ODD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\ufeff]/g;
// deno-lint-ignore no-control-regex -- finding them is the point
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const NO_COMMENTS: readonly string[] = [];

/** Walks a text one record at a time, gathering the comments on the way. */
export class Scanner {
  /** Comments that no record has followed yet. */
  comments: string[] = [];
  readonly #text: string;
  #at = 0;
  #lineNumber = 0;

  constructor(
    text: string,
    private readonly errors: ProblemList,
    warnings: ProblemList,
    private readonly tidying: boolean,
    /** The line numbers to report, for text that was translated from another form. */
    private readonly lineNumbers?: readonly number[],
  ) {
    const spaced = text.replace(/\r\n?/g, "\n").replace(ODD_SPACES, " ");
    const firstControl = spaced.search(CONTROLS);
    this.#text = firstControl < 0 ? spaced : spaced.replace(CONTROLS, "\ufffd");
    if (firstControl >= 0) {
      warnings.add(lineAt(spaced, firstControl), "control characters cannot be shown, and are read as \ufffd.");
    }
  }

  /** Checked before any record is read, so that the refusal comes at once wherever the line is. */
  checkLineLengths(): boolean {
    const text = this.#text;
    // Jumping to the last line end within a safe distance skips all the short lines between.
    for (let start = 0; start < text.length;) {
      const safeEnd = text.lastIndexOf("\n", start + MOST_LINE_BYTES / 4);
      const end = safeEnd >= start ? safeEnd : lineEnd(text, start);
      if (safeEnd < start && isTooLong(text.slice(start, end))) {
        this.errors.add(this.#reported(lineAt(text, start)), LINE_TOO_LONG);
        return false;
      }
      start = end + 1;
    }
    return true;
  }

  next(): Line | undefined {
    while (this.#at < this.#text.length) {
      const end = lineEnd(this.#text, this.#at);
      const split = splitLine(this.#text, this.#at, end);
      const number = this.#reported(++this.#lineNumber);
      this.#at = end + 1;
      if (split.hasOpenQuote) {
        this.errors.add(number, 'a quote is opened and never closed; end the text with ".');
      } else if (split.fields.length > 0) {
        return new Line(number, split, this.#takeNotes(split.comment), this.tidying);
      } else if (split.comment !== undefined) {
        this.comments.push(split.comment);
      }
    }
    return undefined;
  }

  /** The first record that a pattern finds, wherever it is. The pattern begins with `^` and has the `m` flag. */
  find(pattern: RegExp): Line | undefined {
    const text = this.#text;
    const at = text.search(pattern);
    if (at < 0) return undefined;
    return new Line(this.#reported(lineAt(text, at)), splitLine(text, at, lineEnd(text, at)), undefined, false);
  }

  #takeNotes(beside: string | undefined): Notes | undefined {
    if (this.comments.length > 0) return { above: this.comments.splice(0), beside };
    return beside === undefined ? undefined : { above: NO_COMMENTS, beside };
  }

  #reported(lineNumber: number): number {
    return this.lineNumbers?.[lineNumber - 1] ?? lineNumber;
  }
}

function lineEnd(text: string, start: number): number {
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
