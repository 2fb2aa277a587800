import type { Size } from "../base/geometry.ts";
import { Body, type BodyOptions, type Motion } from "./body.ts";
import { BroadPhase } from "./broad_phase.ts";
import { Carrier, type CarrierOptions } from "./carrier.ts";
import { Detector } from "./detector.ts";
import { Gap, TOUCHING } from "./gap.ts";
import { Grid } from "./grid.ts";
import { followCurve, resolve, tipOff } from "./resolver.ts";
import { Separator } from "./separator.ts";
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

/** Bodies that fall, slide and bounce, in steps of a fixed length. A body at rest costs nothing. */
export class PhysicsWorld {
  readonly gravity: number;
  readonly stepSeconds: number;
  /** The bodies that a carrier pressed into others in the last step. They are inside it until `free` succeeds. */
  readonly squeezed: Body[] = [];
  readonly #onContact: PhysicsWorldOptions["onContact"];
  readonly #grid: Grid;
  readonly #broadPhase: BroadPhase;
  readonly #detector: Detector;
  readonly #separator: Separator;
  /** In the order of their ids. */
  readonly #awake: Body[] = [];
  readonly #pushed: Body[] = [];
  readonly #timeLeft = { seconds: 0 };
  #created = 0;
  /** The layers of the bodies that may come to rest, and so not notice a carrier by themselves. */
  #sleepingLayers = 0;

  constructor({ area, cellSize, gravity = 0, stepSeconds = 1 / 120, onContact }: PhysicsWorldOptions) {
    this.gravity = gravity;
    this.stepSeconds = stepSeconds;
    this.#onContact = onContact;
    this.#grid = new Grid(area, cellSize);
    this.#broadPhase = new BroadPhase(this.#grid);
    this.#detector = new Detector(this.#broadPhase);
    this.#separator = new Separator(this.#broadPhase);
  }

  /** The steps so far, which alone decide where the carriers are. */
  get stepCount(): number {
    return this.#broadPhase.step;
  }

