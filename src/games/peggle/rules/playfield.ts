import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { Body, BodyOptions, Motion } from "../../../physics/body.ts";
import { PhysicsWorld } from "../../../physics/physics_world.ts";
import { box, circle, type Shape } from "../../../physics/shape.ts";
import type { Emit } from "./events.ts";
import { BALL_RADIUS, gravityOf, STEPS_A_SECOND } from "./fixtures.ts";
import { BALL_LAYER, Floor } from "./floor.ts";
import { limitsOf, pieceAt, trackOf } from "./groups.ts";
import { countOf, type Level, lightsUp, type Piece, type PieceKind, shapeOf } from "./level.ts";
import { CELL_SIZE } from "./placement.ts";

export type PieceStatus = "standing" | "lit" | "gone";

export interface Touch {
  readonly ball: Body;
  readonly other: Body;
}

const [GREY_LAYER, GREY_FLOOR_LAYER] = [2, 4];
/** The side walls reach far below the board, since a fast ball is well past the bottom before it is missed. */
const SIDE_WALL_HEIGHT = 10_000;
const WALL_RESTITUTION = 0.8;
const FIXED_PEG = { restitution: 0.78 };
const BALL = { shape: circle(BALL_RADIUS), mass: 1, layers: BALL_LAYER | GREY_LAYER };
const LEAST_CELL_SIZE = 1;

const MATERIALS: Readonly<Record<PieceKind, Omit<BodyOptions, "shape">>> = {
  blue: FIXED_PEG,
  orange: FIXED_PEG,
  green: FIXED_PEG,
  grey: { restitution: 0.7, mass: 2, feelsGravity: false, drag: 3, layers: GREY_LAYER | GREY_FLOOR_LAYER },
  block: { restitution: 0.65 },
  wall: { restitution: 0.65 },
};

/** A level in play: its pieces as bodies in a physical world, and the balls. A piece is known by its index. */
export class Playfield {
  /** What the balls touched in the last step. */
  readonly touches: Touch[] = [];
  /** The place of one that moves with a group may be out of date. `pieceAt` is never. */
  readonly bodies: readonly Body[];
  /** Those in play, the oldest first. */
  readonly balls: Body[] = [];
  readonly floor: Floor;
  /** Of the pegs and bricks that are neither lit nor gone: the orange ones, and all. */
  orangeLeft: number;
  pegsLeft: number;
  /** The blue piece that is purple for this shot. */
  purple: number | undefined;
  /** Grows whenever a piece lights, goes or is put elsewhere. */
  revision = 0;
  readonly #statuses: PieceStatus[];
  readonly #world: PhysicsWorld;
  readonly #greyPegs: readonly Body[];
  readonly #sides: readonly Body[];
  #lastBall: Body;

