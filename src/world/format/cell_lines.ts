import { cellKey, MOST_SIDE } from "../world.ts";

/**
 * The last `background` line for each cell of the largest world. A million objects would be slow, and the rows that no
 * line touches cost no memory.
 */
export class CellLines {
  readonly #words = new Uint16Array(MOST_SIDE * MOST_SIDE);
  /** 0 for a cell that has none. */
  readonly #lines = new Int32Array(MOST_SIDE * MOST_SIDE);
  #width = 0;
  #height = 0;

  /** `word` is any number that stands for the line's tile. */
  note(x: number, y: number, word: number, line: number): void {
    this.#words[cellKey(x, y)] = word;
    this.#lines[cellKey(x, y)] = line;
    this.#width = Math.max(this.#width, x + 1);
    this.#height = Math.max(this.#height, y + 1);
  }

  forEach(visit: (x: number, y: number, word: number, line: number) => void): void {
    for (let y = 0; y < this.#height; y++) {
      for (let x = 0; x < this.#width; x++) {
        const line = this.#lines[cellKey(x, y)];
        if (line > 0) visit(x, y, this.#words[cellKey(x, y)], line);
      }
    }
  }
}
