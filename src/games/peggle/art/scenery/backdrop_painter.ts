import { type Colour, mix } from "../../../../base/colour.ts";
import { lerp, scramble } from "../../../../base/numbers.ts";
import type { Random } from "../../../../base/random.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { Brush } from "../brush.ts";

/** What is soft is worked out on a grid of about so many rows, and blended in between. */
const WASH_ROWS = 170;

/** A backdrop being painted. Lengths are in its heights; `x` counts from the middle and `y` from the top. */
export class BackdropPainter {
  readonly brush: Brush;
  /** From the middle to a side. */
  readonly side: number;
  /** Where a pixel is as large as the ball, a bright speck would be taken for it. */
  readonly isFine: boolean;

  constructor(readonly canvas: Canvas, readonly top: Colour, readonly horizon: Colour, readonly random: Random) {
    this.brush = new Brush(canvas, { x: canvas.width / 2, y: 0 }, canvas.height);
    this.side = canvas.width / canvas.height / 2;
    this.isFine = canvas.height > 200;
  }

  /** A colour for land, from the horizon's when far (0) to nearly black when near (1). */
  land(nearness: number): Colour {
    return mix(this.horizon, mix(this.top, 0, 0.35), nearness);
  }

  /** Places across the whole width, about `pitch` apart. */
  across(pitch: number): number[] {
    const places: number[] = [];
    for (let x = -this.side; x < this.side + pitch; x += pitch * this.random.between(0.5, 1.5)) places.push(x);
    return places;
  }

  /** A thin coat of one colour between two heights. */
  wash(colour: Colour, from: number, to: number, opacityAt: (x: number, y: number) => number): void {
    const { canvas, side } = this;
    const { width, height } = canvas;
    const step = Math.ceil(height / WASH_ROWS);
    const sampled = (row: number): Float32Array =>
      new Float32Array(Math.ceil(width / step) + 1).map((_, at) =>
        Math.max(0, opacityAt(at * step / height - side, row / height))
      );
    let row = Math.floor(from * height);
    for (let above = sampled(row); row < to * height; row += step) {
      const below = sampled(row + step);
      for (let at = 0; at + 1 < above.length; at++) {
        if (above[at] + above[at + 1] + below[at] + below[at + 1] < 0.008) continue;
        for (let down = 0; down < step; down++) {
          const left = lerp(above[at], below[at], down / step);
          const rise = (lerp(above[at + 1], below[at + 1], down / step) - left) / step;
          for (let over = 0; over < step; over++) canvas.set(at * step + over, row + down, colour, left + rise * over);
        }
      }
      above = below;
    }
  }

  /** Fills all below a skyline. `shade` is also told how far below it a place is. */
  ground(skyline: (x: number) => number, shade: (x: number, y: number, below: number) => Colour): void {
    const { canvas, side } = this;
    const { width, height } = canvas;
    const edges = new Float32Array(width).map((_, column) => skyline((column + 0.5) / height - side) * height);
    for (let row = Math.max(0, Math.floor(Math.min(...edges))); row < height; row++) {
      for (let column = 0; column < width; column++) {
        const below = row + 1 - edges[column];
        if (below > 0) canvas.set(column, row, shade(column / height - side, row / height, below / height), below);
      }
    }
  }
}

const LATTICE = Float32Array.from({ length: 64 * 64 }, (_, index) => (scramble(index + 1) >>> 0) / 2 ** 32);

/** Rises and falls smoothly between 0 and 1, about once in a unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = eased(x - column);
  const upper = (row & 63) << 6;
  const lower = (row + 1 & 63) << 6;
  return lerp(
    lerp(LATTICE[upper | column & 63], LATTICE[upper | column + 1 & 63], u),
    lerp(LATTICE[lower | column & 63], LATTICE[lower | column + 1 & 63], u),
    eased(y - row),
  );
}

/** Noise with finer noise on it, like smoke. */
export function billows(x: number, y: number): number {
  return 0.53 * noise(x, y) + 0.27 * noise(2.1 * x + 7, 2.1 * y + 3) + 0.13 * noise(4.3 * x + 1, 4.3 * y + 9) +
    0.07 * noise(8.9 * x, 8.9 * y);
}

/** From 0 to 1 with a gentle start and end. */
export function eased(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}
