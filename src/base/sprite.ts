/** A sprite as data, which a world can hold without knowing how to draw. */

import type { Colour } from "./colour.ts";
import type { Size } from "./geometry.ts";

/** Of all frames side by side. */
export const LARGEST_SPRITE_SIDE = 256;
export const MOST_FRAMES = 16;
/** In one world. */
export const MOST_SPRITES = 20_000;
export const MOST_SPRITE_PIXELS = 4_194_304;

export const SPRITE_USES = ["tile", "entity", "hero", "monster", "good", "backdrop"] as const;
export type SpriteUse = typeof SPRITE_USES[number];

/** Pixels row by row, as a canvas has them. */
export interface Frame extends Size {
  readonly pixels: Int32Array;
}

/** It is never changed, only replaced. */
export interface Sprite {
  /** In lower case. */
  readonly name: string;
  /** Without one, it serves whatever has its name, except a backdrop. */
  readonly use?: SpriteUse;
  /** At least one, and all of one size. */
  readonly frames: readonly Frame[];
  /** How its file had it. An edited copy that keeps this keeps its symbols and its place. */
  readonly typed?: TypedSprite;
}

export interface TypedSprite {
  readonly line: number;
  readonly legends: { readonly symbol: string; readonly colour: Colour; readonly line: number }[];
  readonly rows: { readonly text: string; readonly line: number }[];
}

export function spriteKey({ name, use }: Pick<Sprite, "name" | "use">): string {
  return use ? `${name} for ${use}` : name;
}
