import assert from "node:assert/strict";
import { COLONY_RULES as RULES, type ColonyAction } from "../../../../src/games/builder/rules/actions.ts";
import { isAboutToHatch } from "../../../../src/games/builder/rules/actor.ts";
import { blobWays } from "../../../../src/games/builder/rules/blob_ways.ts";
import { ORE } from "../../../../src/games/builder/rules/kinds.ts";
import { outcomeOf, scoreOf } from "../../../../src/games/builder/rules/outcome.ts";
import type { Colony } from "../../../../src/games/builder/rules/state.ts";
import { runUntil } from "../../../../src/games/builder/rules/turns.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { warningsOf } from "../../../support/file_properties.ts";
import { colonyOf, NEVER, placesAt } from "../worlds.ts";

const LEGENDS = Object.entries({ ".": "grass", "~": "water", "=": "road", ";": "swamp", "^": "mountain" })
  .map(([symbol, tile]) => `legend ${symbol} ${tile}`);

function gameOf(goal: string, picture: string, ...lines: string[]) {
  const rows = picture.split(" ");
  const map = [`size ${rows[0].length} ${rows.length}`, ...LEGENDS, ...rows.map((row, y) => `row ${y} "${row}"`)];
  return colonyOf(`goal Test ${goal}`, ...map, ...lines);
}

const buy = (colony: Colony, type: ColonyAction["type"], x: number, y = 0) =>
  new Playthrough(RULES, colony).act(0, { type, x, y });
const outcomeAt = (colony: Colony, time: number) => (runUntil(colony, time), outcomeOf(colony));
const LOADED = "miner m 1 0 2 995 100 load 2";

Deno.test("a game is won at the end of the step in which the store reaches its goal, and stops there", () => {
  const colony = gameOf("ore 5 stock 3 seconds 10", "....", "blacksmith b 0 0", LOADED, `vein v 3 0 ${NEVER}`);
  assert.deepEqual([outcomeAt(colony, 999), RULES.seatsToAct(colony)], [undefined, [0]]);
  assert.deepEqual([outcomeAt(colony, 5000), colony.time, RULES.seatsToAct(colony)], ["won", 1000, []]);
  assert.deepEqual(scoreOf(colony, colony.terms!), { ore: 5, time: 90, veins: 50, total: 145 });
  assert.equal(buy(colony, "road", 2), "The game is over.");
});

Deno.test("one ore short at the time limit loses, and the last moment still wins", () => {
  const withGoal = (ore: number) =>
    gameOf(`ore ${ore} stock 3 seconds 1`, "....", "blacksmith b 0 0", LOADED, "vein v 3 0");
  const short = withGoal(6);
  assert.deepEqual([outcomeAt(short, 990), outcomeAt(short, 9000), short.time], [undefined, "lost", 1000]);
  assert.deepEqual(scoreOf(short, short.terms!), { ore: 5, time: 0, veins: 0, total: 5 });
  assert.equal(outcomeAt(withGoal(5), 9000), "won");
  assert.equal(outcomeAt(gameOf("seconds 2", ".."), 9000), "lost");
});

Deno.test("a game is lost when blobs leave fewer veins than it asks for, and not for having none to begin with", () => {
  const lines = [`vein a 0 0 ${NEVER}`, "blob b 1 0 100", `vein c 3 0 ${NEVER}`];
  assert.equal(outcomeAt(gameOf("veins 2", "....", ...lines), 100), "lost");
  assert.equal(outcomeAt(gameOf("veins 1", "....", ...lines), 5000), undefined);
  assert.equal(outcomeAt(gameOf("veins 1", "...."), 5000), undefined);
});

Deno.test("a purchase takes its price, down to the last ore, and only what is for sale can be bought", () => {
  const colony = gameOf("stock 9 miner 5 blacksmith 4 wall 0", ".....");
  assert.equal(buy(colony, "wall", 0), "No wall is for sale here.");
  assert.equal(buy(colony, "miner", 0), undefined);
  assert.equal(buy(colony, "miner", 1), "That costs 5 ore, and the store has 4.");
  assert.equal(buy(colony, "blacksmith", 1), undefined);
  assert.deepEqual([colony.store, RULES.legalActions(colony, 0)], [0, []]);
  assert.deepEqual([0, 1].map((x) => colony.entityAt(x, 0)?.values), [{ limit: 2, rate: 800 }, {
    limit: 30,
    rate: 3000,
  }]);
});

