import type { Point } from "../../../base/geometry.ts";
import { minBy } from "../../../base/numbers.ts";
import type { Motion } from "../../../physics/body.ts";
import type { PeggleControls } from "../format/game_format.ts";
import { hasHints, type PeggleAction, RULES } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { reachableAngle, STEPS_A_SECOND } from "../rules/fixtures.ts";
import { BRICK_COLOURS, distanceBetween } from "../rules/level.ts";
import type { PeggleState } from "../rules/state.ts";
import { AimAssist } from "./aim_assist.ts";
import { EventEffects } from "./event_effects.ts";

const FAST_PACE = 3;
const SLOW_PACE = 0.22;
/** Time slows when a ball is this near to the last peg of the goal, and stays slow for a moment after the hit. */
const SUSPENSE_DISTANCE = 13;
const SLOW_FEVER_SECONDS = 0.9;
/** One flip too many, just after the ball has left, must not cost the next ball. */
const LATE_FLIP_SECONDS = 0.6;

/** A game as it runs on a screen. Frames of any length become fixed steps, so the pace never changes a shot. */
export class Presenter {
  readonly state: Readonly<PeggleState>;
  readonly eventEffects: EventEffects;
  readonly aimAssist: AimAssist;
  isPaused = false;
  isFast = false;
  /** The share of a step that has passed since the last one. */
  sinceStep = 0;
  /** For the rest of this shot. */
  skipsSlowMotion = false;
  #lastPeg: number | undefined;
  #sinceFlip = Infinity;

  constructor(private readonly controls: PeggleControls, hasLessMotion: boolean) {
    this.state = controls.state;
    this.eventEffects = new EventEffects(this.state, controls.isReplay || Boolean(controls.isShared), hasLessMotion);
    this.aimAssist = new AimAssist(this.state);
    controls.watch({
      event: (event) => this.#hear(event),
      afterStep: () => {
        this.sinceStep = 0;
        this.eventEffects.followBalls();
      },
    });
  }

  /** Whose move it is. */
  get seat(): number {
    return RULES.seatsToAct(this.state)[0] ?? this.state.turn;
  }

  /** Whether the next move is made at this screen. */
  get mayAct(): boolean {
    return this.controls.mayAct(this.seat);
  }

  /** In a shared game the host runs the time, so nobody can pause or hurry it. */
  get ownsTime(): boolean {
    return !this.controls.isShared;
  }

