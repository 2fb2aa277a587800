import { range } from "../base/numbers.ts";
import { cosine, sine } from "../base/trigonometry.ts";

/**
 * A circle, a box or a bent box, about its body's place. All have every field, so the detector meets one object layout.
 */
export interface Shape {
  readonly isBox: boolean;
  /** Of a circle, or by which a box is rounded off. */
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** The direction of a box's width. */
  readonly cos: number;
  readonly sin: number;
  /** The radius of a bent box's middle line, or 0. With no turn, the centre of that circle lies toward growing y. */
  readonly curve: number;
  /** Of half the angle that a bent box spans. */
  readonly endCos: number;
  readonly endSin: number;
  /** Half the sides of an upright rectangle around the shape. */
  readonly reachX: number;
  readonly reachY: number;
}

export type MutableShape = { -readonly [Key in keyof Shape]: Shape[Key] };

/** A part of a shape, seen from the shape's own place. */
export interface Slice {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
}

const RADIANS_A_DEGREE = Math.PI / 180;
const SLICES = 12;

export const POINT: Shape = copyOf({
  isBox: false,
  radius: 0,
  halfWidth: 0,
  halfHeight: 0,
  cos: 1,
  sin: 0,
  curve: 0,
  endCos: 1,
  endSin: 0,
  reachX: 0,
  reachY: 0,
});

export function circle(radius: number): Shape {
  return shapeWith({ radius });
}

/** A positive angle turns the box from the x axis toward the y axis. */
export function box(width: number, height: number, degrees = 0): Shape {
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  return shapeWith({ isBox: true, halfWidth, halfHeight, cos: cosine(degrees), sin: sine(degrees) });
}

/** A line with round ends. */
export function capsule(length: number, radius: number, degrees = 0): Shape {
  return shapeWith({ ...box(length, 0, degrees), radius });
}

/** A box whose middle line, `width` long, is bent through up to 180 degrees. A positive bend lowers its ends. */
export function bentBox(width: number, height: number, degrees: number, bend: number): Shape {
  const span = Math.abs(bend);
  return shapeWith({
    ...box(width, height, bend < 0 ? degrees + 180 : degrees),
    curve: width / (span * RADIANS_A_DEGREE),
    endCos: cosine(span / 2),
    endSin: sine(span / 2),
  });
}

/** How far a shape reaches from its place, in the direction of a unit vector. */
export function extentOf(shape: Shape, x: number, y: number): number {
  const { radius, halfWidth, halfHeight, cos, sin, curve, endCos, endSin } = shape;
  const [along, up] = [Math.abs(x * cos + y * sin), x * sin - y * cos];
  if (curve === 0) return radius + halfWidth * along + halfHeight * Math.abs(up);
  const outward = along * endCos <= up * endSin ? 1 : along * endSin + up * endCos;
  return curve * (outward - up) + halfHeight * Math.abs(outward);
}

/** The radius of a circle that holds the shape however it is turned. */
export function outerRadiusOf({ radius, halfWidth, halfHeight, curve }: Shape): number {
  return radius + (curve > 0 ? halfWidth + halfHeight : Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight));
}

/** Straight boxes that lie within a bent one and all but fill it. */
export function slicesOf(shape: Shape): Slice[] {
  const { curve, halfHeight, cos, sin } = shape;
  if (curve === 0) return [{ shape, x: 0, y: 0 }];
  const half = shape.halfWidth / curve / RADIANS_A_DEGREE / SLICES;
  const halfWidth = (curve - halfHeight) * sine(half);
  const thinner = Math.max(0, halfHeight - halfWidth * halfWidth / (2 * curve));
  return range(SLICES).map((index) => {
    const degrees = (2 * index + 1 - SLICES) * half;
    const [turnCos, turnSin] = [cosine(degrees), sine(degrees)];
    const [along, across] = [curve * turnSin, curve * (1 - turnCos)];
    const direction = { cos: cos * turnCos - sin * turnSin, sin: sin * turnCos + cos * turnSin };
    return {
      shape: shapeWith({ isBox: true, halfWidth, halfHeight: thinner, ...direction }),
      x: along * cos - across * sin,
      y: along * sin + across * cos,
    };
  });
}

/** Every shape is made here, since V8 gives each spread a layout of its own. */
export function copyOf(shape: Shape): MutableShape {
  const { isBox, radius, halfWidth, halfHeight, cos, sin, curve, endCos, endSin, reachX, reachY } = shape;
  return { isBox, radius, halfWidth, halfHeight, cos, sin, curve, endCos, endSin, reachX, reachY };
}

function shapeWith(parts: Partial<Shape>): Shape {
  const shape = copyOf({ ...POINT, ...parts });
  shape.reachX = Math.max(extentOf(shape, 1, 0), extentOf(shape, -1, 0));
  shape.reachY = Math.max(extentOf(shape, 0, 1), extentOf(shape, 0, -1));
  return shape;
}
