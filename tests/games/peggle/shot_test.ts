import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/powers.ts";
import {
  FAR_ORANGE,
  fire,
  levelOf,
  ofType,
  savedState,
  shoot,
  stateOf,
  statusesOf,
  step,
  stepUntil,
  traceOn,
} from "./helpers.ts";
import { checkShot, randomLevel } from "./random_boards.ts";

Deno.test("the ball falls under gravity and leaves through the bottom", () => {
  const { path } = traceOn(levelOf(), 0);
  const [[, , , , first], [t, x, y, , last]] = [path[0], path[path.length - 1]];
  assert.ok(Math.abs(last - first - 70 * t) < 1e-9);
  assert.equal(x, 60);
  assert.ok(y > 90 && path.slice(0, -1).every(([, , y]) => y <= 90));
});

Deno.test("pegs, blocks and all three walls turn the ball back and slow it, and none of them moves", () => {
  const cases: [string, string, "vx" | "vy"][] = [
    ["peg blue 60 50", "ball 60 46 0 50", "vy"],
    ["block 60 50 20 2", "ball 60 47 0 50", "vy"],
    ["", "ball 60 2 0 -50", "vy"],
    ["", "ball 2 40 -50 0", "vx"],
    ["", "ball 118 40 50 0", "vx"],
  ];
  for (const [piece, ball, axis] of cases) {
    const state = savedState(piece, ball);
    const before = state.playfield.ball[axis];
    stepUntil(state, () => state.playfield.ball[axis] * before < 0);
    assert.ok(Math.abs(state.playfield.ball[axis]) < 0.9 * Math.abs(before), ball);
    for (const { x, y } of state.playfield.bodies) assert.deepEqual([x, y], [60, 50]);
  }
});

Deno.test("a blue or orange peg stays lit while the ball is in play, and goes when it has left", () => {
  for (const colour of ["blue", "orange"]) {
    const state = stateOf([`peg ${colour} 61 40`, FAR_ORANGE]);
    fire(state);
    stepUntil(state, () => statusesOf(state) === "lit standing");
    stepUntil(state, () => statusesOf(state) !== "lit standing");
    assert.equal(state.shot, undefined);
    assert.equal(statusesOf(state), "gone standing");
  }
});

Deno.test("a grey peg is pushed, comes to rest on the board, and neither lights nor lights another", () => {
  const state = savedState("peg grey 40 40", "peg blue 55 40", FAR_ORANGE, "ball 35 40 60 0");
  const [grey] = state.playfield.bodies;
  let farthest = 0;
  stepUntil(state, () => (farthest = Math.max(farthest, grey.x), !state.shot && state.playfield.isAtRest));
  assert.ok(farthest > 50, "it reached the blue peg");
  assert.ok(Math.abs(grey.y - 40) < 5, "it did not fall");
  assert.equal(statusesOf(state), "standing standing standing");
});

Deno.test("a grey peg that is driven down stays above the bottom", () => {
  const state = stateOf(["peg grey 60.5 80", FAR_ORANGE]);
  shoot(state, 0);
  stepUntil(state, () => state.playfield.isAtRest);
  assert.equal(statusesOf(state), "standing standing");
  assert.ok(state.playfield.bodies[0].y <= 90 - 2.2 && state.playfield.bodies[0].x !== 60.5);
});

Deno.test("an explosion removes its peg and all near it at once, and green pegs among them explode in turn", () => {
  const near = ["peg green 60 40", "peg green 70 40", "peg orange 80 40", "block 52 46 4 2", "peg grey 60 50"];
  const state = stateOf([...near, "peg blue 100 40", FAR_ORANGE], "explosion");
  fire(state);
  stepUntil(state, () => state.playfield.statusOf(0) !== "standing");
  assert.equal(statusesOf(state), "gone gone gone gone gone standing standing");
  assert.equal(state.shot?.score.pegs, 3);
});