  /** A replay's next shot waits until the last has been shown and the cannon has turned. */
  get isBusy(): boolean {
    const isTurning = (this.#upcomingAngle ?? this.aimAssist.angle) !== this.aimAssist.angle;
    return this.state.phase === "aiming" && (isTurning || !this.eventEffects.captions.isIdle);
  }

  get isMoving(): boolean {
    return !this.isPaused && !(this.state.isOver && this.eventEffects.isIdle);
  }

  get canFlip(): boolean {
    return this.#takesAim && Boolean(this.state.shot?.boosts.has("flippers"));
  }

  /** The last peg of the goal and a ball that is closing in on it. */
  get suspense(): { readonly peg: Point; readonly ball: Motion } | undefined {
    const { playfield, shot, goal, shortfall } = this.state;
    if (!shot || shortfall !== 1 || goal.amount > 0) return undefined;
    this.#lastPeg ??=
      (goal.type === "all" ? BRICK_COLOURS : ["orange" as const]).flatMap((kind) => playfield.standing(kind))[0];
    const peg = playfield.pieceAt(this.#lastPeg, this.sinceStep);
    const closing = playfield.balls.filter(({ x, y, vx, vy }) => (peg.x - x) * vx + (peg.y - y) * vy > 0);
    const ball = minBy(closing, (each) => distanceBetween(each, peg));
    return ball && distanceBetween(ball, peg) < SUSPENSE_DISTANCE ? { peg, ball } : undefined;
  }

  get pace(): number {
    if (this.isFast && (this.state.shot || this.state.player.isBot)) return FAST_PACE;
    const isTense = this.suspense !== undefined || (this.eventEffects.fever ?? Infinity) < SLOW_FEVER_SECONDS;
    return isTense && !this.skipsSlowMotion ? SLOW_PACE : 1;
  }

  /** Between two steps a ball is drawn on its way, so that it glides even in slow motion. */
  placeOf({ x, y, vx, vy }: Motion): Point {
    return { x: x + vx * this.sinceStep / STEPS_A_SECOND, y: y + vy * this.sinceStep / STEPS_A_SECOND };
  }

  act(action: PeggleAction): void {
    this.controls.act(this.seat, action);
  }

  /** To a hundredth of a degree, which keeps a replay's lines short. */
  aim(exactAngle: number): void {
    if (!this.#takesAim) return;
    const angle = this.aimAssist.angle = reachableAngle(Math.round(exactAngle * 100) / 100);
    if (!this.state.shot) this.controls.intend?.({ seat: this.seat, action: { type: "fire", angle } });
  }

  /** What a click does: it goes on, flips or fires. */
  fire(): void {
    if (this.isPaused) this.togglePause();
    else if (this.canFlip) {
      this.act({ type: "flip" });
      this.#sinceFlip = 0;
    } else if (this.#takesAim && this.#sinceFlip > LATE_FLIP_SECONDS) {
      this.act({ type: "fire", angle: this.aimAssist.angle });
    }
  }

  /** In a duel, asking is agreeing. Tells why there is no hint, if the rival has yet to agree. */
  askForHint(): string | undefined {
    if (!this.#takesAim || this.state.shot || this.aimAssist.isThinking) return undefined;
    if (!hasHints(this.state) && !this.state.player.allowsHints) this.act({ type: "allow" });
    return this.controls.act(this.seat, { type: "hint" });
  }

  togglePause(): void {
    this.isPaused = this.ownsTime && !this.isPaused;
  }

  skipAnimation(): void {
    this.skipsSlowMotion ||= this.pace < 1 && !this.canFlip;
    this.eventEffects.captions.dropBanner();
  }

  tick(seconds: number): void {
    const { aimAssist } = this;
    if (this.state.phase === "aiming") aimAssist.think(seconds);
    if (this.#upcomingAngle !== undefined && !this.state.shot) aimAssist.turnToward(this.#upcomingAngle, seconds);
    this.eventEffects.tick(seconds);
    this.#sinceFlip += seconds;
    if (this.ownsTime) this.#runTime(seconds);
    else this.sinceStep = Math.min(1, this.sinceStep + seconds * STEPS_A_SECOND);
  }

  #runTime(seconds: number): void {
    for (let secondsLeft = seconds; !this.aimAssist.holdsTime;) {
      const stepsASecond = STEPS_A_SECOND * this.pace;
      const untilStep = (1 - this.sinceStep) / stepsASecond;
      if (untilStep > secondsLeft) return void (this.sinceStep += secondsLeft * stepsASecond);
      secondsLeft -= untilStep;
      this.sinceStep = 0;
      if (!this.controls.step()) return;
      if (this.state.player.isBot && this.mayAct && this.state.phase === "aiming") this.#playForBot();
    }
  }

  #playForBot(): void {
    const { aimAssist } = this;
    aimAssist.aimForBot();
    if (aimAssist.isBotReady) this.act({ type: "fire", angle: aimAssist.angle });
  }

  get #takesAim(): boolean {
    const { player, phase, isOver } = this.state;
    return this.mayAct && !this.isPaused && !player.isBot && phase !== "choosing" && !isOver;
  }

  get #upcomingAngle(): number | undefined {
    const action = this.controls.upcoming?.action;
    return action?.type === "fire" ? action.angle : undefined;
  }

  #hear(event: PeggleEvent): void {
    this.eventEffects.hear(event);
    if (event.type === "asked for hint" && this.mayAct) this.aimAssist.findHint();
    if (event.type !== "fired") return;
    this.aimAssist.noteShot(event.angle);
    this.skipsSlowMotion = false;
  }
}
