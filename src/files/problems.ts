import { Failure } from "../base/failure.ts";
import { counted, printable } from "../base/words.ts";
import { MOST_PROBLEMS_SHOWN } from "./limits.ts";

/** A file that cannot be used, with every reason. */
export class FileError extends Failure {}

/** The error for a fault of a whole file: `FILE is a folder, not a file.` */
export function fileError(name: string, predicate: string): FileError {
  return new FileError([`${printable(name)} ${predicate}`]);
}

/** The errors, or the warnings, about one file: the earliest by line are kept and the rest counted. */
export class ProblemList {
  count = 0;
  readonly #earliest: { line: number; message: string }[] = [];

  constructor(private readonly fileName: string, private readonly severity: "error" | "warning") {}

  /** Whether a problem on this line would be spelled out, and so is worth the cost of a suggestion. */
  shows(line: number): boolean {
    return this.#earliest.length < MOST_PROBLEMS_SHOWN || line < this.#earliest[MOST_PROBLEMS_SHOWN - 1].line;
  }

  add(line: number, message: string): void {
    this.count++;
    if (!this.shows(line)) return;
    this.#earliest.splice(this.#earliest.findLastIndex((other) => other.line <= line) + 1, 0, { line, message });
    this.#earliest.length = Math.min(this.#earliest.length, MOST_PROBLEMS_SHOWN);
  }

  get sentences(): string[] {
    const label = this.severity === "warning" ? "warning: " : "";
    const sentences = this.#earliest.map(({ line, message }) => `${this.fileName}:${line}: ${label}${message}`);
    const rest = this.count - sentences.length;
    if (rest > 0) sentences.push(`${this.fileName}: and ${counted(rest, `more ${this.severity}`)}.`);
    return sentences.map(printable);
  }
}
