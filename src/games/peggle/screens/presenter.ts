import type { Point } from "../../../base/geometry.ts";
import type { PeggleControls } from "../format/game_format.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { reachableAngle, STEPS_A_SECOND } from "../rules/fixtures.ts";
import { distanceBetween } from "../rules/level.ts";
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
  readonly state: Readonly<PeggleState>;
  readonly eventEffects: EventEffects;
  readonly aimAssist: AimAssist;
  isPaused = false;
  isFast = false;
  /** The share of a step that has passed since the last one. */
  #sinceStep = 0;
  #skipsSlowMotion = false;
  #lastOrange: number | undefined;

  constructor(private readonly controls: PeggleControls, hasLessMotion: boolean) {
    this.state = controls.state;
    this.eventEffects = new EventEffects(this.state, controls.isReplay, hasLessMotion);
    this.aimAssist = new AimAssist(this.state);
    controls.watch({ event: (event) => this.#hear(event), afterStep: () => this.eventEffects.followBall() });
  }

  /** Whether the next move is made at this screen. */
  get mayAct(): boolean {
    return this.controls.mayAct(this.#seat);
  }

  /** A replay's next shot waits until the last has been shown and the cannon has turned. */
  get isBusy(): boolean {
    const isTurning = (this.#upcomingAngle ?? this.aimAssist.angle) !== this.aimAssist.angle;
    return this.state.phase === "aiming" && (isTurning || !this.eventEffects.captions.isIdle);
  }

  get isMoving(): boolean {
    return !this.isPaused && !(this.state.isOver && this.eventEffects.isIdle);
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

  act(action: PeggleAction): void {
    this.controls.act(this.#seat, action);
  }

  /** To a hundredth of a degree, which keeps a replay's lines short. */
  aim(angle: number): void {
    if (this.#takesAim) this.aimAssist.angle = reachableAngle(Math.round(angle * 100) / 100);
  }

  fire(): void {
    if (this.isPaused) this.togglePause();
    else if (this.#takesAim) this.act({ type: "fire", angle: this.aimAssist.angle });
  }

  askForHint(): void {
    if (this.#takesAim && !this.aimAssist.isThinking) this.act({ type: "hint" });
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
  }

  skipAnimation(): void {
    this.#skipsSlowMotion ||= this.pace < 1;
    this.eventEffects.captions.dropBanner();
  }

  tick(seconds: number): void {
    if (this.state.phase === "aiming") this.#turnCannon(seconds * this.pace);
    this.eventEffects.tick(seconds);
    let secondsLeft = seconds;
    for (;;) {
      const stepsASecond = STEPS_A_SECOND * this.pace;
      const untilStep = (1 - this.#sinceStep) / stepsASecond;
      if (untilStep > secondsLeft) {
        this.#sinceStep += secondsLeft * stepsASecond;
        return;
      }
      secondsLeft -= untilStep;
      this.#sinceStep = 0;
      if (!this.controls.step()) return;
    }
  }

  get #seat(): number {
    return RULES.seatsToAct(this.state)[0] ?? this.state.turn;
  }

  get #takesAim(): boolean {
    const { player, power, isOver } = this.state;
    return this.mayAct && !this.isPaused && !player.isBot && power !== undefined && !isOver;
  }

  get #upcomingAngle(): number | undefined {
    const action = this.controls.upcoming?.action;
    return action?.type === "fire" ? action.angle : undefined;
  }

  #turnCannon(seconds: number): void {
    const { aimAssist } = this;
    aimAssist.tick(seconds);
    if (this.#upcomingAngle !== undefined) aimAssist.turnToward(this.#upcomingAngle, seconds);
    const isBotReady = this.mayAct && this.state.player.isBot && aimAssist.aimForBot(seconds);
    if (isBotReady) this.act({ type: "fire", angle: aimAssist.angle });
  }

  #hear(event: PeggleEvent): void {
    this.eventEffects.hear(event);
    if (event.type === "asked for hint" && this.mayAct) this.aimAssist.findHint();
    if (event.type !== "fired") return;
    this.aimAssist.noteShot(event.angle);
    this.#skipsSlowMotion = false;
  }
}
