import { type Image, TRANSPARENT } from "./bitmap.ts";
import { POSTER, quantized } from "./sixel_palette.ts";

/** A pixel that is no more transparent than this becomes opaque. */
const MOST_TRANSPARENCY = 112;

const posters = new WeakMap<Image, Image>();

/** An image in few colours and with a hard edge, which takes half the bytes in sixel. */
export function posterOf(image: Image): Image {
  let poster = posters.get(image);
  if (!poster) {
    posters.set(image, poster = { ...image, pixels: posterized(image.pixels), fingerprint: -image.fingerprint });
  }
  return poster;
}

function posterized(pixels: Int32Array): Int32Array {
  const isShown = (pixel: number): boolean => pixel >>> 24 <= MOST_TRANSPARENCY;
  const shown = pixels.filter(isShown).map((pixel) => pixel & 0xffffff);
  const { palette, indices } = quantized({ pixels: shown, width: shown.length, height: 1 }, POSTER);
  let next = 0;
  return pixels.map((pixel) => isShown(pixel) ? palette[indices[next++]] : TRANSPARENT);
}
