import type { Body } from "./body.ts";
import { copyOf, type MutableShape } from "./shape.ts";
import { Limits, type Vicinity } from "./vicinity.ts";

const MOST_CELLS_A_SIDE = 32;
/** Of a cell, in its sides and rounded up. */
const HALF_DIAGONAL = 0.75;
const NONE: readonly Load[] = [];

/** A carried body as it lies before any pose. */
export class Load {
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;
  reach = 0;
  readonly body: Body;
  readonly shape: MutableShape;

  constructor(body: Body, x: number, y: number) {
    this.body = body;
    this.x = x;
    this.y = y;
    this.cos = body.shape.cos;
    this.sin = body.shape.sin;
    this.reach = body.reachX = body.reachY = body.outerRadius;
    body.shape = this.shape = copyOf(body.shape);
  }
}

/** The bodies of one carrier, by where they lie on it. Those near a square cell are listed when it is first asked for. */
export class Loads {
  readonly #all: Load[] = [];
  #cells: (readonly Load[] | undefined)[] = [];
  #cellSize = 0;
  readonly #limits = new Limits();

  constructor(leastCellSize: number) {
    this.#cellSize = leastCellSize;
  }

  add(load: Load): void {
    const [{ x, y, reach }, limits] = [load, this.#limits];
    this.#all.push(load);
    limits.include({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });
    const side = Math.max(limits.right - limits.left, limits.bottom - limits.top);
    this.#cellSize = Math.max(this.#cellSize, side / (MOST_CELLS_A_SIDE - 3));
    this.#cells = [];
  }

  /** All that reach into a circle, and some that do not. */
  near(circle: Readonly<Vicinity>): readonly Load[] {
    if (!this.#limits.areNear(circle)) return NONE;
    if (circle.reach > this.#cellSize) return this.#all;
    const column = (circle.x - this.#limits.left) / this.#cellSize + 1 | 0;
    const row = (circle.y - this.#limits.top) / this.#cellSize + 1 | 0;
    return this.#cells[row * MOST_CELLS_A_SIDE + column] ?? this.#list(column, row);
  }

  /** The cells begin one to the left of the bodies, and one above them. */
  #list(column: number, row: number): readonly Load[] {
    const size = this.#cellSize;
    const [x, y] = [this.#limits.left + (column - 0.5) * size, this.#limits.top + (row - 0.5) * size];
    if (this.#cells.length === 0) this.#cells = new Array(MOST_CELLS_A_SIDE * MOST_CELLS_A_SIDE).fill(undefined);
    return this.#cells[row * MOST_CELLS_A_SIDE + column] = this.#all.filter((load) => {
      const [across, down, apart] = [load.x - x, load.y - y, load.reach + (1 + HALF_DIAGONAL) * size];
      return across * across + down * down <= apart * apart;
    });
  }
}
