import type { Point, Size } from "../../../base/geometry.ts";

/** What a cell holds. */
export const FREE = 0;
export const HOLDS_ORE = 1;
/** A walker that found no way on its last turn. */
export const HOLDS_WAITER = 2;
export const OCCUPIED = 3;
/** Impassable for good: water, an obstacle, the edge. */
export const SOLID = 4;

/** The colony's cells as numbers. A solid border goes round them, so that no search has to mind the edges. */
export class Occupancy {
  readonly cells: Uint8Array;
  /** Added to a cell, these give its four neighbours. */
  readonly steps: readonly number[];
  /** In a game, what a step onto each cell costs. Otherwise all are alike. */
  costs: Uint8Array | undefined;
  readonly #stride: number;

  constructor(size: Size, isPassable: (x: number, y: number) => boolean) {
    this.#stride = size.width + 2;
    this.steps = [1, -1, this.#stride, -this.#stride];
    this.cells = new Uint8Array(this.#stride * (size.height + 2)).fill(SOLID);
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) if (isPassable(x, y)) this.cells[this.cellAt(x, y)] = FREE;
    }
  }

  /** An entity that was built on water leaves it as impassable as it was. */
  mark(cell: number, content: number): void {
    if (this.cells[cell] !== SOLID) this.cells[cell] = content;
  }

  /** For a walker that also goes through cells that hold `passes`. */
  isOpen(cell: number, passes: number): boolean {
    return this.cells[cell] === FREE || this.cells[cell] === passes;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.#stride + x + 1;
  }

  placeOf(cell: number): Point {
    return { x: cell % this.#stride - 1, y: Math.floor(cell / this.#stride) - 1 };
  }
}
