import assert from "node:assert/strict";
import { arctangent, cosine, sine } from "../../src/base/trigonometry.ts";

const RADIANS = Math.PI / 180;

Deno.test("sine, cosine and arctangent are right to the last digits, all the way round", () => {
  for (let degrees = -400; degrees <= 400; degrees += 0.37) {
    const [y, x] = [Math.sin(degrees * RADIANS), Math.cos(degrees * RADIANS)];
    assert.ok(Math.abs(sine(degrees) - y) < 2e-15, `sine of ${degrees}`);
    assert.ok(Math.abs(cosine(degrees) - x) < 2e-15, `cosine of ${degrees}`);
    assert.ok(Math.abs(arctangent(7 * y, 7 * x) - Math.atan2(y, x) / RADIANS) < 1e-13, `direction of ${degrees}`);
  }
});

Deno.test("right angles are exact, and a mirrored angle gives the very same numbers", () => {
  assert.deepEqual([-90, 0, 90, 180, 270, 360].map(sine), [-1, 0, 1, 0, -1, 0]);
  assert.deepEqual([-90, 0, 90, 180, 270, 360].map(cosine), [0, 1, 0, -1, 0, 1]);
  assert.deepEqual([[0, 0], [0, 2], [2, 0], [0, -2], [-2, 0]].map(([y, x]) => arctangent(y, x)), [0, 0, 90, 180, -90]);
  assert.deepEqual([sine(-43.7), cosine(-43.7)], [-sine(43.7), cosine(43.7)]);
});
