import type { Point, Size } from "../../../base/geometry.ts";
import { scramble } from "../../../base/numbers.ts";
import { box, circle, type Shape } from "../../../physics/shape.ts";

export const PEG_COLOURS = ["blue", "orange", "green", "grey"] as const;
export type PegColour = typeof PEG_COLOURS[number];

export const PIECE_KINDS = [...PEG_COLOURS, "block"] as const;
export type PieceKind = typeof PIECE_KINDS[number];

export interface Peg extends Point {
  readonly kind: PegColour;
  readonly radius: number;
}

export interface Block extends Point, Size {
  readonly kind: "block";
  /** Degrees, clockwise. */
  readonly angle: number;
}

/** An object on the board, placed by its centre. */
export type Piece = Peg | Block;

export const SCENERY = [
  "stars",
  "aurora",
  "moon",
  "sun",
  "planet",
  "clouds",
  "rays",
  "bubbles",
  "mountains",
  "hills",
  "city",
  "pines",
  "sea",
  "weeds",
] as const;
export type Scenery = typeof SCENERY[number];

/** What is painted behind the board. It has no part in the game. */
export interface Backdrop {
  /** The colours at the top and at the horizon. */
  readonly sky: readonly [number, number];
  readonly scenery: readonly Scenery[];
}

export interface Level extends Size, Backdrop {
  readonly name: string;
  readonly pieces: readonly Piece[];
  /** A line for the list of levels. It is the comment at the top of the file. */
  readonly about?: string;
}

export const MOST_PIECES = 5000;
export const BOARD_SIDE = { least: 10, most: 1000 } as const;
export const PEG_RADIUS = 2.2;

export const EMPTY_LEVEL: Level = {
  name: "Untitled",
  width: 120,
  height: 90,
  sky: [0x0a0e2a, 0x35255c],
  scenery: ["stars", "hills"],
  pieces: [],
};

export function shapeOf(piece: Piece): Shape {
  if (piece.kind !== "block") return circle(piece.radius);
  // Half a turn changes nothing, so 150 and -30 degrees must give the very same numbers.
  const angle = piece.angle % 180;
  return box(piece.width, piece.height, angle - 180 * Math.round(angle / 180));
}

export function countOf(pieces: readonly Piece[], kind: PieceKind): number {
  return pieces.reduce((count, piece) => count + Number(piece.kind === kind), 0);
}

/** Whether two levels have the same size and pieces, in any order and whatever they are called. */
export function isSameBoard(first: Level, second: Level): boolean {
  return describeBoard(first) === describeBoard(second);
}

/** Eight hex digits that stand for a level's size and pieces. */
export function boardCodeOf(level: Level): string {
  const text = describeBoard(level);
  let code = 0;
  for (let index = 0; index < text.length; index++) code = scramble(code + text.charCodeAt(index));
  return (code >>> 0).toString(16).padStart(8, "0");
}

function describeBoard({ width, height, pieces }: Level): string {
  const measuresOf = (piece: Piece): number[] =>
    piece.kind === "block" ? [piece.width, piece.height, piece.angle] : [piece.radius];
  const described = pieces.map((piece) => [piece.kind, piece.x, piece.y, ...measuresOf(piece)].join(" "));
  return [width, height, ...described.sort()].join();
}

export function distanceBetween(a: Point, b: Point): number {
  const [across, down] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(across * across + down * down);
}

/** "orange peg" or "block". */
export function nounFor(kind: PieceKind): string {
  return kind === "block" ? kind : `${kind} peg`;
}
