import type { Size } from "../base/geometry.ts";

export const COLOUR_MODES = ["truecolor", "256", "16", "none"] as const;

export type ColourMode = typeof COLOUR_MODES[number];

export const GRAPHICS = ["kitty", "sixel", "sextants", "blocks"] as const;

export type Graphics = typeof GRAPHICS[number];

/** What the terminal can show. It changes as the terminal answers, so read it when drawing and do not keep it. */
export interface Look {
  readonly colours: ColourMode;
  readonly ascii: boolean;
  /** How pictures are sent. Left out, as half blocks. */
  readonly graphics?: Graphics;
  /** A cell's size in pixels. Always there with kitty's protocol and with sixel. */
  readonly cell?: Size;
  /** Whether mouse events have `inCell`. */
  readonly hasPixelMouse?: boolean;
  /** The Linux console, which has fewer colours and symbols than others with 16 colours. */
  readonly isConsole?: boolean;
  /** Every colour is shifted, so that people with red-green colour blindness can tell them apart. */
  readonly isRedGreen?: boolean;
}

/** Whether half-block pixels come through. Where they do not, whatever matters has to be drawn with letters. */
export function showsPixels(look: Look): boolean {
  return look.colours !== "none" && !look.ascii;
}

/** Whether pictures are sent as images, at the window's own resolution. */
export function showsImages(look: Look): boolean {
  return showsPixels(look) && (look.graphics === "kitty" || look.graphics === "sixel") && look.cell !== undefined;
}

export const HALF_BLOCK_PIXELS: Size = { width: 1, height: 2 };

/** How many of a picture's pixels one cell shows. Sextants show four rows of them in three. */
export function pixelsPerCell(look: Look): Size {
  if (look.cell && showsImages(look)) return look.cell;
  const hasSextants = look.graphics === "sextants" && showsPixels(look) && look.colours !== "16";
  return hasSextants ? { width: 2, height: 4 } : HALF_BLOCK_PIXELS;
}
