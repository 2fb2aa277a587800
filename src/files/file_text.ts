import { decodeUtf8 } from "./decode.ts";

const ODD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\ufeff]/g;
// deno-lint-ignore no-control-regex -- finding them is the point
export const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const BEYOND_PLAIN = /[^\n -~\t]/;
const [LINE_FEED, CARRIAGE_RETURN] = [0x0a, 0x0d];
/** Small, since going back to one line decodes all of its piece. */
const PIECE_BYTES = 8192;

/**
 * A file's text in pieces of whole lines. A string is one piece. Bytes are decoded a piece at a time, since the whole
 * text of a large file would take up to twice as much memory again.
 *
 * An offset is that of a piece's first byte, plus the characters from there.
 */
export class FileText {
  /** Of each piece. */
  readonly starts: readonly number[];
  readonly #isPlain: boolean[] = [];
  #last = { index: -1, text: "" };

  constructor(private readonly content: string | Uint8Array) {
    this.starts = typeof content === "string" ? [0] : pieceStarts(content);
  }

  /** No offset is greater. */
  get length(): number {
    return this.content.length;
  }

  /** A piece as it was typed, and the first of its own lines that is not UTF-8. */
  typed(index: number): { readonly text: string; readonly guessedFromLine?: number } {
    const { content, starts } = this;
    return typeof content === "string"
      ? { text: content }
      : decodeUtf8(content.subarray(starts[index], starts[index + 1]));
  }

  /** With its line ends, spaces and control characters as the grammar takes them. */
  piece(index: number, typed?: string): string {
    if (index === this.#last.index) return this.#last.text;
    let text = typed ?? this.typed(index).text;
    // A carriage return before a line feed is a space to the grammar, and taking it out would copy the text.
    if (!(this.#isPlain[index] ??= !BEYOND_PLAIN.test(text))) text = withoutControls(text.replace(/\r(?!\n)/g, "\n"));
    this.#last = { index, text };
    return text;
  }

  /** The index of the piece that holds an offset. */
  indexAt(offset: number): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  slice(start: number, end: number): string {
    let text = "";
    for (let index = this.indexAt(start); this.starts[index] < end; index++) {
      text += this.piece(index).slice(Math.max(0, start - this.starts[index]), end - this.starts[index]);
    }
    return text;
  }

  /** From an offset to the end of its line. */
  restOfLine(offset: number): string {
    const index = this.indexAt(offset);
    const [text, start] = [this.piece(index), offset - this.starts[index]];
    return text.slice(start, lineEnd(text, start));
  }

  /** The number of the line that holds a character of a piece. */
  lineAt(index: number, character = 0): number {
    let line = 1;
    for (let each = 0; each <= index; each++) {
      const [text, end] = [this.piece(each), each < index ? Infinity : character];
      for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) line++;
    }
    return line;
  }

  /** Whether a piece that has been asked for is all printable ASCII. */
  isPlain(index: number): boolean {
    return this.#isPlain[index];
  }
}

export function withoutControls(text: string): string {
  return text.replace(ODD_SPACES, " ").replace(CONTROLS, "\ufffd");
}

export function lineEnd(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

function pieceStarts(bytes: Uint8Array): number[] {
  const starts = [0];
  for (let at = PIECE_BYTES; at < bytes.length - 1; at++) {
    if (bytes[at] !== LINE_FEED && (bytes[at] !== CARRIAGE_RETURN || bytes[at + 1] === LINE_FEED)) continue;
    starts.push(at + 1);
    at += PIECE_BYTES;
  }
  return starts;
}
