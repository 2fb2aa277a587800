import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { Particles, sparkAt } from "../../src/ui/pixels/particles.ts";

Deno.test("a particle waits for its delay, ages and goes; those beyond the limit are dropped", () => {
  const particles = new Particles<number[]>(2);
  for (const delay of [0, 1, 0]) particles.add(2, (ages, age) => ages.push(age + 0), delay);
  const frames = range(4).map(() => {
    const ages: number[] = [];
    particles.draw(ages);
    particles.tick(1);
    return ages;
  });
  assert.deepEqual(frames, [[0], [0.5, 0], [0.5], []]);
  assert.ok(particles.isIdle);
});

Deno.test("sparks begin at their centre, and end on all sides of it within their reach", () => {
  const burst = { x: 5, y: 9, count: 12, reach: 4, fall: 3 };
  assert.deepEqual(sparkAt(burst, 3, 0), { x: 5, y: 9 });
  const ends = range(12).map((spark) => sparkAt(burst, spark, 1));
  assert.ok(ends.every(({ x, y }) => Math.hypot(x - 5, y - 12) > 2 && Math.hypot(x - 5, y - 12) <= 4));
  assert.equal(new Set(ends.map(({ x, y }) => `${x < 5} ${y < 12}`)).size, 4);
});
