import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { angleToward, BUCKET_PERIOD, bucketAt } from "../../../src/games/peggle/rules/fixtures.ts";
import { multiplierFor } from "../../../src/games/peggle/rules/scoring.ts";
import { PeggleState, playersFor } from "../../../src/games/peggle/rules/state.ts";
import {
  act,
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
} from "./helpers.ts";

const SIZE = { width: 120, height: 90 };

Deno.test("a game begins with 10 balls, the cannon straight down, no peg lit and no ball in play", () => {
  const state = new PeggleState(levelOf("peg orange 60 40"), playersFor("solo"), Random.fromSeed(1));
  assert.deepEqual([state.player.balls, state.angle, statusesOf(state), state.shot], [10, 0, "standing", undefined]);
  fire(state);
  assert.deepEqual([state.player.balls, state.shot], [10, undefined], "nothing is fired before a power is chosen");
  act(state, { type: "power", power: "spooky" });
  act(state, { type: "power", power: "explosion" });
  assert.equal(state.power, "spooky");
});

Deno.test("the cannon turns at most 90 degrees, and toward the nearer side for a place above it", () => {
  const angles = [[60, 50], [90, 34], [30, 34], [61, 0], [2, 1]].map(([x, y]) => angleToward(SIZE, { x, y }));
  assert.deepEqual(angles, [0, 45, -45, 90, -90]);
});

Deno.test("a shot takes one ball, and no second one is possible until it has left", () => {
  const state = stateOf([FAR_ORANGE]);
  fire(state);
  step(state);
  fire(state);
  assert.equal(state.player.balls, 9);
  stepUntil(state, () => !state.shot);
  fire(state);
  assert.equal(state.player.balls, 8);
});

Deno.test("the bucket starts at the left, moves right at one speed, and turns round at the walls", () => {
  const places = range(BUCKET_PERIOD + 1).map((clock) => bucketAt(SIZE, clock));
  assert.deepEqual([places[0].left, places[BUCKET_PERIOD / 2].right, places[BUCKET_PERIOD].left], [0, 120, 0]);
  const moves = places.slice(1).map(({ left }, index) => (left - places[index].left).toFixed(6));
  assert.deepEqual([...new Set(moves)], ["0.185185", "-0.185185"]);
});

Deno.test("a ball that lands in the bucket is given back, unless it is spooky at that moment", () => {
  const ballsAfter = (...lines: string[]) => {
    const state = savedState(FAR_ORANGE, "player You balls 4", "power spooky", ...lines);
    shoot(state);
    return state.player.balls;
  };
  assert.equal(ballsAfter("ball 10 89 0 50"), 5);
  assert.equal(ballsAfter("ball 30 89 0 50"), 4);
  assert.equal(ballsAfter("ball 10 89 0 50", "shot returns 1"), 4);
});

Deno.test("a game is lost only with no ball left and none in play, and the last ball can still win it", () => {
  for (const [angle, ending] of [[60, "out of balls"], [0, "cleared"]] as const) {
    const state = savedState("peg orange 61 20", "player You balls 1", "power spooky", `angle ${angle}`, "bucket 0");
    fire(state);
    assert.deepEqual([state.player.balls, state.phase], [0, "flying"]);
    stepUntil(state, () => state.phase !== "flying");
    assert.equal(state.phase, ending);
  }
});

Deno.test("pegs count 2, 3, 5 and 10 times once 15, 10, 6 and 3 orange pegs are left", () => {
  assert.deepEqual([16, 15, 11, 10, 7, 6, 4, 3, 0].map(multiplierFor), [1, 2, 2, 3, 3, 5, 5, 10, 10]);
});

Deno.test("a shot scores the sum of its pegs times their number", () => {
  const others = range(3).map((index) => `peg orange ${4 + index * 5} 4`);
  const state = stateOf(["peg green 60 40", "peg orange 66 40", "peg blue 54 40", ...others], "explosion");
  assert.deepEqual(ofType(shoot(state, 0), "scored").map(({ points }) => points), [50, 500, 100]);
  assert.equal(state.player.score, 650 * 3);
});

Deno.test("a free ball comes at 25,000, 75,000 and 125,000 in one shot", () => {
  const freeBalls = (points: number) => {
    const state = savedState("peg blue 61 40", FAR_ORANGE, "ball 60 30", `shot pegs 1 points ${points - 100}`);
    return ofType(shoot(state), "free ball").length;
  };
  assert.deepEqual([12_499, 12_500, 37_500, 62_500].map(freeBalls), [0, 1, 1, 2]);
});

Deno.test("a long shot and the spare balls earn a bonus", () => {
  const scoreAfter = (last: string) => {
    const state = savedState("peg orange 61 40", "player You balls 2", "ball 60 30", `shot last ${last}`, "bucket 300");
    const [{ tally }] = ofType(shoot(state), "tally");
    return state.player.score - 20_000 - tally.bins - tally.allClear;
  };
  assert.deepEqual([scoreAfter("50 30"), scoreAfter("10 30")], [1000, 6000]);
});

Deno.test("in a duel the turn passes shot by shot, and stays with the only player who has balls", () => {
  const state = savedState(FAR_ORANGE, "peg blue 61 40", "player A balls 3", "player B balls 1", "power spooky");
  const shooters = range(4).map(() => {
    const { name } = state.player;
    state.playfield.floor.bucketStep = 0;
    shoot(state, 0);
    return name;
  });
  assert.deepEqual(shooters, ["A", "B", "A", "A"]);
  assert.deepEqual([state.phase, ...state.players.map(({ score }) => score)], ["out of balls", 100, 0]);
});
