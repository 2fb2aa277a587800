// Balls through a board of pegs, at 120 steps a simulated second and 200 angles, in this engine and in planck.
import * as planck from "planck";
import { range } from "../../src/base/numbers.ts";
import { cosine, sine } from "../../src/base/trigonometry.ts";
import { PhysicsWorld } from "../../src/physics/physics_world.ts";
import { box, circle } from "../../src/physics/shape.ts";

const [PEG, BALL, GRAVITY, SPEED, STEP, SHOTS, MOST_STEPS] = [0.2, 0.14, 9, 8, 1 / 120, 200, 120 * 30];
const BRICK = { width: 0.6, height: 0.25 };
const DEGREES_A_SECOND = 40;

interface Place {
  readonly x: number;
  readonly y: number;
}

/** It turns about its place. Its objects are seen from there: pegs and straight bricks by turns. */
interface Wheel extends Place {
  readonly objects: readonly (Place & { readonly degrees: number })[];
}

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly pegs: readonly Place[];
  readonly wheels: readonly Wheel[];
  /** In play at once. */
  readonly balls: number;
}

/** Staggered rows of `columns` and one fewer. 13 by 8 gives 100 pegs on 16 x 12. */
export function staggeredBoard(columns: number, rows: number): Board {
  const pegs = range(rows).flatMap((row) =>
    range(columns - row % 2).map((column) => ({ x: 1.4 + column * 1.1 + row % 2 * 0.55, y: 3.5 + row }))
  );
  return { width: 2.8 + (columns - 1) * 1.1, height: rows + 4, pegs, wheels: [], balls: 1 };
}

/** The 100 pegs, with room made for four wheels of ten objects, and three balls. */
export function movingBoard(): Board {
  const still = staggeredBoard(13, 8);
  const objects = range(10).map((at) => ({ x: 1.5 * sine(36 * at), y: -1.5 * cosine(36 * at), degrees: 36 * at }));
  const wheels = range(4).map((at) => ({ x: 2.3 + 3.8 * at, y: at % 2 ? 8.5 : 5, objects }));
  const pegs = still.pegs.filter((peg) => wheels.every(({ x, y }) => Math.hypot(peg.x - x, peg.y - y) > 2.3));
  return { ...still, pegs, wheels, balls: 3 };
}

function launchesOf({ width, balls }: Board, shot: number) {
  const angle = (shot / (SHOTS - 1) - 0.5) * 2.6;
  const [vx, vy] = [Math.sin(angle) * SPEED, Math.cos(angle) * SPEED];
  return range(balls).map((ball) => ({ x: width * (ball + 1) / (balls + 1), y: 0.6, vx, vy }));
}

/** Each builds its world, fires every shot, and returns the steps that it took. A shot ends when its first ball is out. */
export function runQuartet(board: Board): number {
  const { width, height } = board;
  const world = new PhysicsWorld({ area: board, cellSize: 1, gravity: GRAVITY, stepSeconds: STEP });
  const fixed = (shape: ReturnType<typeof box>) => world.create({ shape, restitution: 0.8 });
  for (const peg of board.pegs) world.place(fixed(circle(PEG)), peg);
  for (const x of [-0.5, width + 0.5]) world.place(fixed(box(1, height)), { x, y: height / 2 });
  world.place(fixed(box(width, 1)), { x: width / 2, y: -0.5 });
  for (const { x, y, objects } of board.wheels) {
    const carrier = world.createCarrier({
      track(step, pose) {
        const degrees = step * STEP * DEGREES_A_SECOND;
        pose.turnAbout(x, y, cosine(degrees), sine(degrees));
      },
    });
    objects.forEach((object, index) => {
      const shape = index % 2 ? circle(PEG) : box(BRICK.width, BRICK.height, object.degrees);
      carrier.add(fixed(shape), x + object.x, y + object.y);
    });
  }
  let steps = 0;
  for (let shot = 0; shot < SHOTS; shot++) {
    const balls = launchesOf(board, shot).map((motion) =>
      world.place(world.create({ shape: circle(BALL), mass: 1 }), motion)
    );
    const isIn = (ball: Place) => ball.y < height;
    for (let step = 0; step < MOST_STEPS && balls.every(isIn); step++, steps++) world.step();
    for (const ball of balls) world.remove(ball);
  }
  return steps;
}

export function runPlanck(board: Board): number {
  const { width, height } = board;
  const world = new planck.World({ gravity: { x: 0, y: GRAVITY } });
  const ground = world.createBody();
  const material = { restitution: 0.8, friction: 0 };
  for (const peg of board.pegs) ground.createFixture(new planck.Circle(peg, PEG), material);
  for (const [x, y, endX, endY] of [[0, 0, 0, height], [width, 0, width, height], [0, 0, width, 0]]) {
    ground.createFixture(new planck.Edge({ x, y }, { x: endX, y: endY }), material);
  }
  for (const { x, y, objects } of board.wheels) {
    const wheel = world.createKinematicBody({ position: { x, y }, angularVelocity: DEGREES_A_SECOND * Math.PI / 180 });
    objects.forEach((object, index) => {
      const brick = new planck.Box(BRICK.width / 2, BRICK.height / 2, object, object.degrees * Math.PI / 180);
      wheel.createFixture(index % 2 ? new planck.Circle(object, PEG) : brick, material);
    });
  }
  let steps = 0;
  for (let shot = 0; shot < SHOTS; shot++) {
    const balls = launchesOf(board, shot).map(({ x, y, vx, vy }) => {
      const ball = world.createDynamicBody({ position: { x, y }, linearVelocity: { x: vx, y: vy }, bullet: true });
      ball.createFixture(new planck.Circle(BALL), { density: 1, friction: 0 });
      return ball;
    });
    const isIn = (ball: planck.Body) => ball.getPosition().y < height;
    for (let step = 0; step < MOST_STEPS && balls.every(isIn); step++, steps++) world.step(STEP);
    for (const ball of balls) world.destroyBody(ball);
  }
  return steps;
}
