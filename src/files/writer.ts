import { type Margins, NO_MARGINS, type Notes } from "../base/notes.ts";
import { CATALOGUE, type KindWord } from "./catalogue.ts";
import { type Field, formatRecord } from "./fields.ts";

/** Lines are joined in batches, so that a million of them never exist as separate strings. */
const BATCH_LINES = 4096;

/** Builds a file in its tidy form: the `format` line first, and a blank line before each block of comments. */
export class Writer {
  margins: Margins = NO_MARGINS;
  readonly #batches: string[] = [];
  #lines: string[] = [];
  #isInComments = false;

  constructor(private readonly kind: KindWord) {}

  record(keyword: string, ...fields: readonly Field[]): void {
    this.noted(undefined, keyword, fields);
  }

  /** A record with the comments that it was read with. */
  noted(notes: Notes | undefined, keyword: string, fields: readonly Field[]): void {
    if (notes) this.comments(notes.above);
    this.#push(withComment(formatRecord(keyword, fields), notes?.beside));
    this.#isInComments = false;
  }

  /** Lines that each begin with `#`. */
  comments(comments: readonly string[]): void {
    for (const comment of comments) {
      if (!this.#isInComments) this.#push("");
      this.#isInComments = true;
      this.#push(comment);
    }
  }

  finish(): string {
    const { head, foot } = this.margins;
    this.comments(foot);
    const format = withComment(formatRecord("format", [this.kind, CATALOGUE[this.kind].version]), head?.beside);
    return [...head?.above ?? [], format, ...this.#batches, ...this.#lines, ""].join("\n");
  }

  #push(line: string): void {
    if (this.#lines.push(line) < BATCH_LINES) return;
    this.#batches.push(this.#lines.join("\n"));
    this.#lines = [];
  }
}

function withComment(record: string, comment: string | undefined): string {
  return comment === undefined ? record : `${record}  ${comment}`;
}
