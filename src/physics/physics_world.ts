import type { Size } from "../base/geometry.ts";
import { Body, type BodyOptions, type Motion } from "./body.ts";
import { Detector } from "./detector.ts";
import { Gap } from "./gap.ts";
import { Grid } from "./grid.ts";
import { resolve } from "./resolver.ts";
import type { Shape } from "./shape.ts";

export interface PhysicsWorldOptions {
  /** Where most bodies are, from 0, 0. They may leave it. */
  readonly area: Size;
  /** Of the broad phase. About two bodies' widths is best. */
  readonly cellSize: number;
  /** Toward growing y. */
  readonly gravity?: number;
  readonly stepSeconds?: number;
  /** Called in the middle of a step, so it must not change the world. */
  readonly onContact?: (mover: Body, other: Body) => void;
}

/** A body that is wedged gives up the rest of its step after this many. */
const MOST_BOUNCES_A_STEP = 8;
/** A rebound that gravity would undo within about this many steps does not happen. */
const RESTING_STEPS = 4;
/** A body under drag stops once it has less than this share of its own width still to go. */
const STOPPING_SHARE = 0.02;
/** Shapes that overlap by less are only touching. */
const TOUCHING = 1e-9;

/** Bodies that fall, slide and bounce, in steps of a fixed length. A body at rest costs nothing. */
export class PhysicsWorld {
  readonly gravity: number;
  readonly stepSeconds: number;
  readonly #onContact: PhysicsWorldOptions["onContact"];
  readonly #grid: Grid;
  readonly #detector: Detector;
  /** In the order of their ids. */
  readonly #awake: Body[] = [];
  readonly #pushed: Body[] = [];
  readonly #timeLeft = { seconds: 0 };
  #created = 0;

  constructor({ area, cellSize, gravity = 0, stepSeconds = 1 / 120, onContact }: PhysicsWorldOptions) {
    this.gravity = gravity;
    this.stepSeconds = stepSeconds;
    this.#onContact = onContact;
    this.#grid = new Grid(area, cellSize);
    this.#detector = new Detector(this.#grid);
  }

  get isAtRest(): boolean {
    return this.#awake.length === 0;
  }

  /** The body takes part once it is placed. */
  create(options: BodyOptions): Body {
    return new Body(this.#created++, options);
  }

  /** Puts a body in, or somewhere else. A fixed body takes no velocity. */
  place(body: Body, { x, y, vx = 0, vy = 0 }: Pick<Motion, "x" | "y"> & Partial<Motion>): Body {
    this.remove(body);
    body.x = x;
    body.y = y;
    body.vx = body.isFixed ? 0 : vx;
    body.vy = body.isFixed ? 0 : vy;
    body.isInWorld = true;
    this.#grid.add(body);
    if (!body.isResting) this.#wake(body);
    return body;
  }

  remove(body: Body): void {
    if (body.isInWorld) this.#grid.remove(body);
    if (body.isAwake) this.#awake.splice(this.#awake.indexOf(body), 1);
    body.isInWorld = body.isAwake = false;
  }

  /** The bodies that a shape would overlap there, in the order of their ids. */
  overlapping(shape: Shape, x: number, y: number): Body[] {
    const gap = new Gap();
    return [...this.#grid.around(shape, x, y)]
      .filter((body) => gap.measure(shape, body.shape, x - body.x, y - body.y).distance < -TOUCHING)
      .sort((a, b) => a.id - b.id);
  }

  /** Half of gravity's pull comes before the move and half after it, which makes a free flight an exact parabola. */
  step(): void {
    this.#noteEnergies();
    this.#pullForHalfAStep();
    this.#moveAndBounce();
    this.#pullForHalfAStep();
    this.#takeBackGainedEnergy();
    this.#wakePushedBodies();
    this.#applyDrag();
    this.#letRestingBodiesSleep();
  }

  #noteEnergies(): void {
    for (const body of this.#awake) {
      body.energyAllowed = this.#energyOf(body);
      body.hasCollided = false;
    }
  }

  #pullForHalfAStep(): void {
    for (const body of this.#awake) {
      if (body.feelsGravity) body.vy += this.gravity * this.stepSeconds / 2;
    }
  }

