/** Pegs of three pixels by three. Shading cannot keep so few pixels round and unlike, so each is set by hand. */

import type { Point } from "../../../base/geometry.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { type Mark, type MarkedTones, toneAt } from "./palette.ts";

interface SmallPeg {
  /** Row by row, from dark at 0 to light at 1. */
  readonly lights: readonly (readonly number[])[];
  /** How much of each corner pixel the peg covers. */
  readonly corner: number;
}

const SMALL_PEGS: Readonly<Record<Mark | "plain", SmallPeg>> = {
  plain: { lights: [[0.5, 0.5, 0.3], [0.5, 0.74, 0.3], [0.3, 0.3, 0.1]], corner: 0.36 },
  core: { lights: [[0.6, 0.62, 0.5], [0.62, 0.9, 0.45], [0.5, 0.45, 0.3]], corner: 0.55 },
  cross: { lights: [[0, 0.85, 0], [0.85, 0.45, 0.75], [0, 0.75, 0]], corner: 0.15 },
  star: { lights: [[0.6, 0.3, 0.6], [0.3, 0.9, 0.3], [0.6, 0.3, 0.6]], corner: 1.5 },
  hole: { lights: [[0.6, 0.75, 0.5], [0.75, 0, 0.5], [0.5, 0.5, 0.3]], corner: 0.45 },
};

/** The radii, in pixels, that such a peg stands for. A lit one has to stand out, however small it is. */
export function isSmallPeg(radius: number, isLit = false): boolean {
  return radius > (isLit ? 0.7 : 1) && radius <= 1.5;
}

/** White, inside a frame of its own colour: so much larger and lighter that no unlit peg can be taken for it. */
export function drawSmallLitPeg(canvas: Canvas, centre: Point, { base, light }: MarkedTones, opacity: number): void {
  for (let y = -2; y <= 2; y++) {
    for (let x = -2; x <= 2; x++) {
      const away = x * x + y * y;
      const [colour, cover] = away <= 1 ? [0xffffff, 1] : away === 2 ? [light, 1] : [base, 2.1 - 0.32 * away];
      canvas.set(Math.floor(centre.x) + x, Math.floor(centre.y) + y, colour, cover * opacity);
    }
  }
}

export function drawSmallPeg(canvas: Canvas, centre: Point, radius: number, paint: MarkedTones, opacity: number): void {
  const { lights, corner } = SMALL_PEGS[paint.mark ?? "plain"];
  const [left, top] = [Math.floor(centre.x) - 1, Math.floor(centre.y) - 1];
  // A faint rim keeps close neighbours apart.
  const rim = Math.min(1, radius - 0.32);
  lights.forEach((row, y) =>
    row.forEach((light, x) => {
      const cover = [1, rim, rim * rim * corner][Math.abs(x - 1) + Math.abs(y - 1)];
      canvas.set(left + x, top + y, toneAt(paint, light), cover * opacity);
    })
  );
}
