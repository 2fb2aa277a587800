// Style shots, the purple peg, the coin, fever and the goals.
import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { Flight } from "../../../src/games/peggle/rules/flight.ts";
import { isClassic } from "../../../src/games/peggle/rules/level.ts";
import { endingOf } from "../../../src/games/peggle/text/result.ts";
import { FAR_ORANGE, levelOf, ofType, savedState, shoot, stateOf, step, stepUntil } from "./helpers.ts";

const stylesOf = (...lines: string[]) =>
  ofType(shoot(savedState(FAR_ORANGE, ...lines)), "style").map(({ style }) => style).join();

Deno.test("off the wall needs a fifth of the board from a side to an orange peg, with no piece between", () => {
  const from = (x: number, colour = "orange") =>
    stylesOf(`peg ${colour} 61 40`, `ball 60 35 side ${x} 40`, "shot pegs 1");
  assert.deepEqual([from(37), from(37.01), from(2, "blue")], ["wall", "", ""]);
  assert.equal(stylesOf("peg orange 30 32", "ball 3 30 -150 0"), "wall");
  assert.equal(stylesOf("peg orange 60 25", "block 60 40 9 2", "ball 60 37 0 90 side 2 40"), "");
});

Deno.test("a ball slides along a curve of bricks, lights them all, and earns one slide", () => {
  const state = savedState(FAR_ORANGE, "ring 12 bricks 60 40 30 from 270 to 120", "ball 33.1 38 0 70", "bucket 540");
  const events = stepUntil(state, () => state.shot?.score.pegs === 12);
  assert.deepEqual(ofType(events, "scored").map(({ piece }) => piece), range(12).map((brick) => brick + 1));
  assert.deepEqual(ofType(events, "style").map(({ style, points }) => [style, points]), [["slide", 7500]]);
});

Deno.test("a slide is six bricks, each within 30 steps of the last, and a peg breaks it", () => {
  const { level: { pieces: [brick, peg] }, playfield: { ball } } = savedState("brick blue 9 9 4 2", "peg blue 40 40");
  const styles = (gap: number, pieces: typeof brick[]) => {
    const flight = new Flight(ball);
    return pieces.flatMap((piece, at) => flight.light(piece, piece, 100 + gap * at, 120).map(() => at));
  };
  const six = Array(6).fill(brick);
  assert.deepEqual([styles(30, six), styles(31, six), styles(1, six.with(2, peg).concat(six))], [[5], [], [8]]);
});

Deno.test("a rim shot ends in the bucket or on a peg, and the bucket's side is no rim", () => {
  assert.equal(stylesOf("bucket 270", "ball 53.2 82 0 40"), "rim");
  assert.equal(stylesOf("peg blue 61 40", "ball 60 35 rim", "shot pegs 1"), "rim");
  assert.deepEqual(ofType(shoot(savedState(FAR_ORANGE, "bucket 270", "ball 47 87.5 90 0")), "bounced"), []);
});

Deno.test("a streak is the sixth orange peg of a shot, and a pocket is a catch after just one peg", () => {
  const streaks = [4, 5, 6].map((count) => stylesOf("peg orange 61 40", "ball 60 35", `shot oranges ${count} pegs 9`));
  assert.deepEqual(streaks, ["", "streak", ""]);
  assert.deepEqual([0, 1, 2].map((pegs) => stylesOf("ball 10 89 0 50", `shot pegs ${pegs}`)), ["", "pocket", ""]);
});

Deno.test("a level is classic until it has a brick, a wall, a bend, a group or a term", () => {
  assert.ok(isClassic(levelOf("peg grey 9 9", "block 50 50 9 2 10", "row 3 pegs 20 70 60 70", "sky 000000 111111")));
  const depth = [
    "brick blue 9 9 4 2",
    "wall 9 9 4 2",
    "block 9 9 4 2 bend 9",
    "group g turns 9 9 9",
    "deal",
    "balls 10",
  ];
  for (const line of [...depth, "power zen", "goal orange", "expert 9"]) assert.ok(!isClassic(levelOf(line)), line);
});

Deno.test("the purple peg is a blue one that stands, moves with each shot, and is on no classic level", () => {
  const pegs = ["peg blue 5 9", "peg blue 12 9", "peg green 19 9", FAR_ORANGE];
  const state = stateOf(["balls 9", ...pegs]);
  const places = range(4).map(() => (shoot(state, 0), state.playfield.purple)).join("");
  assert.match(places, /^(0101|1010)$/);
  assert.deepEqual([stateOf(pegs), stateOf(["balls 9", ...pegs.slice(1)])].map(({ playfield }) => playfield.purple), [
    undefined,
    0,
  ]);
});

Deno.test("the purple peg is worth 500, times the multiplier", () => {
  const state = savedState("peg blue 61 40", FAR_ORANGE, "purple 61 40", "ball 60 35");
  assert.deepEqual(ofType(shoot(state), "scored").map(({ points }) => points), [5000]);
});

