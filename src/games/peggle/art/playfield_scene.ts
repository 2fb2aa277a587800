import type { Point } from "../../../base/geometry.ts";
import { grouped } from "../../../base/words.ts";
import type { View } from "../../../ui/view.ts";
import type { Floor } from "../rules/floor.ts";
import type { Piece } from "../rules/level.ts";
import type { Playfield } from "../rules/playfield.ts";
import { FEVER_BINS } from "../rules/scoring.ts";
import type { BoardRenderer, BoardScene } from "./board_renderer.ts";
import { drawSign } from "./captions.ts";
import { BALL, BRASS, PAINTS, PURPLE, SCARLET, type Tones } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

/** From the middle out. */
const BIN_TONES = [PAINTS.orange, PURPLE, PAINTS.blue];

/** A game as a saved game holds it. */
export function playfieldScene(playfield: Playfield): BoardScene {
  return {
    revision: playfield.revision,
    still: (renderer) => drawPieces(renderer, playfield, "still"),
    moving(renderer: BoardRenderer): void {
      drawPieces(renderer, playfield, "moving");
      for (const ball of playfield.balls) renderer.ball(ball, BALL);
      drawFloor(renderer, playfield.floor, BRASS);
    },
  };
}

/** `ahead` is a share of a step. The lit pegs come first, so that their glow lies under their neighbours. */
export function drawPieces(renderer: BoardRenderer, playfield: Playfield, which: "still" | "moving", ahead = 0): void {
  const isStill = ({ kind, group }: Piece): boolean => kind !== "grey" && group === undefined;
  for (const status of ["lit", "standing"]) {
    playfield.level.pieces.forEach((piece, index) => {
      if (playfield.statusOf(index) !== status || isStill(piece) !== (which === "still")) return;
      renderer.piece(playfield.pieceAt(index, ahead), {
        isLit: status === "lit",
        isPurple: index === playfield.purple,
      });
    });
  }
}

export function drawFloor(renderer: BoardRenderer, floor: Floor, bucketTones: Tones): void {
  const { bucket, dividers, flippers, fittings } = floor;
  const { width, height } = renderer.viewport.board;
  if (bucket) renderer.bucket(bucket, bucketTones, fittings.isWide);
  for (const bin of fittings.isFever ? FEVER_BINS.keys() : []) {
    const [across, { base }] = [width / FEVER_BINS.length, tonesOfBin(bin)];
    const reach = { width: across / 2, height: height / 18 };
    renderer.figure({
      key: `bin ${base} ${across} ${height}`,
      reach,
      paint({ canvas, origin, scale }): void {
        const [left, top, rows] = [
          origin.x - reach.width * scale,
          origin.y - reach.height * scale,
          2 * reach.height * scale,
        ];
        for (let row = 0; row < rows; row++) {
          canvas.rectangle(left, top + row, across * scale, 1, base, 0.8 * (row / rows) ** 1.5);
        }
      },
    }, { x: (bin + 0.5) * across, y: height - reach.height });
  }
  for (const divider of dividers) renderer.stick(divider, BRASS, "|");
  for (const flipper of flippers) renderer.stick(flipper, SCARLET, "~");
}

export function middleOfBin(bin: number, { board }: Viewport): Point {
  return { x: (bin + 0.5) * board.width / FEVER_BINS.length, y: board.height * 0.97 };
}

/** What each bin is worth. Words come after the picture. */
export function labelBins(view: View, viewport: Viewport): void {
  FEVER_BINS.forEach((points, bin) => {
    const text = viewport.area.width / viewport.cell.width < 55 ? `${points / 1000}K` : grouped(points);
    drawSign(view, viewport, middleOfBin(bin, viewport), text, tonesOfBin(bin).light);
  });
}

function tonesOfBin(bin: number): Tones {
  return BIN_TONES[Math.abs(bin - (FEVER_BINS.length - 1) / 2)];
}
