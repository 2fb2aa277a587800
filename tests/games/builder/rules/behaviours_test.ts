import assert from "node:assert/strict";
import { COLONY_RULES } from "../../../../src/games/builder/rules/actions.ts";
import type { ColonyEvent } from "../../../../src/games/builder/rules/events.ts";
import type { Colony } from "../../../../src/games/builder/rules/state.ts";
import { runUntil } from "../../../../src/games/builder/rules/turns.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { colonyOf, NEVER, placesAt } from "../worlds.ts";

function eventsUntil(colony: Colony, until: number) {
  const events: ColonyEvent[] = [];
  runUntil(colony, until, (event) => events.push(event));
  return events.map(({ time, type, x, y }) => `${time} ${type} ${x},${y}`);
}

Deno.test("each event tells its time and place", () => {
  const miner = colonyOf("size 4 1", "blacksmith b 0 0", "miner m 1 0 1 100", "vein v 3 0 250");
  assert.deepEqual(eventsUntil(miner, 400), ["250 appeared 2,0", "300 mined 2,0", "400 delivered 0,0"]);
  const blob = colonyOf(
    "size 5 1",
    "ore a 0 0 402",
    `ore b 1 0 ${NEVER}`,
    `vein v 2 0 ${NEVER}`,
    "blacksmith b 4 0 1 2000 1 stock 1",
  );
  assert.deepEqual(eventsUntil(blob, 3000), [
    "402 hatched 0,0",
    "503 eaten 1,0",
    "604 destroyed 2,0",
    "2000 reopened 2,0",
  ]);
});

Deno.test("a vein reaches a diamond of cells, and no further than 32", () => {
  const diamond = placesAt(colonyOf("size 9 12", "vein v 4 7 10 2"), 1000, "ore").sort();
  assert.deepEqual(diamond, "2,7 3,6 3,7 3,8 4,5 4,6 4,8 4,9 5,6 5,7 5,8 6,7".split(" "));
  assert.equal(placesAt(colonyOf("size 50 1", "vein v 0 0 10 33"), 1000, "ore").length, 32);
  assert.deepEqual(placesAt(colonyOf("size 3 3", "vein v 1 1 10 0"), 1000, "ore"), []);
});

Deno.test("a limit of 0 counts as 1, and a delivery adds to the stock", () => {
  const colony = colonyOf("size 3 1", "blacksmith b 0 0 stock 4", "miner m 1 0 0 100", `ore o 2 0 ${NEVER}`);
  runUntil(colony, 100);
  assert.deepEqual([colony.entityAt(1, 0)?.values.load, colony.delivered], [1, 0]);
  runUntil(colony, 200);
  assert.deepEqual([colony.entityAt(0, 0)?.values.stock, colony.entityAt(1, 0)?.values.load], [5, undefined]);
});

Deno.test("a blacksmith with exactly its limit reopens the nearest ruin that is clear, and with less none", () => {
  const ruins = [[5, 6], [0, 0], [9, 5], [5, 1], [7, 4], [5, 9]].map(([x, y]) => `ruin r x ${x} y ${y} rate ${NEVER}`);
  const reopened = (stock: number) => {
    const colony = colonyOf(`blacksmith b 5 5 3 100 1 stock ${stock}`, "obstacle o 5 6", ...ruins);
    return [placesAt(colony, 100, "vein"), colony.actorAt(5, 5)?.ore, colony.ruins.length];
  };
  assert.deepEqual([2, 3, 99].map((stock) => reopened(stock).slice(1)), [[2, 6], [0, 5], [84, 1]]);
  assert.deepEqual(reopened(3)[0], ["7,4"]);
});

Deno.test("a miner stays put behind one who is slow, and walks up behind one who waits for the same thing", () => {
  const loaded = (name: string, x: number) => `miner ${name} ${x} 0 1 100 100 load 1`;
  const colony = colonyOf("size 7 1", "blacksmith b 0 0", `miner slow 1 0 1 ${NEVER}`, loaded("a", 2), loaded("b", 5));
  assert.deepEqual(placesAt(colony, 2000, "miner"), ["1,0", "2,0", "5,0"]);
  const lane = colonyOf(
    "size 7 1",
    "blacksmith b 0 0",
    "blob idle 1 0 10",
    loaded("a", 2).replace("100", "1000"),
    loaded("b", 5),
  );
  lane.setWaiting(lane.actorAt(2, 0)!, lane.actorAt(0, 0)!.entity.kind);
  assert.deepEqual(placesAt(lane, 900, "miner"), ["2,0", "3,0"]);
});

Deno.test("a cell shows what stands there now, and nothing outside the world is free", () => {
  const colony = colonyOf("size 5 2", "miner m 0 0 1 100", `ore o 4 0 ${NEVER}`, "sign s 0 1");
  runUntil(colony, 100);
  const names = [[0, 0], [1, 0], [0, 1], [7, 0]].map(([x, y]) => colony.entityAt(x, y)?.name);
  assert.deepEqual(names, [undefined, "m", "s", undefined]);
  assert.deepEqual([[0, 0], [1, 0], [0, 1], [8, 0]].map(([x, y]) => colony.isFree(x, y)), [true, false, false, false]);
});

Deno.test("ruins take their veins' places among the records", () => {
  const colony = colonyOf("title T", `vein v 0 0 ${NEVER}`, "intro I", "blob b 1 0 10", "ruin old x 5 y 5");
  runUntil(colony, 10);
  assert.deepEqual(colony.snapshot().records.map(({ name }) => name), ["T", "v", "I", "old"]);
});

Deno.test("a step goes to the next whole 10 ms, and plays the turns on the way at their own times", () => {
  const colony = colonyOf("size 3 1", "vein v 1 0 17");
  const [game, times] = [new Playthrough(COLONY_RULES, colony), [] as number[]];
  game.watch({ event: ({ time }) => times.push(time) });
  runUntil(colony, 9);
  const counts = [game.stepCount];
  while (game.stepCount < 4 && game.step()) counts.push(game.stepCount);
  assert.deepEqual([counts, colony.time, times], [[0, 1, 2, 3, 4], 40, [17, 34]]);
});
