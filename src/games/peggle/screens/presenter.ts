import type { Point } from "../../../base/geometry.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { distanceBetween } from "../rules/level.ts";
import { STEPS_A_SECOND } from "../rules/fixtures.ts";
import type { PeggleState } from "../rules/state.ts";
import { AimAssist } from "./aim_assist.ts";
import { EventEffects } from "./event_effects.ts";

const FAST_PACE = 3;
const SLOW_PACE = 0.22;
/** Time slows when the ball is this near to the last orange peg, and stays slow for a moment after the hit. */
const SUSPENSE_DISTANCE = 11;
const SLOW_FEVER_SECONDS = 0.9;

/** A game as it runs on a screen. Frames of any length become fixed steps, so the pace never changes a shot. */
export class Presenter {
  readonly eventEffects: EventEffects;
  readonly aimAssist: AimAssist;
  isPaused = false;
  isFast = false;
  /** The share of a step that has passed since the last one. */
  #sinceStep = 0;
  #skipsSlowMotion = false;
  #lastOrange: number | undefined;

  constructor(readonly state: PeggleState) {
    this.eventEffects = new EventEffects(state);
    this.aimAssist = new AimAssist(state);
  }

  act(action: PeggleAction): void {
    const [seat] = RULES.seatsToAct(this.state);
    if (!RULES.refusal(this.state, seat, action)) RULES.apply(this.state, seat, action, (event) => this.#hear(event));
  }

  get isMoving(): boolean {
    return !this.isPaused && !(this.state.isOver && this.eventEffects.isIdle);
  }

  /** Whether a person may turn and fire the cannon. */
  get takesAim(): boolean {
    return !this.isPaused && !this.state.player.isBot &&
      (this.state.phase === "aiming" || this.state.phase === "flying");
  }

  /** Between two steps the ball is drawn on its way, so that it glides even in slow motion. */
  get ballPlace(): Point {
    const { x, y, vx, vy } = this.state.playfield.ball;
    return { x: x + vx * this.#sinceStep / STEPS_A_SECOND, y: y + vy * this.#sinceStep / STEPS_A_SECOND };
  }

  /** The last orange peg, while the ball is closing in on it. */
  get suspense(): Point | undefined {
    const { playfield, shot, level } = this.state;
    if (!shot || playfield.orangeLeft !== 1) return undefined;
    this.#lastOrange ??= level.pieces.findIndex(({ kind }, i) =>
      kind === "orange" && playfield.statusOf(i) === "standing"
    );
    const [ball, peg] = [playfield.ball, playfield.bodies[this.#lastOrange]];
    const isClosing = (peg.x - ball.x) * ball.vx + (peg.y - ball.y) * ball.vy > 0;
    return isClosing && distanceBetween(ball, peg) < peg.shape.radius + SUSPENSE_DISTANCE ? peg : undefined;
  }

  get pace(): number {
    if (this.isFast && (this.state.shot || this.state.player.isBot)) return FAST_PACE;
    const isTense = this.suspense !== undefined || (this.eventEffects.fever ?? Infinity) < SLOW_FEVER_SECONDS;
    return isTense && !this.#skipsSlowMotion ? SLOW_PACE : 1;
  }

  skipAnimation(): void {
    this.#skipsSlowMotion ||= this.pace < 1;
    this.eventEffects.captions.dropBanner();
  }

  tick(seconds: number): void {
    const { state, eventEffects } = this;
    this.aimAssist.tick(seconds * this.pace);
    if (state.phase === "aiming" && state.player.isBot && this.aimAssist.aimForBot(seconds * this.pace)) {
      this.act({ type: "fire", angle: this.aimAssist.angle });
    }
    eventEffects.tick(seconds);
    let secondsLeft = seconds;
    while (!state.isOver) {
      const stepsASecond = STEPS_A_SECOND * this.pace;
      const untilStep = (1 - this.#sinceStep) / stepsASecond;
      if (untilStep > secondsLeft) {
        this.#sinceStep += secondsLeft * stepsASecond;
        return;
      }
      secondsLeft -= untilStep;
      this.#sinceStep = 0;
      RULES.step(state, (event) => this.#hear(event));
      eventEffects.followBall();
    }
  }

  #hear(event: PeggleEvent): void {
    this.eventEffects.hear(event);
    if (event.type === "asked for hint") this.aimAssist.findHint();
    if (event.type !== "fired") return;
    this.aimAssist.noteShot(event.angle);
    this.#skipsSlowMotion = false;
  }
}
