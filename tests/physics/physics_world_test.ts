import assert from "node:assert/strict";
import { range, sum } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import type { Body } from "../../src/physics/body.ts";
import { Gap } from "../../src/physics/gap.ts";
import { PhysicsWorld } from "../../src/physics/physics_world.ts";
import { box, circle } from "../../src/physics/shape.ts";

function newWorld(gravity = 0) {
  return new PhysicsWorld({ area: { width: 100, height: 100 }, cellSize: 8, gravity, stepSeconds: 0.01 });
}

function run(world: PhysicsWorld, steps: number) {
  for (let step = 0; step < steps; step++) world.step();
}

function near(actual: number, expected: number, tolerance = 1e-5) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

function gapBetween(a: Body, b: Body) {
  return new Gap().measure(a.shape, b.shape, a.x - b.x, a.y - b.y);
}

Deno.test("a free flight is an exact parabola", () => {
  const world = newWorld(10);
  const ball = world.place(world.create({ shape: circle(1), mass: 1 }), { x: 0, y: 50, vx: 3, vy: -4 });
  run(world, 200);
  near(ball.x, 6, 1e-8);
  near(ball.y, 50 - 8 + 20, 1e-9);
  near(ball.vy, 16, 1e-9);
});

Deno.test("a bounce keeps the speed along the surface, and the lower restitution of the rest", () => {
  const world = newWorld();
  const floor = world.place(world.create({ shape: box(100, 2), restitution: 0.5 }), { x: 50, y: 60 });
  const ball = world.place(world.create({ shape: circle(1), mass: 1, restitution: 0.9 }), {
    x: 9,
    y: 50,
    vx: 7,
    vy: 20,
  });
  run(world, 100);
  near(ball.vx, 7);
  near(ball.vy, -10);
  assert.deepEqual([floor.x, floor.y], [50, 60]);
});

Deno.test("a box that is turned by 45 degrees sends a falling ball sideways", () => {
  const world = newWorld();
  world.place(world.create({ shape: box(30, 1, 45) }), { x: 50, y: 50 });
  const ball = world.place(world.create({ shape: circle(1), mass: 1 }), { x: 50, y: 40, vy: 20 });
  run(world, 100);
  near(ball.vx, 20);
  near(ball.vy, 0);
});

Deno.test("no speed takes a circle or a box through a thin wall or a small peg", () => {
  for (const shape of [circle(0.5), box(1, 1, 17)]) {
    for (const obstacle of [box(0.001, 50), circle(0.001)]) {
      for (const vx of [1e2, 1e4, 1e7]) {
        const world = newWorld();
        world.place(world.create({ shape: obstacle }), { x: 50, y: 50 });
        const body = world.place(world.create({ shape, mass: 1 }), { x: 10, y: 50, vx });
        run(world, 60);
        assert.ok(body.x < 50 && body.vx < 0, `at ${vx}`);
      }
    }
  }
});

Deno.test("moving bodies exchange momentum, and one at rest wakes when it is hit", () => {
  const world = newWorld();
  const light = world.place(world.create({ shape: circle(1), mass: 1 }), { x: 10, y: 50, vx: 40 });
  const heavy = world.place(world.create({ shape: box(2, 2), mass: 3 }), { x: 20, y: 50 });
  run(world, 50);
  near(light.vx, -20);
  near(heavy.vx, 20);
  assert.ok(heavy.x > 24);
});

Deno.test("a body under drag comes to rest, and the world with it", () => {
  const world = newWorld(10);
  const puck = world.create({ shape: circle(1), mass: 1, feelsGravity: false, drag: 2 });
  world.place(puck, { x: 10, y: 50, vx: 40 });
  assert.ok(!world.isAtRest);
  run(world, 500);
  assert.ok(world.isAtRest);
  near(puck.x, 30, 0.5);
  assert.equal(puck.y, 50);
});

