import type { Body } from "./body.ts";
import type { BroadPhase } from "./broad_phase.ts";
import { CurveSweep } from "./curve_sweep.ts";
import { Gap, LEAST_CLOSING_SPEED, MOST_REFINEMENTS, SKIN } from "./gap.ts";
import type { Duration } from "./grid.ts";
import { quantize } from "./quantize.ts";

/** Finds what a moving body meets first. It sweeps the whole path, so no speed takes a body through another. */
export class Detector {
  /** How long the body can move freely: until the impact, or for the whole time. */
  seconds = 0;
  /** The unit vector from the obstacle to the moving body at that impact. */
  normalX = 0;
  normalY = 0;
  /** The radius of the hollow curve that it meets there, or 0. */
  hollow = 0;
  readonly #gap = new Gap();
  readonly #curve = new CurveSweep();
  readonly #broadPhase: BroadPhase;

  constructor(broadPhase: BroadPhase) {
    this.#broadPhase = broadPhase;
  }

  /** The first obstacle within a time, with every other body standing where it is. */
  firstObstacle(mover: Body, within: Duration): Body | undefined {
    let first: Body | undefined;
    this.seconds = within.seconds;
    for (let index = this.#broadPhase.gather(mover, within) - 1; index >= 0; index--) {
      const other = this.#broadPhase.found[index];
      if (other === first) continue;
      const isBent = other.shape.curve > 0;
      const time = isBent ? this.#timeOfImpactOnCurve(mover, other) : this.#timeOfImpact(mover, other);
      if (time > this.seconds) continue;
      if (time === this.seconds && first !== undefined && !this.#winsTie(mover, other, first)) continue;
      first = other;
      this.seconds = time;
      this.normalX = this.#gap.normalX;
      this.normalY = this.#gap.normalY;
      this.hollow = isBent ? this.#curve.hollow : 0;
    }
    return first;
  }

  /** Of two obstacles that are met at once, the one that is met more squarely comes first. */
  #winsTie({ vx, vy }: Body, other: Body, first: Body): boolean {
    const lead = (vx * this.normalX + vy * this.normalY) - (vx * this.#gap.normalX + vy * this.#gap.normalY);
    return lead === 0 ? other.id < first.id : lead > 0;
  }

  /** The mover must be a circle. */
  #timeOfImpactOnCurve(mover: Body, other: Body): number {
    const gap = this.#gap.measure(mover.shape, other.shape, mover.x - other.x, mover.y - other.y);
    if (gap.distance > (Math.abs(mover.vx) + Math.abs(mover.vy)) * this.seconds + SKIN) return Infinity;
    const { seconds, normalX, normalY } = this.#curve.measure(mover, other);
    gap.normalX = normalX;
    gap.normalY = normalY;
    return seconds;
  }

  /**
   * Conservative advancement. Along a straight path the gap between convex shapes never shrinks faster than now,
   * so advancing by gap / closing speed cannot overshoot, and a few such advances arrive.
   */
  #timeOfImpact(mover: Body, other: Body): number {
    let time = 0;
    for (let refinement = 0; refinement < MOST_REFINEMENTS; refinement++) {
      const x = quantize(mover.x - other.x) + mover.vx * time;
      const y = mover.y + mover.vy * time - other.y;
      const gap = this.#gap.measure(mover.shape, other.shape, x, y);
      const closingSpeed = -(mover.vx * gap.normalX + mover.vy * gap.normalY);
      if (closingSpeed < LEAST_CLOSING_SPEED) return Infinity;
      if (gap.distance <= SKIN) break;
      time += (gap.distance - SKIN / 2) / closingSpeed;
      if (time > this.seconds) return Infinity;
    }
    return time;
  }
}
