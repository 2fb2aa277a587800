import type { Point } from "../../../base/geometry.ts";
import type { Motion } from "../../../physics/body.ts";
import { circle } from "../../../physics/shape.ts";
import type { Emit } from "./events.ts";
import { BALL_RADIUS, launchSpeedOf, STEPS_A_SECOND } from "./fixtures.ts";
import { distanceBetween } from "./level.ts";
import type { Playfield } from "./playfield.ts";
import { freeBallsFor, LONG_SHOT_BONUS, LONG_SHOT_SHARE, multiplierFor, PEG_POINTS } from "./scoring.ts";
import { StuckDetector } from "./stuck_detector.ts";

export interface PowerRule {
  readonly name: string;
  readonly about: string;
  /** The ball has hit a green peg. Afterwards the peg lights, if it is still there. */
  onGreenPeg(shot: Shot, piece: number, emit: Emit): void;
}

/** From here on the ball breaks whatever is in its way and no longer returns, so every shot ends within a minute. */
const OVERTIME_STEPS = 50 * STEPS_A_SECOND;

/** One ball's way through a field, from the cannon until it has left. */
export class Shot {
  steps = 0;
  /** The pegs that have scored, and the sum of their points. */
  pegs = 0;
  points = 0;
  bonus = 0;
  /** How often a spooky ball will still come back in. */
  returns = 0;
  /** In the order in which they were hit. */
  readonly lit: number[] = [];
  /** The peg that the ball lit last, from which a long shot is measured. */
  lastPeg: Point | undefined;
  readonly stuckDetector = new StuckDetector();

  constructor(readonly playfield: Playfield, private readonly power: PowerRule) {}

  get score(): number {
    return this.points * this.pegs;
  }

  get isSpooky(): boolean {
    return this.returns > 0 && this.steps < OVERTIME_STEPS;
  }

  get isOver(): boolean {
    return this.#hasFallenOut && !this.isSpooky;
  }

  /** Brings the ball in. A piece that lies just there is broken, since the ball may not be inside it. */
  enter(motion: Motion, emit: Emit): void {
    this.playfield.place(this.playfield.ball, motion);
    this.#breakPiecesWithin(BALL_RADIUS, emit);
    this.stuckDetector.restart(motion, this.steps);
  }

  step(emit: Emit): void {
    const { playfield, stuckDetector } = this;
    const returnsNow = this.#hasFallenOut && this.isSpooky;
    this.steps++;
    if (returnsNow) return this.#comeBackIn(emit);
    if (this.steps >= OVERTIME_STEPS) this.#breakPiecesWithin(BALL_RADIUS + 2 * this.#speed / STEPS_A_SECOND, emit);
    playfield.step();
    stuckDetector.follow(playfield.ball, this.steps);
    if (playfield.touched.length === 0) return;
    for (const piece of playfield.touched) this.#touch(piece, emit);
    if (!stuckDetector.isStuck(this.steps)) return;
    for (const piece of playfield.touched) this.remove(piece, emit);
    stuckDetector.restart(playfield.ball, this.steps);
  }

  /** A peg that has not scored yet does so now. */
  remove(piece: number, emit: Emit): void {
    if (this.playfield.statusOf(piece) === "gone") return;
    this.#light(piece, emit);
    this.playfield.setStatus(piece, "gone");
    emit({ type: "removed", piece });
  }

  /** Takes the ball and the lit pegs away, and returns those pegs. */
  finish(): number[] {
    const faded = this.lit.filter((piece) => this.playfield.statusOf(piece) === "lit");
    for (const piece of faded) this.playfield.setStatus(piece, "gone");
    this.playfield.removeBall();
    return faded;
  }

  get #hasFallenOut(): boolean {
    return this.playfield.ball.y > this.playfield.level.height;
  }

  get #speed(): number {
    return Math.sqrt(2 * this.playfield.ball.kineticEnergy);
  }

  /** No faster than from the cannon, or each return would be wilder than the last. */
  #comeBackIn(emit: Emit): void {
    const { ball: { x, vx, vy }, level } = this.playfield;
    const share = Math.min(1, launchSpeedOf(level) / this.#speed);
    this.returns--;
    this.enter({ x, y: BALL_RADIUS, vx: vx * share, vy: vy * share }, emit);
    emit({ type: "returned" });
  }

  #touch(piece: number, emit: Emit): void {
    const { playfield } = this;
    const { kind } = playfield.level.pieces[piece];
    emit({ type: "touched", piece });
    if (playfield.statusOf(piece) !== "standing" || !PEG_POINTS[kind]) return;
    this.#rewardLongShot(piece, emit);
    this.stuckDetector.progressAt = this.steps;
    if (kind === "green") this.power.onGreenPeg(this, piece, emit);
    this.#light(piece, emit);
  }

  #rewardLongShot(piece: number, emit: Emit): void {
    const { pieces, width } = this.playfield.level;
    const peg = pieces[piece];
    if (peg.kind === "orange" && this.lastPeg && distanceBetween(this.lastPeg, peg) >= width * LONG_SHOT_SHARE) {
      this.bonus += LONG_SHOT_BONUS;
      emit({ type: "long shot", piece });
    }
    this.lastPeg = peg;
  }

  #light(piece: number, emit: Emit): void {
    const { playfield } = this;
    const { kind } = playfield.level.pieces[piece];
    const points = (PEG_POINTS[kind] ?? 0) * multiplierFor(playfield.orangeLeft);
    if (points === 0 || playfield.statusOf(piece) !== "standing") return;
    const freeBalls = freeBallsFor(this.score);
    playfield.setStatus(piece, "lit");
    this.lit.push(piece);
    this.pegs++;
    this.points += points;
    emit({ type: "scored", piece, points });
    for (let given = freeBalls; given < freeBallsFor(this.score); given++) emit({ type: "free ball" });
    if (kind === "orange" && playfield.orangeLeft === 0) emit({ type: "last orange", piece });
  }

  #breakPiecesWithin(radius: number, emit: Emit): void {
    for (const piece of this.playfield.piecesOverlapping(circle(radius), this.playfield.ball)) {
      this.#touch(piece, emit);
      this.remove(piece, emit);
    }
  }
}
