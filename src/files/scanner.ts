import { splitLine } from "./fields.ts";
import { type FileText, lineEnd } from "./file_text.ts";
import { Line } from "./line.ts";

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
  #index = -1;
  #piece = "";
  #at = 0;
  #lineNumber = 0;

  constructor(
    readonly text: FileText,
    private readonly fail: (line: number, message: string) => void,
    private readonly tidying: boolean,
    /** The line numbers to report, for text that was translated from another form. */
    private readonly lineNumbers?: readonly number[],
  ) {}

  next(): Line | undefined {
    while (this.#at < this.#piece.length || this.#turnPiece()) {
      const shortEnd = this.shortcut?.(this.#piece, this.#at, this.#lineNumber + 1) ?? -1;
      if (shortEnd >= 0) {
        this.#at = shortEnd + 1;
        this.#lineNumber++;
        this.shortcuts++;
        continue;
      }
      const start = this.#at;
      const end = lineEnd(this.#piece, start);
      const split = splitLine(this.#piece, start, end);
      const number = this.reported(++this.#lineNumber);
      this.#at = end + 1;
      if (split.hasOpenQuote) {
        this.fail(number, 'a quote is opened and never closed; end the text with ".');
      } else if (split.fields.length > 0) {
        this.#hasRecords = true;
        return new Line(number, split, this.tidying, this.text.starts[this.#index] + start);
      } else if (!this.#hasRecords) {
        this.heading ??= split.comment;
      }
    }
    return undefined;
  }

  /** Passes over lines that are not in the grammar, up to one that a pattern finds. Gives the number of the last. */
  skipUntil(pattern: RegExp): number {
    const search = new RegExp(pattern, "gim");
    let found: number | undefined;
    do {
      search.lastIndex = this.#at;
      found = search.exec(this.#piece)?.index;
      const end = found ?? this.#piece.length;
      for (; this.#at < end; this.#lineNumber++) this.#at = lineEnd(this.#piece, this.#at) + 1;
    } while (found === undefined && this.#turnPiece());
    return this.#lineNumber;
  }

  /** The first record that a pattern finds, wherever it is. The pattern begins with `^` and has the `m` flag. */
  find(pattern: RegExp): Line | undefined {
    const { text } = this;
    for (const [index, start] of text.starts.entries()) {
      const at = text.piece(index).search(pattern);
      if (at >= 0) return lineFrom(text, start + at, this.reported(text.lineAt(index, at)));
    }
    return undefined;
  }

  reported(lineNumber: number): number {
    return this.lineNumbers?.[lineNumber - 1] ?? lineNumber;
  }

  /** Tells whether there is another. */
  #turnPiece(): boolean {
    if (this.#index + 1 === this.text.starts.length) return false;
    this.#piece = this.text.piece(++this.#index);
    this.#at = 0;
    return true;
  }
}

/** The record that begins at an offset. */
export function lineFrom(text: FileText, start: number, number: number, tidying = false): Line {
  const index = text.indexAt(start);
  const [piece, at] = [text.piece(index), start - text.starts[index]];
  return new Line(number, splitLine(piece, at, lineEnd(piece, at)), tidying, start);
}
