/** New pieces from old ones: moved, resized, turned, mirrored, or repeated along a line or an arc. */

import type { Point } from "../../../../base/geometry.ts";
import { clamp, lerp, range, wrapAround } from "../../../../base/numbers.ts";
import { arctangent, cosine, sine } from "../../../../base/trigonometry.ts";
import { BOARD_SIDE, distanceBetween, isPeg, type Piece } from "../../rules/level.ts";

/** The room that is left between the pegs of a row, and between its blocks. */
const [PEG_GAP, BLOCK_GAP] = [2.3, 1];
const MOST_IN_A_ROW = 400;

/** The designer keeps to tenths, so that its files are pleasant to read. */
function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Without the rounding error of a sum. */
function tidied(value: number): number {
  return Number(value.toPrecision(13));
}

export function shifted(piece: Piece, right: number): Piece {
  return { ...piece, x: tidied(piece.x + right) };
}

export function movedTo(piece: Piece, { x, y }: Point): Piece {
  return { ...piece, x: tenths(x), y: tenths(y) };
}

/** A peg's radius or a block's length, by some steps. */
export function resized(piece: Piece, steps: number): Piece {
  return !isPeg(piece)
    ? { ...piece, width: tenths(clamp(piece.width + 2 * steps, 2, BOARD_SIDE.most)) }
    : { ...piece, radius: tenths(clamp(piece.radius + 0.4 * steps, 1, BOARD_SIDE.most / 2)) };
}

export function thickened(piece: Piece, steps: number): Piece {
  return !isPeg(piece) ? { ...piece, height: tenths(clamp(piece.height + steps, 1, BOARD_SIDE.most)) } : piece;
}

export function turned(piece: Piece, steps: number): Piece {
  return pointing(piece, (!isPeg(piece) ? piece.angle : 0) + 15 * steps);
}

function pointing(piece: Piece, degrees: number): Piece {
  return !isPeg(piece) ? { ...piece, angle: tenths(90 - wrapAround(90 - degrees, 180)) } : piece;
}

export function mirrored(piece: Piece, boardWidth: number): Piece {
  const twin = { ...piece, x: tidied(boardWidth - piece.x) };
  return !isPeg(twin) ? { ...twin, angle: -twin.angle || 0 } : twin;
}

/** Copies of a piece at even distances from one point to another. */
export function alongLine(model: Piece, from: Point, to: Point): Piece[] {
  const degrees = arctangent(to.y - from.y, to.x - from.x);
  return spread(model, distanceBetween(from, to)).map((share) =>
    movedTo(pointing(model, degrees), { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) })
  );
}

/** Copies of a piece on the arc that runs from one point through a second to a third. */
export function alongArc(model: Piece, from: Point, through: Point, to: Point): Piece[] {
  const centre = centreOfCircle(from, through, to);
  if (!centre) return alongLine(model, from, to);
  const radius = distanceBetween(centre, from);
  const bearing = ({ x, y }: Point): number => arctangent(y - centre.y, x - centre.x);
  const clockwiseTo = (point: Point): number => wrapAround(bearing(point) - bearing(from), 360);
  const sweep = clockwiseTo(to) - (clockwiseTo(through) > clockwiseTo(to) ? 360 : 0);
  return spread(model, Math.abs(sweep) / 180 * Math.PI * radius).map((share) => {
    const turn = bearing(from) + sweep * share;
    const place = { x: centre.x + radius * cosine(turn), y: centre.y + radius * sine(turn) };
    return movedTo(pointing(model, turn + 90), place);
  });
}

/** Shares of a length, from 0 to 1, at which as many copies as fit stand. */
function spread(model: Piece, length: number): number[] {
  const pitch = !isPeg(model) ? model.width + BLOCK_GAP : 2 * model.radius + PEG_GAP;
  const gaps = Math.min(MOST_IN_A_ROW, Math.floor(length / pitch));
  return range(gaps + 1).map((index) => index / (gaps || 1));
}

/** None if the three points lie on a line. */
function centreOfCircle(a: Point, b: Point, c: Point): Point | undefined {
  const [bx, by, cx, cy] = [b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y];
  const cross = 2 * (bx * cy - by * cx);
  if (Math.abs(cross) < 1e-6) return undefined;
  const [bb, cc] = [bx * bx + by * by, cx * cx + cy * cy];
  return { x: a.x + (cy * bb - by * cc) / cross, y: a.y + (bx * cc - cx * bb) / cross };
}
