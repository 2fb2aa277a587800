import { cellKey, MOST_SIDE } from "../world.ts";
import type { Overruled } from "./overruled.ts";

/** The last `background` line for each cell of a map. A million objects would be slow. */
export class CellLines {
  /** 0 while there are none. */
  firstLine = 0;
  lastLine = 0;
  #words = new Uint16Array(0);
  /** 0 for a cell that has none. */
  #lines = new Int32Array(0);
  #width = 0;
  #height = 0;

  constructor(private readonly overruled: Overruled) {}

  /** `word` is any number that stands for the line's tile. */
  note(x: number, y: number, word: number, line: number): void {
    const key = cellKey(x, y);
    if (key >= this.#lines.length) this.#grow(y);
    if (this.#lines[key] > 0) this.overruled.note(line, this.#lines[key]);
    this.#words[key] = word;
    this.#lines[key] = this.lastLine = line;
    this.firstLine ||= line;
    if (x >= this.#width) this.#width = x + 1;
    if (y >= this.#height) this.#height = y + 1;
  }

  lineAt(x: number, y: number): number {
    const key = cellKey(x, y);
    return key < this.#lines.length ? this.#lines[key] : 0;
  }

  /** 1 at the number of each of these lines. */
  marks(): Uint8Array {
    const marks = new Uint8Array(this.lastLine + 1);
    for (let key = 0; key < this.#height * MOST_SIDE; key++) marks[this.#lines[key]] = 1;
    return marks;
  }

  forEach(visit: (x: number, y: number, word: number, line: number) => void): void {
    for (let y = 0; y < this.#height; y++) {
      for (let x = 0, key = cellKey(0, y); x < this.#width; x++, key++) {
        if (this.#lines[key] > 0) visit(x, y, this.#words[key], this.#lines[key]);
      }
    }
  }

  #grow(y: number): void {
    const length = Math.min(MOST_SIDE, 2 * (y + 8)) * MOST_SIDE;
    const [words, lines] = [new Uint16Array(length), new Int32Array(length)];
    words.set(this.#words);
    lines.set(this.#lines);
    [this.#words, this.#lines] = [words, lines];
  }
}
