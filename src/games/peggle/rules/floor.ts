import type { Point, Size } from "../../../base/geometry.ts";
import { clamp, range, wrapAround } from "../../../base/numbers.ts";
import { cosine, sine } from "../../../base/trigonometry.ts";
import type { Body } from "../../../physics/body.ts";
import type { Carrier } from "../../../physics/carrier.ts";
import type { PhysicsWorld } from "../../../physics/physics_world.ts";
import type { Track } from "../../../physics/pose.ts";
import { capsule } from "../../../physics/shape.ts";
import { BALL_RADIUS, type Bucket, BUCKET_PERIOD, bucketAt } from "./fixtures.ts";
import { FEVER_BINS } from "./scoring.ts";

/** A line with round ends. */
export interface Stick {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

export interface Fittings {
  readonly isWide: boolean;
  readonly hasFlippers: boolean;
  readonly isFever: boolean;
}

export type FloorPart = "bucket" | "divider" | "flipper";

export const BALL_LAYER = 1;
/** The steps in which the flippers go up and come down again. */
export const FLIP_STEPS = 36;
const BUCKET_WALL = 1;
/** Degrees below the level at rest, and above it at the top of a flip. */
const FLIPPER_ANGLE = 25;
const FLIPPER_AT_REST = { cos: cosine(FLIPPER_ANGLE), sin: sine(FLIPPER_ANGLE) };
const FLIPPER = { radius: 1, longest: 26, widthShare: 0.22, restitution: 0.3 };
const POST_RESTITUTION = 0.6;
/** The posts reach far below the board, since a fast ball is well past the bottom before it is missed. */
const POST_LENGTH = 20;
const DIVIDER_RADIUS = 1.2;
/** A ball that is this near above a flipper is best sent back now. */
const FLIP_REACH = 3;

/** What stands at the bottom of the board: the bucket or the bins of a fever, and the flippers. Only balls touch them. */
export class Floor {
  /** The step of the game at which the flippers last set off. */
  flippedAt = -FLIP_STEPS;
  readonly #parts = new Map<Body, FloorPart>();
  readonly #buckets: readonly Carrier[];
  readonly #flippers: readonly Carrier[];
  readonly #dividers: Carrier;
  #fittings: Fittings = { isWide: false, hasFlippers: false, isFever: false };
  /** How far the bucket is ahead of the game's time. */
  #bucketLead = 0;

