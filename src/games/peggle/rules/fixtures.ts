/** The parts that every level has: its gravity, the cannon and the bucket. All follow from the size of the board. */

import type { Point, Size } from "../../../base/geometry.ts";
import { clamp, range, sum, wrapAround } from "../../../base/numbers.ts";
import type { Random } from "../../../base/random.ts";
import { arctangent, cosine, sine } from "../../../base/trigonometry.ts";
import type { Motion } from "../../../physics/body.ts";
import { EMPTY_LEVEL } from "./level.ts";

export const STEPS_A_SECOND = 120;
export const BALL_RADIUS = 1.5;
/** Degrees to either side of straight down. */
export const WIDEST_ANGLE = 90;
/** The steps in which the bucket goes there and back. */
export const BUCKET_PERIOD = 9 * STEPS_A_SECOND;
/** Of the board's width. */
const BUCKET_SHARE = 1 / 6;
const LEAST_MOUTH = 6;
const BUCKET_HEIGHT = 4;
const CANNON_Y = 4;
const USUAL_GRAVITY = 70;

/** A tall board pulls harder, so that a fall through it takes no longer. */
export function gravityOf({ height }: Size): number {
  return USUAL_GRAVITY * Math.max(1, height / EMPTY_LEVEL.height);
}

/** Enough to reach the side walls high up. */
export function launchSpeedOf(size: Size): number {
  return Math.sqrt(0.75 * gravityOf(size) * Math.max(size.width, EMPTY_LEVEL.width / 2));
}

export function cannonOf({ width }: Size): Point {
  return { x: width / 2, y: CANNON_Y };
}

export function launchOf(size: Size, angle: number): Motion {
  const speed = launchSpeedOf(size);
  return { ...cannonOf(size), vx: speed * sine(angle), vy: speed * cosine(angle) };
}

export function reachableAngle(angle: number): number {
  return clamp(angle, -WIDEST_ANGLE, WIDEST_ANGLE);
}

/** Where a hand really fires. `tremor` is the standard deviation of its error, in degrees. */
export function shaken(angle: number, tremor: number, random: Random): number {
  // The sum of three even draws is close to a bell curve, with a deviation of one.
  return reachableAngle(angle + tremor * sum(range(3).map(() => random.between(-1, 1))));
}

/** The angle that points the cannon at a place. Above the cannon that is the nearer side. */
export function angleToward(size: Size, { x, y }: Point): number {
  const cannon = cannonOf(size);
  return reachableAngle(arctangent(x - cannon.x, y - cannon.y));
}

/** The outer sides of its two walls, and the y of its rim. */
export interface Bucket {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

/** Where the bucket is after some steps of its round trips. The pyramid makes it twice as wide. */
export function bucketAt(size: Size, step: number, isWide = false): Bucket {
  const mouth = Math.min(size.width, Math.max(LEAST_MOUTH, size.width * BUCKET_SHARE) * (isWide ? 2 : 1));
  const phase = 2 * wrapAround(step, BUCKET_PERIOD) / BUCKET_PERIOD;
  const left = (size.width - mouth) * (phase <= 1 ? phase : 2 - phase);
  return { left, right: left + mouth, top: size.height - Math.min(BUCKET_HEIGHT, size.height / 10) };
}