Deno.test("nothing is bought off the map, on another thing, on a ruin, or within two steps of a burrow", () => {
  const colony = gameOf("veins 0", ".~^..... ........", "obstacle o 0 0", "ruin r x 3 y 0", "burrow u 7 0");
  const places = [[-1, 0], [8, 0], [0.5, 0], [0, 0], [1, 0], [3, 0], [5, 0], [6, 1], [4, 0], [5, 1]];
  assert.deepEqual(places.map(([x, y]) => buy(colony, "wall", x, y)?.split(" ").at(-1)), [
    ...["map.", "map.", "map.", "way.", "there.", "there.", "burrow.", "burrow.", undefined, undefined],
  ]);
  assert.equal(buy(colony, "road", 2), "No road can go there.");
  assert.equal(RULES.refusal(colony, 1, { type: "road", x: 0, y: 1 }), "A colony has one player.");
  assert.match(buy(colonyOf("size 2 2"), "road", 0)!, /runs by itself/);
});

Deno.test("a step takes half its time on a road and two and a half times in swamp, but only in a game", () => {
  const lines = ["miner m 0 0 1 100", `ore o 6 0 ${NEVER}`];
  const colony = gameOf("", ".=;....", ...lines);
  const places = [100, 149, 150, 399, 400, 499, 500].map((time) => placesAt(colony, time, "miner")[0][0]);
  assert.equal(places.join(""), "1122334");
  assert.deepEqual(placesAt(colonyOf("background swamp 1 0", ...lines), 200, "miner"), ["2,0"]);
});

Deno.test("a miner takes a longer way if it is quicker", () => {
  const colony = gameOf("", ".;;;.. =====.", "miner m 0 0 1 100", `ore o 5 0 ${NEVER}`);
  assert.deepEqual(placesAt(colony, 100, "miner"), ["0,1"]);
});

Deno.test("a bridge costs three roads, begins at a bank, opens the way, and leaves the world as built alone", () => {
  const colony = gameOf("stock 20 road 2", "..~~~..", "miner m 0 0 1 100", `ore o 6 0 ${NEVER}`);
  assert.equal(buy(colony, "road", 3), "A bridge has to begin at a bank.");
  assert.deepEqual([2, 3].map((x) => buy(colony, "road", x)), [undefined, undefined]);
  assert.deepEqual(placesAt(colony, 1000, "miner"), ["0,0"]);
  assert.deepEqual([4, 4, 1].map((x) => buy(colony, "road", x)), [undefined, "There is a road already.", undefined]);
  assert.deepEqual([colony.store, colony.world.tileAt(1, 0), colony.world.tileAt(2, 0)], [0, "road", "bridge"]);
  assert.deepEqual(placesAt(colony, 2000, "ore"), []);
});

Deno.test("blobs go round a wall if they can, and otherwise it stops three, and can be renewed or taken down", () => {
  const lines = ["burrow u 0 0 1000 100", `vein v 6 0 ${NEVER}`];
  const [open, shut] = [gameOf("", "....... .......", ...lines), gameOf("", ".......", ...lines)];
  for (const colony of [open, shut]) buy(colony, "wall", 4);
  assert.equal(outcomeAt(open, 1900), "lost");
  assert.equal(buy(shut, "wall", 4), "This wall is whole.");
  runUntil(shut, 1900);
  assert.deepEqual([shut.entityAt(4, 0)?.values, shut.counts.blobs], [{ strength: 2 }, 0]);
  assert.equal(buy(shut, "wall", 4), undefined);
  assert.deepEqual(placesAt(shut, 4299, "barricade"), ["4,0"]);
  assert.deepEqual(placesAt(shut, 4300, "barricade"), []);
  buy(shut, "wall", 3);
  assert.deepEqual([3, 3, 6].map((x) => buy(shut, "clear", x)?.slice(0, 4)), [undefined, "Only", "Only"]);
  assert.deepEqual([shut.store, outcomeAt(shut, 6000)], [11, "lost"]);
});

