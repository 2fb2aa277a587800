import type { Position, Range } from "vscode-languageserver";
import type { Addition, Exception } from "../files/additions.ts";
import { type FieldSpan, fieldSpans } from "../files/field_spans.ts";
import { type Finding, findingsIn, Inspection } from "../files/findings.ts";
import type { Defaults, FileKind } from "../files/kind.ts";
import { type Input, isJson, read } from "../files/parse.ts";
import { FileError } from "../files/problems.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import type { KnownName, ReadingObserver } from "../files/records.ts";
import { Source } from "../files/source.ts";
import { tidy } from "../files/tidy.ts";
import { type FieldPlace, Reading, type ReadLine } from "./reading.ts";

/** A field in the text, with what its reader took it for. */
export interface Token extends FieldSpan {
  /** From 0, as in the protocol. */
  readonly row: number;
  /** The keyword is 0. */
  readonly index: number;
  readonly field: FieldDescription | undefined;
}

export type TakenField = Pick<Token, "field" | "text">;

/** Past so many lines, what each field is would take too much memory to keep. One line can still be asked about. */
export const MOST_WATCHED_LINES = 50_000;

/** One version of a file, read as `check` reads it. */
export class Analysis {
  /** None for a level in JSON, which has findings but no records. */
  readonly rows: readonly string[];
  readonly #defaults: Defaults;
  #read: { readonly reading: Reading; readonly inspection: Inspection } | undefined;
  #findings: readonly Finding[] | undefined;
  #definedNames: KnownName[] | undefined;

  constructor(
    private readonly input: Input,
    text: string,
    private readonly kinds: readonly FileKind<unknown>[],
    defaults: Defaults,
    private readonly asked?: FieldPlace,
  ) {
    this.rows = isJson(text) ? [] : text.split(/\r\n?|\n/);
    this.#defaults = lookingOnce(defaults);
  }

  get reading(): Reading {
    return this.#readOnce().reading;
  }

  get errors(): readonly Finding[] {
    return this.#readOnce().inspection.errors;
  }

  /** With the warnings, for which a whole adventure may have to be searched. */
  get findings(): readonly Finding[] {
    return this.#findings ??= this.#readOnce().inspection.findings;
  }

  /** The names that the watched lines give, without their places. */
  get definedNames(): readonly KnownName[] {
    if (this.#definedNames) return this.#definedNames;
    const names: KnownName[] = [];
    for (const { taken, texts } of this.reading.lines.values()) {
      taken.forEach((field, index) => {
        if (field?.defines && field.type === "text") names.push({ sort: field.defines, name: texts[index] });
      });
    }
    return this.#definedNames = names;
  }

  /** Of the watched lines, in the order of the file. Only the lines that have any are split again. */
  tokensWhere(accepts: (token: TakenField) => boolean): Token[] {
    const tokens: Token[] = [];
    for (const [number, { taken, texts }] of this.reading.lines) {
      const hasAny = taken.some((field, index) => accepts({ field, text: texts[index] }));
      if (hasAny) tokens.push(...this.tokensOf(number - 1).filter(accepts));
    }
    return tokens;
  }

  lineAt(row: number): ReadLine | undefined {
    if (this.#isWatched(row + 1)) return this.reading.lines.get(row + 1);
    const reading = new Reading((number) => number === row + 1);
    this.observe(reading);
    return reading.lines.get(row + 1);
  }

  tokensOf(row: number): Token[] {
    if (row >= this.rows.length) return [];
    const line = this.lineAt(row);
    return fieldSpans(this.rows[row]).map(({ text, start, end }, index) => {
      return { text, start, end, row, index, field: line?.taken[index] };
    });
  }

  /** The cursor may stand just after it. */
  tokenAt({ line, character }: Position): Token | undefined {
    return this.tokensOf(line).findLast(({ start, end }) => start <= character && character <= end);
  }

  /** The file with another text in one row. Its reading tells what could stand as one field of that. */
  withRow(row: number, text: string, index: number): Analysis {
    const changed = this.rows.with(row, text).join("\n");
    const asked = { lineNumber: row + 1, index };
    return new Analysis(inputOf(this.input.name, changed), changed, this.kinds, this.#defaults, asked);
  }

  /** Reads the file again, for the observer's sake alone. */
  observe(observer: ReadingObserver): void {
    const source = Object.assign(new Source(this.input.name, this.#defaults, false), { observer, search: () => {} });
    try {
      read(this.input, this.kinds, source);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }

  readAgain(rows: readonly string[]): Finding[] {
    return findingsIn(inputOf(this.input.name, rows.join("\n")), this.kinds, this.#defaults);
  }

  /** What `fmt` gives, unless the file has errors or is JSON. */
  tidied(): string | undefined {
    if (this.rows.length === 0) return undefined;
    try {
      return tidy(this.input, this.kinds, this.#defaults, { wantsWarnings: false }).text;
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }

  #isWatched(lineNumber: number): boolean {
    return lineNumber <= Math.min(this.rows.length, MOST_WATCHED_LINES) || lineNumber === this.asked?.lineNumber;
  }

  #readOnce(): { readonly reading: Reading; readonly inspection: Inspection } {
    if (this.#read) return this.#read;
    const reading = new Reading((number) => this.#isWatched(number), this.asked);
    return this.#read = { reading, inspection: new Inspection(this.input, this.kinds, this.#defaults, reading) };
  }
}

/** The readings of one version of a file go through the data folder once for each kind, and not for each check. */
function lookingOnce(defaults: Defaults): Defaults {
  const found = new Map<unknown, Addition<unknown>[]>();
  return {
    seed: defaults.seed,
    builtIn: (content) => defaults.builtIn(content),
    additions<T>(kind: FileKind<T>, folders: readonly string[], except?: readonly Exception[]): Addition<T>[] {
      if (!found.has(kind)) found.set(kind, defaults.additions(kind, folders, except));
      return found.get(kind) as Addition<T>[];
    },
  };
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