Deno.test("a spooky ball comes back in at the top, at the same x, once for each green peg", () => {
  const { path, lit } = traceOn(levelOf("peg green 57.2 30", "peg green 60 60 18", FAR_ORANGE), 0);
  const returns = path.flatMap((entry, index) =>
    index > 0 && path[index - 1][2] > 90 ? [[path[index - 1], entry]] : []
  );
  assert.equal(lit.size, 2);
  assert.equal(returns.length, 2);
  for (const [out, back] of returns) assert.deepEqual([back[1], back[2]], [out[1], 1.5]);
});

Deno.test("what a ball rests on is removed after a while, and a thin floor holds it until then", () => {
  const { path, removed } = traceOn(levelOf("block 60 35 3 3", "block 60 70 120 0.5", FAR_ORANGE), 0);
  assert.deepEqual(removed.map(([, x, y]) => [x, y]), [[60, 35], [60, 70]]);
  assert.ok(removed[0][0] > 2);
  assert.ok(path.every(([t, , y]) => t >= removed[1][0] || y <= 70 - 0.25 - 1.5));
  assert.ok(path[path.length - 1][0] < 20);
});

Deno.test("a block that the ball only bounces off stays", () => {
  const state = stateOf(["block 60 50 30 3 20", FAR_ORANGE]);
  assert.deepEqual(ofType(shoot(state, 0), "removed"), []);
  assert.equal(statusesOf(state), "standing standing");
});

Deno.test("a piece over the cannon is broken, so that the ball never starts inside it", () => {
  assert.deepEqual(traceOn(levelOf("block 60 5 20 8"), 10).removed, [[0, 60, 5]]);
});

Deno.test("a shot ends within a minute through hundreds of floors, and with hundreds of green pegs", () => {
  const floors = levelOf("size 120 1000", ...range(300).map((floor) => `block 60 ${20 + floor * 3.2} 120 0.1`));
  const greens = levelOf(...range(160).map((peg) => `peg green ${4 + peg % 16 * 7.4} ${20 + (peg >> 4) * 7} 1.5`));
  for (const level of [floors, greens]) assert.ok(checkShot(level, 33, "spooky") > 40);
});

Deno.test("a mirrored board and angle give the mirrored path exactly, however often the ball bounces", () => {
  const pathOn = (side: 1 | -1, angle: number) => {
    const lines = range(60).map((index) => {
      const [x, y] = [(60 + side * (index % 10 * 10.1 - 47.3)).toFixed(1), 25 + 10 * Math.floor(index / 10)];
      return index % 7 === 0 ? `block ${x} ${y} 5 1 ${90 + side * (index - 85)}` : `peg green ${x} ${y}`;
    });
    const { path } = traceOn(levelOf(FAR_ORANGE, ...side < 0 ? lines.reverse() : lines), side * angle);
    // The bucket is no part of the mirror.
    return path.slice(0, path.findIndex(([, , y]) => y > 84)).map(([, x, y]) => [side < 0 ? 120 - x : x, y]);
  };
  for (const angle of [3, 37.5, 90]) assert.deepEqual(pathOn(-1, angle), pathOn(1, angle));
});

Deno.test("a fast ball does not round a small peg within one step, which would look like passing through it", () => {
  const state = savedState("size 1000 1000", "block 500 500 40 1 45", "peg blue 501.6 495 0.1", "ball 500 491 0 1400");
  step(state);
  const { x, y, vx } = state.playfield.ball;
  assert.ok(vx > 0, "it has bounced");
  assert.ok(500 + (x - 500) * (495 - 491) / (y - 491) < 501.5, `the line to ${x} ${y} passes left of the peg`);
});

Deno.test("on random boards the ball passes through nothing, gains no energy and leaves", () => {
  const random = Random.fromSeed(2);
  for (let board = 0; board < 30; board++) {
    const level = randomLevel(random);
    for (const power of [POWER_WORDS[board % 10], "multiball"] as const) {
      checkShot(level, random.between(-90, 90), power);
    }
  }
});
