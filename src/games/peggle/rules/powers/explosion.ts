import type { Body } from "../../../../physics/body.ts";
import { circle } from "../../../../physics/shape.ts";
import type { Emit } from "../events.ts";
import { isPeg } from "../level.ts";
import type { Shot } from "../shot.ts";

/** How far an explosion reaches beyond its peg. */
const REACH = 11;

export function explode(shot: Shot, first: number, _ball: Body, emit: Emit): void {
  const { playfield } = shot;
  const chain = [first];
  shot.remove(first, emit);
  for (const piece of chain) {
    const green = playfield.pieceAt(piece);
    const radius = (isPeg(green) ? green.radius : green.height / 2) + REACH;
    emit({ type: "exploded", piece, radius });
    for (const near of playfield.piecesOverlapping(circle(radius), green)) {
      if (playfield.level.pieces[near].kind === "green") chain.push(near);
      shot.remove(near, emit);
    }
  }
}