  set stepCount(step: number) {
    this.#broadPhase.step = step;
    for (const carrier of this.#broadPhase.carriers) carrier.forgetPose();
  }

  get isAtRest(): boolean {
    return this.#awake.length === 0;
  }

  /** The body takes part once it is placed. */
  create(options: BodyOptions): Body {
    return new Body(this.#created++, options);
  }

  createCarrier(options: CarrierOptions): Carrier {
    const carrier = new Carrier(options, this.#grid.cellSize / 2);
    this.useCarrier(carrier, true);
    return carrier;
  }

  /** One that is not in use is out of the world, with all its bodies. */
  useCarrier(carrier: Carrier, isUsed: boolean): void {
    const { carriers } = this.#broadPhase;
    if (carriers.includes(carrier) === isUsed) return;
    this.#broadPhase.carriers = isUsed ? [...carriers, carrier] : carriers.filter((other) => other !== carrier);
    carrier.forgetPose();
  }

  /** Puts a body in, or somewhere else. A fixed body takes no velocity, and a carried one goes back on its carrier. */
  place(body: Body, { x, y, vx = 0, vy = 0 }: Pick<Motion, "x" | "y"> & Partial<Motion>): Body {
    if (body.carrier) return Object.assign(body, { isInWorld: true });
    this.remove(body);
    body.x = x;
    body.y = y;
    body.vx = body.isFixed ? 0 : vx;
    body.vy = body.isFixed ? 0 : vy;
    body.isInWorld = true;
    this.#grid.add(body);
    if (!body.isResting) this.#wake(body);
    if (!body.isFixed && !body.feelsGravity) this.#sleepingLayers |= body.layers;
    return body;
  }

  remove(body: Body): void {
    if (body.isInWorld && !body.carrier) this.#grid.remove(body);
    if (body.isAwake) this.#awake.splice(this.#awake.indexOf(body), 1);
    body.isInWorld = body.isAwake = false;
  }

  /** The bodies that a shape would overlap there, in the order of their ids. */
  overlapping(shape: Shape, x: number, y: number): Body[] {
    const gap = new Gap();
    return this.#broadPhase.around(shape, x, y)
      .filter((body) => gap.measure(shape, body.shape, x - body.x, y - body.y).distance < -TOUCHING)
      .sort((a, b) => a.id - b.id);
  }

  /** Shifts a body out of all that it is inside, and lets it bounce. If it cannot, gives the bodies that hold it. */
  free(body: Body): Body[] {
    const { isFree, contacts } = this.#separator.separate(body);
    for (const contact of contacts) {
      this.#onContact?.(contact.body, contact.other);
      if (isFree) this.#bounce(contact.body, contact.other, contact.normalX, contact.normalY);
      for (const each of [contact.body, contact.other]) if (!each.isFixed && !each.isAwake) this.#wake(each);
    }
    return isFree ? [] : [...new Set(contacts.map(({ other }) => other))].filter((other) => other !== body);
  }

  /** Half of gravity's pull comes before the move and half after it, which makes a free flight an exact parabola. */
  step(): void {
    this.#advanceCarriers();
    this.#beginMoves();
    this.#moveAndBounce();
    this.#wakePushedBodies();
    this.#endMoves();
  }

  /** They go to their next places at once and stand there for the step, so they must move by less than a body's radius. */
  #advanceCarriers(): void {
    this.#broadPhase.step++;
    while (this.squeezed.length > 0) this.squeezed.pop();
    if (this.#broadPhase.carriers.length === 0) return;
    if (this.#sleepingLayers !== 0) this.#wakeBodiesNearCarriers();
    this.#freeFromCarriers();
  }

  #wakeBodiesNearCarriers(): void {
    for (const carried of this.#broadPhase.carried(this.#sleepingLayers)) {
      for (const body of this.#separator.looseNear(carried)) if (!body.isAwake) this.#wake(body);
    }
  }

  #freeFromCarriers(): void {
    // Freeing one body may wake others, which moves the rest of the list along. None is missed by that.
    for (let index = 0; index < this.#awake.length; index++) {
      const body = this.#awake[index];
      if (this.#separator.isInsideCarried(body) && this.free(body).length > 0) this.squeezed.push(body);
    }
  }

  // The loops of a step count, since `for of` is so much bytecode that V8 stops inlining.
  #beginMoves(): void {
    for (let index = 0; index < this.#awake.length; index++) {
      const body = this.#awake[index];
      body.energyAllowed = this.#energyOf(body);
      body.hasCollided = false;
      this.#pullForHalfAStep(body);
    }
  }

  #pullForHalfAStep(body: Body): void {
    if (body.feelsGravity) body.vy += this.gravity * this.stepSeconds / 2;
  }

  /** One body moves at a time, and only as far as is free, so no two ever overlap. */
  #moveAndBounce(): void {
    const detector = this.#detector;
    const left = this.#timeLeft;
    for (let index = 0; index < this.#awake.length; index++) {
      const body = this.#awake[index];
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
    const { normalX, normalY, hollow } = this.#detector;
    mover.hasCollided = obstacle.hasCollided = true;
    if (!obstacle.isFixed && !obstacle.isAwake) this.#pushed.push(obstacle);
    this.#onContact?.(mover, obstacle);
    const hasBounced = this.#bounce(mover, obstacle, normalX, normalY);
    if (hollow > 0) return followCurve(mover, normalX, normalY, hollow, this.stepSeconds) || hasBounced;
    if (hasBounced && mover.feelsGravity) tipOff(mover, obstacle, normalX, normalY);
    return hasBounced;
  }

  /** Only what a carrier gives may add to a body's energy. */
  #bounce(mover: Body, obstacle: Body, normalX: number, normalY: number): boolean {
    const restingSpeed = Math.abs(this.gravity) * this.stepSeconds * RESTING_STEPS;
    const before = mover.kineticEnergy;
    obstacle.carrier?.lendVelocity(obstacle, mover, this.stepSeconds);
    const hasBounced = resolve(mover, obstacle, normalX, normalY, restingSpeed);
    if (obstacle.carrier) mover.energyAllowed += Math.max(0, mover.kineticEnergy - before);
    return hasBounced;
  }

  /**
   * After a bounce a body goes on for at most half its own width in that step. A faster one could round a small
   * obstacle between two steps, and would seem to have passed through it.
   */
  #stayNearTheBounce({ reachX, reachY, kineticEnergy }: Body): void {
    const seconds = Math.min(reachX, reachY) / Math.sqrt(2 * kineticEnergy);
    if (seconds < this.#timeLeft.seconds) this.#timeLeft.seconds = seconds;
  }

  /** A slow body that is turned upward must not climb, in the rest of the step, higher than its energy reaches. */
  #stopClimbAtItsTop(body: Body): void {
    const costASecond = -body.vy * this.gravity;
    const energyToSpend = Math.max(0, body.energyAllowed + this.gravity * body.y);
    if (costASecond * this.#timeLeft.seconds > energyToSpend) this.#timeLeft.seconds = energyToSpend / costASecond;
  }

  #wakePushedBodies(): void {
    for (let body = this.#pushed.pop(); body !== undefined; body = this.#pushed.pop()) {
      if (!body.isAwake) this.#wake(body);
    }
  }

  /** Those that have come to rest fall asleep. */
  #endMoves(): void {
    const awake = this.#awake;
    let kept = 0;
    for (let index = 0; index < awake.length; index++) {
      const body = awake[index];
      this.#pullForHalfAStep(body);
      if (body.hasCollided && body.feelsGravity) this.#takeBackGainedEnergy(body);
      if (body.drag !== 0) this.#applyDrag(body);
      body.isAwake = !body.isResting;
      if (body.isAwake) awake[kept++] = body;
    }
    while (awake.length > kept) awake.pop();
  }

  /** Gravity pulled for the whole step, though a bounce cut the fall short. That must not become energy. */
  #takeBackGainedEnergy(body: Body): void {
    const gained = this.#energyOf(body) - body.energyAllowed;
    if (gained <= 0) return;
    const share = gained < body.kineticEnergy ? Math.sqrt(1 - gained / body.kineticEnergy) : 0;
    body.vx *= share;
    body.vy *= share;
  }

  #applyDrag(body: Body): void {
    const stoppingSpeed = 2 * body.reachX * STOPPING_SHARE * body.drag;
    const stops = !body.feelsGravity && 2 * body.kineticEnergy < stoppingSpeed * stoppingSpeed;
    const share = stops ? 0 : 1 / (1 + body.drag * this.stepSeconds);
    body.vx *= share;
    body.vy *= share;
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