  constructor(private readonly size: Size, private readonly world: PhysicsWorld) {
    this.#buckets = [false, true].map((isWide) => this.#buildBucket(isWide));
    this.#flippers = ([1, -1] as const).map((side) => this.#buildFlipper(side));
    this.#dividers = this.#buildPosts("divider", this.#dividerPlaces, DIVIDER_RADIUS, () => {});
    this.fit(this.#fittings);
  }

  get fittings(): Fittings {
    return this.#fittings;
  }

  /** Steps into the bucket's round trip. */
  get bucketStep(): number {
    return (this.world.stepCount + this.#bucketLead) % BUCKET_PERIOD;
  }

  set bucketStep(step: number) {
    this.#bucketLead = wrapAround(step - this.world.stepCount, BUCKET_PERIOD);
    for (const bucket of this.#buckets) bucket.forgetPose();
  }

  /** There is none in a fever. */
  get bucket(): Bucket | undefined {
    return this.#fittings.isFever ? undefined : bucketAt(this.size, this.bucketStep, this.#fittings.isWide);
  }

  /** Between the bins of a fever. */
  get dividers(): Stick[] {
    const [top, { height }, radius] = [this.#top + DIVIDER_RADIUS, this.size, DIVIDER_RADIUS];
    const places = this.#fittings.isFever ? this.#dividerPlaces : [];
    return places.map((x) => ({ from: { x, y: top }, to: { x, y: height }, radius }));
  }

  /** Each from its hinge to its tip. */
  get flippers(): Stick[] {
    const degrees = FLIPPER_ANGLE - this.#liftAt(this.world.stepCount);
    const [across, down] = [this.#flipperLength * cosine(degrees), this.#flipperLength * sine(degrees)];
    return (this.#fittings.hasFlippers ? [1, -1] as const : []).map((side) => {
      const from = this.#hingeOf(side);
      return { from, to: { x: from.x + side * across, y: from.y + down }, radius: FLIPPER.radius };
    });
  }

  get isFlipping(): boolean {
    return this.world.stepCount - this.flippedAt < FLIP_STEPS;
  }

  fit(fittings: Fittings): void {
    const { isWide, hasFlippers, isFever } = this.#fittings = fittings;
    this.world.useCarrier(this.#buckets[0], !isFever && !isWide);
    this.world.useCarrier(this.#buckets[1], !isFever && isWide);
    this.world.useCarrier(this.#dividers, isFever);
    for (const flipper of this.#flippers) this.world.useCarrier(flipper, hasFlippers);
  }

  partOf(body: Body): FloorPart | undefined {
    return this.#parts.get(body);
  }

  /** Whether a ball is down among the bucket's walls or the dividers. */
  isBelowRim({ y }: Point): boolean {
    return y > this.#top + BUCKET_WALL / 2;
  }

  isOverBucket(x: number): boolean {
    const { bucket } = this;
    return bucket !== undefined && x >= bucket.left && x <= bucket.right;
  }

  binAt(x: number): number {
    return clamp(Math.floor(x / this.size.width * FEVER_BINS.length), 0, FEVER_BINS.length - 1);
  }

  /** Whether a flip would now send this ball back up with some force. */
  isOnFlipper({ x, y }: Point): boolean {
    if (!this.#fittings.hasFlippers || this.isFlipping) return false;
    const [across, down] = [Math.min(x, this.size.width - x), y - this.#hingeOf(1).y];
    const { cos, sin } = FLIPPER_AT_REST;
    const [share, above] = [(across * cos + down * sin) / this.#flipperLength, across * sin - down * cos];
    return share > 0.5 && share < 1 && above > 0 && above < FLIPPER.radius + BALL_RADIUS + FLIP_REACH;
  }

  get #top(): number {
    return bucketAt(this.size, 0).top;
  }

  /** On a board so narrow that a ball would not fit between them, there are none. */
  get #dividerPlaces(): number[] {
    const bin = this.size.width / FEVER_BINS.length;
    return bin < 3 * (BALL_RADIUS + DIVIDER_RADIUS) ? [] : range(FEVER_BINS.length - 1).map((at) => (at + 1) * bin);
  }

  get #flipperLength(): number {
    return Math.min(FLIPPER.longest, FLIPPER.widthShare * this.size.width, this.size.height / 3);
  }

  /** `side` is 1 for the left flipper, which points right. At rest a ball passes between its tip and the bucket. */
  #hingeOf(side: 1 | -1): Point {
    const y = this.#top - 3 * BALL_RADIUS - this.#flipperLength * FLIPPER_AT_REST.sin;
    return { x: side > 0 ? 0 : this.size.width, y };
  }

  #liftAt(step: number): number {
    const share = clamp((step - this.flippedAt) / FLIP_STEPS, 0, 1);
    return 2 * FLIPPER_ANGLE * (1 - Math.abs(2 * share - 1));
  }

  #buildBucket(isWide: boolean): Carrier {
    const { right } = bucketAt(this.size, 0, isWide);
    return this.#buildPosts("bucket", [BUCKET_WALL / 2, right - BUCKET_WALL / 2], BUCKET_WALL / 2, (step, pose) => {
      pose.x = bucketAt(this.size, step + this.#bucketLead, isWide).left;
    });
  }

  #buildPosts(part: FloorPart, places: readonly number[], radius: number, track: Track): Carrier {
    const carrier = this.world.createCarrier({ track, limits: { top: this.#top } });
    const options = { shape: capsule(POST_LENGTH, radius, 90), restitution: POST_RESTITUTION, layers: BALL_LAYER };
    for (const x of places) {
      this.#parts.set(carrier.add(this.world.create(options), x, this.#top + radius + POST_LENGTH / 2), part);
    }
    return carrier;
  }

  #buildFlipper(side: 1 | -1): Carrier {
    const [{ x, y }, length, { radius, restitution }] = [this.#hingeOf(side), this.#flipperLength, FLIPPER];
    const track: Track = (step, pose) => {
      const lift = this.#liftAt(step);
      if (lift === 0) return pose.turnAbout(x, y, FLIPPER_AT_REST.cos, side * FLIPPER_AT_REST.sin);
      const degrees = side * (FLIPPER_ANGLE - lift);
      pose.turnAbout(x, y, cosine(degrees), sine(degrees));
    };
    const carrier = this.world.createCarrier({ track, limits: { top: y - length * FLIPPER_AT_REST.sin - radius } });
    const body = this.world.create({ shape: capsule(length, radius), restitution, layers: BALL_LAYER });
    this.#parts.set(carrier.add(body, x + side * length / 2, y), "flipper");
    return carrier;
  }
}
