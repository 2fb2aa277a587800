import type { Playfield } from "../rules/playfield.ts";
import type { BoardRenderer, BoardScene } from "./board_renderer.ts";
import { BALL } from "./palette.ts";

/** A game as a saved game holds it, with nothing that moves. */
export function playfieldScene(playfield: Playfield): BoardScene {
  return {
    revision: playfield.revision,
    still(renderer: BoardRenderer): void {
      drawFixedPieces(renderer, playfield);
      drawGreyPegs(renderer, playfield);
      if (playfield.ball.isInWorld) renderer.ball(playfield.ball, BALL);
    },
  };
}

/** The lit pegs come first, so that their glow lies under their neighbours. */
export function drawFixedPieces(renderer: BoardRenderer, playfield: Playfield): void {
  for (const status of ["lit", "standing"]) {
    playfield.level.pieces.forEach((piece, index) => {
      if (piece.kind !== "grey" && playfield.statusOf(index) === status) {
        renderer.piece(piece, { isLit: status === "lit" });
      }
    });
  }
}

export function drawGreyPegs(renderer: BoardRenderer, playfield: Playfield): void {
  playfield.level.pieces.forEach((piece, index) => {
    const { x, y, isInWorld } = playfield.bodies[index];
    if (piece.kind === "grey" && isInWorld) renderer.piece({ ...piece, x, y });
  });
}
