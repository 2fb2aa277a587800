import type { Point } from "../../../base/geometry.ts";
import { distanceBetween } from "../rules/level.ts";
import { STEPS_A_SECOND } from "../rules/machine.ts";
import type { Match } from "../rules/match.ts";
import { Gunner } from "./gunner.ts";
import { Spectacle } from "./spectacle.ts";

const FAST_PACE = 3;
const SLOW_PACE = 0.22;
/** Time slows when the ball is this near to the last orange peg, and stays slow for a moment after the hit. */
const SUSPENSE_DISTANCE = 11;
const SLOW_FEVER_SECONDS = 0.9;

/** A match as it runs on a screen. Frames of any length become fixed steps, so the pace never changes a shot. */
export class LiveMatch {
  readonly spectacle: Spectacle;
  readonly gunner: Gunner;
  isPaused = false;
  isFast = false;
  /** The share of a step that has passed since the last one. */
  #sinceStep = 0;
  #skipsSlowMotion = false;
  #lastOrange: number | undefined;

  constructor(readonly match: Match) {
    this.spectacle = new Spectacle(match);
    this.gunner = new Gunner(match);
    match.listener = (event) => {
      if (event.type === "fired") this.#noteShot();
      this.spectacle.hear(event);
    };
  }

  get isMoving(): boolean {
    return !this.isPaused && !(this.match.isOver && this.spectacle.isIdle);
  }

  /** Whether a person may turn and fire the cannon. */
  get takesAim(): boolean {
    return !this.isPaused && !this.match.player.isBot &&
      (this.match.phase === "aiming" || this.match.phase === "flying");
  }

  /** Between two steps the ball is drawn on its way, so that it glides even in slow motion. */
  get ballPlace(): Point {
    const { x, y, vx, vy } = this.match.field.ball;
    return { x: x + vx * this.#sinceStep / STEPS_A_SECOND, y: y + vy * this.#sinceStep / STEPS_A_SECOND };
  }

  /** The last orange peg, while the ball is closing in on it. */
  get suspense(): Point | undefined {
    const { field, shot, level } = this.match;
    if (!shot || field.orangeLeft !== 1) return undefined;
    this.#lastOrange ??= level.pieces.findIndex(({ kind }, i) => kind === "orange" && field.stateOf(i) === "standing");
    const [ball, peg] = [field.ball, field.bodies[this.#lastOrange]];
    const isClosing = (peg.x - ball.x) * ball.vx + (peg.y - ball.y) * ball.vy > 0;
    return isClosing && distanceBetween(ball, peg) < peg.shape.radius + SUSPENSE_DISTANCE ? peg : undefined;
  }

  get pace(): number {
    if (this.isFast && (this.match.shot || this.match.player.isBot)) return FAST_PACE;
    const isTense = this.suspense !== undefined || (this.spectacle.fever ?? Infinity) < SLOW_FEVER_SECONDS;
    return isTense && !this.#skipsSlowMotion ? SLOW_PACE : 1;
  }

  skipAnimation(): void {
    this.#skipsSlowMotion ||= this.pace < 1;
    this.spectacle.captions.dropBanner();
  }

  tick(seconds: number): void {
    const { match, spectacle } = this;
    this.gunner.tick(seconds * this.pace);
    spectacle.tick(seconds);
    let secondsLeft = seconds;
    while (!match.isOver) {
      const stepsASecond = STEPS_A_SECOND * this.pace;
      const untilStep = (1 - this.#sinceStep) / stepsASecond;
      if (untilStep > secondsLeft) {
        this.#sinceStep += secondsLeft * stepsASecond;
        return;
      }
      secondsLeft -= untilStep;
      this.#sinceStep = 0;
      match.step();
      spectacle.followBall();
    }
  }

  #noteShot(): void {
    this.gunner.forget();
    this.#skipsSlowMotion = false;
  }
}
