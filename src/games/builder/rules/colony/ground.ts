import type { Point, Size } from "../../../../base/geometry.ts";

/** What a cell holds, in the order of how hard it is to get past. */
export const FREE = 0;
export const HOLDS_ORE = 1;
export const OCCUPIED = 2;
/** Impassable for good: water, an obstacle, the edge. */
export const SOLID = 3;

/** The colony's cells as numbers. A solid border goes round them, so that no search has to mind the edges. */
export class Ground {
  readonly cells: Uint8Array;
  /** Added to a cell, these give its four neighbours. */
  readonly steps: readonly number[];
  readonly #stride: number;

  constructor(size: Size, isPassable: (x: number, y: number) => boolean) {
    this.#stride = size.width + 2;
    this.steps = [1, -1, this.#stride, -this.#stride];
    this.cells = new Uint8Array(this.#stride * (size.height + 2)).fill(SOLID);
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) if (isPassable(x, y)) this.cells[this.cellAt(x, y)] = FREE;
    }
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.#stride + x + 1;
  }

  placeOf(cell: number): Point {
    return { x: cell % this.#stride - 1, y: Math.floor(cell / this.#stride) - 1 };
  }
}
