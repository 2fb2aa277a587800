import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { embeddedDefaults, serialize } from "../../../../src/files/parse.ts";
import { STARTER } from "../../../../src/games/builder/format/starter_world.ts";
import { BLACKSMITH, BLOB, MINER, OBSTACLE, ORE, VEIN } from "../../../../src/games/builder/rules/kinds.ts";
import { runUntil } from "../../../../src/games/builder/rules/turns.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { newEntity } from "../../../../src/world/new_items.ts";
import { checkMutations, savedOver, warningsOf } from "../../../support/file_properties.ts";
import { colonyIn, colonyOf, NEVER, placesAt, randomWorld } from "../worlds.ts";

Deno.test("a miner steps to the nearest ore, takes it when adjacent, and at its limit carries it to a blacksmith", () => {
  const colony = colonyOf(
    "size 9 1",
    "blacksmith b 0 0",
    "miner m 2 0 2 100",
    `ore a 4 0 ${NEVER}`,
    `ore b 6 0 ${NEVER}`,
  );
  assert.deepEqual(placesAt(colony, 100, "miner"), ["3,0"]);
  assert.deepEqual(placesAt(colony, 200, "ore"), ["6,0"]);
  assert.deepEqual(placesAt(colony, 900, "miner"), ["1,0"]);
  assert.equal(colony.entityAt(1, 0)?.values.load, 2);
  runUntil(colony, 1000);
  assert.deepEqual(colony.counts, { delivered: 2, miners: 1, veins: 0, ore: 0, blobs: 0 });
});

Deno.test("a miner walks round a wall of obstacles", () => {
  const wall = range(7).map((y) => `obstacle wall 4 ${y}`);
  const colony = colonyOf("miner m 1 1 1 400", `ore o 7 1 ${NEVER}`, "blacksmith b 0 3", ...wall);
  runUntil(colony, 20_000);
  assert.equal(colony.delivered, 1);
});

Deno.test("a miner passes over ore that it cannot reach, and waits when there is no way", () => {
  const lines = ["size 9 1", `ore near 0 0 ${NEVER}`, "background water 1 0", "miner m 2 0 5 100"];
  assert.deepEqual(placesAt(colonyOf(...lines), 5000, "miner"), ["2,0"]);
  assert.deepEqual(placesAt(colonyOf(...lines, `ore far 8 0 ${NEVER}`), 5000, "ore"), ["0,0"]);
  assert.deepEqual(placesAt(colonyOf(...lines, `ore far 8 0 ${NEVER}`, "blacksmith b 6 0"), 5000, "miner"), ["2,0"]);
});

Deno.test("rocks and unknown tiles can be walked on, and a rate under 10 counts as 10", () => {
  const colony = colonyOf("size 9 1", "background rocks 1 0", "background goo 2 0", "miner m 0 0 1 0", "ore o 8 0");
  assert.deepEqual(placesAt(colony, 39, "miner"), ["3,0"]);
});

Deno.test("a vein fills the free cells within its reach", () => {
  const colony = colonyOf("size 9 1", "vein v 4 0 100 2", "obstacle o 3 0");
  assert.deepEqual(placesAt(colony, 99, "ore"), []);
  assert.deepEqual(placesAt(colony, 1000, "ore"), ["2,0", "5,0", "6,0"]);
});

Deno.test("ore turns into a blob, which eats its way to a vein and leaves a quake for 1.1 s", () => {
  const colony = colonyOf("size 9 1", "ore a 0 0 4000", `ore b 1 0 ${NEVER}`, `vein v 3 0 ${NEVER}`);
  assert.deepEqual(placesAt(colony, 4999, "blob"), ["0,0"]);
  assert.deepEqual(placesAt(colony, 5000, "ore"), []);
  assert.deepEqual(placesAt(colony, 8099, "quake"), ["3,0"]);
  assert.deepEqual(colony.counts, { delivered: 0, miners: 0, veins: 0, ore: 0, blobs: 0 });
  assert.deepEqual(placesAt(colony, 8100, "quake"), []);
});

Deno.test("a blacksmith reopens one vein for each limit of ore", () => {
  const ruined = [0, 2, 4].flatMap((y) => [`vein v 9 ${y} ${NEVER}`, `blob b 10 ${y} 100`]);
  const colony = colonyOf("blacksmith b 0 0 2 3000", "miner m 1 0 5 100 100 load 5", ...ruined);
  assert.deepEqual(placesAt(colony, 2999, "vein"), []);
  assert.deepEqual(placesAt(colony, 60_000, "vein"), ["9,0", "9,2"]);
});

