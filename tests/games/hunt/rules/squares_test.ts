import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { squaresOf } from "../../../../src/games/hunt/rules/land.ts";
import { squaresAround } from "../../../../src/games/hunt/rules/open_ground.ts";
import { pointOf, type Position, squareCount, squareOf } from "../../../../src/games/hunt/rules/positions.ts";
import { isClosed, routeTo } from "../../../../src/games/hunt/rules/route.ts";
import { RouteCosts } from "../../../../src/games/hunt/rules/route_costs.ts";
import { isInSight, isSeen } from "../../../../src/games/hunt/rules/sight.ts";
import { go, inWorld, room } from "../story_support.ts";
import { picture } from "../support.ts";

const TWO_MAPS = [picture("=====", "====="), "door Down 1 0 Up", room("Cellar", "===", "===", "==="), "door Up 0 0"];
const inCellar = (x: number, y: number) => ({ x, y, map: "Cellar" });
const written = (route: Position[] | undefined) => route?.map(({ x, y, map = "" }) => `${map}${x},${y}`).join(" ");

Deno.test("squares are numbered on from one map to the next, and each number leads back to its place", () => {
  const { land } = inWorld(...TWO_MAPS);
  assert.deepEqual([squareCount(land), pointOf(land, 9), pointOf(land, 15)], [19, { x: 4, y: 1 }, inCellar(2, 1)]);
  for (const square of range(19)) assert.equal(squareOf(land, pointOf(land, square)), square);
});

Deno.test("an area's squares and a square's neighbours end at the edges of their map", () => {
  const { land } = inWorld(...TWO_MAPS);
  const within = (at: Position, side: number) => [...squaresOf(land, { ...at, width: side, height: side })];
  assert.deepEqual([within(inCellar(1, 1), 1), within(inCellar(1, 1), 5)], [[14], [14, 15, 17, 18]]);
  const around = (at: Position) => squaresAround(land, at).sort((a, b) => a - b);
  assert.deepEqual([inCellar(0, 0), inCellar(2, 2), inCellar(1, 1)].map(around), [
    [10, 11, 13],
    [15, 17, 18],
    [11, 13, 14, 15, 17],
  ]);
});

Deno.test("what is in sight is a circle on the party's own map, and is just what it has lifted the fog from", () => {
  const hunt = inWorld(
    ...TWO_MAPS.slice(0, 2),
    room("Cellar light 2", ...range(7).map(() => "=======")),
    "door Up 3 3",
  );
  go(hunt, "e");
  const drawn = (shows: typeof isSeen) =>
    range(7).map((y) => range(7).map((x) => shows(hunt, inCellar(x, y)) ? "o" : ".").join(""));
  const circle = [".......", "..ooo..", ".ooooo.", ".ooooo.", ".ooooo.", "..ooo..", "......."];
  assert.deepEqual([drawn(isInSight), drawn(isSeen), isInSight(hunt, { x: 3, y: 3 })], [circle, circle, false]);
});

Deno.test("a step costs one, and one more for each percent of risk", () => {
  const hunt = inWorld(picture("=.f"));
  const { easy, moderate } = hunt.land.table.dangers;
  assert.deepEqual(range(3).map((square) => RouteCosts.of(hunt).costOf(square)), [
    1,
    1 + easy.chance,
    1 + moderate.chance,
  ]);
});

Deno.test("a route goes through a door to a map of another width, and back", () => {
  const hunt = inWorld(...TWO_MAPS);
  assert.equal(written(routeTo(hunt, inCellar(0, 2), true)), "Cellar0,0 Cellar0,1 Cellar0,2");
  go(hunt, "ess");
  assert.equal(written(routeTo(hunt, { x: 1, y: 1 }, true)), "Cellar0,1 1,0 1,1");
});

Deno.test("no route takes a door that is not there, is shut, or has never been used", () => {
  const through = (door: string, knowsAll: boolean) =>
    written(routeTo(inWorld(...TWO_MAPS.with(1, door)), inCellar(1, 0), knowsAll));
  assert.equal(through("door Down 1 0 Up", true), "Cellar0,0 Cellar1,0");
  const others = [through("door Down 1 0 Up if x", true), through("door Down 1 0 Up Barred. if x", true)];
  assert.deepEqual([...others, through("door Down 1 0 Up", false)], [undefined, undefined, undefined]);
});

Deno.test("water, a shut gate and an unbeaten boss close a square, and a chest or a boss who is not there do not", () => {
  const hunt = inWorld(picture("==~===="), "gate G 3 0 tin", "boss Gnat 4 0", "chest C 5 0", "boss B 6 0 Gnat if x");
  assert.deepEqual(range(6).map((x) => isClosed(hunt, x + 1, true)), [false, true, true, true, false, false]);
});
