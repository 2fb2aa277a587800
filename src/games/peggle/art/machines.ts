/** The cannon, the bucket and the flippers as real pixels show them, in the board's units. */

import { darken, mix } from "../../../base/colour.ts";
import type { Point } from "../../../base/geometry.ts";
import type { Stick } from "../rules/floor.ts";
import type { Figure } from "./board_renderer.ts";
import type { Brush } from "./brush.ts";
import { paintBall } from "./glass.ts";
import { curve, disc, hoop, oval, polygon, slab, stroke, within } from "./outline.ts";
import { BALL, BRASS, SANDSTONE, STEEL, toneAt, type Tones } from "./palette.ts";

const ENAMEL: Tones = { dark: 0x0e1230, base: 0x27346e, light: 0x6a84d0 };
const POLISHED = { gloss: 0.8 };

export const MOUNT_REACH = { width: 17, height: 6 };
export const BARREL_REACH = 7;
export const BARREL_MIDDLE = 4;

/** Around the pivot, which is 4 below the top of the board. */
export function paintMount(brush: Brush): void {
  const below = slab(0, 6, 60, 20.4);
  for (const side of [-1, 1]) {
    for (const [length, drop] of [[9.5, 2.6], [12.5, 0.2], [15.5, -2.6]]) {
      const feather = stroke(
        curve(side * 4, -2.5, side * length * 0.6, drop + 0.6, side * length, drop * 0.55 - 2),
        1.5,
        0.35,
      );
      brush.solid(within(feather, below), BRASS, POLISHED);
    }
  }
  brush.soft(within(disc(0.3, -2, 7.2), below), 0, 0.6, 0.5);
  brush.solid(within(disc(0, -2.6, 7), below), ENAMEL, { bevel: 2.5 });
  brush.solid(within(hoop(0, -2.6, 7, 0.9), below), BRASS, POLISHED);
  for (let degrees = -60; degrees <= 60; degrees += 20) {
    brush.at(0, -2.6, 1, degrees).solid(disc(0, 5.7, 0.3), STEEL.light);
  }
}

/** Around the pivot, and pointing straight down. */
export function paintBarrel(brush: Brush, tones: Tones, isLoaded: boolean): void {
  if (isLoaded) paintBall(brush.at(0, 8.5, 1.5), BALL);
  brush.solid(polygon([-1.9, 0, 1.9, 0, 1.45, 7.4, -1.45, 7.4], 0.45), tones, { bevel: 2, gloss: 0.9 });
  brush.solid(slab(0, 4.6, 4.5, 0.8, 0.4), STEEL, POLISHED);
  brush.solid(slab(0, 7.6, 5, 1.5, 0.7), tones, POLISHED);
  brush.solid(disc(0, 0, 3.3), tones, { bevel: 1.2, gloss: 0.9 });
  brush.solid(disc(0, 0, 2), { dark: 0x500818, base: 0xd82848, light: 0xffb0b8 }, { gloss: 1 });
}

/** The origin is the middle of its mouth. */
export function paintBucket(brush: Brush, width: number, depth: number, tones: Tones): void {
  const [half, lip] = [width / 2, Math.min(1.1, width / 16)];
  const body = polygon([0.6 - half, 0, half - 0.6, 0, half * 0.92, depth + 1, -half * 0.92, depth + 1]);
  const sheen = (x: number): number => 0.2 + 0.65 * Math.exp(-(((x / half + 0.4) * 2.4) ** 2)) - 0.14 * x / half;
  brush.flat(body, (x, y) => {
    const sag = y - lip * Math.sqrt(Math.max(0, 1 - (x / half) ** 2));
    const band = 0.5 + (0.35 - Math.abs(sag - depth * 0.52)) * brush.scale;
    return darken(mix(toneAt(ENAMEL, sheen(x) + 0.15), toneAt(tones, sheen(x) + 0.1), band), 0.5 - sag * 0.5);
  });
  brush.solid(oval(0, 0, half, lip + 0.45), tones, { bevel: 0.5, gloss: 0.9 });
  brush.flat(oval(0, -0.05, half - 1.1, lip - 0.3), (_, y) => mix(darken(tones.dark, 0.3), 0x06040c, 0.6 + y));
  for (const side of [-1, 1]) brush.solid(disc(side * (half - 0.5), 0, 0.9), tones, POLISHED);
}

/** The foot of a pyramid, with its top taken off. The origin is the middle of its mouth. */
export function paintPyramid(brush: Brush, width: number, depth: number, tones: Tones): void {
  const [half, course] = [width / 2, (depth + 0.5) / 3];
  for (const row of [2, 1, 0]) {
    const [span, count] = [width - 1.2 + row * 0.8, 8 + row % 2];
    for (let stone = 0; stone < count; stone++) {
      const outline = slab(((stone + 0.5) / count - 0.5) * span, (row + 0.5) * course, span / count, course, 0.15);
      brush.solid(outline, SANDSTONE, { bevel: 0.35, gloss: 0 });
    }
  }
  brush.solid(slab(0, 0, width, 1.3, 0.5), tones, POLISHED);
  brush.flat(slab(0, -0.1, width - 2.4, 0.6, 0.3), 0x1a0e08);
  brush.solid(polygon([0, 0.9, 1.7, depth - 0.4, -1.7, depth - 0.4], 0.2), 0x20c0c8, POLISHED);
  for (const side of [-1, 1]) {
    brush.solid(
      polygon([-0.6, 0.4, 0, -0.7, 0.6, 0.4].map((at, axis) => axis % 2 ? at : at + side * (half - 0.5)), 0.2),
      tones,
    );
  }
}

/** Around its middle. */
export function stickFigure({ from, to, radius }: Stick, tones: Tones): [Figure, Point] {
  const [x, y] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const paint = (brush: Brush): void => {
    brush.solid(stroke([-x, -y, x, y], radius * 1.15, radius), tones, POLISHED);
    brush.solid(disc(-x, -y, radius * (x === 0 ? 1.25 : 2)), BRASS, POLISHED);
  };
  const reach = { width: Math.abs(x) + 2 * radius, height: Math.abs(y) + 2 * radius };
  return [{ key: `stick ${tones.base} ${x.toFixed(1)} ${y.toFixed(1)}`, reach, paint }, {
    x: from.x + x,
    y: from.y + y,
  }];
}