  /** One body moves at a time, and only as far as is free, so no two ever overlap. */
  #moveAndBounce(): void {
    const detector = this.#detector;
    const left = this.#timeLeft;
    for (const body of this.#awake) {
      left.seconds = this.stepSeconds;
      for (let bounces = 0; bounces < MOST_BOUNCES_A_STEP; bounces++) {
        const obstacle = detector.firstObstacle(body, left);
        this.#grid.advance(body, detector);
        left.seconds -= detector.seconds;
        if (obstacle === undefined || !this.#collide(body, obstacle)) break;
        this.#stayNearTheBounce(body);
        if (body.feelsGravity) this.#stopClimbAtItsTop(body);
      }
    }
  }

  /** False if the obstacle is already moving out of the way, and has only to be waited for. */
  #collide(mover: Body, obstacle: Body): boolean {
    mover.hasCollided = obstacle.hasCollided = true;
    if (!obstacle.isFixed && !obstacle.isAwake) this.#pushed.push(obstacle);
    this.#onContact?.(mover, obstacle);
    const restingSpeed = Math.abs(this.gravity) * this.stepSeconds * RESTING_STEPS;
    return resolve(mover, obstacle, this.#detector.normalX, this.#detector.normalY, restingSpeed);
  }

  /**
   * After a bounce a body goes on for at most half its own width in that step. A faster one could round a small
   * obstacle between two steps, and would seem to have passed through it.
   */
  #stayNearTheBounce({ shape, kineticEnergy }: Body): void {
    const seconds = Math.min(shape.reachX, shape.reachY) / Math.sqrt(2 * kineticEnergy);
    if (seconds < this.#timeLeft.seconds) this.#timeLeft.seconds = seconds;
  }

  /** A slow body that is turned upward must not climb, in the rest of the step, higher than its energy reaches. */
  #stopClimbAtItsTop(body: Body): void {
    const costASecond = -body.vy * this.gravity;
    const energyToSpend = Math.max(0, body.energyAllowed + this.gravity * body.y);
    if (costASecond * this.#timeLeft.seconds > energyToSpend) this.#timeLeft.seconds = energyToSpend / costASecond;
  }

  /** Gravity pulled for the whole step, though a bounce cut the fall short. That must not become energy. */
  #takeBackGainedEnergy(): void {
    for (const body of this.#awake) {
      if (!body.hasCollided || !body.feelsGravity) continue;
      const gained = this.#energyOf(body) - body.energyAllowed;
      if (gained <= 0) continue;
      const share = gained < body.kineticEnergy ? Math.sqrt(1 - gained / body.kineticEnergy) : 0;
      body.vx *= share;
      body.vy *= share;
    }
  }

  #wakePushedBodies(): void {
    for (let body = this.#pushed.pop(); body !== undefined; body = this.#pushed.pop()) {
      if (!body.isAwake) this.#wake(body);
    }
  }

  #applyDrag(): void {
    for (const body of this.#awake) {
      if (body.drag === 0) continue;
      const stoppingSpeed = 2 * body.shape.reachX * STOPPING_SHARE * body.drag;
      const stops = !body.feelsGravity && 2 * body.kineticEnergy < stoppingSpeed * stoppingSpeed;
      const share = stops ? 0 : 1 / (1 + body.drag * this.stepSeconds);
      body.vx *= share;
      body.vy *= share;
    }
  }

  #letRestingBodiesSleep(): void {
    const awake = this.#awake;
    let kept = 0;
    for (const body of awake) {
      body.isAwake = !body.isResting;
      if (body.isAwake) awake[kept++] = body;
    }
    while (awake.length > kept) awake.pop();
  }

  #wake(body: Body): void {
    const awake = this.#awake;
    let place = awake.length;
    for (; place > 0 && awake[place - 1].id > body.id; place--) awake[place] = awake[place - 1];
    awake[place] = body;
    body.isAwake = true;
  }

  #energyOf(body: Body): number {
    return body.kineticEnergy - (body.feelsGravity ? this.gravity * body.y : 0);
  }
}
