// Curves, and bodies that are taken along a track.
import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import type { Body } from "../../src/physics/body.ts";
import { Gap } from "../../src/physics/gap.ts";
import { PhysicsWorld } from "../../src/physics/physics_world.ts";
import { bentBox, box, capsule, circle, extentOf, POINT, type Shape } from "../../src/physics/shape.ts";

function newWorld(gravity = 0) {
  return new PhysicsWorld({ area: { width: 100, height: 100 }, cellSize: 8, gravity, stepSeconds: 0.01 });
}

function near(actual: number, expected: number, tolerance = 1e-5) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

const gapBetween = (a: Body, b: Body) => new Gap().measure(a.shape, b.shape, a.x - b.x, a.y - b.y).distance;
const ballIn = (world: PhysicsWorld, x: number, y: number, vx = 0, vy = 0) =>
  world.place(world.create({ shape: circle(1), mass: 1 }), { x, y, vx, vy });

/** A body that moves to the right at 10 units a second. */
function plough(world: PhysicsWorld, shape: Shape, x: number, restitution = 1) {
  const carrier = world.createCarrier({ track: (step, pose) => pose.shiftBy(step / 10, 0) });
  return carrier.add(world.create({ shape, restitution }), x, 50);
}

/** The upper half of a ring of radius 10 about 0 10. */
const ARCH = bentBox(10 * Math.PI, 2, 0, 180);

Deno.test("the gap to a bent box is to its outside, its hollow, an end or a corner", () => {
  const cases = [[0, -4, 3, 0, -1], [0, 4, 3, 0, 1], [10, 12, 2, 0, 1], [-14, 14, 5, -0.6, 0.8], [
    0,
    -0.5,
    -0.5,
    0,
    -1,
  ]];
  for (const [x, y, ...expected] of cases) {
    const { distance, normalX, normalY } = new Gap().measure(POINT, ARCH, x, y);
    [distance, normalX, normalY].forEach((value, at) => near(value, expected[at]));
  }
  near(new Gap().measure(ARCH, circle(1), 0, -4).normalY, -1);
});

Deno.test("a bent box reaches less far on its round side than toward its ends", () => {
  [[1, 0, 11], [0, -1, 1], [0, 1, 10]].forEach(([x, y, extent]) => near(extentOf(ARCH, x, y), extent));
  near(extentOf(bentBox(10 * Math.PI, 2, 0, -180), 0, 1), 1);
});

Deno.test("a box fits in the hollow of a bent one, and not across it", () => {
  const gaps = [box(8, 2), box(20, 2)].map((shape) => new Gap().measure(shape, ARCH, 0, 7).distance > 0);
  assert.deepEqual(gaps, [true, false]);
});

Deno.test("a ball slides round a bowl, and comes out nearly as fast as it went in", () => {
  const world = newWorld();
  const bowl = world.place(world.create({ shape: bentBox(20 * Math.PI, 2, 0, -180) }), { x: 50, y: 70 });
  const ball = ballIn(world, 32, 49, 0, 50);
  for (let step = 0; step < 125; step++) {
    world.step();
    if (ball.y > 50) near(gapBetween(ball, bowl), 0.005, 0.0051);
  }
  near(ball.x, 68, 0.3);
  assert.ok(ball.vy < -48 && ball.vy >= -50, `${ball.vy}`);
});

Deno.test("no speed or direction takes a ball into a thin curve", () => {
  const random = Random.fromSeed(4);
  let bounces = 0;
  for (const _ of range(300)) {
    const world = new PhysicsWorld({ area: { width: 100, height: 100 }, cellSize: 8, onContact: () => bounces++ });
    const shape = bentBox(random.between(3, 40), 0.01, random.between(0, 360), random.between(1, 180));
    const [curve, speed] = [world.place(world.create({ shape }), { x: 50, y: 50 }), random.pick([1, 30, 3000])];
    const [x, y] = [random.between(-8, 8), random.between(-8, 8)];
    const ball = ballIn(world, 50 + x, 50 + y, -x * speed, -y * speed);
    if (gapBetween(ball, curve) < 0) continue;
    const before = bounces;
    for (let step = 0; step < 130; step++) world.step(), assert.ok(gapBetween(ball, curve) > -1e-6);
    assert.ok(bounces > before, "it was aimed at the curve's middle");
  }
});

Deno.test("a ball rolls off the very top of a circle, a capsule, an arch and a corner, and lies on a flat box", () => {
  const ends = [circle(3), capsule(4, 1, 90), ARCH, box(4, 4, 45), box(4, 4)].map((shape) => {
    const world = newWorld(50);
    world.place(world.create({ shape, restitution: 0.5 }), { x: 50, y: 50 });
    const ball = ballIn(world, 50, 49 - extentOf(shape, 0, -1));
    for (let step = 0; step < 500; step++) world.step();
    return ball.y > 70;
  });
  assert.deepEqual(ends, [true, true, true, true, false]);
});

Deno.test("a carried body wakes a resting one, and bats it away at twice its own speed", () => {
  const world = newWorld();
  const bat = plough(world, box(2, 10), 10);
  const puck = world.place(world.create({ shape: circle(1), mass: 1, feelsGravity: false }), { x: 20, y: 50 });
  for (let step = 0; step < 100; step++) world.step();
  near(puck.vx, 20);
  assert.deepEqual([world.overlapping(circle(0.1), 20, 50), world.overlapping(circle(0.1), 10, 50)], [[bat], []]);
});

Deno.test("a turning body hits harder at its tip", () => {
  const [inner, outer] = [5, 15].map((radius) => {
    const world = newWorld();
    const carrier = world.createCarrier({
      track: (step, pose) => pose.turnAbout(50, 50, Math.cos(step / 100), Math.sin(step / 100)),
    });
    carrier.add(world.create({ shape: box(20, 0.2) }), 60, 50);
    const ball = ballIn(world, 50 + radius, 51.2);
    for (let step = 0; step < 10; step++) world.step();
    return ball.vy;
  });
  near(inner, 10, 0.1);
  near(outer, 30, 0.1);
});

Deno.test("where a carrier is follows from the step count alone", () => {
  const world = newWorld();
  const body = plough(world, circle(1), 10);
  for (const step of [500, 20, 500]) {
    world.stepCount = step;
    assert.deepEqual(world.overlapping(circle(0.1), 10 + step / 10, 50), [body]);
  }
});

Deno.test("balls are pushed along in a row, and named as squeezed once a wall stops them", () => {
  const world = newWorld();
  const pusher = plough(world, box(2, 10), 10, 0);
  const wall = world.place(world.create({ shape: box(0.01, 10), restitution: 0 }), { x: 30, y: 50 });
  const balls = [13, 16].map((x) =>
    world.place(world.create({ shape: circle(1), mass: 1, restitution: 0 }), { x, y: 50 })
  );
  while (world.squeezed.length === 0) world.step(), assert.ok(gapBetween(balls[0], balls[1]) > -1e-6);
  near(world.stepCount, 150, 2);
  assert.ok(balls[1].x < 29 && [pusher, wall].every((body) => world.free(balls[0]).includes(body)));
  world.remove(wall);
  assert.deepEqual(world.free(balls[0]), []);
  assert.ok(gapBetween(balls[0], pusher) >= 0);
});
