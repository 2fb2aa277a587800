import type { Point, Size } from "../../../base/geometry.ts";
import type { Colour } from "../../../base/colour.ts";
import type { Piece } from "../rules/level.ts";
import type { Bucket } from "../rules/fixtures.ts";
import type { Stick } from "../rules/floor.ts";
import type { Brush } from "./brush.ts";
import { MISFIT_PAINT, type Paint, PAINTS, PURPLE, type Tones } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

export interface PieceStyle {
  readonly isLit?: boolean;
  readonly isPurple?: boolean;
  readonly opacity?: number;
  /** Drawn red, as what has no room. */
  readonly isMisfit?: boolean;
}

export function paintOf({ kind }: Piece, { isMisfit, isPurple }: PieceStyle = {}): Paint {
  return isMisfit ? MISFIT_PAINT : isPurple ? PURPLE : PAINTS[kind];
}

/** Something that is painted in the board's units, around its own middle. */
export interface Figure {
  /** Names all that its look depends on. */
  readonly key: string;
  /** Half its sides. */
  readonly reach: Size;
  paint(brush: Brush): void;
}

/** What stands on a board. */
export interface BoardScene {
  /** Differs, by `===`, whenever `still` would draw something else. */
  readonly revision: unknown;
  still(renderer: BoardRenderer): void;
  moving?(renderer: BoardRenderer): void;
}

/** Draws the things of a board, in pixels or in letters. Places and lengths are in the board's units. */
export interface BoardRenderer {
  readonly viewport: Viewport;
  piece(piece: Piece, style?: PieceStyle): void;
  ball(place: Point, tones: Tones): void;
  cannon(angle: number, tones: Tones, isLoaded: boolean): void;
  /** The wide one is built of stone. */
  bucket(bucket: Bucket, tones: Tones, isWide: boolean): void;
  stick(stick: Stick, tones: Tones, letter: string): void;
  /** Letters leave it out. */
  figure(figure: Figure, place: Point, opacity?: number): void;
  /** One point of a guide or a path. Without a letter it is only decoration. */
  dot(place: Point, radius: number, colour: Colour, opacity: number, letter?: string): void;
  /** Calls attention to a place. */
  marker(place: Point, radius: number, colour: Colour, brackets: string): void;
  ring(place: Point, radius: number, width: number, colour: Colour, opacity: number): void;
  glow(place: Point, radius: number, colour: Colour, strength: number): void;
  /** An explosion, at an age from 0 to 1. */
  blast(place: Point, radius: number, age: number): void;
  /** An arch across the whole board. */
  rainbow(strength: number): void;
}
