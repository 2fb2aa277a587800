import { minBy, range, sum } from "../../../base/numbers.ts";
import { brightness, type Colour } from "../../../base/colour.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";

/** Between a pixel and empty space. It is high, so that a thin sword or leg is the last thing to go. */
const EDGE_CONTRAST = 120;
/** Between two colours that are equally bright. */
const LEAST_CONTRAST = 30;

type Line = readonly Colour[];

/** A sprite at any size, and still crisp. Averaging would blur it, so it is enlarged whole and then shrunk. */
export function resized(sprite: Canvas, size: number): Canvas {
  const scale = Math.ceil(size);
  const large = new Canvas(sprite.width * scale, sprite.height * scale);
  large.stamp(sprite, 0, 0, { scale });
  return shrunk(large, size / scale);
}

/** It loses the columns and the rows that say least. */
function shrunk(sprite: Canvas, share: number): Canvas {
  const columns = thinned(
    range(sprite.width).map((x) => range(sprite.height).map((y) => sprite.get(x, y))),
    share,
  );
  const rows = thinned(range(sprite.height).map((y) => columns.map((column) => column[y])), share);
  const small = new Canvas(columns.length, rows.length);
  small.pixels.set(rows.flat());
  return small;
}

/** The loss is spread over equal bands, which keeps the proportions. */
function thinned(lines: readonly Line[], share: number): Line[] {
  const losses = lines.length - Math.max(1, Math.round(lines.length * share));
  const kept = new Set(range(lines.length));
  const novelty = (index: number): number => {
    const neighbours = [index - 1, index + 1].filter((other) => kept.has(other));
    return Math.min(
      ...neighbours.map((other) => sum(lines[index].map((pixel, at) => contrast(pixel, lines[other][at])))),
    );
  };
  const bandStart = (band: number): number => Math.round(band * lines.length / losses);
  for (const band of range(losses)) {
    const dullest = minBy(range(bandStart(band + 1)).slice(bandStart(band)), novelty);
    kept.delete(dullest ?? bandStart(band));
  }
  return lines.filter((_, index) => kept.has(index));
}

function contrast(a: Colour, b: Colour): number {
  if (a === b) return 0;
  if (a === TRANSPARENT || b === TRANSPARENT) return EDGE_CONTRAST;
  return LEAST_CONTRAST + Math.abs(brightness(a) - brightness(b));
}
