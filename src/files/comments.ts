import { splitLine } from "./fields.ts";
import { withoutControls } from "./file_text.ts";
import type { Draft } from "./revision/draft.ts";

const HASH = 0x23;

/** A file's comments, for writing it anew. Each belongs to the record beside or below it, and is given out once. */
export class Comments {
  /** 1 for a line whose comment has not been taken. */
  readonly #isWaiting: Uint8Array;
  /** For a record with comments above it, the line of the first. */
  readonly #firstAbove: Uint32Array;

  /** A `#` in prose begins no comment. */
  constructor(private readonly draft: Draft, isProse: (line: number) => boolean = () => false) {
    this.#isWaiting = new Uint8Array(draft.lineCount + 1);
    this.#firstAbove = new Uint32Array(draft.lineCount + 1);
    for (let line = 1, first = 0; line <= draft.lineCount; line++) {
      if (isProse(line) || (first === 0 && !draft.holds(line, HASH))) continue;
      const text = draft.text(line);
      const { fields, comment } = splitLine(text, 0, text.length);
      if (comment !== undefined) this.#isWaiting[line] = 1;
      if (fields.length > 0) [this.#firstAbove[line], first] = [first, 0];
      else if (comment !== undefined) first ||= line;
    }
  }

  has(line: number): boolean {
    return this.#isWaiting[line] === 1 || this.#firstAbove[line] > 0;
  }

  takeAbove(line: number): Iterable<string> {
    return this.#takeAll(this.#firstAbove[line] || line, line);
  }

  takeBeside(line: number): string | undefined {
    if (this.#isWaiting[line] !== 1) return undefined;
    this.#isWaiting[line] = 0;
    const text = this.text(line);
    return splitLine(text, 0, text.length).comment;
  }

  takeRest(): Iterable<string> {
    return this.#takeAll(1, this.draft.lineCount + 1);
  }

  /** A line as it was typed, but safe to show. */
  text(line: number): string {
    return withoutControls(this.draft.text(line));
  }

  *#takeAll(first: number, end: number): Generator<string> {
    for (let line = first; line < end; line++) {
      const comment = this.takeBeside(line);
      if (comment !== undefined) yield comment;
    }
  }
}
