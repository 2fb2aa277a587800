import { type Rect, rect, type Size } from "../../../base/geometry.ts";
import { range } from "../../../base/numbers.ts";

export interface BoardLayout {
  /** One for each square: Go at the bottom right, and on clockwise. */
  readonly rects: readonly Rect[];
  readonly centre: Rect;
}

/** The least that the centre needs, which is what it gets at 80 x 24. */
const LEAST_CENTRE = { width: 63, height: 17 };

/** A name, an owner and a row for the tokens. At 80 x 24 the top squares reach one row past their corners for it. */
const LEAST_DEPTH = 3;

export function layOutBoard({ width, height }: Size, squares: number): BoardLayout {
  const between = squares / 4 - 1;
  // A corner is a little larger than the squares between.
  const across = Math.floor(width / (between + 2.4));
  const down = Math.floor(height / (between + 2.3));
  const sides = Math.min(width - across * between, 2 * (across + 6), width - LEAST_CENTRE.width);
  const ends = Math.min(height - down * between, 2 * (down + 1), height - LEAST_CENTRE.height);
  const [left, top] = [Math.floor(sides / 2), Math.floor(ends / 2)];
  const [right, bottom] = [width - (sides - left), height - (ends - top)];
  const x = (edge: number): number => left + Math.round(edge * (right - left) / between);
  const y = (edge: number): number => top + Math.round(edge * (bottom - top) / between);
  const depth = Math.max(LEAST_DEPTH, top);
  const place = (x0: number, y0: number, x1: number, y1: number): Rect => rect(x0, y0, x1 - x0, y1 - y0);
  const steps = range(between);
  return {
    rects: [
      place(right, bottom, width, height),
      ...steps.map((i) => place(x(i), bottom, x(i + 1), height)).reverse(),
      place(0, bottom, left, height),
      ...steps.map((i) => place(0, y(i), left, y(i + 1))).reverse(),
      place(0, 0, left, top),
      ...steps.map((i) => place(x(i), 0, x(i + 1), depth)),
      place(right, 0, width, top),
      ...steps.map((i) => place(right, y(i), width, y(i + 1))),
    ],
    centre: rect(left, depth, right - left, bottom - depth),
  };
}
