import type { Point } from "../../../../base/geometry.ts";
import type { Level, Piece } from "../../rules/level.ts";
import type { LevelDocument } from "./level_document.ts";

/** The selected pieces. Those that leave the board, by an undo or otherwise, leave it too. */
export class Selection {
  #pieces: readonly Piece[] = [];
  #level: Level | undefined;

  constructor(private readonly design: LevelDocument) {}

  /** In the level's order. */
  get pieces(): readonly Piece[] {
    if (this.#level !== this.design.level) this.set(this.#pieces);
    return this.#pieces;
  }

  set(pieces: readonly Piece[]): void {
    const chosen = new Set(pieces);
    this.#level = this.design.level;
    this.#pieces = this.#level.pieces.filter((piece) => chosen.has(piece));
  }

  toggle(piece: Piece): void {
    const { pieces } = this;
    this.set(pieces.includes(piece) ? pieces.filter((other) => other !== piece) : [...pieces, piece]);
  }

  /** Those whose centres lie in the box between two corners. */
  setWithin(a: Point, b: Point): void {
    this.set(this.design.level.pieces.filter(({ x, y }) => (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0));
  }
}

/** The pieces with all that move with them or were laid with them. */
export function withKin({ pieces }: Level, chosen: readonly Piece[]): Piece[] {
  const kin = new Set(chosen.flatMap((piece) => [piece, piece.group ?? piece.series ?? piece]));
  return pieces.filter((piece) => kin.has(piece) || kin.has(piece.group ?? piece.series ?? piece));
}
