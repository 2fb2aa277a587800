import assert from "node:assert/strict";
import { pointsBetween } from "../../src/base/geometry.ts";
import { suggestion } from "../../src/base/near_miss.ts";
import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import { Tally } from "../../src/base/tally.ts";
import { counted, inQuotes, listed, namesTyped } from "../../src/base/words.ts";

const rolls = (random: Random) => range(20).map(() => random.integer(1, 6));

Deno.test("a generator goes on from its saved state", () => {
  const random = Random.fromSeed(5);
  rolls(random);
  assert.deepEqual(rolls(new Random(random.state)), rolls(random));
});

Deno.test("near seeds and near streams give unlike games from the first roll", () => {
  for (const make of [(n: number) => Random.fromSeed(n), (n: number) => Random.fromSeed(1, n)]) {
    const firsts = range(6000).map((n) => make(n).integer(1, 6));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      assert.ok(Math.abs(firsts.filter((first) => first === face).length - 1000) < 120);
    }
  }
});

Deno.test("a near miss gets a suggestion, and a far one none", () => {
  assert.equal(suggestion("backgruond", ["size", "background"]), ' Did you mean "background"?');
  assert.equal(suggestion("lighthouse", ["size", "background"]), "");
});

Deno.test("numbers and lists read as English", () => {
  assert.deepEqual([counted(1, "ball"), counted(1200, "ball")], ["1 ball", "1,200 balls"]);
  assert.deepEqual(namesTyped(" Old Mill,, cave ,"), ["Old Mill", "cave"]);
  assert.equal(listed(["a", "b", "c"], "or"), "a, b or c");
});

Deno.test("a quoted value is short and holds no control character", () => {
  assert.equal(inQuotes("\x1b[2J"), '"\ufffd[2J"');
  assert.equal(inQuotes("x".repeat(1000)).length, 50);
});

Deno.test("a line between two points has no gaps", () => {
  const points = pointsBetween({ x: 9, y: -2 }, { x: 0, y: 3 });
  assert.deepEqual([points[0], points.at(-1)], [{ x: 9, y: -2 }, { x: 0, y: 3 }]);
  points.slice(1).forEach(({ x, y }, i) => assert.equal(Math.max(points[i].x - x, y - points[i].y), 1));
});

Deno.test("a tally gives the mean, the median and the largest", () => {
  const tally = new Tally();
  for (const value of [9, 1, 2, 2, 6]) tally.add(value);
  assert.deepEqual([tally.mean, tally.median, tally.max], [4, 2, 9]);
});
