import { maxBy, range } from "../../../base/numbers.ts";
import type { Colour } from "../../../base/colour.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";

/**
 * A picture `factor` times smaller each way. Each pixel is the commonest of its samples, but the backdrop yields to any
 * other colour, so that a road or a wall narrower than a pixel still shows.
 */
export function downscaled(fine: Canvas, factor: number): Canvas {
  const backdrop = commonest(fine.pixels.filter((colour) => colour !== TRANSPARENT));
  const isFeature = (colour: Colour): boolean => colour !== backdrop && colour !== TRANSPARENT;
  const offsets = range(factor).flatMap((y) => range(factor).map((x) => y * fine.width + x));
  const small = new Canvas(fine.width / factor, fine.height / factor);
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++) {
      const corner = (y * fine.width + x) * factor;
      const features = offsets.map((offset) => fine.pixels[corner + offset]).filter(isFeature);
      small.set(x, y, commonest(features) ?? fine.pixels[corner]);
    }
  }
  return small;
}

function commonest(colours: Iterable<Colour>): Colour | undefined {
  const counts = new Map<Colour, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return maxBy(counts, ([, count]) => count)?.[0];
}