Deno.test("a coin decides on the ball of a total miss, but not after a peg or a catch, or on a classic level", () => {
  const tosses = range(40).map((seed) => {
    const state = savedState(
      FAR_ORANGE,
      "expert 9",
      "ball 60 89 0 50",
      `random ${Random.fromSeed(seed).state.join(" ")}`,
    );
    const [{ isWon }] = ofType(shoot(state), "coin tossed");
    assert.equal(state.player.balls, isWon ? 11 : 10);
    return isWon;
  });
  assert.ok(Math.abs(tosses.filter(Boolean).length - 20) < 8);
  for (const lines of [["ball 60 89"], ["expert 9", "ball 60 89", "shot pegs 1"], ["expert 9", "ball 10 89 0 50"]]) {
    assert.deepEqual(ofType(shoot(savedState(FAR_ORANGE, ...lines)), "coin tossed"), []);
  }
});

Deno.test("the last orange peg turns the floor into five bins, with no bucket", () => {
  const state = savedState("peg orange 61 40", "ball 60 35");
  const { floor } = state.playfield;
  assert.deepEqual([floor.dividers, floor.bucket?.left], [[], 0]);
  assert.equal(ofType(stepUntil(state, () => state.shot?.score.pegs), "fever").length, 1);
  assert.deepEqual([floor.dividers.map(({ from }) => from.x), floor.bucket], [[24, 48, 72, 96], undefined]);
  assert.equal(ofType(shoot(state), "fever").length, 0);
  assert.deepEqual(savedState("size 30 90", "ball 9 9").playfield.floor.dividers, []);
});

Deno.test("each ball scores its bin, a divider turns it aside, and none is given back", () => {
  const binned = (...balls: string[]) =>
    ofType(shoot(savedState(...balls)), "binned").map(({ points }) => points / 1000);
  assert.deepEqual(binned(...[10, 30, 60, 90, 110].map((x) => `ball ${x} ${80 - x / 10}`)), [10, 50, 100, 50, 10]);
  assert.deepEqual(binned("ball 44 88 60 0"), [50]);
  assert.deepEqual(ofType(shoot(savedState("ball 10 89")), "caught"), []);
});

Deno.test("the tally adds the bins, the spare balls and a bonus if no peg is left", () => {
  const end = (...lines: string[]) => {
    const state = savedState("player A balls 3 score 7", "ball 60 80", "peg grey 9 9", "block 99 9 4 2", ...lines);
    return [ofType(shoot(state), "tally")[0].tally, state.player.score];
  };
  assert.deepEqual(end(), [{ bins: 100_000, spareBalls: 30_000, allClear: 50_000 }, 180_007]);
  assert.deepEqual(end("brick blue 30 9 4 2"), [{ bins: 100_000, spareBalls: 30_000, allClear: 0 }, 130_007]);
});

Deno.test("each goal is met at just its amount, and then brings the fever", () => {
  const isMet = (goal: string, ...lines: string[]) => {
    const state = savedState("peg orange 61 40", "peg blue 9 9", `goal ${goal}`, "ball 60 35", "bucket 540", ...lines);
    const fevers = ofType(shoot(state), "fever").length;
    assert.equal(fevers, Number(state.phase === "cleared"));
    return fevers === 1;
  };
  assert.deepEqual([isMet("orange"), isMet("all"), isMet("all", "gone 9 9")], [true, false, true]);
  assert.deepEqual([1005, 1006].map((score) => isMet(`score ${score}`, "player A score 5")), [true, false]);
  assert.deepEqual([2, 3].map((count) => isMet(`styles ${count}`, "player A styles 1", "shot last 2 2")), [
    true,
    false,
  ]);
  assert.deepEqual([isMet("chain 2", "shot pegs 1"), isMet("chain 2")], [true, false]);
});

Deno.test("a goal that no peg is left for is lost, and a duel has only the usual one", () => {
  const state = savedState("peg orange 61 40", "goal score 9000", "ball 60 35", "bucket 540");
  shoot(state);
  assert.deepEqual([state.phase, endingOf(state)], ["out of balls", "Out of pegs, with 8,000 points to go."]);
  const duel = savedState("peg blue 9 9", "goal all", "player A", "player B", "power zen");
  step(duel);
  assert.equal(duel.phase, "cleared");
});

Deno.test("no coin is tossed after one peg and one catch", () => {
  const state = savedState(FAR_ORANGE, "expert 9", "ball 10 88 0 50", "shot pegs 1 points 10");
  const events = shoot(state);
  assert.deepEqual([ofType(events, "caught").length, ofType(events, "coin tossed")], [1, []]);
});

Deno.test("the last blue peg stays purple", () => {
  const state = savedState(FAR_ORANGE, "expert 9", "peg blue 9 9", "purple 9 9");
  state.movePurple();
  assert.equal(state.playfield.purple, 1);
});

Deno.test("with no blue peg left none is purple, and the generator is not used", () => {
  const state = savedState(FAR_ORANGE, "expert 9");
  const twin = state.random.clone();
  state.movePurple();
  assert.deepEqual([state.playfield.purple, state.random.fraction()], [undefined, twin.fraction()]);
});
