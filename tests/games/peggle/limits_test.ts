// Each measure and threshold of the rules, at its very edge.
import assert from "node:assert/strict";
import { Random } from "../../../src/base/random.ts";
import { bucketAt, gravityOf, launchSpeedOf, shaken } from "../../../src/games/peggle/rules/fixtures.ts";
import {
  boardCodeOf,
  distanceBetween,
  EMPTY_LEVEL,
  type Piece,
  shapeOf,
} from "../../../src/games/peggle/rules/level.ts";
import { Placement } from "../../../src/games/peggle/rules/placement.ts";
import { Playfield } from "../../../src/games/peggle/rules/playfield.ts";
import { StuckDetector } from "../../../src/games/peggle/rules/stuck_detector.ts";
import { circle } from "../../../src/physics/shape.ts";
import { FAR_ORANGE, levelOf, ofType, savedState, shoot, statusesOf, step, stepUntil } from "./helpers.ts";

const peg = (x: number, y: number): Piece => ({ kind: "blue", x, y, radius: 2 });

Deno.test("gravity grows with a board taller than 90, and the cannon's speed with one wider than 60", () => {
  assert.deepEqual([10, 90, 180].map((height) => gravityOf({ width: 120, height })), [70, 70, 140]);
  const squares = [10, 60, 120].map((width) => Math.round(launchSpeedOf({ width, height: 90 }) ** 2));
  assert.deepEqual(squares, [3150, 3150, 6300]);
});

Deno.test("both rims of the bucket count as inside it", () => {
  assert.deepEqual(bucketAt(EMPTY_LEVEL, 270), { left: 50, right: 70, top: 86 });
  assert.deepEqual(
    [49.99, 50, 70, 70.01].map((x) => savedState(FAR_ORANGE, "bucket 270").playfield.floor.isOverBucket(x)),
    [false, true, true, false],
  );
});

Deno.test("a hand's error is the sum of three draws, times its tremor", () => {
  const [random, twin] = [Random.fromSeed(3), Random.fromSeed(3)];
  assert.equal(shaken(10, 2, random), 10 + 2 * (twin.between(-1, 1) + twin.between(-1, 1) + twin.between(-1, 1)));
});

Deno.test("a board's code, by which stored scores find it, never changes", () => {
  assert.equal(boardCodeOf(levelOf("peg orange 40 30", "block 60 50 12 3 20")), "e5a958d3");
});

Deno.test("distances are straight lines, and a block turned by half a turn more is the very same", () => {
  assert.equal(distanceBetween({ x: 4, y: 6 }, { x: 1, y: 2 }), 5);
  const turned = (angle: number) => shapeOf({ kind: "block", x: 0, y: 0, width: 8, height: 2, angle });
  assert.deepEqual([turned(150), turned(330)], [turned(-30), turned(-30)]);
});

Deno.test("a piece may touch each edge of the board, and not cross it", () => {
  const conflicts = (over: number) =>
    [peg(2 - over, 9), peg(118 + over, 9), peg(9, 2 - over), peg(9, 88 + over)]
      .map((piece) => new Placement(EMPTY_LEVEL).conflict(piece));
  assert.deepEqual(conflicts(0), Array(4).fill(undefined));
  assert.deepEqual(conflicts(1e-6), Array(4).fill("edge"));
});

Deno.test("of several pieces within reach the nearest is meant", () => {
  const pieces = [peg(20, 20), peg(26, 20), peg(20, 26)];
  const placement = new Placement(EMPTY_LEVEL, pieces);
  assert.deepEqual([[22, 21], [24, 21], [21, 24]].map(([x, y]) => placement.pieceNear({ x, y }, 9)), pieces);
});

Deno.test("only pieces are found, never the ball or a wall", () => {
  const { playfield } = savedState("peg blue 4 20", "ball 1.6 40 -50 0");
  assert.deepEqual(playfield.piecesOverlapping(circle(30), { x: 0, y: 30 }), [0]);
  playfield.step(() => {});
  assert.deepEqual([playfield.ball.vx > 0, playfield.pieceOf(playfield.touches[0].other)], [true, undefined]);
});

Deno.test("a grey peg that rolls into the ball touches it", () => {
  const { playfield } = savedState("peg grey 40 40", "moved 40 40 40 40 900 0", "ball 44 40");
  playfield.step(() => {});
  assert.deepEqual(playfield.touches.map(({ other }) => other.id), [0]);
});

Deno.test("a copy of a playfield has its grey pegs' places and speeds, whichever of them differs", () => {
  const copy = new Playfield(levelOf("peg grey 40 40", "peg orange 9 9"));
  for (const motion of ["41 40 0 0", "41 42 0 0", "41 42 5 0", "41 42 0 0"]) {
    copy.copyFrom(savedState("peg grey 40 40", "peg orange 9 9", `moved 40 40 ${motion}`).playfield);
    const [{ x, y, vx, vy }] = copy.bodies;
    assert.equal([x, y, vx, vy].join(" "), motion);
  }
});

Deno.test("a long shot needs exactly a third of the board, and an orange peg at its end", () => {
  const longShots = (colour: string, last: string) =>
    ofType(shoot(savedState(`peg ${colour} 61 40`, FAR_ORANGE, "ball 60 30", `shot last ${last}`)), "style").length;
  assert.deepEqual([longShots("orange", "21 40"), longShots("orange", "21.01 40"), longShots("blue", "2 40")], [
    1,
    0,
    0,
  ]);
});

