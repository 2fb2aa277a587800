import type { Point } from "../../base/geometry.ts";

/** Draws something as it is at an age from 0 to 1. */
export type DrawParticle<Target> = (target: Target, age: number) => void;

/** Decorations that each show for a while, on whatever a game draws with. They take no part in its rules. */
export class Particles<Target> {
  #living: { age: number; readonly seconds: number; readonly draw: DrawParticle<Target> }[] = [];

  /** Beyond `most`, new ones are dropped, so that a thousand events cost no more than a few. */
  constructor(private readonly most: number) {}

  get isIdle(): boolean {
    return this.#living.length === 0;
  }

  add(seconds: number, draw: DrawParticle<Target>, delay = 0): void {
    if (seconds > 0 && this.#living.length < this.most) this.#living.push({ age: -delay / seconds, seconds, draw });
  }

  tick(seconds: number): void {
    for (const particle of this.#living) particle.age += seconds / particle.seconds;
    this.#living = this.#living.filter(({ age }) => age < 1);
  }

  draw(target: Target): void {
    for (const { age, draw } of this.#living) if (age >= 0) draw(target, age);
  }
}

/** Sparks that fly from a point to all sides, and slow down. */
export interface Burst extends Point {
  readonly count: number;
  /** How far the fastest flies. */
  readonly reach: number;
  /** How far they have all sunk by the end. Below zero they rise. */
  readonly fall?: number;
}

/** Where one spark is at an age from 0 to 1. It keeps no state, so any frame can be drawn by itself. */
export function sparkAt({ x, y, count, reach, fall = 0 }: Burst, spark: number, age: number): Point {
  const direction = 2 * Math.PI * (spark + scatter(spark, 0)) / count + x + y;
  const flown = reach * (0.55 + 0.45 * scatter(spark, 1)) * (1 - (1 - age) ** 3);
  return { x: x + flown * Math.cos(direction), y: y + flown * Math.sin(direction) + fall * age * age };
}

/** Spreads the particles of a group evenly between 0 and 1, in another way for each `salt`. */
export function scatter(index: number, salt: number): number {
  return ((index + 1) * (0.618034 + salt * 0.137) + salt * 0.31) % 1;
}
