import type { Body } from "../../../../physics/body.ts";
import type { Emit } from "../events.ts";
import { distanceBetween } from "../level.ts";
import type { Shot } from "../shot.ts";

const ONE_IN = 5;

/** Lights a fifth of the orange pegs that are left, rounded up: the nearest ones. */
export function bloom(shot: Shot, green: number, _ball: Body, emit: Emit): void {
  const { playfield } = shot;
  const from = playfield.pieceAt(green);
  const nearestFirst = playfield.standing("orange")
    .map((piece) => ({ piece, distance: distanceBetween(from, playfield.pieceAt(piece)) }))
    .sort((a, b) => a.distance - b.distance);
  for (const { piece } of nearestFirst.slice(0, Math.ceil(nearestFirst.length / ONE_IN))) shot.light(piece, emit);
}
