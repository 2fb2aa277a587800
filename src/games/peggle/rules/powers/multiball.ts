import type { Body } from "../../../../physics/body.ts";
import type { Emit } from "../events.ts";
import type { Shot } from "../shot.ts";

export const MOST_BALLS = 8;
/** Units a second, sideways and upward. It keeps the second ball from just dropping after the first. */
const LEAST_THROW = 15;

/** The green peg becomes a ball, which leaves toward the other side. */
export function splitBall(shot: Shot, piece: number, { vx, vy }: Body, emit: Emit): void {
  if (shot.flights.length >= MOST_BALLS) return;
  const { x, y } = shot.playfield.pieceAt(piece);
  shot.remove(piece, emit);
  shot.addBall(
    { x, y, vx: (vx < 0 ? 1 : -1) * Math.max(Math.abs(vx), LEAST_THROW), vy: Math.min(vy, -LEAST_THROW) },
    emit,
  );
}
