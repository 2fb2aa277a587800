import { cosine, sine } from "../base/trigonometry.ts";

/** A circle or a box, centred on its body. Both kinds have every field, so the detector meets one object layout. */
export interface Shape {
  readonly isBox: boolean;
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** The direction of a box's width. */
  readonly cos: number;
  readonly sin: number;
  /** Half the sides of the upright rectangle around the shape. */
  readonly reachX: number;
  readonly reachY: number;
}

export function circle(radius: number): Shape {
  return { isBox: false, radius, halfWidth: 0, halfHeight: 0, cos: 1, sin: 0, reachX: radius, reachY: radius };
}

/** A positive angle turns the box from the x axis toward the y axis. */
export function box(width: number, height: number, degrees = 0): Shape {
  const [halfWidth, halfHeight, cos, sin] = [width / 2, height / 2, cosine(degrees), sine(degrees)];
  const reachX = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
  const reachY = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
  return { isBox: true, radius: 0, halfWidth, halfHeight, cos, sin, reachX, reachY };
}

export const POINT: Shape = circle(0);