Deno.test("in a game new ore lasts as the goal says, shows its last third, and is fresh again when ore near it is taken", () => {
  const colony = gameOf("hatch 3", "..", "vein v 0 0 100");
  const isPink = (time: number) => (runUntil(colony, time), isAboutToHatch(colony.actorAt(1, 0)!, time));
  assert.deepEqual([isPink(2100), isPink(2101)], [false, true]);
  assert.deepEqual([3099, 3100].map((time) => placesAt(colony, time, "blob").length), [0, 1]);
  const lines = ["miner m 0 0 1 500", `ore a 1 0 ${NEVER}`, "ore near 3 0 1000", "ore far 4 0 1000"];
  assert.deepEqual(placesAt(gameOf("", ".....", ...lines), 1499, "blob"), ["4,0"]);
  assert.deepEqual(placesAt(colonyOf("size 5 1", ...lines), 1000, "blob"), ["3,0", "4,0"]);
});

Deno.test("a miner finds ore however far it lies, and round a long wall", () => {
  assert.deepEqual(placesAt(colonyOf("size 300 1", "miner m 0 0 1 10", `ore o 299 0 ${NEVER}`), 2990, "ore"), []);
  const wall = Array.from({ length: 60 }, (_, y) => `miner still 1 ${y} 1 ${NEVER}`);
  const colony = colonyOf("size 3 61", "miner m 0 0 1 10", `ore o 2 0 ${NEVER}`, ...wall);
  assert.deepEqual([1210, 1220].map((time) => placesAt(colony, time, "ore").length), [1, 0]);
});

Deno.test("check warns of a goal that is met at the start, or that asks for more veins than there are", () => {
  const warnings = (goal: string) => warningsOf(WORLD_FILE, `vein v 1 1\ngoal G ${goal}`).join("\n");
  assert.equal(warnings("ore 5 stock 4 veins 1"), "");
  assert.match(warnings("ore 5 stock 5"), /won at once/);
  assert.match(warnings("veins 2"), /2 veins.*has 1/);
});

Deno.test("the way of a burrow's blobs is foreseen round a wall, and there is none once it is shut", () => {
  const colony = gameOf("", "...... ^^^...", "burrow u 0 0", "vein v 5 0");
  const places = () => [...blobWays(colony)].map((cell) => Object.values(colony.occupancy.placeOf(cell)).join()).sort();
  assert.deepEqual(places(), ["1,0", "2,0", "3,0", "4,0"]);
  buy(colony, "wall", 4);
  assert.deepEqual(places(), ["1,0", "2,0", "3,0", "3,1", "4,1", "5,1"]);
  buy(colony, "wall", 4, 1);
  assert.deepEqual(places(), []);
});

Deno.test("a game that is won after a quiet stretch stops at that step, however far it was asked to run", () => {
  const colony = gameOf("ore 5 stock 3 seconds 60", "....", "blacksmith b 0 0", LOADED, `vein v 3 0 ${NEVER}`);
  assert.deepEqual([outcomeAt(colony, 30_000), colony.time], ["won", 1000]);
});

Deno.test("a wall tells of two blobs that burst on it, and of the third that breaks it", () => {
  const colony = gameOf("", ".......", "burrow u 0 0 1000 100", `vein v 6 0 ${NEVER}`);
  const blows: string[] = [];
  buy(colony, "wall", 4);
  runUntil(colony, 4300, ({ type, x }) => x === 4 && blows.push(type));
  assert.deepEqual(blows, ["burst", "burst", "breached"]);
});

Deno.test("a blob whose way is barred by anything but a wall waits where it is", () => {
  const colony = gameOf("", "......", "blob b 0 0 100", `blacksmith s 3 0`, `vein v 5 0 ${NEVER}`);
  assert.deepEqual(placesAt(colony, 1000, "blob"), ["0,0"]);
});

Deno.test("a purchase is told as built, and a wall that is taken down as cleared", () => {
  const game = new Playthrough(RULES, gameOf("", "..."));
  const told: string[] = [];
  game.watch({ event: ({ type }) => told.push(type) });
  for (const type of ["wall", "clear"] as const) game.act(0, { type, x: 1, y: 0 });
  assert.deepEqual(told, ["built", "cleared"]);
});

Deno.test("what is near reaches as far south as north", () => {
  const colony = gameOf("", ". . . . . . .", ...[0, 1, 5, 6].map((y) => `ore o${y} 0 ${y}`));
  assert.deepEqual(colony.near({ x: 0, y: 3 }, ORE, 2).map(({ entity }) => entity.name), ["o1", "o5"]);
});
