import type { Position, Range } from "vscode-languageserver";
import { type FieldSpan, fieldSpans } from "../files/field_spans.ts";
import { type Finding, findingsIn } from "../files/findings.ts";
import type { Defaults, FileKind } from "../files/kind.ts";
import { type Input, isJson, read } from "../files/parse.ts";
import { FileError } from "../files/problems.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import type { ReadingObserver } from "../files/records.ts";
import { Source } from "../files/source.ts";
import { tidy } from "../files/tidy.ts";
import { Reading, type ReadLine } from "./reading.ts";

/** A field in the text, with what its reader took it for. */
export interface Token extends FieldSpan {
  /** From 0, as in the protocol. */
  readonly row: number;
  /** The keyword is 0. */
  readonly index: number;
  readonly field: FieldDescription | undefined;
}

/** Past so many lines, what each field is would take too much memory to keep. One line can still be asked about. */
export const MOST_WATCHED_LINES = 50_000;

/** One version of a file, read as `check` reads it. */
export class Analysis {
  readonly findings: readonly Finding[];
  /** None for a level in JSON, which has findings but no records. */
  readonly rows: readonly string[];
  readonly reading: Reading;
  #tokens: Token[] | undefined;

  constructor(
    private readonly name: string,
    text: string,
    private readonly kinds: readonly FileKind<unknown>[],
    private readonly defaults: Defaults,
  ) {
    this.rows = isJson(text) ? [] : text.split(/\r\n?|\n/);
    this.reading = new Reading((number) => number <= Math.min(this.rows.length, MOST_WATCHED_LINES));
    this.findings = findingsIn(inputOf(name, text), kinds, defaults, this.reading);
  }

  /** Those of all the watched lines. */
  get tokens(): readonly Token[] {
    return this.#tokens ??= this.rows.slice(0, MOST_WATCHED_LINES).flatMap((_, row) => this.tokensOf(row));
  }

  lineAt(row: number): ReadLine | undefined {
    if (row < MOST_WATCHED_LINES) return this.reading.lines.get(row + 1);
    return this.readAs(row, this.rows[row]).lines.get(row + 1);
  }

  tokensOf(row: number): Token[] {
    if (row >= this.rows.length) return [];
    const line = this.lineAt(row);
    return fieldSpans(this.rows[row]).map((span, index) => ({ ...span, row, index, field: line?.taken[index] }));
  }

  /** The cursor may stand just after it. */
  tokenAt({ line, character }: Position): Token | undefined {
    return this.tokensOf(line).findLast(({ start, end }) => start <= character && character <= end);
  }

  /** How one line would be read if it had another text. */
  readAs(row: number, text: string): Reading {
    const reading = new Reading((number) => number === row + 1);
    this.observe(this.rows.with(row, text), reading);
    return reading;
  }

  /** Reads other rows for the observer's sake alone. */
  observe(rows: readonly string[], observer: ReadingObserver): void {
    const source = Object.assign(new Source(this.name, this.defaults, false), { observer, wantsWarnings: false });
    try {
      read(inputOf(this.name, rows.join("\n")), this.kinds, source);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }

  readAgain(rows: readonly string[]): Finding[] {
    return findingsIn(inputOf(this.name, rows.join("\n")), this.kinds, this.defaults);
  }

  /** What `fmt` gives, unless the file has errors or is JSON. */
  tidied(): string | undefined {
    if (this.rows.length === 0) return undefined;
    try {
      return tidy(inputOf(this.name, this.rows.join("\n")), this.kinds, this.defaults, { wantsWarnings: false }).text;
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }
}

/** As bytes, so that what is refused on disk is refused here. */
export function inputOf(name: string, text: string): Input {
  return { name, content: new TextEncoder().encode(text) };
}

export function rangeOf({ row, start, end }: Pick<Token, "row" | "start" | "end">): Range {
  return { start: { line: row, character: start }, end: { line: row, character: end } };
}

/** Where a line's comment begins, if it has one. */
export function commentStart(text: string, spans: readonly FieldSpan[]): number | undefined {
  const start = text.indexOf("#", spans.at(-1)?.end ?? 0);
  return start < 0 ? undefined : start;
}
