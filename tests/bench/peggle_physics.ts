// One ball through a board of pegs, at 120 steps a simulated second and 200 angles, in this engine and in planck.
import * as planck from "planck";
import { box, circle } from "../../src/physics/shape.ts";
import { PhysicsWorld } from "../../src/physics/physics_world.ts";

const [PEG, BALL, GRAVITY, SPEED, STEP, SHOTS, MOST_STEPS] = [0.2, 0.14, 9, 8, 1 / 120, 200, 120 * 30];

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly pegs: readonly { x: number; y: number }[];
}

/** Staggered rows of `columns` and one fewer. 13 by 8 gives 100 pegs on 16 x 12. */
export function staggeredBoard(columns: number, rows: number): Board {
  const pegs = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns - row % 2; column++) {
      pegs.push({ x: 1.4 + column * 1.1 + row % 2 * 0.55, y: 3.5 + row });
    }
  }
  return { width: 2.8 + (columns - 1) * 1.1, height: rows + 4, pegs };
}

function velocityOf(shot: number) {
  const angle = (shot / (SHOTS - 1) - 0.5) * 2.6;
  return { x: Math.sin(angle) * SPEED, y: Math.cos(angle) * SPEED };
}

/** Each builds its world, fires every shot, and returns the steps that it took. */
export function runQuartet({ width, height, pegs }: Board): number {
  const world = new PhysicsWorld({ area: { width, height }, cellSize: 1, gravity: GRAVITY, stepSeconds: STEP });
  for (const peg of pegs) world.place(world.create({ shape: circle(PEG), restitution: 0.8 }), peg);
  for (
    const [x, y, across, down] of [[-0.5, height / 2, 1, height], [width + 0.5, height / 2, 1, height], [
      width / 2,
      -0.5,
      width,
      1,
    ]]
  ) {
    world.place(world.create({ shape: box(across, down), restitution: 0.8 }), { x, y });
  }
  let steps = 0;
  for (let shot = 0; shot < SHOTS; shot++) {
    const { x: vx, y: vy } = velocityOf(shot);
    const ball = world.place(world.create({ shape: circle(BALL), mass: 1 }), { x: width / 2, y: 0.6, vx, vy });
    for (let step = 0; step < MOST_STEPS && ball.y < height; step++, steps++) world.step();
    world.remove(ball);
  }
  return steps;
}

export function runPlanck({ width, height, pegs }: Board): number {
  const world = new planck.World({ gravity: { x: 0, y: GRAVITY } });
  const ground = world.createBody();
  const material = { restitution: 0.8, friction: 0 };
  for (const peg of pegs) ground.createFixture(new planck.Circle(peg, PEG), material);
  for (const [x, y, endX, endY] of [[0, 0, 0, height], [width, 0, width, height], [0, 0, width, 0]]) {
    ground.createFixture(new planck.Edge({ x, y }, { x: endX, y: endY }), material);
  }
  let steps = 0;
  for (let shot = 0; shot < SHOTS; shot++) {
    const position = { x: width / 2, y: 0.6 };
    const ball = world.createDynamicBody({ position, linearVelocity: velocityOf(shot), bullet: true });
    ball.createFixture(new planck.Circle(BALL), { density: 1, friction: 0 });
    for (let step = 0; step < MOST_STEPS && ball.getPosition().y < height; step++, steps++) world.step(STEP);
    world.destroyBody(ball);
  }
  return steps;
}