Deno.test("the last orange peg is announced, and no other peg before or after it", () => {
  const announced = (...lines: string[]) => ofType(shoot(savedState("ball 60 30", ...lines)), "last orange").length;
  const cases = [["peg orange 61 40"], ["peg orange 61 40", FAR_ORANGE], ["peg blue 61 40"]];
  assert.deepEqual(cases.map((lines) => announced(...lines)), [1, 0, 0]);
});

Deno.test("a peg that is lit already, and a block, start no long shot and give no power", () => {
  const state = savedState("peg green 61 40", "lit 61 40", "block 100 80 38 2 -25", "power spooky", "ball 60 30");
  const [{ shot }, flight] = [state, state.shot?.flights[0]];
  assert.ok(ofType(shoot(state), "touched").some(({ piece }) => piece === 0));
  assert.deepEqual([shot?.returns, flight?.lastPeg, shot?.score.pegs], [0, undefined, 0]);
});

Deno.test("an explosion reaches 11 units beyond its peg", () => {
  const state = savedState("peg green 60 40 2", "peg blue 74.9 40 2", "peg blue 44.9 40 2", "ball 60 35");
  stepUntil(state, () => state.shot?.score.pegs);
  assert.equal(statusesOf(state), "gone gone standing");
});

Deno.test("a ball on the bottom line has not yet left", () => {
  // In one step gravity takes a ball with this speed up and down again.
  const states = ["89.99", "90.01"].map((y) => savedState(`ball 40 ${y} 0 -0.2917`));
  assert.deepEqual(states.map((state) => (step(state), state.shot === undefined)), [false, true]);
});

Deno.test("a spooky ball returns until its shot is 50 seconds old, and no faster than from the cannon", () => {
  const spooky = (steps: number, speed = 10) => savedState(`ball 9 91 0 ${speed}`, `shot returns 1 steps ${steps}`);
  assert.deepEqual([5999, 6000].map((steps) => spooky(steps).shot?.isSpooky), [true, false]);
  const speeds = [spooky(9), spooky(9, 500)].map((state) => (step(state), Math.round(state.playfield.ball.vy)));
  assert.deepEqual(speeds, [10, 79]);
});

Deno.test("from its 50th second a ball breaks what lies within two steps of it", () => {
  const after = (steps: number, y: number) => {
    const state = savedState(`block 60 ${y} 20 2`, "ball 60 40 0 120", `shot steps ${steps}`);
    step(state);
    return statusesOf(state);
  };
  assert.deepEqual([after(5998, 44.4), after(5999, 44.4), after(5999, 44.6)], ["standing", "gone", "standing"]);
});

function detectorAt(now: number): StuckDetector {
  const detector = new StuckDetector();
  detector.restart({ x: 10, y: 20 }, now);
  return detector;
}

Deno.test("a ball has moved once it is more than its radius away, and got on once it is that much lower", () => {
  const noticed = (x: number, y: number) => {
    const detector = detectorAt(0);
    detector.follow({ x, y }, 7);
    return [detector.nearSince, detector.progressAt];
  };
  for (const [x, y] of [[11.5, 21.5], [8.5, 18.5]]) assert.deepEqual(noticed(x, y), [0, 0]);
  for (const [x, y] of [[11.6, 20], [8.4, 20], [10, 18.4]]) assert.deepEqual(noticed(x, y), [7, 0]);
  assert.deepEqual(noticed(10, 21.6), [7, 7]);
});

Deno.test("a ball is stuck after 1.2 seconds in one place or 5 without progress, and sooner in an old shot", () => {
  for (const [now, resting, roaming] of [[1000, 144, 600], [1800, 144, 600], [3300, 72, 300], [5000, 14, 60]]) {
    const isStuck = (since: Partial<StuckDetector>) => Object.assign(detectorAt(now), since).waitsOver(now) > 0;
    assert.deepEqual([0, 1].map((more) => isStuck({ nearSince: now - resting - more })), [false, true]);
    assert.deepEqual([0, 1].map((more) => isStuck({ progressAt: now - roaming - more })), [false, true]);
  }
});

Deno.test("a copy of a playfield loses what is gone there, a grey peg that had moved too, and gets it back", () => {
  const lines = ["peg grey 40 40", "peg orange 9 9"];
  const [copy, model] = [new Playfield(levelOf(...lines)), savedState(...lines, "moved 40 40 50 40").playfield];
  const found = () => copy.piecesOverlapping(circle(200), { x: 60, y: 45 });
  for (const piece of [0, 1]) model.setStatus(piece, "gone");
  copy.copyFrom(model);
  assert.deepEqual([found(), copy.orangeLeft], [[], 0]);
  copy.copyFrom(savedState(...lines).playfield);
  assert.deepEqual([found(), copy.orangeLeft], [[0, 1], 1]);
});

Deno.test("two balls may touch one piece in a step, and one ball two", () => {
  const touched = (...lines: string[]) => {
    const { playfield } = savedState("block 60 60 40 2", ...lines);
    playfield.step(() => {});
    return playfield.touches.map(({ other }) => other.id).sort();
  };
  assert.deepEqual(touched("ball 50 57.4 0 50", "ball 70 57.4 0 50"), [0, 0]);
  assert.deepEqual(touched("block 54 54 2 10", "ball 51.4 57.4 50 50"), [0, 1]);
});
