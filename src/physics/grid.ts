import type { Size } from "../base/geometry.ts";
import { type Body, CellRange } from "./body.ts";
import { Gap } from "./gap.ts";
import { quantize } from "./quantize.ts";
import { POINT, type Shape } from "./shape.ts";

/** Of a cell, in its sides and rounded up. */
const HALF_DIAGONAL = 0.75;

/** A rectangle by its centre, and the cells that it covers. */
class Span extends CellRange {
  x = 0;
  y = 0;
  reachX = 0;
  reachY = 0;
}

/** A time in an object, since V8 allocates for each fraction that is passed to a function that it has not inlined. */
export interface Duration {
  readonly seconds: number;
}

export const NOW: Duration = { seconds: 0 };

/**
 * The broad phase. Each body is listed in the square cells that it covers, so that finding its neighbours costs the
 * same however many bodies there are. The cells at the edge also hold whatever lies beyond them.
 */
export class Grid {
  /** What `gather` found last, as far as the count that it gave. A body may stand in it twice. */
  readonly found: Body[] = [];
  readonly #cells: (Body[] | undefined)[];
  readonly #columns: number;
  readonly #rows: number;
  readonly #cellsPerUnit: number;
  readonly #span = new Span();
  readonly #gap = new Gap();
  /** The body that moved last. It is listed anew only when another may look for it, which a lone ball is spared. */
  #moved: Body | undefined = undefined;

  constructor(private readonly area: Size, readonly cellSize: number) {
    this.#cellsPerUnit = 1 / cellSize;
    this.#columns = Math.ceil(area.width / cellSize);
    this.#rows = Math.ceil(area.height / cellSize);
    this.#cells = new Array(this.#columns * this.#rows).fill(undefined);
  }

  add(body: Body): void {
    if (body.isFixed) this.#cellsUnder(body).forEach((cell) => this.#list(body, cell));
    else this.#listIn(body, this.#cover(body, NOW));
  }

  remove(body: Body): void {
    if (body === this.#moved) this.#moved = undefined;
    if (body.isFixed) this.#cellsUnder(body).forEach((cell) => this.#unlist(body, cell));
    else this.#unlistIn(body, body.cells);
  }

  /** Moves a body that is not fixed along its velocity. */
  advance(body: Body, { seconds }: Duration): void {
    if (body !== this.#moved) this.#relistMoved();
    this.#moved = body;
    body.x = quantize(body.x) + quantize(body.vx * seconds);
    body.y += body.vy * seconds;
  }

  /** Puts in `found` the bodies that `mover` might meet within a time, and counts them. */
  gather(mover: Body, within: Duration): number {
    if (mover !== this.#moved) this.#relistMoved();
    const { x, y, reachX, reachY, left, top, right, bottom } = this.#cover(mover, within);
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const bodies = this.#cells[row * this.#columns + column];
        for (let index = 0; bodies !== undefined && index < bodies.length; index++) {
          const other = bodies[index];
          const isNear = other !== mover && Math.abs(other.x - x) <= reachX + other.reachX &&
            Math.abs(other.y - y) <= reachY + other.reachY;
          if (isNear && (other.layers & mover.layers) !== 0) this.found[count++] = other;
        }
      }
    }
    return count;
  }

  /** The bodies that share a cell with a shape. */
  around(shape: Shape, x: number, y: number): Set<Body> {
    const bodies = new Set<Body>();
    this.#relistMoved();
    for (const cell of this.#cellsUnder({ shape, x, y })) this.#cells[cell]?.forEach((body) => bodies.add(body));
    return bodies;
  }

  /** Leaves out the empty corners beside a long, slanting box. */
  #cellsUnder({ shape, x, y }: Pick<Body, "shape" | "x" | "y">): number[] {
    const { reachX, reachY } = shape;
    const { left, top, right, bottom } = this.#findCells(Object.assign(this.#span, { x, y, reachX, reachY }));
    const isInside = x >= reachX && x + reachX <= this.area.width && y >= reachY && y + reachY <= this.area.height;
    const cells: number[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right;) {
        const fromX = (column + 0.5) * this.cellSize - x;
        const fromY = (row + 0.5) * this.cellSize - y;
        const { distance } = this.#gap.measure(POINT, shape, fromX, fromY);
        const clearCells = isInside ? Math.ceil(distance * this.#cellsPerUnit - HALF_DIAGONAL) : 0;
        if (clearCells <= 0) cells.push(row * this.#columns + column);
        column += Math.max(1, clearCells);
      }
    }
    return cells;
  }

  #cover({ x, y, vx, vy, reachX, reachY }: Body, { seconds }: Duration): Span {
    const span = this.#span;
    span.x = x + vx * seconds / 2;
    span.y = y + vy * seconds / 2;
    span.reachX = reachX + Math.abs(vx * seconds / 2);
    span.reachY = reachY + Math.abs(vy * seconds / 2);
    return this.#findCells(span);
  }

  #findCells(span: Span): Span {
    span.left = within((span.x - span.reachX) * this.#cellsPerUnit | 0, this.#columns);
    span.right = within((span.x + span.reachX) * this.#cellsPerUnit | 0, this.#columns);
    span.top = within((span.y - span.reachY) * this.#cellsPerUnit | 0, this.#rows);
    span.bottom = within((span.y + span.reachY) * this.#cellsPerUnit | 0, this.#rows);
    return span;
  }

  #relistMoved(): void {
    const body = this.#moved;
    if (body === undefined) return;
    this.#moved = undefined;
    const from = body.cells;
    const to = this.#cover(body, NOW);
    if (to.left >= from.left && to.right <= from.right && to.top >= from.top && to.bottom <= from.bottom) return;
    this.#unlistIn(body, from);
    this.#listIn(body, to);
  }

  #listIn(body: Body, { left, top, right, bottom }: CellRange): void {
    body.cells.left = left;
    body.cells.top = top;
    body.cells.right = right;
    body.cells.bottom = bottom;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.#list(body, row * this.#columns + column);
    }
  }

  #unlistIn(body: Body, { left, top, right, bottom }: CellRange): void {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.#unlist(body, row * this.#columns + column);
    }
  }

  #list(body: Body, cell: number): void {
    (this.#cells[cell] ??= []).push(body);
  }

  #unlist(body: Body, cell: number): void {
    const bodies = this.#cells[cell] ?? [];
    bodies[bodies.lastIndexOf(body)] = bodies[bodies.length - 1];
    bodies.pop();
  }
}

/** Not the shared `clamp`, which V8 compiles for fractions. */
function within(index: number, count: number): number {
  return index < 0 ? 0 : index < count ? index : count - 1;
}
