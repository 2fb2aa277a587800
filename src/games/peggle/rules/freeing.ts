/** What is taken away to free a ball that is stuck or squeezed. */

import type { Body } from "../../../physics/body.ts";
import { box, circle } from "../../../physics/shape.ts";
import { BALL_RADIUS } from "./fixtures.ts";
import { lightsUp, type PieceKind } from "./level.ts";
import type { Playfield } from "./playfield.ts";

const TOUCHED = circle(1.1 * BALL_RADIUS);
/** A ball that counts as lying still may rock this far from the lit peg that holds it. */
const WITHIN_ROCKING = circle(2 * BALL_RADIUS);

/** The first of these that is among the pieces: pegs and bricks, grey pegs, blocks. Never a wall. */
export function leastOf({ level }: Playfield, pieces: readonly number[]): number[] {
  const ranks = [lightsUp, (kind: PieceKind) => kind === "grey", (kind: PieceKind) => kind === "block"];
  const ranked = ranks.map((isOfRank) => pieces.filter((piece) => isOfRank(level.pieces[piece].kind)));
  return ranked.find(({ length }) => length > 0) ?? [];
}

/** Lit pegs go after the first wait, and anything else only after the second. */
export function holdersOf(playfield: Playfield, ball: Body, waitsOver: number): number[] {
  const isLit = (piece: number): boolean => playfield.statusOf(piece) === "lit";
  const touched = playfield.piecesOverlapping(TOUCHED, ball);
  const touches = playfield.touches.flatMap((touch) => touch.ball === ball ? playfield.pieceOf(touch.other) ?? [] : []);
  const holders = [...new Set([...touches, ...touched])].filter((piece) => playfield.statusOf(piece) !== "gone");
  if (waitsOver < 2 || holders.some(isLit)) return holders.filter(isLit);
  const nearby = playfield.piecesOverlapping(WITHIN_ROCKING, ball).filter(isLit);
  return nearby.length > 0 ? nearby : leastOf(playfield, holders);
}

/** Whether a squeezed ball is beside the bucket, with no piece between it and the bottom. */
export function canDropOut(playfield: Playfield, { x, y }: Body, holders: readonly Body[]): boolean {
  const fall = playfield.level.height - y;
  return holders.some((body) => playfield.floor.partOf(body) === "bucket") &&
    playfield.piecesOverlapping(box(2 * BALL_RADIUS, Math.abs(fall)), { x, y: y + fall / 2 }).length === 0;
}
