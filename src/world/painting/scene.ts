import type { Point, Size } from "../../base/geometry.ts";
import type { Colour } from "../../base/colour.ts";
import type { Canvas } from "../../ui/pixels/canvas.ts";

export interface Tint {
  readonly colour: Colour;
  /** From 0 to 1. */
  readonly share: number;
  /** Marks the tile where there are no pixels. */
  readonly letter?: string;
}

/** Something that stands over the map and in no cell of it. Between whole coordinates it glides. */
export interface Figure extends Point {
  readonly picture: string;
  /** Counts up as it walks, and picks among the variants of its sprite. */
  readonly step?: number;
  /** Drawn as it is in place of the picture, with its feet on the tile. Letters and overviews still go by the picture. */
  readonly sprite?: Canvas;
  readonly opacity?: number;
  readonly mirrored?: boolean;
}

/** What there is to paint. It is asked only about cells inside it, and only about those in or near the view. */
export interface Scene extends Size {
  /** The tile's word. */
  tileAt(x: number, y: number): string;
  /** The name of the entity's picture. */
  entityAt(x: number, y: number): string | undefined;
  /** True for land under fog. */
  isHidden?(x: number, y: number): boolean;
  tintAt?(x: number, y: number): Tint | undefined;
  readonly figures?: readonly Figure[];
}
