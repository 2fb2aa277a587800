import { type Rect, rect, type Size } from "../../base/geometry.ts";
import type { Colour } from "../../base/colour.ts";

/** Pixels row by row, each 0xTTRRGGBB. TT is how transparent it is, so a plain colour is opaque. */
export interface Bitmap extends Size {
  readonly pixels: Int32Array;
}

export const TRANSPARENT: Colour = -1;

/** From 0 to 1. */
export function opacityOf(pixel: Colour): number {
  return 1 - (pixel >>> 24) / 255;
}

export function withOpacity(colour: Colour, opacity: number): Colour {
  const transparency = Math.round((1 - opacity) * 255);
  return transparency >= 255 ? TRANSPARENT : transparency << 24 | colour & 0xffffff;
}

/** A bitmap without its empty margins. Its point is where it lay in that bitmap. */
export interface Image extends Bitmap, Rect {
  /** The same for all images with the same pixels. */
  readonly fingerprint: number;
  readonly isOpaque: boolean;
}

const images = new WeakMap<Bitmap, Image>();

/** Looks at a bitmap only the first time, so the bitmap must not change afterwards. */
export function imageOf(bitmap: Bitmap): Image {
  let image = images.get(bitmap);
  if (!image) images.set(bitmap, image = trimmed(bitmap));
  return image;
}

function trimmed(bitmap: Bitmap): Image {
  const { x, y, width, height } = boundsOf(bitmap);
  let { pixels } = bitmap;
  if (width * height < pixels.length) {
    pixels = new Int32Array(width * height);
    for (let row = 0, from = y * bitmap.width + x; row < height; row++, from += bitmap.width) {
      pixels.set(bitmap.pixels.subarray(from, from + width), row * width);
    }
  }
  let [low, high, allBits] = [width, height, 0];
  for (let index = 0; index < pixels.length; index++) {
    low = hashed(low, pixels[index]);
    high = Math.imul(high << 13 | high >>> 19, 0x2c1b3c6d) + pixels[index] | 0;
    allBits |= pixels[index];
  }
  const fingerprint = (hashed(high, 0) >>> 11) * 2 ** 32 + (low >>> 0);
  return { x, y, width, height, pixels, fingerprint, isOpaque: allBits >>> 24 === 0 };
}

/** Folds one more whole number into a 32-bit hash. */
export function hashed(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ mixed >>> 15) + 0x7f4a7c15 | 0;
}

function boundsOf({ pixels, width, height }: Bitmap): Rect {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    let [first, last] = [0, width];
    while (first < last && pixels[y * width + first] === TRANSPARENT) first++;
    if (first === last) continue;
    while (pixels[y * width + last - 1] === TRANSPARENT) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return rect(left, top, right - left, bottom - top);
}
