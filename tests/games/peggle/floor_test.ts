// The bucket, the bins and the flippers, at their very edges.
import assert from "node:assert/strict";
import { FAR_ORANGE, ofType, savedState, step, stepUntil } from "./helpers.ts";

const floorOf = (...lines: string[]) => savedState(FAR_ORANGE, ...lines).playfield.floor;
const feverFloor = (...lines: string[]) => savedState("shots 1", ...lines).playfield.floor;
const FLIPPERS = "player A flippers 1";

Deno.test("a ball is below the rim once its middle is past the round top of the bucket's wall", () => {
  assert.deepEqual([86.5, 86.51].map((y) => floorOf().isBelowRim({ x: 0, y })), [false, true]);
});

Deno.test("the bucket keeps its place in its round trip whatever the game's step", () => {
  const floor = floorOf("step 1000", "bucket 270");
  assert.deepEqual([floor.bucketStep, floor.bucket], [270, { left: 50, right: 70, top: 86 }]);
});

Deno.test("a ball that falls on either wall of the bucket bounces off its top, wherever the bucket has got to", () => {
  for (const [player, x] of [["", 50.5], ["", 69.5], ["pyramid", 40.5], ["pyramid", 79.5]] as const) {
    const state = savedState(FAR_ORANGE, "step 77", "bucket 269", `ball ${x} 84.4 0 30`, `shot ${player}`);
    const bounces = ofType(step(state), "bounced").map(({ off, y }) => [off, y.toFixed(1)]);
    assert.deepEqual([bounces, state.playfield.ball.vy < -15], [[["rim", "84.4"]], true], `${x}`);
  }
});

Deno.test("a fever has four dividers, unless a ball would not fit between them, and five bins", () => {
  const floor = feverFloor();
  assert.deepEqual(floor.dividers[0], { from: { x: 24, y: 87.2 }, to: { x: 24, y: 90 }, radius: 1.2 });
  assert.deepEqual(floor.dividers.map(({ from }) => from.x), [24, 48, 72, 96]);
  assert.deepEqual([40.4, 40.6].map((width) => feverFloor(`size ${width} 90`).dividers.length), [0, 4]);
  assert.deepEqual([-1, 23.9, 24, 119, 120].map((x) => floor.binAt(x)), [0, 0, 1, 4, 4]);
});

Deno.test("a flipper is 26 long, but at most 22% of the width and a third of the height, and clears the bucket", () => {
  for (const [size, length] of [["200 90", 26], ["100 90", 22], ["200 60", 20]] as const) {
    const { flippers: [{ from, to }], bucket } = floorOf(`size ${size}`, FLIPPERS);
    assert.equal(Math.hypot(to.x - from.x, to.y - from.y).toFixed(6), length.toFixed(6), size);
    assert.equal(((bucket?.top ?? 0) - to.y).toFixed(6), "4.500000", size);
  }
});

Deno.test("a ball is on a flipper over its outer half, and up to 5.5 units above its middle line", () => {
  const floor = floorOf(FLIPPERS);
  const places = [[0.51, 0.1], [0.99, 5.4], [0.49, 3], [1.01, 3], [0.7, -0.1], [0.7, 5.6]];
  for (const { from, to } of floor.flippers) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const isOn = ([share, above]: number[]) =>
      floor.isOnFlipper({
        x: from.x + share * across + Math.sign(across) * above * down / 26,
        y: from.y + share * down - above * Math.abs(across) / 26,
      });
    assert.deepEqual(places.map(isOn), [true, true, false, false, false, false]);
  }
});

Deno.test("no flip is due without flippers, during a flip, or from a shot's 50th second", () => {
  const isDue = (...lines: string[]) => savedState(FAR_ORANGE, "ball 18 75", ...lines).shot?.isFlipDue;
  assert.deepEqual([isDue("shot flippers steps 5999"), isDue("shot flippers steps 6000")], [true, false]);
  assert.deepEqual([isDue("shot flippers", "flipped 36"), isDue("shot flippers", "flipped 35")], [true, false]);
  assert.equal(floorOf().isOnFlipper({ x: 18, y: 75 }), false);
});

Deno.test("both flippers turn a ball back alike, at rest and at the top of a flip", () => {
  for (const [age, y] of [[36, 74], [12, 58]]) {
    const [left, right] = [20, 100].map((x) => {
      const state = savedState(FAR_ORANGE, `ball ${x} ${y} 0 40`, "shot flippers", `flipped ${age}`);
      const [bounce] = ofType(stepUntil(state, () => state.playfield.ball.hasCollided), "bounced");
      return [bounce.off, Math.abs(bounce.x - 60).toFixed(4), bounce.y.toFixed(4)];
    });
    assert.deepEqual([left, left[0], Number(left[2]) < y + 5], [right, "flipper", true]);
  }
});

Deno.test("a touch of a side is a bounce only at 10 units a second or more, and the top is no side", () => {
  const bounces = (ball: string) => ofType(step(savedState(FAR_ORANGE, ball)), "bounced").map(({ off }) => off);
  assert.deepEqual(["ball 1.51 40 -13 0", "ball 1.51 40 -12 0", "ball 60 1.6 0 -50"].map(bounces), [["side"], [], []]);
});

Deno.test("a board that is won before its first shot has no fever", () => {
  assert.deepEqual([0, 1].map((shots) => savedState(`shots ${shots}`).playfield.floor.fittings.isFever), [false, true]);
});
