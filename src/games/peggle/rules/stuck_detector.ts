import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { BALL_RADIUS, STEPS_A_SECOND } from "./fixtures.ts";

/** How long a ball may lie in one place. */
const RESTING_STEPS = 1.2 * STEPS_A_SECOND;
/** How long it may bounce or roll about, as in a cup, without getting lower or lighting a peg. */
const ROAMING_STEPS = 5 * STEPS_A_SECOND;
const SECOND_ROAMING_STEPS = 2 * STEPS_A_SECOND;
/** Between these ages of a shot both waits shrink, so that a stack of floors does not hold the ball for minutes. */
const [PATIENT_UNTIL, IMPATIENT_FROM] = [15 * STEPS_A_SECOND, 40 * STEPS_A_SECOND];
const LEAST_PATIENCE = 0.1;
/** A ball that rises further has been thrown. */
const THROW = 2 * BALL_RADIUS;

/** Notices that a ball is getting nowhere. Times are steps since the shot. */
export class StuckDetector {
  /** The place that the ball has stayed near, and since when. */
  x = 0;
  y = 0;
  nearSince = 0;
  /** The lowest that the ball has been, and when it last got anywhere. */
  depth = 0;
  progressAt = 0;

  restart(ball: Point, now: number): void {
    this.x = ball.x;
    this.y = this.depth = ball.y;
    this.nearSince = this.progressAt = now;
  }

  follow(ball: Point, now: number): void {
    if (Math.abs(ball.x - this.x) > BALL_RADIUS || Math.abs(ball.y - this.y) > BALL_RADIUS) {
      this.x = ball.x;
      this.y = ball.y;
      this.nearSince = now;
    }
    if (ball.y > this.depth + BALL_RADIUS) {
      this.depth = ball.y;
      this.progressAt = now;
    }
  }

  /** For a ball that flippers may throw up. It gets somewhere again by coming down from there. */
  followUp(ball: Point, now: number): void {
    if (ball.y >= this.depth - THROW) return;
    this.depth = ball.y + THROW;
    this.progressAt = now;
  }

  /**
   * How many of its waits have run out: 0 for a ball that is not stuck. A block goes only after two, since the ball may
   * just be turning round on a gentle slope, or be held by a lit peg that it meets now and then.
   */
  waitsOver(now: number): number {
    const patience = patienceAt(now);
    const [resting, roaming] = [now - this.nearSince, now - this.progressAt];
    if (resting > 2 * RESTING_STEPS * patience || roaming > (ROAMING_STEPS + SECOND_ROAMING_STEPS) * patience) return 2;
    return resting > RESTING_STEPS * patience || roaming > ROAMING_STEPS * patience ? 1 : 0;
  }

  /** For a ball that only walls hold. It gets longer still, since the bucket or a group may yet carry it off. */
  isHopeless(now: number): boolean {
    const patience = patienceAt(now);
    return now - this.nearSince > 3 * RESTING_STEPS * patience || now - this.progressAt > 2 * ROAMING_STEPS * patience;
  }
}

function patienceAt(now: number): number {
  return clamp((IMPATIENT_FROM - now) / (IMPATIENT_FROM - PATIENT_UNTIL), LEAST_PATIENCE, 1);
}