Deno.test("a saved result holds the destroyed veins and the blacksmiths' stock, so that it can go on", () => {
  const text = [
    "blacksmith b 0 0 2 3000",
    "miner m 1 0 1 100 100 load 1",
    `vein Rich 9 0 ${NEVER} 3 deep  # the best`,
    "blob b 10 0 100",
  ].join("\n");
  const first = colonyOf(text);
  runUntil(first, 5000);
  const saved = savedOver(WORLD_FILE, text, first.snapshot());
  assert.match(saved, /^blacksmith b 0 0 2 3000 1 stock 1\n.*\nruin Rich x 9 y 0 rate 9+ reach 3 deep {2}# the best$/m);
  assert.deepEqual(warningsOf(WORLD_FILE, saved), []);
  const second = colonyOf(saved, `ore o 2 0 ${NEVER}`);
  runUntil(second, 5000);
  assert.match(savedOver(WORLD_FILE, saved, second.snapshot()), /^miner .*\nvein Rich 9 0 9+ 3 deep {2}# the best\n$/m);
  assert.deepEqual(second.snapshot().records, []);
});

Deno.test("miners that meet in a narrow way change places, and one that is merely slow is waited for", () => {
  const lane = ["size 12 1", "blacksmith b 0 0", "miner loaded 9 0 1 100 100 load 1", `ore o 11 0 ${NEVER}`];
  const headOn = colonyOf(...lane, "miner empty 2 0 1 130");
  runUntil(headOn, 5000);
  assert.equal(headOn.delivered, 2);
  assert.deepEqual(placesAt(colonyOf(...lane, `miner slow 2 0 1 ${NEVER}`), 5000, "miner"), ["9,0", "2,0"]);
});

Deno.test("a miner gets past a blob that waits, and never puts another on water", () => {
  const lane = ["size 6 1", "blacksmith b 0 0", "miner m 3 0 1 100 100 load 1", "blob b 2 0 50"];
  assert.deepEqual(placesAt(colonyOf(...lane), 1000, "miner"), ["1,0"]);
  assert.deepEqual(placesAt(colonyOf(...lane, "background water 3 0"), 1000, "blob"), ["2,0"]);
});

Deno.test("a crowd round one blacksmith never stops delivering", () => {
  for (const seed of range(4)) {
    const world = randomWorld(Random.fromSeed(seed), 14, 12, [[MINER, 70], [VEIN, 12]], 0);
    world.place(newEntity(BLACKSMITH, 7, 6, Random.fromSeed(seed)));
    const colony = colonyIn(world, seed);
    runUntil(colony, 240_000);
    const byThen = colony.delivered;
    runUntil(colony, 300_000);
    assert.ok(colony.delivered > byThen + 10, `seed ${seed}: ${colony.delivered - byThen} in the fifth minute`);
  }
});

Deno.test("in random worlds nothing enters an obstacle's cell or water or shares a cell, and a seed repeats", () => {
  for (const seed of range(8)) {
    const population = [[MINER, 14], [VEIN, 10], [BLACKSMITH, 2], [OBSTACLE, 50], [ORE, 8], [BLOB, 3]] as const;
    const world = randomWorld(Random.fromSeed(seed), 18, 14, population);
    const [colony, twin] = [colonyIn(world, seed), colonyIn(world, seed)];
    for (let time = 0; time <= 120_000; time += 500) {
      runUntil(colony, time);
      const [now, { miners, veins, ore, blobs }] = [colony.snapshot(), colony.counts];
      assert.deepEqual(now.entitiesOf("obstacle"), world.entitiesOf("obstacle"));
      assert.equal(now.entityCount - now.all("quake").length, 52 + miners + veins + ore + blobs);
      assert.equal(now.all("miner").length, 14);
      assert.ok([...now.entities()].every(({ x, y }) => now.tileAt(x, y) === "grass"));
    }
    runUntil(twin, 120_000);
    assert.equal(serialize(WORLD_FILE, twin.snapshot()), serialize(WORLD_FILE, colony.snapshot()));
    assert.ok(colony.delivered > 0);
  }
});

Deno.test("a crowd that is shut off from the near blacksmith finds the far one", () => {
  const crowd = range(200).map((n) => `miner m ${2 + n % 20 * 2} ${4 + Math.floor(n / 20) * 2} 1 100 100 load 1`);
  const idlers = ["miner idle 1 0", "miner idle 0 1"];
  const far = range(20).map((n) => `blacksmith far ${40 + n * 3} 70`);
  const colony = colonyOf("size 100 72", "blacksmith near 0 0", ...idlers, ...crowd, ...far);
  runUntil(colony, 15_000);
  assert.ok(colony.delivered >= 20, `${colony.delivered} delivered`);
});

Deno.test("the starter colony loses a vein in its first minute, and has it back by its third", () => {
  const colony = colonyIn(embeddedDefaults().builtIn(STARTER));
  const news: string[] = [];
  runUntil(colony, 60_000, ({ type }) => news.push(type));
  assert.ok(news.includes("destroyed"));
  runUntil(colony, 180_000);
  assert.deepEqual(colony.ruins, []);
});

Deno.test("the starter colony is still delivering after an hour", () => {
  const colony = colonyIn(embeddedDefaults().builtIn(STARTER));
  runUntil(colony, 3_600_000);
  const byThen = colony.delivered;
  runUntil(colony, 3_660_000);
  assert.ok(colony.delivered > byThen + 20, `${colony.delivered - byThen} in the next minute`);
});

Deno.test("a damaged colony that loads also runs", () => {
  const text = "size 8 8\nminer m 1 1 2 100\nvein v 5 5 300 2\nore o 3 3 400\nblacksmith b 0 7 1 200\nblob x 7 0 50\n";
  checkMutations(WORLD_FILE, text, { runs: 100, play: (world) => runUntil(colonyIn(world), 5000) });
});
