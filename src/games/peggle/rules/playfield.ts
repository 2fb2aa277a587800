import type { Point } from "../../../base/geometry.ts";
import type { Body, BodyOptions, Motion } from "../../../physics/body.ts";
import { PhysicsWorld } from "../../../physics/physics_world.ts";
import { box, circle, type Shape } from "../../../physics/shape.ts";
import { BALL_RADIUS, gravityOf, STEPS_A_SECOND } from "./fixtures.ts";
import { countOf, type Level, type PieceKind, shapeOf } from "./level.ts";
import { CELL_SIZE } from "./placement.ts";

export type PieceStatus = "standing" | "lit" | "gone";

const [BALL_LAYER, GREY_LAYER] = [1, 2];
/** The side walls reach far below the board, since a fast ball is well past the bottom before it is missed. */
const SIDE_WALL_HEIGHT = 10_000;
const WALL_RESTITUTION = 0.8;
const FIXED_PEG = { restitution: 0.78 };

const MATERIALS: Readonly<Record<PieceKind, Omit<BodyOptions, "shape">>> = {
  blue: FIXED_PEG,
  orange: FIXED_PEG,
  green: FIXED_PEG,
  grey: { restitution: 0.7, mass: 2, feelsGravity: false, drag: 3, layers: BALL_LAYER | GREY_LAYER },
  block: { restitution: 0.65 },
  wall: { restitution: 0.65 },
};

/** A level in play: its pieces as bodies in a physical world, and the ball. A piece is known by its index. */
export class Playfield {
  /** The pieces that the ball touched in the last step. */
  readonly touched: number[] = [];
  readonly bodies: readonly Body[];
  readonly ball: Body;
  /** Those that are neither lit nor gone. */
  orangeLeft: number;
  /** Grows whenever a piece lights, goes or is put elsewhere. */
  revision = 0;
  readonly #statuses: PieceStatus[];
  readonly #world: PhysicsWorld;

  constructor(readonly level: Level) {
    const world = this.#world = new PhysicsWorld({
      area: level,
      cellSize: CELL_SIZE,
      gravity: gravityOf(level),
      stepSeconds: 1 / STEPS_A_SECOND,
      onContact: (mover, other) => this.#noteContact(mover, other),
    });
    // The pieces come first, so that a body's id is its piece's index.
    this.bodies = level.pieces.map((piece) =>
      world.place(world.create({ shape: shapeOf(piece), ...MATERIALS[piece.kind] }), piece)
    );
    this.ball = world.create({ shape: circle(BALL_RADIUS), mass: 1, layers: BALL_LAYER });
    this.#buildWalls();
    this.#statuses = level.pieces.map(() => "standing");
    this.orangeLeft = countOf(level.pieces, "orange");
  }

  get isAtRest(): boolean {
    return this.#world.isAtRest;
  }

  statusOf(piece: number): PieceStatus {
    return this.#statuses[piece];
  }

  setStatus(piece: number, status: PieceStatus): void {
    const [before, body] = [this.#statuses[piece], this.bodies[piece]];
    if (this.level.pieces[piece].kind === "orange") {
      this.orangeLeft += Number(status === "standing") - Number(before === "standing");
    }
    if (status === "gone") this.#world.remove(body);
    else if (before === "gone") this.#world.place(body, body);
    this.#statuses[piece] = status;
    this.revision++;
  }

  /** Puts the ball or a grey peg somewhere. */
  place(body: Body, motion: Motion): void {
    this.#world.place(body, motion);
    this.revision++;
  }

  removeBall(): void {
    this.#world.remove(this.ball);
  }

  step(): void {
    // In V8 this is faster than setting the length.
    while (this.touched.length > 0) this.touched.pop();
    this.#world.step();
  }

  piecesOverlapping(shape: Shape, { x, y }: Point): number[] {
    return this.#world.overlapping(shape, x, y).map(({ id }) => id).filter((id) => id < this.bodies.length);
  }

  /** Becomes like another field of the same level, without its ball. It is far cheaper than building one. */
  copyFrom(other: Playfield): void {
    this.removeBall();
    for (let piece = 0; piece < this.bodies.length; piece++) {
      if (this.#statuses[piece] !== other.#statuses[piece]) this.setStatus(piece, other.#statuses[piece]);
      const body = this.bodies[piece];
      const model = other.bodies[piece];
      if (body.isFixed || !model.isInWorld) continue;
      if (body.x !== model.x || body.y !== model.y || body.isAwake || model.isAwake) this.place(body, model);
    }
  }

  #noteContact(mover: Body, other: Body): void {
    if (mover !== this.ball && other !== this.ball) return;
    const piece = mover === this.ball ? other.id : mover.id;
    if (piece < this.bodies.length && !this.touched.includes(piece)) this.touched.push(piece);
  }

  /** Each wall is a thick box beside the board. The floor holds only grey pegs. */
  #buildWalls(): void {
    const { width, height } = this.level;
    const wall = (x: number, y: number, shape: Shape, layers?: number): Body =>
      this.#world.place(this.#world.create({ shape, restitution: WALL_RESTITUTION, layers }), { x, y });
    wall(-width / 2, height / 2, box(width, SIDE_WALL_HEIGHT));
    wall(1.5 * width, height / 2, box(width, SIDE_WALL_HEIGHT));
    wall(width / 2, -height / 2, box(width, height));
    wall(width / 2, 1.5 * height, box(width, height), GREY_LAYER);
  }
}
