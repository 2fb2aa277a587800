import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { Goals, UNREACHABLE } from "../../../../src/games/builder/rules/goals.ts";
import { FREE, HOLDS_ORE, Occupancy, OCCUPIED, SOLID } from "../../../../src/games/builder/rules/occupancy.ts";
import { GAVE_UP, Pathfinder } from "../../../../src/games/builder/rules/pathfinder.ts";
import { Router } from "../../../../src/games/builder/rules/router.ts";
import { Schedule } from "../../../../src/games/builder/rules/schedule.ts";

/** `#` is solid, `x` is someone standing, `o` is ore, `G` a goal and `S` the walker. */
function field(...rows: string[]) {
  const occupancy = new Occupancy({ width: rows[0].length, height: rows.length }, (x, y) => rows[y][x] !== "#");
  const cellsWith = (letters: RegExp) =>
    rows.flatMap((row, y) => [...row.matchAll(letters)].map(({ index }) => occupancy.cellAt(index, y)));
  for (const cell of cellsWith(/[xGS]/g)) occupancy.mark(cell, OCCUPIED);
  for (const cell of cellsWith(/o/g)) occupancy.mark(cell, HOLDS_ORE);
  const [goals, pathfinder] = [new Goals(occupancy, cellsWith(/G/g)), new Pathfinder(occupancy)];
  const router = new Router(goals, FREE, occupancy, pathfinder);
  return { occupancy, goals, pathfinder, router, start: cellsWith(/S/g)[0] };
}

Deno.test("a solid border goes round the cells, which keep their places, and what is solid stays so", () => {
  const { occupancy } = field("..#", "...");
  assert.equal(occupancy.cells.join(""), "44444" + "40044" + "40004" + "44444");
  assert.deepEqual(occupancy.placeOf(occupancy.cellAt(2, 1)), { x: 2, y: 1 });
  occupancy.mark(occupancy.cellAt(2, 0), FREE);
  assert.equal(occupancy.cells[occupancy.cellAt(2, 0)], SOLID);
});

Deno.test("turns come by their time, and at one time in the order of booking", () => {
  const [random, schedule] = [Random.fromSeed(5), new Schedule<number>()];
  const waiting: { actor: number; time: number }[] = [];
  for (const actor of range(400)) {
    waiting.push({ actor, time: random.integer(0, 20) });
    schedule.book(actor, waiting.at(-1)!.time);
    waiting.sort((a, b) => a.time - b.time);
    assert.deepEqual(schedule.turns.map(({ actor }) => actor), waiting.map(({ actor }) => actor));
    while (waiting.length > 0 && random.chance(actor < 200 ? 0.3 : 0.6)) {
      assert.deepEqual({ time: schedule.nextTime, actor: schedule.takeNext() }, waiting.shift());
    }
  }
  assert.equal(new Schedule().nextTime, Infinity);
});

Deno.test("distances that are mended as goals come and go equal those worked out afresh", () => {
  const random = Random.fromSeed(8);
  const occupancy = new Occupancy({ width: 16, height: 12 }, () => random.chance(0.8));
  const sites = range(9).map(() => occupancy.cellAt(random.integer(0, 15), random.integer(0, 11)));
  const goals = new Goals(occupancy, []);
  for (const _ of range(150)) {
    const site = random.pick(sites);
    if (goals.cells.has(site)) goals.remove(site);
    else goals.add([site]);
    assert.deepEqual(goals.distances, new Goals(occupancy, [...goals.cells]).distances);
  }
});

Deno.test("distances go round what is solid and through whoever stands there", () => {
  const { goals, occupancy } = field("G#.#.", ".x.#.");
  const distances = range(5).map((x) => goals.distances[occupancy.cellAt(x, 0)]);
  assert.deepEqual(distances, [0, UNREACHABLE, 4, UNREACHABLE, UNREACHABLE]);
});

