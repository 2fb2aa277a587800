/** Shaded, anti-aliased shapes on a canvas. Places and lengths are in pixels, and the light is at the upper left. */

import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { Gap } from "../../../physics/gap.ts";
import { POINT, type Shape } from "../../../physics/shape.ts";
import type { Colour } from "../../../base/colour.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { type Mark, type MarkedTones, toneAt, type Tones } from "./palette.ts";

/** Soft light comes in this many steps, so that few cells change as it moves or fades. */
const GLOW_STEPS = 14;

/** Visits the pixels around a centre with their offsets from it. */
function around(
  canvas: Canvas,
  centre: Point,
  reachX: number,
  reachY: number,
  visit: (x: number, y: number, dx: number, dy: number) => void,
): void {
  const [right, bottom] = [
    Math.min(canvas.width - 1, centre.x + reachX),
    Math.min(canvas.height - 1, centre.y + reachY),
  ];
  for (let y = Math.max(0, Math.floor(centre.y - reachY)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.floor(centre.x - reachX)); x <= right; x++) {
      visit(x, y, x + 0.5 - centre.x, y + 0.5 - centre.y);
    }
  }
}

/**
 * The nearest centre at which a disc comes out symmetrical, so that pegs of one size all look alike. A cross needs a
 * middle row and column for its arms.
 */
export function snapped({ x, y }: Point, radius: number, mark?: Mark): Point {
  const offset = mark === "cross" ? 0.5 : Math.ceil(2 * radius) % 2 / 2;
  return { x: Math.round(x - offset) + offset, y: Math.round(y - offset) + offset };
}

/** How a mark changes the light at a place on a peg of radius 1. `pixel` is a pixel's width on that scale. */
const MARKS: Readonly<Record<Mark, (x: number, y: number, pixel: number) => number>> = {
  core: (x, y) => 0.04 + 0.62 * Math.max(0, 1 - 3.6 * (x * x + y * y)),
  cross: (x, y, pixel) => Math.min(Math.abs(x), Math.abs(y)) < Math.max(0.16, pixel * 0.55) ? 0.26 : -0.22,
  star: (x, y) => Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y)) < 1 ? 0.45 : -0.12,
  hole: (x, y) => x * x + y * y < 0.23 ? -1 : 0.1,
};

export function drawSphere(
  canvas: Canvas,
  centre: Point,
  radius: number,
  tones: MarkedTones,
  opacity = 1,
): void {
  const mark = tones.mark && MARKS[tones.mark];
  // A small sphere is nearly all edge, which is dark and blends with the sky, so it needs more light and body.
  const lift = clamp((2 - radius) * 0.22, 0, 0.2);
  around(canvas, centre, radius + 0.5, radius + 0.5, (x, y, dx, dy) => {
    const cover = clamp(radius + 0.5 + lift - Math.sqrt(dx * dx + dy * dy), 0, 1);
    if (cover === 0) return;
    const [u, v] = [dx / radius, dy / radius];
    const fromHighlight = Math.sqrt((u + 0.36) ** 2 + (v + 0.42) ** 2);
    const light = lift + 0.78 - 0.46 * fromHighlight + Math.max(0, 0.4 - fromHighlight) +
      (mark?.(u, v, 1 / radius) ?? 0);
    canvas.set(x, y, toneAt(tones, light), cover * opacity);
  });
}

/** A box with a bevelled edge. */
export function drawSlab(canvas: Canvas, centre: Point, shape: Shape, tones: Tones, opacity = 1): void {
  const gap = new Gap();
  const bevel = clamp(Math.min(shape.halfWidth, shape.halfHeight), 0.5, 1.6);
  around(canvas, centre, shape.reachX + 0.5, shape.reachY + 0.5, (x, y, dx, dy) => {
    const { distance, normalX, normalY } = gap.measure(POINT, shape, dx, dy);
    if (distance >= 0.5) return;
    const slope = clamp(1 + (distance + 0.4) / bevel, 0, 1);
    const light = 0.5 - slope * (0.16 * normalX + 0.34 * normalY);
    canvas.set(x, y, toneAt(tones, light), Math.min(1, 0.5 - distance) * opacity);
  });
}

export function drawGlow(canvas: Canvas, centre: Point, radius: number, colour: Colour, strength: number): void {
  around(canvas, centre, radius, radius, (x, y, dx, dy) => {
    const nearness = 1 - Math.sqrt(dx * dx + dy * dy) / radius;
    if (nearness > 0) canvas.set(x, y, colour, Math.round(nearness * nearness * strength * GLOW_STEPS) / GLOW_STEPS);
  });
}

export function drawRing(
  canvas: Canvas,
  centre: Point,
  radius: number,
  width: number,
  colour: Colour,
  opacity: number,
): void {
  const reach = radius + width / 2 + 0.5;
  around(canvas, centre, reach, reach, (x, y, dx, dy) => {
    const cover = width / 2 + 0.5 - Math.abs(Math.sqrt(dx * dx + dy * dy) - radius);
    if (cover > 0) canvas.set(x, y, colour, Math.min(1, cover) * opacity);
  });
}
