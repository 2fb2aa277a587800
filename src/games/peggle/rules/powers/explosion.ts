import { circle } from "../../../../physics/shape.ts";
import type { Emit } from "../events.ts";
import type { Shot } from "../shot.ts";

/** How far an explosion reaches beyond its peg. */
const REACH = 11;

export function explode(shot: Shot, first: number, emit: Emit): void {
  const { playfield } = shot;
  const chain = [first];
  shot.remove(first, emit);
  for (const piece of chain) {
    const body = playfield.bodies[piece];
    const radius = body.shape.radius + REACH;
    emit({ type: "exploded", piece, radius });
    for (const near of playfield.piecesOverlapping(circle(radius), body)) {
      if (playfield.level.pieces[near].kind === "green") chain.push(near);
      shot.remove(near, emit);
    }
  }
}