Deno.test("each step begins a shortest path, as a plain search finds it, while goals come and go", () => {
  const random = Random.fromSeed(3);
  const occupancy = new Occupancy({ width: 14, height: 14 }, () => random.chance(0.8));
  const cells = random.shuffled(range(occupancy.cells.length).filter((cell) => occupancy.cells[cell] === FREE));
  const [goals, pathfinder, open] = [new Goals(occupancy, []), new Pathfinder(occupancy), new Set<number>()];
  const plainDistance = (from: number) => {
    const distances = new Map([[from, 0]]);
    for (const [cell, distance] of distances) {
      if (occupancy.steps.some((step) => open.has(cell + step))) return distance;
      for (const next of occupancy.steps.map((step) => cell + step)) {
        if (occupancy.cells[next] === FREE && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
    return Infinity;
  };
  for (const cell of cells.splice(0, 20)) occupancy.cells[cell] = OCCUPIED;
  const sites = cells.splice(0, 5);
  for (let round = 0; round < 60; round++) {
    const site = random.pick(sites);
    if (open.delete(site)) goals.remove(site);
    else goals.add([site]), open.add(site);
    occupancy.cells[site] = open.has(site) ? OCCUPIED : FREE;
    for (const from of cells.filter((cell) => plainDistance(cell) > 0)) {
      const next = pathfinder.nextStep(from, goals, FREE);
      assert.equal(next === undefined ? Infinity : plainDistance(next) + 1, plainDistance(from));
    }
  }
});

Deno.test("in the open a search goes straight there, and it may cost exactly what it is allowed", () => {
  const { pathfinder, goals, start } = field(".......", ".S....G", ".......");
  assert.deepEqual([pathfinder.nextStep(start, goals, FREE, 4), pathfinder.cellsSearched], [start + 1, 4]);
  assert.equal(pathfinder.nextStep(start, goals, FREE, 3), GAVE_UP);
});

Deno.test("a goal behind a wall costs no search, and one behind others costs each open cell once", () => {
  const costs = ["#", "x"].map((bar) => {
    const { pathfinder, goals, start } = field(`S..${bar}G`, `...${bar}.`);
    assert.equal(pathfinder.nextStep(start, goals, FREE), undefined);
    return pathfinder.cellsSearched;
  });
  assert.deepEqual(costs, [0, 6]);
});

Deno.test("ore is a way only for those who eat it", () => {
  const { pathfinder, goals, start } = field("So.G");
  assert.deepEqual([FREE, HOLDS_ORE].map((passes) => pathfinder.nextStep(start, goals, passes)), [
    undefined,
    start + 1,
  ]);
});

Deno.test("a router makes a map once it has spent its allowance, and forgets both after half a second", () => {
  for (const [length, allowance] of [[150, 20_000], [7000, 7002 * 3]]) {
    const { router, start, occupancy } = field(`x.S${".".repeat(length - 4)}G`);
    router.resume(500, { cost: allowance - 1, goal: [], blocked: [] });
    assert.equal(router.nextStep(start, 999), start + 1);
    assert.deepEqual(router.searchesAt(999), { cost: allowance - 1 + length - 4, goal: [], blocked: [] });
    router.resume(500, { cost: allowance, goal: [], blocked: [] });
    assert.equal(router.nextStep(start, 999), start + 1);
    const goal = [occupancy.cellAt(length - 1, 0)];
    assert.deepEqual(router.searchesAt(999), { cost: allowance + 101, goal, blocked: [start] });
    assert.deepEqual(router.searchesAt(1000), { cost: 0, goal: [], blocked: [] });
  }
});

Deno.test("a walker steers by the map as it was made, but never into a cell that is taken now", () => {
  const lane = ".".repeat(120);
  const { router, start, occupancy, goals } = field(`G${lane}S${lane}G`);
  const [west, east] = goals.cells;
  const stepBy = (goal: number[], blocked: number[]) => {
    router.resume(0, { cost: 20_000, goal, blocked });
    assert.deepEqual(router.searchesAt(0), { cost: 20_000, goal, blocked });
    return router.nextStep(start, 0);
  };
  assert.deepEqual([stepBy([west], []), stepBy([west, east], [west + 1])], [start - 1, start + 1]);
  assert.equal(stepBy([west], [west + 5]), undefined);
  occupancy.mark(start - 1, OCCUPIED);
  assert.equal(stepBy([west], [start]), undefined);
});

Deno.test("equal ways are chosen between in a fixed order, which recorded games rely on", () => {
  const { pathfinder, goals, start, occupancy } = field("G...", "....", "..S.", "....");
  assert.equal(pathfinder.nextStep(start, goals, FREE), occupancy.cellAt(2, 1));
  const lane = ".".repeat(120);
  for (const rows of [[`G${lane}S${lane}G`], [...`G${lane}S${lane}G`]]) {
    const { pathfinder, router, goals, start } = field(...rows);
    router.resume(0, { cost: 20_000, goal: [], blocked: [] });
    assert.ok(pathfinder.nextStep(start, goals, FREE)! < start);
    assert.ok(router.nextStep(start, 0)! > start);
  }
});

Deno.test("distances that are mended when a solid cell opens equal those worked out afresh", () => {
  const random = Random.fromSeed(4);
  const occupancy = new Occupancy({ width: 7, height: 7 }, () => random.chance(0.5));
  const sites = [occupancy.cellAt(0, 0), occupancy.cellAt(6, 5)];
  const goals = new Goals(occupancy, sites);
  for (const index of random.shuffled(range(49))) {
    const cell = occupancy.cellAt(index % 7, Math.floor(index / 7));
    occupancy.cells[cell] = FREE;
    goals.open(cell);
    assert.deepEqual(goals.distances, new Goals(occupancy, sites).distances);
  }
});

Deno.test("distances are known 16 steps out, and twice as far with each widening until there is no more", () => {
  const { goals, occupancy } = field(`G${".".repeat(39)}`);
  const known = () => range(40).findLast((x) => goals.distances[occupancy.cellAt(x, 0)] !== UNREACHABLE);
  assert.deepEqual([known(), goals.widen(), known(), goals.widen(), known(), goals.widen()], [
    16,
    true,
    32,
    true,
    39,
    false,
  ]);
});

Deno.test("a shared map leads through free cells, and through ore only for those who eat it", () => {
  const { goals, occupancy, pathfinder, start } = field(`G${".".repeat(60)}o${".".repeat(120)}S`);
  const stepOf = (passes: number) => {
    const router = new Router(goals, passes, occupancy, pathfinder);
    router.resume(0, { cost: 20_000, goal: [], blocked: [] });
    return router.nextStep(start, 0);
  };
  assert.deepEqual([stepOf(HOLDS_ORE), stepOf(FREE)], [start - 1, undefined]);
});
