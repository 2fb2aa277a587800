/** Outlines to paint, each known by how far a point is from its edge. Angles are degrees, clockwise. */

import { clamp } from "../../../base/numbers.ts";

export interface Outline {
  /** The middle of an upright rectangle around it, and half its sides. */
  readonly x: number;
  readonly y: number;
  readonly reachX: number;
  readonly reachY: number;
  /** From the edge to the innermost point. */
  readonly depth: number;
  /** Negative inside. */
  distance(x: number, y: number): number;
}

export const RADIANS = Math.PI / 180;

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function disc(x: number, y: number, radius: number): Outline {
  return { x, y, reachX: radius, reachY: radius, depth: radius, distance: (u, v) => lengthOf(u - x, v - y) - radius };
}

export function oval(x: number, y: number, across: number, down: number, angle = 0): Outline {
  return turned(x, y, across, down, angle, (u, v) => {
    const share = lengthOf(u / across, v / down);
    const slope = lengthOf(u / (across * across), v / (down * down));
    return slope === 0 ? -Math.min(across, down) : share * (share - 1) / slope;
  });
}

export function slab(x: number, y: number, width: number, height: number, corner = 0, angle = 0): Outline {
  const [across, down] = [width / 2, height / 2];
  return turned(x, y, across, down, angle, (u, v) => cornered(Math.abs(u) - across, Math.abs(v) - down, corner));
}

/** The distance to a shape with a round corner, from how far a point is past its end and past its side. */
function cornered(pastEnd: number, pastSide: number, corner: number): number {
  const isAtCorner = pastEnd > -corner && pastSide > -corner;
  return isAtCorner ? lengthOf(pastEnd + corner, pastSide + corner) - corner : Math.max(pastEnd, pastSide);
}

/** Around the origin, and curved through `bend` degrees. A positive bend makes an arch. */
export function bentSlab(width: number, height: number, bend: number, corner: number): Outline {
  const straight = slab(0, 0, width, height, corner);
  if (bend === 0) return straight;
  const [radius, side] = [width / Math.abs(bend * RADIANS), Math.sign(bend)];
  const [cos, sin] = [Math.cos(bend * RADIANS / 2), Math.abs(Math.sin(bend * RADIANS / 2))];
  const sag = radius * (1 - cos);
  const distance = (x: number, y: number): number => {
    const up = radius - side * y;
    return cornered(Math.abs(x) * cos - up * sin, Math.abs(lengthOf(x, up) - radius) - height / 2, corner);
  };
  return { ...straight, y: side * sag / 2, reachX: (width + height) / 2, reachY: (height + sag) / 2, distance };
}

export function hoop(x: number, y: number, radius: number, width: number): Outline {
  const [reach, depth] = [radius + width / 2, width / 2];
  const distance = (u: number, v: number): number => Math.abs(lengthOf(u - x, v - y) - radius) - depth;
  return { x, y, reachX: reach, reachY: reach, depth, distance };
}

/** A line with round ends through some points, given as x, y, x, y. It may taper to another radius. */
export function stroke(points: readonly number[], radius: number, lastRadius = radius): Outline {
  const depth = Math.max(radius, lastRadius);
  const taper = (lastRadius - radius) / (points.length - 2);
  return around(points, depth, depth, (x, y) => {
    let least = Infinity;
    for (let at = 0; at + 2 < points.length; at += 2) {
      const dx = points[at + 2] - points[at];
      const dy = points[at + 3] - points[at + 1];
      const u = x - points[at];
      const v = y - points[at + 1];
      const along = clamp((u * dx + v * dy) / (dx * dx + dy * dy) || 0, 0, 1);
      least = Math.min(least, lengthOf(u - along * dx, v - along * dy) - radius - taper * (at + 2 * along));
    }
    return least;
  });
}

/** The points of a curve from the first point to the third, drawn toward the second. */
export function curve(x0: number, y0: number, x1: number, y1: number, x2: number, y2: number, parts = 6): number[] {
  return Array.from({ length: parts + 1 }, (_, part) => {
    const [t, s] = [part / parts, 1 - part / parts];
    return [s * s * x0 + 2 * s * t * x1 + t * t * x2, s * s * y0 + 2 * s * t * y1 + t * t * y2];
  }).flat();
}

/** `corner` widens it all round, which rounds its corners. */
export function polygon(points: readonly number[], corner = 0): Outline {
  const closed = [...points, points[0], points[1]];
  const edge = stroke(closed, 0);
  return around(points, corner, Math.min(edge.reachX, edge.reachY) * 0.6 + corner, (x, y) => {
    let sign = 1;
    for (let at = 0; at < points.length; at += 2) {
      const x0 = closed[at];
      const y0 = closed[at + 1];
      const x1 = closed[at + 2];
      const y1 = closed[at + 3];
      if (y0 > y !== y1 > y && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)) sign = -sign;
    }
    return sign * edge.distance(x, y) - corner;
  });
}

export function star(x: number, y: number, radius: number, points: number, waist: number, angle = 0): Outline {
  return polygon(
    Array.from({ length: 2 * points }, (_, index) => {
      const [turn, reach] = [angle * RADIANS + index * Math.PI / points, index % 2 ? radius * waist : radius];
      return [x + reach * Math.sin(turn), y - reach * Math.cos(turn)];
    }).flat(),
  );
}

/** What lies in both. */
export function within(outline: Outline, bounds: Outline): Outline {
  return { ...outline, distance: (x, y) => Math.max(outline.distance(x, y), bounds.distance(x, y)) };
}

export function without(outline: Outline, hole: Outline): Outline {
  return { ...outline, distance: (x, y) => Math.max(outline.distance(x, y), -hole.distance(x, y)) };
}

export function widened(outline: Outline, margin: number): Outline {
  const { x, y, reachX, reachY, depth, distance } = outline;
  const [across, down] = [reachX + margin, reachY + margin];
  return { x, y, reachX: across, reachY: down, depth: depth + margin, distance: (u, v) => distance(u, v) - margin };
}

function turned(x: number, y: number, across: number, down: number, angle: number, own: Outline["distance"]): Outline {
  const [cos, sin] = [Math.cos(angle * RADIANS), Math.sin(angle * RADIANS)];
  return {
    x,
    y,
    reachX: across * Math.abs(cos) + down * Math.abs(sin),
    reachY: across * Math.abs(sin) + down * Math.abs(cos),
    depth: Math.min(across, down),
    distance: (u, v) => own((u - x) * cos + (v - y) * sin, (v - y) * cos - (u - x) * sin),
  };
}

function around(points: readonly number[], margin: number, depth: number, distance: Outline["distance"]): Outline {
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, at) => at % 2 === axis));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [reachX, reachY] = [(right - left) / 2 + margin, (bottom - top) / 2 + margin];
  return { x: (left + right) / 2, y: (top + bottom) / 2, reachX, reachY, depth, distance };
}
