import type { Point } from "../../../base/geometry.ts";
import type { Colour } from "../../../base/colour.ts";
import type { Piece } from "../rules/level.ts";
import type { Bucket } from "../rules/fixtures.ts";
import type { Tones } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

export interface PieceStyle {
  readonly isLit?: boolean;
  readonly opacity?: number;
  /** Drawn red, as what has no room. */
  readonly isMisfit?: boolean;
}

/** Draws the things of a board, in pixels or in letters. Places and lengths are in the board's units. */
export interface BoardRenderer {
  readonly viewport: Viewport;
  piece(piece: Piece, style?: PieceStyle): void;
  ball(place: Point, tones: Tones): void;
  cannon(angle: number, tones: Tones, isLoaded: boolean): void;
  bucket(bucket: Bucket, tones: Tones): void;
  /** One point of a guide or a path. Without a letter it is only decoration. */
  dot(place: Point, radius: number, colour: Colour, opacity: number, letter?: string): void;
  /** Calls attention to a place. */
  marker(place: Point, radius: number, colour: Colour, brackets: string): void;
  ring(place: Point, radius: number, width: number, colour: Colour, opacity: number): void;
  glow(place: Point, radius: number, colour: Colour, strength: number): void;
  /** An arch across the whole board. */
  rainbow(strength: number): void;
}
