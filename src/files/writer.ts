import { noteWork } from "../base/memory.ts";
import { CATALOGUE, type KindWord } from "./catalogue.ts";
import type { Comments } from "./comments.ts";
import { type Field, formatRecord } from "./fields.ts";

/** Lines are joined in batches, so that a million of them never exist as separate strings. */
const BATCH_LINES = 4096;

/**
 * Builds a file in its tidy form: the `format` line first, and a blank line before each block of comments. A kind needs
 * only `record`. The methods that name a line are for `fmt`, which gives the comments of the file that it read.
 */
export class Writer {
  /** A comment for the very top of the file. */
  heading: string | undefined;
  hasFormatLine = true;
  readonly #head: string[];
  #batches: string[] = [];
  #lines: string[] = [];
  #isInComments = false;

  constructor(kind: KindWord, private readonly former?: Comments, formatLine = 0) {
    const format = formatRecord("format", [kind, CATALOGUE[kind].version]);
    this.#head = [
      ...inBatches(former?.takeAbove(formatLine) ?? []),
      withComment(format, former?.takeBeside(formatLine)),
    ];
  }

  record(keyword: string, ...fields: readonly Field[]): void {
    this.text(formatRecord(keyword, fields));
  }

  /** A record with a comment beside it, which begins with `#`. */
  remarked(comment: string, keyword: string, ...fields: readonly Field[]): void {
    this.text(withComment(formatRecord(keyword, fields), comment));
  }

  /** One or more records that are already formatted, with the comments of the line that they were read from. */
  text(records: string, line = 0): void {
    const former = this.hasComments(line) ? this.former : undefined;
    if (former) this.comments(former.takeAbove(line));
    this.#push(withComment(records, former?.takeBeside(line)));
    this.#isInComments = false;
  }

  /** Lines that each begin with `#`. */
  comments(comments: Iterable<string>): void {
    for (const comment of comments) {
      if (!this.#isInComments) this.#push("");
      this.#isInComments = true;
      this.#push(comment);
    }
  }

  /** A blank line, which the comments that follow share. */
  gap(): void {
    if (!this.#isInComments) this.#push("");
    this.#isInComments = true;
  }

  hasComments(line: number): boolean {
    return this.former?.has(line) ?? false;
  }

  /** The comments of a line whose record is not written. Those that nobody asks for go to the foot of the file. */
  commentsOf(line: number): void {
    if (!this.former?.has(line)) return;
    this.comments(this.former.takeAbove(line));
    const beside = this.former.takeBeside(line);
    if (beside !== undefined) this.comments([beside]);
  }

  /** Keeps as a comment a line that means nothing, since a later one overrules it. */
  commentOut(line: number): void {
    if (!this.former) return;
    this.comments(this.former.takeAbove(line));
    this.former.takeBeside(line);
    this.comments([`# ${this.former.text(line).replaceAll("\t", " ").trim()}`]);
  }

  /** What has been written since the last call, for handing a large file over in pieces. */
  takePiece(): string {
    const head = this.#head.splice(0);
    const top = head.length > 0 && this.hasFormatLine ? [this.heading ?? [], head].flat() : [];
    const piece = [...top, ...this.#batches, ...this.#lines, ""].join("\n");
    [this.#batches, this.#lines] = [[], []];
    return piece;
  }

  finish(): string {
    this.comments(this.former?.takeRest() ?? []);
    return this.takePiece();
  }

  #push(line: string): void {
    noteWork(line.length);
    if (this.#lines.push(line) < BATCH_LINES) return;
    this.#batches.push(this.#lines.join("\n"));
    this.#lines = [];
  }
}

function* inBatches(lines: Iterable<string>): Generator<string> {
  const batch: string[] = [];
  for (const line of lines) if (batch.push(line) === BATCH_LINES) yield batch.splice(0).join("\n");
  yield* batch;
}

function withComment(record: string, comment: string | undefined): string {
  return comment === undefined ? record : `${record}  ${comment}`;
}
