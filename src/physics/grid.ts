import type { Size } from "../base/geometry.ts";
import type { Body } from "./body.ts";
import { Gap } from "./gap.ts";
import { quantize } from "./quantize.ts";
import { POINT, type Shape } from "./shape.ts";

/** Of a cell, in its sides and rounded up. */
const HALF_DIAGONAL = 0.75;

/** A rectangle by its centre, and the cells that it covers, with both ends included. */
class Span {
  x = 0;
  y = 0;
  reachX = 0;
  reachY = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

/** A time in an object, since V8 allocates for each fraction that is passed to a function that it has not inlined. */
export interface Duration {
  readonly seconds: number;
}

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
  readonly #nextSpan = new Span();
  readonly #gap = new Gap();

  constructor(private readonly area: Size, private readonly cellSize: number) {
    this.#cellsPerUnit = 1 / cellSize;
    this.#columns = Math.ceil(area.width / cellSize);
    this.#rows = Math.ceil(area.height / cellSize);
    this.#cells = new Array(this.#columns * this.#rows).fill(undefined);
  }

  add(body: Body): void {
    if (body.isFixed) this.#cellsUnder(body).forEach((cell) => this.#list(body, cell));
    else this.#listIn(body, this.#cover(this.#span, body));
  }

  remove(body: Body): void {
    if (body.isFixed) this.#cellsUnder(body).forEach((cell) => this.#unlist(body, cell));
    else this.#unlistIn(body, this.#cover(this.#span, body));
  }

  /** Moves a body that is not fixed along its velocity. */
  advance(body: Body, { seconds }: Duration): void {
    const from = this.#cover(this.#span, body);
    body.x = quantize(body.x) + quantize(body.vx * seconds);
    body.y += body.vy * seconds;
    const to = this.#cover(this.#nextSpan, body);
    if (from.left === to.left && from.right === to.right && from.top === to.top && from.bottom === to.bottom) return;
    this.#unlistIn(body, from);
    this.#listIn(body, to);
  }

  /** Puts in `found` the bodies that `mover` might meet within a time, and counts them. */
  gather(mover: Body, { seconds }: Duration): number {
    const span = this.#span;
    span.x = mover.x + mover.vx * seconds / 2;
    span.y = mover.y + mover.vy * seconds / 2;
    span.reachX = mover.shape.reachX + Math.abs(mover.vx * seconds / 2);
    span.reachY = mover.shape.reachY + Math.abs(mover.vy * seconds / 2);
    const { x, y, reachX, reachY, left, top, right, bottom } = this.#findCells(span);
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const bodies = this.#cells[row * this.#columns + column];
        for (let index = 0; bodies !== undefined && index < bodies.length; index++) {
          const other = bodies[index];
          const isNear = other !== mover && Math.abs(other.x - x) <= reachX + other.shape.reachX &&
            Math.abs(other.y - y) <= reachY + other.shape.reachY;
          if (isNear && (other.layers & mover.layers) !== 0) this.found[count++] = other;
        }
      }
    }
    return count;
  }

  /** The bodies that share a cell with a shape. */
  around(shape: Shape, x: number, y: number): Set<Body> {
    const bodies = new Set<Body>();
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

  #cover(span: Span, { shape, x, y }: Body): Span {
    span.x = x;
    span.y = y;
    span.reachX = shape.reachX;
    span.reachY = shape.reachY;
    return this.#findCells(span);
  }

  #findCells(span: Span): Span {
    span.left = within((span.x - span.reachX) * this.#cellsPerUnit | 0, this.#columns);
    span.right = within((span.x + span.reachX) * this.#cellsPerUnit | 0, this.#columns);
    span.top = within((span.y - span.reachY) * this.#cellsPerUnit | 0, this.#rows);
    span.bottom = within((span.y + span.reachY) * this.#cellsPerUnit | 0, this.#rows);
    return span;
  }

  #listIn(body: Body, { left, top, right, bottom }: Span): void {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.#list(body, row * this.#columns + column);
    }
  }

  #unlistIn(body: Body, { left, top, right, bottom }: Span): void {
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
  return Math.max(0, Math.min(count - 1, index));
}
