import type { Point, Size } from "../../../base/geometry.ts";
import { scramble } from "../../../base/numbers.ts";
import { bentBox, box, circle, type Shape } from "../../../physics/shape.ts";
import type { Power } from "./power_words.ts";

/** The colours that light up. A brick has one of them. */
export const BRICK_COLOURS = ["blue", "orange", "green"] as const;
export type BrickColour = typeof BRICK_COLOURS[number];

export const PEG_COLOURS = [...BRICK_COLOURS, "grey"] as const;
export type PegColour = typeof PEG_COLOURS[number];

/** A wall is a block that nothing removes. */
export const PIECE_KINDS = [...PEG_COLOURS, "block", "wall"] as const;
export type PieceKind = typeof PIECE_KINDS[number];

interface Placed extends Point {
  /** The name of the group that it moves with. */
  readonly group?: string;
  /** The ring or row that it was laid in. That is written as one line for as long as none of its pieces changes. */
  readonly series?: Series;
  /** It was drawn blue, and has this colour for one game. */
  readonly isDealt?: boolean;
}

export interface Peg extends Placed {
  readonly kind: PegColour;
  readonly radius: number;
}

/** A brick, a block or a wall. Its width is measured along its middle line, and its place is the middle of that. */
export interface Bar extends Placed, Size {
  readonly kind: BrickColour | "block" | "wall";
  /** Degrees, clockwise. */
  readonly angle: number;
  /** The degrees through which it curves, up to 180 either way. With no angle, a positive bend makes an arch. */
  readonly bend?: number;
}

/** An object on the board, placed by its centre. */
export type Piece = Peg | Bar;

/** Pieces that are evenly spaced. `series.ts` lays them. */
export type Series =
  & {
    readonly count: number;
    readonly of: "pegs" | "bricks" | "blocks" | "walls";
    /** Of pegs and bricks, repeated from the first on. "none" leaves a gap. */
    readonly colours: readonly (PegColour | "none")[];
    /** A peg's radius, or a bar's height. */
    readonly size: number;
    readonly group?: string;
  }
  & (
    /** `from` and `to` are degrees, clockwise from the top. */
    | Point & { readonly type: "ring"; readonly radius: number; readonly from: number; readonly to: number }
    /** A positive bend bulges to the left of the way from start to end. */
    | { readonly type: "row"; readonly start: Point; readonly end: Point; readonly bend: number }
  );

/** Pieces that move as one, and are where they were drawn at step 0. `groups.ts` places them. */
export type Group =
  & { readonly name: string; readonly seconds: number }
  & (
    /** Clockwise, or with negative seconds the other way. With a swing, only so many degrees to either side. */
    | Point & { readonly type: "turns"; readonly swing?: number }
    /** The stops are offsets from where it was drawn. It slides there and back, or loops from the last to its start. */
    | { readonly type: "slides" | "loops"; readonly stops: readonly Point[] }
  );

export const GOAL_WORDS = ["orange", "all", "score", "styles", "chain"] as const;

export interface Goal {
  readonly type: typeof GOAL_WORDS[number];
  /** Of points, of style shots, or of pegs in one shot. The other goals have 0. */
  readonly amount: number;
}

/** How many of the blue pegs and bricks take each colour when a game begins. */
export interface Deal {
  readonly orange: number;
  readonly green: number;
}

/** From the back to the front. */
export const SCENERY = [
  "stars",
  "nebula",
  "aurora",
  "moon",
  "sun",
  "planet",
  "clouds",
  "rays",
  "bubbles",
  "mountains",
  "volcano",
  "pyramids",
  "dunes",
  "hills",
  "castle",
  "fair",
  "city",
  "pines",
  "sea",
  "lighthouse",
  "ice",
  "weeds",
  "coral",
  "bamboo",
  "meadow",
  "graves",
  "snow",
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
  readonly groups?: readonly Group[];
  readonly deal?: Deal;
  readonly balls?: number;
  /** With it, one who plays alone has no choice. */
  readonly power?: Power;
  readonly goal?: Goal;
  /** A score that takes skill. */
  readonly expert?: number;
  /** A line for the list of levels. It is the comment at the top of the file. */
  readonly about?: string;
}

