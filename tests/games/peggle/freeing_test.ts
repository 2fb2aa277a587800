// Balls that are stuck or squeezed, and the bucket's walls.
import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { canDropOut, holdersOf } from "../../../src/games/peggle/rules/freeing.ts";
import { StuckDetector } from "../../../src/games/peggle/rules/stuck_detector.ts";
import {
  FAR_ORANGE,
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

const removedIn = (...lines: string[]) =>
  ofType(shoot(savedState(...lines, FAR_ORANGE)), "removed").map(({ piece }) => piece);

Deno.test("a ball bounces off the bucket's side, from without and from within", () => {
  for (
    const [ball, way, caught] of [["ball 74 87 -80 0", 1, 0], ["ball 55 87 -30 0", 1, 1], [
      "ball 45 87 80 0",
      -1,
      0,
    ]] as const
  ) {
    const state = savedState(FAR_ORANGE, "bucket 270", ball);
    assert.deepEqual([ofType(shoot(state), "caught").length, Math.sign(state.playfield.ball.vx)], [caught, way], ball);
  }
});

Deno.test("the bucket of the narrowest board still takes a ball", () => {
  assert.equal(ofType(shoot(savedState("size 10 10", FAR_ORANGE, "ball 3 8 0 20")), "caught").length, 1);
});

Deno.test("a ball that is dropped on the very middle of pegs rolls off", () => {
  const { path, removed } = traceOn(levelOf("peg blue 60 30", "peg blue 60 55 4", FAR_ORANGE), 0);
  assert.deepEqual([removed, path.length < 6 * 120], [[], true]);
});

Deno.test("a ball that is wedged between a ramp and a lit peg takes the peg, and the ramp stays", () => {
  assert.deepEqual(removedIn("block 40 60 40 2 20", "peg blue 50 59.5", "ball 42 57"), [1]);
});

Deno.test("a block goes only when no lit peg is near, and a grey peg before it", () => {
  assert.deepEqual(removedIn("block 60 60 20 2", "peg blue 64.5 56", "lit 64.5 56", "ball 60 57"), [1, 0]);
  assert.deepEqual(removedIn("block 60 60 20 2", "peg blue 67 56", "lit 67 56", "ball 60 57"), [0]);
  assert.deepEqual(
    removedIn("block 60 60 20 2", "peg grey 63.5 57.5 1.5", "moved 63.5 57.5 63.1 57.5", "ball 60 57.4"),
    [1, 0],
  );
});

Deno.test("lit pegs go after 5 seconds of roaming or 1.2 of rest, blocks after 7 or 2.4, and the ball after 10 or 3.6", () => {
  const detector = (since: Partial<StuckDetector>) =>
    Object.assign(new StuckDetector(), { nearSince: 1300, progressAt: 1300 }, since);
  assert.deepEqual([600, 601, 840, 841].map((age) => detector({ progressAt: 1300 - age }).waitsOver(1300)), [
    0,
    1,
    1,
    2,
  ]);
  assert.deepEqual([1200, 1201].map((age) => detector({ progressAt: 1300 - age }).isHopeless(1300)), [false, true]);
  assert.deepEqual([432, 433].map((age) => detector({ nearSince: 1300 - age }).isHopeless(1300)), [false, true]);
  assert.deepEqual([288, 289].map((age) => detector({ nearSince: 1300 - age }).waitsOver(1300)), [1, 2]);
});

Deno.test("no explosion and no stuck ball removes a wall; the ball is lost, even above the bucket", () => {
  const state = savedState("wall 60 60 120 2", "peg green 60 54", FAR_ORANGE, "ball 60 49", "player A balls 2");
  const events = shoot(state);
  assert.deepEqual([statusesOf(state), ofType(events, "stuck").map(({ isLost }) => isLost)], [
    "standing gone standing",
    [true],
  ]);
  assert.deepEqual([state.player.balls, ofType(events, "caught")], [2, []]);
});

Deno.test("in its 59th second a shot ends, wherever the ball is", () => {
  const states = [7078, 7079].map((steps) => savedState(FAR_ORANGE, "ball 60 20", `shot steps ${steps}`));
  assert.deepEqual(states.map((state) => (step(state), state.phase)), ["flying", "aiming"]);
});

/** A press comes down to within half a unit of a floor, on which a ball lies. */
const pressed = (press: string, floor: string) =>
  savedState(`${press} 60 54 30 2 in g`, `${floor} 60 60 30 2`, "group g slides 1 0 3.5", FAR_ORANGE, "ball 60 57.5");

Deno.test("a squeezed ball breaks a brick before a block, and a block before a wall", () => {
  const cases = [["brick blue", "block", "gone standing"], ["block", "brick blue", "standing gone"], [
    "wall",
    "block",
    "standing gone",
  ]];
  for (const [press, floor, statuses] of cases) {
    const state = pressed(press, floor);
    stepUntil(state, () => state.steps === 60);
    assert.equal(statusesOf(state), `${statuses} standing`, press);
  }
});

Deno.test("a ball that is squeezed between walls comes back in at the top", () => {
  const state = pressed("wall", "wall");
  assert.equal(ofType(stepUntil(state, () => state.playfield.ball.y < 50), "freed").length, 1);
  assert.deepEqual([state.playfield.ball.x, state.playfield.ball.y, state.steps < 60], [60, 1.5, true]);
});

Deno.test("a ball between the bucket and the side drops out, but not through a piece", () => {
  const events = (...lines: string[]) => shoot(savedState(FAR_ORANGE, "bucket 1063", "ball 1.6 87.4", ...lines));
  assert.deepEqual(events().map(({ type }) => type), ["shot ended"]);
  assert.equal(ofType(events("wall 4 89.5 8 1"), "freed").length > 0, true);
});

Deno.test("a spooky ball that would come back inside a wall comes out beside it", () => {
  const state = savedState("wall 20 1.5 20 3", FAR_ORANGE, "ball 20 91 0 10", "shot returns 1");
  step(state);
  assert.ok(state.playfield.ball.y >= 4.5 || state.playfield.ball.x === 60);
});

Deno.test("coming back in at the top is no long shot", () => {
  const state = savedState(
    "peg orange 31 12",
    FAR_ORANGE,
    "ball 30 89 0 20",
    "shot returns 1 pegs 1 last 30 80",
    "bucket 540",
  );
  assert.deepEqual(ofType(stepUntil(state, () => state.shot?.score.pegs === 2), "style"), []);
});

Deno.test("a group pushes a grey peg with no ball in play, and breaks one that it crushes", () => {
  const level = ["group g slides 4 30 0", "wall 60 40 2 20 in g", FAR_ORANGE, "peg grey 70 40"];
  const [pushed, crushed] = [level, [...level, "wall 93 40 2 20"]].map((lines) => stateOf(lines));
  for (const _ of range(240)) step(pushed), step(crushed);
  assert.ok(pushed.playfield.pieceAt(2).x > 93);
  assert.deepEqual([pushed.playfield.statusOf(2), crushed.playfield.statusOf(2)], ["standing", "gone"]);
});

Deno.test("a ball that a flipper has thrown up is not stuck for being higher than before", () => {
  const removed = (shot: string) =>
    removedIn("peg blue 61 40", "lit 61 40", "ball 60 30", shot, "watch 60 30 900 80 100");
  assert.deepEqual([removed("shot steps 900"), removed("shot steps 900 flippers")], [[0], []]);
});

Deno.test("a ball that turns round on a gentle ramp does not break it", () => {
  assert.deepEqual(removedIn("block 60 60 40 2 4", "ball 64 57.7 -6 -0.4"), []);
});

Deno.test("a ball has been thrown once it is more than its width above the lowest that it was", () => {
  const after = (y: number) => {
    const detector = Object.assign(new StuckDetector(), { depth: 50 });
    detector.followUp({ x: 0, y }, 7);
    return [detector.depth, detector.progressAt];
  };
  assert.deepEqual([47, 46].map(after), [[50, 0], [49, 7]]);
});

Deno.test("a ball is held by what it touched itself in the last step, and not by what another ball did", () => {
  const { playfield } = savedState("block 30 60 9 2", "block 90 60 9 2", "ball 30 57.4 0 400", "ball 90 57.4 0 400");
  playfield.step(() => {});
  assert.deepEqual(playfield.balls.map((ball) => holdersOf(playfield, ball, 2)), [[0], [1]]);
  assert.deepEqual(holdersOf(playfield, playfield.ball, 1), []);
  playfield.setStatus(0, "gone");
  assert.deepEqual(holdersOf(playfield, playfield.ball, 2), []);
});

Deno.test("a ball on a wall is lost after 3.6 seconds, and one on a block is not lost however long it has lain", () => {
  const stuck = (floor: string, since: number) => {
    const lines = [`${floor} 60 60 20 2`, "ball 60 57.499", "shot steps 999", `watch 60 57.5 ${since} 57.5 999`];
    return ofType(step(savedState(FAR_ORANGE, ...lines)), "stuck").map(({ isLost }) => isLost);
  };
  assert.deepEqual([stuck("wall", 568), stuck("wall", 567), stuck("block", 0)], [[], [true], [false]]);
});

Deno.test("in its 59th second a ball is taken out, and a wall under it stays", () => {
  const state = savedState(
    FAR_ORANGE,
    "wall 60 60 20 2",
    "peg blue 60 52.3",
    "lit 60 52.3",
    "ball 60 57.499",
    "shot steps 7079",
    "watch 60 57.5 0 57.5 0",
  );
  const events = step(state);
  assert.deepEqual([ofType(events, "stuck").map(({ isLost }) => isLost), ofType(events, "removed")], [[true], []]);
});

Deno.test("a ball can drop out only from beside the bucket, and only what is under it hinders that", () => {
  const can = (line: string) => {
    const state = savedState(line, "bucket 1063", "ball 1.6 87.4");
    const { playfield, playfield: { ball } } = state;
    stepUntil(state, () => playfield.touches.some(({ other }) => playfield.floor.partOf(other)));
    const holders = playfield.touches.map(({ other }) => other).filter((body) => playfield.floor.partOf(body));
    playfield.place(ball, { x: 60, y: 70, vx: 0, vy: 0 });
    return [canDropOut(playfield, ball, holders), canDropOut(playfield, ball, playfield.bodies)];
  };
  assert.deepEqual(["peg orange 60 66", "peg orange 60 85"].map(can), [[true, false], [false, false]]);
});

Deno.test("a squeezed ball stays where it is once what pressed it has broken", () => {
  const state = pressed("block", "wall");
  assert.deepEqual(ofType(stepUntil(state, () => state.steps === 60), "freed"), []);
  assert.ok(state.playfield.ball.y > 57);
});
