import { Failure } from "../base/failure.ts";
import { counted, printable } from "../base/words.ts";
import { MOST_PROBLEMS_SHOWN } from "./limits.ts";

/** One thing that is wrong with a line. */
export interface Problem {
  readonly line: number;
  readonly message: string;
  /** The index of the field at fault, where the reader knew it. The keyword is field 0. */
  readonly field?: number;
}

/** A file that cannot be used, with every reason. */
export class FileError extends Failure {}

/** The error for a fault of a whole file: `FILE is a folder, not a file.` */
export function fileError(name: string, predicate: string): FileError {
  return new FileError([`${printable(name)} ${predicate}`]);
}

/** The errors, or the warnings, about one file: the earliest by line are kept and the rest counted. */
export class ProblemList {
  count = 0;
  /** How many are spelled out. */
  mostShown = MOST_PROBLEMS_SHOWN;
  readonly #earliest: Problem[] = [];

  constructor(private readonly fileName: string, private readonly severity: "error" | "warning") {}

  /** Whether a problem on this line would be spelled out, and so is worth the cost of a suggestion. */
  shows(line: number): boolean {
    return this.#earliest.length < this.mostShown || line < this.#earliest[this.mostShown - 1].line;
  }

  add(line: number, message: string, field?: number): void {
    this.count++;
    if (!this.shows(line)) return;
    const place = this.#earliest.findLastIndex((other) => other.line <= line) + 1;
    this.#earliest.splice(place, 0, { line, message, field });
    this.#earliest.length = Math.min(this.#earliest.length, this.mostShown);
  }

  get shown(): readonly Problem[] {
    return this.#earliest;
  }

  get sentences(): string[] {
    const label = this.severity === "warning" ? "warning: " : "";
    const sentences = this.#earliest.map(({ line, message }) => `${this.fileName}:${line}: ${label}${message}`);
    const rest = this.count - sentences.length;
    if (rest > 0) sentences.push(`${this.fileName}: and ${counted(rest, `more ${this.severity}`)}.`);
    return sentences.map(printable);
  }
}
