import type { Size } from "../base/geometry.ts";
import type { Body } from "./body.ts";
import { Gap } from "./gap.ts";
import { POINT, type Shape } from "./shape.ts";

/** A rectangle of cells, with both ends included. */
class Span {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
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
    if (body.isFixed) this.#cellsUnder(body.shape, body.x, body.y).forEach((cell) => this.#list(body, cell));
    else this.#listIn(body, this.#cover(this.#span, body.shape, body.x, body.y));
  }

  remove(body: Body): void {
    if (body.isFixed) this.#cellsUnder(body.shape, body.x, body.y).forEach((cell) => this.#unlist(body, cell));
    else this.#unlistIn(body, this.#cover(this.#span, body.shape, body.x, body.y));
  }

  /** Moves a body that is not fixed along its velocity. */
  advance(body: Body, seconds: number): void {
    const from = this.#cover(this.#span, body.shape, body.x, body.y);
    body.x += body.vx * seconds;
    body.y += body.vy * seconds;
    const to = this.#cover(this.#nextSpan, body.shape, body.x, body.y);
    if (from.left === to.left && from.right === to.right && from.top === to.top && from.bottom === to.bottom) return;
    this.#unlistIn(body, from);
    this.#listIn(body, to);
  }

  /** Puts in `found` the bodies that `mover` might meet within `seconds`, and counts them. */
  gather(mover: Body, seconds: number): number {
    const [halfX, halfY] = [mover.vx * seconds / 2, mover.vy * seconds / 2];
    const x = mover.x + halfX;
    const y = mover.y + halfY;
    const reachX = mover.shape.reachX + Math.abs(halfX);
    const reachY = mover.shape.reachY + Math.abs(halfY);
    const left = this.#column(x - reachX);
    const right = this.#column(x + reachX);
    let count = 0;
    for (let row = this.#row(y - reachY), bottom = this.#row(y + reachY); row <= bottom; row++) {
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
    for (const cell of this.#cellsUnder(shape, x, y)) this.#cells[cell]?.forEach((body) => bodies.add(body));
    return bodies;
  }

  /** Leaves out the empty corners beside a long, slanting box. */
  #cellsUnder(shape: Shape, x: number, y: number): number[] {
    const { left, top, right, bottom } = this.#cover(this.#span, shape, x, y);
    const isInside = x >= shape.reachX && x + shape.reachX <= this.area.width &&
      y >= shape.reachY && y + shape.reachY <= this.area.height;
    const cells: number[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right;) {
        const gap = this.#gap.measure(
          POINT,
          shape,
          (column + 0.5) * this.cellSize - x,
          (row + 0.5) * this.cellSize - y,
        );
        const clearCells = isInside ? Math.ceil(gap.distance * this.#cellsPerUnit - 0.75) : 0;
        if (clearCells <= 0) cells.push(row * this.#columns + column);
        column += Math.max(1, clearCells);
      }
    }
    return cells;
  }

  #cover(span: Span, { reachX, reachY }: Shape, x: number, y: number): Span {
    span.left = this.#column(x - reachX);
    span.right = this.#column(x + reachX);
    span.top = this.#row(y - reachY);
    span.bottom = this.#row(y + reachY);
    return span;
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, x * this.#cellsPerUnit)) | 0;
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#rows - 1, y * this.#cellsPerUnit)) | 0;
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
