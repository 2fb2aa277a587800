/** A file's errors and warnings, each with the stretch of its line that is at fault. */

import { suggestedIn } from "../base/near_miss.ts";
import { inQuotes, printable } from "../base/words.ts";
import { decode } from "./decode.ts";
import { type FieldSpan, fieldSpans } from "./field_spans.ts";
import type { Defaults, FileKind } from "./kind.ts";
import { type Input, isJson, read } from "./parse.ts";
import { FileError, type Problem, type ProblemList } from "./problems.ts";
import type { ReadingObserver } from "./records.ts";
import { Source } from "./source.ts";

export interface Finding {
  /** From 1. A fault of the whole file is on line 1. */
  readonly line: number;
  /** Offsets in the line, in UTF-16 units. A missing field has an empty stretch where it should stand. */
  readonly start: number;
  readonly end: number;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** What a near miss suggests in place of that stretch. */
  readonly correction?: string;
}

/** An editor has room for more than a terminal. */
const MOST_FINDINGS = 1000;

/** A file that has been read for what is wrong with it. It never throws for that. */
export class Inspection {
  readonly #source: Source;
  readonly #searches: (() => void)[] = [];
  readonly #ofWholeFile: Finding[] = [];

  constructor(
    private readonly input: Input,
    kinds: readonly FileKind<unknown>[],
    defaults: Defaults,
    observer?: ReadingObserver,
  ) {
    const source = this.#source = new Source(input.name, defaults, false);
    source.observer = observer;
    source.search = (work) => void this.#searches.push(work);
    source.errors.mostShown = source.warnings.mostShown = MOST_FINDINGS;
    this.#attempt(() => read(input, kinds, source));
  }

  /** These are known without the searches of the whole file, which take longer than its reading. */
  get errors(): Finding[] {
    return [...this.#ofWholeFile, ...located(this.input, this.#source.errors, "error")];
  }

  get findings(): Finding[] {
    for (const search of this.#searches.splice(0)) this.#attempt(search);
    return [...this.errors, ...located(this.input, this.#source.warnings, "warning")].sort((a, b) => a.line - b.line);
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (error.sentences[0] !== this.#source.errors.sentences[0]) this.#ofWholeFile.push(wholeFileFinding(error));
    }
  }
}

export function findingsIn(input: Input, kinds: readonly FileKind<unknown>[], defaults: Defaults): Finding[] {
  return new Inspection(input, kinds, defaults).findings;
}

function located(input: Input, { shown }: ProblemList, severity: Finding["severity"]): Finding[] {
  if (shown.length === 0) return [];
  const text = typeof input.content === "string" ? input.content : decode(input.name, input.content).text;
  const [locate, lineAt] = [isJson(text) ? locateInJson : locateInRecord, lineFinder(text)];
  return shown.map((problem) => {
    const { line, message } = problem;
    return { line, ...locate(problem, lineAt(line)), severity, message: printable(message) };
  });
}

/** For a file that is missing or binary, and for a stand-in of the data folder that it needs and that is broken. */
export function wholeFileFinding({ sentences }: FileError): Finding {
  return { line: 1, start: 0, end: 0, severity: "error", message: sentences.join(" ") };
}

/** Gives lines by their numbers, which must not fall, without splitting all of a large text. */
function lineFinder(text: string): (number: number) => string {
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  let [current, line] = [0, ""];
  return (number) => {
    for (; current < number; current++) line = lines.exec(text)?.[1] ?? "";
    return line;
  };
}

type Stretch = Pick<Finding, "start" | "end" | "correction">;

function locateInJson({ message }: Problem, line: string): Stretch {
  const [quoted = ""] = /"[^"]+"/.exec(message) ?? [];
  const start = quoted ? line.indexOf(quoted) : -1;
  return start < 0
    ? { start: Math.max(0, line.search(/\S/)), end: line.length }
    : { start, end: start + quoted.length };
}

/** A check that runs after the reading knows only the line, but its message names the value. */
function locateInRecord({ message, field }: Problem, line: string): Stretch {
  const spans = fieldSpans(line);
  const last = spans.at(-1);
  if (!last) return { start: 0, end: line.length };
  if (field !== undefined && field >= spans.length) return { start: last.end, end: last.end };
  const named = field === undefined ? quotedIn(message, spans) : spans[field];
  if (named) return { start: named.start, end: named.end, correction: suggestedIn(message) };
  const numbers = numbersIn(message, spans);
  return { start: (numbers[0] ?? spans[0]).start, end: (numbers.at(-1) ?? last).end };
}

/** The field that the message quotes first. Of two alike the later is more often the one at fault. */
function quotedIn(message: string, spans: readonly FieldSpan[]): FieldSpan | undefined {
  const complaint = message.replace(/ Did you mean .*/, "").toLowerCase();
  const places = spans.map(({ text }) => complaint.indexOf(inQuotes(text).toLowerCase()));
  const first = places.reduce((least, place) => place >= 0 && place < least ? place : least, Infinity);
  return spans[places.lastIndexOf(first)];
}

/** The fields that the message gives as "the place 50 3", "at 40 30", "square 39" or "is 0". */
function numbersIn(message: string, spans: readonly FieldSpan[]): FieldSpan[] {
  const numbers = /\b(?:place|at|square|is) (-?[\d.]*\d(?: -?[\d.]*\d)?)/.exec(message)?.[1].split(" ") ?? [];
  const first = spans.findIndex((_, at) => numbers.every((number, next) => spans[at + next]?.text === number));
  return first < 0 ? [] : spans.slice(first, first + numbers.length);
}