export const MOST_PIECES = 5000;
export const BOARD_SIDE = { least: 10, most: 1000 } as const;
export const PEG_RADIUS = 2.2;
export const BRICK_HEIGHT = 3;
export const MOST_BEND = 180;

export const EMPTY_LEVEL: Level = {
  name: "Untitled",
  width: 120,
  height: 90,
  sky: [0x0a0e2a, 0x35255c],
  scenery: ["stars", "hills"],
  pieces: [],
};

export function isPeg(piece: Piece): piece is Peg {
  return "radius" in piece;
}

export function isBrick(piece: Piece): boolean {
  return !isPeg(piece) && lightsUp(piece.kind);
}

export function lightsUp(kind: PieceKind): kind is BrickColour {
  return kind === "blue" || kind === "orange" || kind === "green";
}

/** Nothing but still pegs and straight blocks. Such a level has no purple peg, and tosses no coin. */
export function isClassic({ pieces, groups = [], deal, balls, power, goal, expert }: Level): boolean {
  return groups.length === 0 && [deal, balls, power, goal, expert].every((setting) => setting === undefined) &&
    pieces.every((piece) => isPeg(piece) || (piece.kind === "block" && !piece.bend));
}

export function shapeOf(piece: Piece): Shape {
  if (isPeg(piece)) return circle(piece.radius);
  if (piece.bend) return bentBox(piece.width, piece.height, piece.angle, piece.bend);
  // Half a turn changes nothing, so 150 and -30 degrees must give the very same numbers.
  const angle = piece.angle % 180;
  return box(piece.width, piece.height, angle - 180 * Math.round(angle / 180));
}

export function countOf(pieces: readonly Piece[], kind: PieceKind): number {
  return pieces.reduce((count, piece) => count + Number(piece.kind === kind), 0);
}

/** Whether two levels have the same size, pieces and terms, in any order and whatever they are called. */
export function isSameBoard(first: Level, second: Level): boolean {
  return describeBoard(first) === describeBoard(second);
}

/** A game's level is a copy, with its pegs dealt. */
export function isSameLevel(first: Level, second: Level): boolean {
  return first.name === second.name && isSameBoard(first, second);
}

/** Eight hex digits that stand for a level's size and pieces. */
export function boardCodeOf(level: Level): string {
  const text = describeBoard(level);
  let code = 0;
  for (let index = 0; index < text.length; index++) code = scramble(code + text.charCodeAt(index));
  return (code >>> 0).toString(16).padStart(8, "0");
}

/** Two pieces are the same if this is, whatever colour they were dealt. */
export function signatureOf(piece: Piece): string {
  const measures = isPeg(piece) ? [piece.radius] : [piece.width, piece.height, piece.angle, piece.bend || []];
  return [piece.isDealt ? "blue" : piece.kind, piece.x, piece.y, measures, piece.group ?? []].flat(2).join(" ");
}

function describeBoard({ width, height, pieces, groups = [], deal, balls, power, goal }: Level): string {
  const motions = groups.map((group) => {
    const way = group.type === "turns" ? [group.x, group.y, group.swing ?? 0] : group.stops.map(({ x, y }) => [x, y]);
    return [group.name, group.type, group.seconds, way].join(" ");
  });
  const terms = [deal && `deal ${deal.orange} ${deal.green}`, balls, power, goal && `${goal.type} ${goal.amount}`];
  return [width, height, ...pieces.map(signatureOf).sort(), ...motions.sort(), ...terms.filter(Boolean)].join();
}

export function distanceBetween(a: Point, b: Point): number {
  const [across, down] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(across * across + down * down);
}

/** "orange peg" or "block". */
export function nounFor(kind: PieceKind): string {
  return kind === "block" || kind === "wall" ? kind : `${kind} peg`;
}

/** As `nounFor`, but a brick is called one. */
export function nounOf(piece: Piece): string {
  return isBrick(piece) ? `${piece.kind} brick` : nounFor(piece.kind);
}
