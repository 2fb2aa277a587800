import type { Point, Size } from "../../../base/geometry.ts";
import { minBy } from "../../../base/numbers.ts";
import type { Body } from "../../../physics/body.ts";
import { Gap } from "../../../physics/gap.ts";
import { PhysicsWorld } from "../../../physics/physics_world.ts";
import { circle, extentOf, POINT, type Shape } from "../../../physics/shape.ts";
import { MOST_PIECES, type Piece, shapeOf } from "./level.ts";

/** Why a piece has no place: the board's edge, its limit of pieces, or another piece. */
export type Conflict = "edge" | "limit" | Piece;

export const CELL_SIZE = 8;
/** A turned block that just touches the edge must not be refused for a rounding error. */
const EDGE_TOLERANCE = 1e-9;

export function liesOnBoard(shape: Shape, { x, y }: Point, { width, height }: Size): boolean {
  const [left, right] = [x - extentOf(shape, -1, 0), x + extentOf(shape, 1, 0)];
  const [top, bottom] = [y - extentOf(shape, 0, -1), y + extentOf(shape, 0, 1)];
  return Math.min(left, top, width - right, height - bottom) >= -EDGE_TOLERANCE;
}

/** The pieces of a level being built. It keeps two rules: all lie wholly on the board, and none overlaps another. */
export class Placement {
  readonly #world: PhysicsWorld;
  readonly #bodies = new Map<Piece, Body>();
  readonly #owners = new Map<Body, Piece>();
  #order: Piece[] = [];
  #snapshot: readonly Piece[] | undefined;

  constructor(private readonly size: Size, pieces: readonly Piece[] = []) {
    this.#world = new PhysicsWorld({ area: size, cellSize: CELL_SIZE });
    for (const piece of pieces) this.add(piece);
  }

  /** The same array until the board changes, and never changed itself. */
  get pieces(): readonly Piece[] {
    return this.#snapshot ??= [...this.#order];
  }

  /** What keeps a piece from its place, if anything, once `replaced` has made way. */
  conflict(piece: Piece, replaced?: Piece): Conflict | undefined {
    const shape = shapeOf(piece);
    if (!liesOnBoard(shape, piece, this.size)) return "edge";
    if (!replaced && this.#order.length >= MOST_PIECES) return "limit";
    return this.#world.overlapping(shape, piece.x, piece.y)
      .map((body) => this.#owners.get(body))
      .find((other) => other !== replaced);
  }

  /** Adds the piece, or says what hinders it. */
  add(piece: Piece): Conflict | undefined {
    const conflict = this.conflict(piece);
    if (conflict) return conflict;
    this.#enter(piece);
    this.#order.push(piece);
    return undefined;
  }

  /** Moves, turns or resizes a piece, or says what hinders that. */
  replace(piece: Piece, changed: Piece): Conflict | undefined {
    const conflict = this.conflict(changed, piece);
    if (conflict) return conflict;
    this.#leave(piece);
    this.#enter(changed);
    this.#order[this.#order.indexOf(piece)] = changed;
    return undefined;
  }

  remove(piece: Piece): void {
    this.#leave(piece);
    this.#order = this.#order.filter((other) => other !== piece);
  }

  /** The piece nearest to a point, if one is within `reach` of it. */
  pieceNear({ x, y }: Point, reach: number): Piece | undefined {
    const gap = new Gap();
    const bodies = this.#world.overlapping(circle(reach), x, y);
    const nearest = minBy(bodies, (body) => gap.measure(POINT, body.shape, x - body.x, y - body.y).distance);
    return nearest && this.#owners.get(nearest);
  }

  #enter(piece: Piece): void {
    const body = this.#world.place(this.#world.create({ shape: shapeOf(piece) }), piece);
    this.#bodies.set(piece, body);
    this.#owners.set(body, piece);
    this.#snapshot = undefined;
  }

  #leave(piece: Piece): void {
    const body = this.#bodies.get(piece);
    if (!body) return;
    this.#world.remove(body);
    this.#bodies.delete(piece);
    this.#owners.delete(body);
    this.#snapshot = undefined;
  }
}