  constructor(readonly level: Level) {
    const world = this.#world = new PhysicsWorld({
      area: level,
      cellSize: clamp(Math.sqrt(level.width * level.height / (level.pieces.length + 1)), LEAST_CELL_SIZE, CELL_SIZE),
      gravity: gravityOf(level),
      stepSeconds: 1 / STEPS_A_SECOND,
      onContact: (mover, other) => this.#noteContact(mover, other),
    });
    const carriers = new Map(
      level.groups?.map((
        group,
      ) => [group.name, world.createCarrier({ track: trackOf(group), limits: limitsOf(group, level.pieces) })]),
    );
    // The pieces come first, so that a body's id is its piece's index.
    this.bodies = level.pieces.map((piece) => {
      const body = world.create({ shape: shapeOf(piece), ...MATERIALS[piece.kind] });
      return carriers.get(piece.group ?? "")?.add(body, piece.x, piece.y) ?? world.place(body, piece);
    });
    this.#greyPegs = this.bodies.filter(({ isFixed }) => !isFixed);
    this.#sides = this.#buildWalls();
    this.floor = new Floor(level, world);
    this.#lastBall = world.create(BALL);
    this.#statuses = level.pieces.map(() => "standing");
    this.orangeLeft = countOf(level.pieces, "orange");
    this.pegsLeft = level.pieces.filter(({ kind }) => lightsUp(kind)).length;
  }

  /** The oldest ball in play, or else the one that left last. */
  get ball(): Body {
    return this.balls[0] ?? this.#lastBall;
  }

  /** Whether no ball and no grey peg moves. A group may. */
  get isAtRest(): boolean {
    return this.#world.isAtRest;
  }

  /** The game's time, which places the groups and the bucket. */
  get steps(): number {
    return this.#world.stepCount;
  }

  set steps(step: number) {
    this.#world.stepCount = step;
  }

  /** The balls and grey pegs that the last step left inside something. */
  get squeezed(): readonly Body[] {
    return this.#world.squeezed;
  }

  /** A piece as it stands now, or a share of a step from now. */
  pieceAt(index: number, ahead = 0): Piece {
    const [piece, { x, y, isFixed }] = [this.level.pieces[index], this.bodies[index]];
    return isFixed ? pieceAt(this.level, piece, this.steps + ahead) : { ...piece, x, y };
  }

  pieceOf({ id }: Body): number | undefined {
    return id < this.bodies.length ? id : undefined;
  }

  isSide(body: Body): boolean {
    return this.#sides.includes(body);
  }

  statusOf(piece: number): PieceStatus {
    return this.#statuses[piece];
  }

  /** The pieces of a kind that are neither lit nor gone. */
  standing(kind: PieceKind): number[] {
    return this.level.pieces.flatMap((piece, index) =>
      piece.kind === kind && this.#statuses[index] === "standing" ? [index] : []
    );
  }

  setStatus(piece: number, status: PieceStatus): void {
    const [before, body, { kind }] = [this.#statuses[piece], this.bodies[piece], this.level.pieces[piece]];
    const change = Number(status === "standing") - Number(before === "standing");
    if (kind === "orange") this.orangeLeft += change;
    if (lightsUp(kind)) this.pegsLeft += change;
    if (status === "gone") this.#world.remove(body);
    else if (before === "gone") this.#world.place(body, body);
    this.#statuses[piece] = status;
    this.revision++;
  }

  /** Puts a ball or a grey peg somewhere. */
  place(body: Body, motion: Motion): void {
    this.#world.place(body, motion);
    this.revision++;
  }

  addBall(motion: Motion): Body {
    const ball = this.#world.create(BALL);
    this.balls.push(ball);
    this.place(ball, motion);
    return ball;
  }

  /** Takes a ball off the board until it is placed again. */
  lift(ball: Body): void {
    this.#world.remove(ball);
  }

  removeBall(ball: Body): void {
    this.lift(ball);
    this.#lastBall = this.balls.splice(this.balls.indexOf(ball), 1)[0];
  }

  /** Shifts a ball out of all that it is inside. If it cannot, gives what holds it. */
  free(ball: Body): Body[] {
    return this.#world.free(ball);
  }

  /** A grey peg that a group crushes against something breaks. */
  step(emit: Emit): void {
    // In V8 this is faster than setting the length.
    while (this.touches.length > 0) this.touches.pop();
    this.#world.step();
    for (const body of this.#world.squeezed) {
      if (this.pieceOf(body) === undefined || !body.isInWorld) continue;
      this.setStatus(body.id, "gone");
      emit({ type: "removed", piece: body.id });
    }
  }

  piecesOverlapping(shape: Shape, { x, y }: Point): number[] {
    return this.#world.overlapping(shape, x, y).map(({ id }) => id).filter((id) => id < this.bodies.length);
  }

  /** Becomes like another field of the same level, without its balls. It is far cheaper than building one. */
  copyFrom(other: Playfield): void {
    while (this.balls.length > 0) this.removeBall(this.balls[0]);
    for (let piece = 0; piece < this.bodies.length; piece++) {
      if (this.#statuses[piece] !== other.#statuses[piece]) this.setStatus(piece, other.#statuses[piece]);
    }
    for (const body of this.#greyPegs) {
      const model = other.bodies[body.id];
      if (!model.isInWorld) continue;
      if (body.x !== model.x || body.y !== model.y || body.isAwake || model.isAwake) this.place(body, model);
    }
    this.purple = other.purple;
    this.steps = other.steps;
    this.floor.bucketStep = other.floor.bucketStep;
    this.floor.flippedAt = other.floor.flippedAt;
    this.floor.fit(other.floor.fittings);
  }

  #noteContact(mover: Body, obstacle: Body): void {
    if (!mover.feelsGravity && !obstacle.feelsGravity) return;
    const [ball, other] = mover.feelsGravity ? [mover, obstacle] : [obstacle, mover];
    if (!this.touches.some((touch) => touch.ball === ball && touch.other === other)) this.touches.push({ ball, other });
  }

  /** Each wall is a thick box beside the board. The floor holds only grey pegs. Gives the two at the sides. */
  #buildWalls(): Body[] {
    const { width, height } = this.level;
    const wall = (x: number, y: number, shape: Shape, layers?: number): Body =>
      this.#world.place(this.#world.create({ shape, restitution: WALL_RESTITUTION, layers }), { x, y });
    const sides = [-width / 2, 1.5 * width].map((x) => wall(x, height / 2, box(width, SIDE_WALL_HEIGHT)));
    wall(width / 2, -height / 2, box(width, height));
    wall(width / 2, 1.5 * height, box(width, height), GREY_FLOOR_LAYER);
    return sides;
  }
}
