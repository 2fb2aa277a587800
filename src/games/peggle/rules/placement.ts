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

  /** What keeps a piece from its place, if anything, once `replaced` have made way. */
  conflict(piece: Piece, replaced?: ReadonlySet<Piece>): Conflict | undefined {
    const shape = shapeOf(piece);
    if (!liesOnBoard(shape, piece, this.size)) return "edge";
    if (!replaced && this.#order.length >= MOST_PIECES) return "limit";
    return this.#world.overlapping(shape, piece.x, piece.y)
      .flatMap((body) => this.#owners.get(body) ?? [])
      .find((other) => !replaced?.has(other));
  }

  /** Whether all of some pieces fit in the place of others. */
  hasRoomFor(pieces: readonly Piece[], old: readonly Piece[]): boolean {
    const replaced = new Set(old);
    return this.#order.length - old.length + pieces.length <= MOST_PIECES &&
      pieces.every((piece) => !this.conflict(piece, replaced)) &&
      (pieces.length === 1 || new Placement(this.size, pieces).pieces.length === pieces.length);
  }

  /** Adds the piece, or says what hinders it. */
  add(piece: Piece): Conflict | undefined {
    const conflict = this.conflict(piece);
    if (conflict) return conflict;
    this.#enter(piece);
    this.#order.push(piece);
    this.#snapshot = undefined;
    return undefined;
  }

  /** Holds just these pieces, in this order. There must be room for the new ones. */
  become(pieces: readonly Piece[]): void {
    const kept = new Set(pieces);
    for (const piece of this.#order) if (!kept.has(piece)) this.#leave(piece);
    for (const piece of pieces) if (!this.#bodies.has(piece)) this.#enter(piece);
    this.#order = [...pieces];
    this.#snapshot = undefined;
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
  }

  #leave(piece: Piece): void {
    const body = this.#bodies.get(piece);
    if (!body) return;
    this.#world.remove(body);
    this.#bodies.delete(piece);
    this.#owners.delete(body);
  }
}
