/** One piece made from another: moved, resized, turned, bent or recoloured. */

import type { Point } from "../../../../base/geometry.ts";
import { clamp, wrapAround } from "../../../../base/numbers.ts";
import {
  BOARD_SIDE,
  BRICK_COLOURS,
  isPeg,
  lightsUp,
  MOST_BEND,
  PEG_COLOURS,
  type Piece,
  shapeOf,
} from "../../rules/level.ts";

export const TURN_DEGREES = 15;

export type PieceEdit = (piece: Piece, steps: number) => Piece;

/** The designer keeps to tenths, so that its files are pleasant to read. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10 || 0;
}

export function movedTo(piece: Piece, { x, y }: Point): Piece {
  return { ...piece, x: tenths(x), y: tenths(y) };
}

/** A peg's radius or a bar's length, by some steps. */
export function resized(piece: Piece, steps: number): Piece {
  return isPeg(piece)
    ? { ...piece, radius: tenths(clamp(piece.radius + 0.4 * steps, 1, BOARD_SIDE.most / 2)) }
    : possible({ ...piece, width: tenths(clamp(piece.width + 2 * steps, 2, BOARD_SIDE.most)) }) ?? piece;
}

export function thickened(piece: Piece, steps: number): Piece {
  if (isPeg(piece)) return piece;
  return possible({ ...piece, height: tenths(clamp(piece.height + steps, 1, BOARD_SIDE.most)) }) ?? piece;
}

export function turned(piece: Piece, steps: number): Piece {
  return isPeg(piece) ? piece : pointing(piece, piece.angle + TURN_DEGREES * steps);
}

export function bent(piece: Piece, steps: number): Piece {
  if (isPeg(piece)) return piece;
  const { bend: old = 0, ...straight } = piece;
  const bend = clamp(Math.round(old / TURN_DEGREES + steps) * TURN_DEGREES, -MOST_BEND, MOST_BEND);
  return bend === 0 ? straight : possible({ ...straight, bend }) ?? piece;
}

/** A straight bar looks the same after half a turn. */
export function pointing(piece: Piece, degrees: number): Piece {
  if (isPeg(piece)) return piece;
  const half = piece.bend ? 180 : 90;
  return { ...piece, angle: Math.round((half - wrapAround(half - degrees, 2 * half)) * 1e4) / 1e4 || 0 };
}

/** Nothing for a bar that is too thick for its bend. */
export function possible(piece: Piece): Piece | undefined {
  return !isPeg(piece) && piece.bend && shapeOf(piece).curve <= piece.height / 2 ? undefined : piece;
}

/** Pegs and bricks take the colour after that of the first of them. With neither, blocks and walls change places. */
export function recolouring(pieces: readonly Piece[]): (piece: Piece) => Piece {
  const coloured = pieces.filter((piece) => isPeg(piece) || lightsUp(piece.kind));
  if (coloured.length === 0) {
    return (piece) => isPeg(piece) ? piece : { ...piece, kind: pieces[0].kind === "wall" ? "block" : "wall" };
  }
  const mayBeGrey = coloured.every((piece) => isPeg(piece) && piece.group === undefined);
  const colours: readonly string[] = mayBeGrey ? PEG_COLOURS : BRICK_COLOURS;
  const kind = PEG_COLOURS[(colours.indexOf(coloured[0].kind) + 1) % colours.length];
  return (piece) =>
    isPeg(piece) ? { ...piece, kind } : lightsUp(piece.kind) && lightsUp(kind) ? { ...piece, kind } : piece;
}