Deno.test("a ball lies still on a floor, and rolls down the gentlest slope", () => {
  const travelled = [0, 0.01].map((slope) => {
    const world = newWorld(70);
    world.place(world.create({ shape: box(100, 2, slope * 180 / Math.PI), restitution: 0.5 }), { x: 50, y: 60 });
    const ball = world.place(world.create({ shape: circle(1), mass: 1 }), { x: 50, y: 57.99 });
    run(world, 400);
    near(ball.y, 58, 0.1);
    return ball.x - 50;
  });
  assert.equal(travelled[0], 0);
  near(travelled[1], 70 * 0.01 * 4 * 4 / 2, 1);
});

Deno.test("a ball that settles in a shallow V never gains energy", () => {
  const world = newWorld(700);
  for (const [x, slope] of [[40, 0.7], [60, -0.3]]) {
    world.place(world.create({ shape: box(60, 1, slope * 180 / Math.PI), restitution: 0.3 }), { x, y: 60 });
  }
  const ball = world.place(world.create({ shape: circle(1), mass: 1 }), { x: 45, y: 50 });
  const energy = () => ball.kineticEnergy - 700 * ball.y;
  for (let step = 0; step < 600; step++) {
    const before = energy();
    world.step();
    assert.ok(energy() <= before + 1e-9, `at step ${step}`);
  }
  assert.ok(ball.y < 70);
});

Deno.test("bodies collide only if they share a layer, and not once one is removed", () => {
  const world = newWorld();
  world.place(world.create({ shape: circle(2), layers: 2 }), { x: 20, y: 50 });
  world.remove(world.place(world.create({ shape: circle(2) }), { x: 30, y: 50 }));
  const ball = world.place(world.create({ shape: circle(1), mass: 1, layers: 1 }), { x: 10, y: 50, vx: 40 });
  run(world, 100);
  near(ball.x, 50);
});

Deno.test("the broad phase finds exactly what a look at every body finds", () => {
  const random = Random.fromSeed(3);
  const world = newWorld();
  const shape = () =>
    random.chance(0.5) ? circle(random.between(0.1, 12)) : box(random.between(1, 90), 1, random.between(0, 180));
  const place = () => ({ x: random.between(-20, 120), y: random.between(-20, 120) });
  const bodies = range(80).map(() => world.place(world.create({ shape: shape() }), place()));
  for (let query = 0; query < 300; query++) {
    const probe = Object.assign(world.create({ shape: shape() }), place());
    const expected = bodies.filter((body) => gapBetween(probe, body).distance < 0);
    assert.deepEqual(world.overlapping(probe.shape, probe.x, probe.y), expected);
  }
});

Deno.test("in a box full of falling circles and boxes none ever overlaps another, and energy never grows", () => {
  const random = Random.fromSeed(5);
  const world = newWorld(50);
  const walls = [[50, -1, 0], [50, 101, 0], [-1, 50, 1], [101, 50, 1]]
    .map(([x, y, turns]) => world.place(world.create({ shape: box(104, 2, turns * 90) }), { x, y }));
  const bodies = range(20).map((index) => {
    const shape = index % 2 ? circle(random.between(1, 6)) : box(random.between(1, 12), 3, random.between(0, 180));
    const motion = { x: 10 + index % 5 * 20, y: 10 + Math.floor(index / 5) * 20, vx: random.between(-300, 300) };
    return world.place(world.create({ shape, mass: random.between(1, 5), restitution: index % 3 ? 1 : 0.3 }), motion);
  });
  const energy = () => sum(bodies.map((body) => (body.kineticEnergy - 50 * body.y) / body.inverseMass));
  const first = energy();
  for (let step = 0; step < 800; step++) {
    world.step();
    assert.ok(energy() <= first, `energy at step ${step}`);
    for (const body of bodies) {
      for (const other of [...walls, ...bodies]) assert.ok(body === other || gapBetween(body, other).distance >= 0);
    }
  }
});
