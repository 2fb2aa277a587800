import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { groundAt } from "../../../../src/games/hunt/rules/ground.ts";
import { Journey } from "../../../../src/games/hunt/rules/journey.ts";
import { placeAt } from "../../../../src/games/hunt/rules/land.ts";
import { isInside } from "../../../../src/games/hunt/rules/positions.ts";
import { isClosed, routeTo } from "../../../../src/games/hunt/rules/route.ts";
import { isSeen, knownPlaces } from "../../../../src/games/hunt/rules/sight.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { act, game, only, picture, travel, walk } from "../support.ts";

const ADA = "hero Ada warrior\narrival calm 9999";
const road = (length: number, ...lines: string[]) => game(picture("=".repeat(length)), ADA, ...lines);
const stop = (hunt: Hunt, x?: number, y = 0) =>
  `${travel(hunt, x === undefined ? undefined : { x, y }).halt.why} at ${hunt.position.x}`;
const wayTo = (hunt: Hunt, x: number, y: number) => routeTo(hunt, { x, y })?.map(({ x, y }) => `${x}${y}`).join(" ");

Deno.test("a journey is one step an action, in each direction", () => {
  const hunt = game(picture("===", "=~=", "=~~", "=~~"), ADA, "position 0 3");
  const stepsTo = (x: number, y: number) => {
    const journey = new Journey(hunt, { x, y });
    const directions: string[] = [];
    for (let step; (step = journey.nextStep());) {
      directions.push(step.type === "move" ? step.direction : step.type);
      journey.notice(act(hunt, step));
    }
    return directions.join(" ");
  };
  assert.equal(stepsTo(2, 1), "north north north east east south");
  assert.equal(stepsTo(0, 0), "north west west");
  assert.equal(stepsTo(0, 0), "");
});

Deno.test("a journey finds its way again when another hero has led the party off it", () => {
  const hunt = game(picture("=====", "=~~~~"), ADA);
  const journey = new Journey(hunt, { x: 4, y: 0 });
  journey.notice(act(hunt, journey.nextStep()!));
  walk(hunt, "west", "south");
  assert.deepEqual(journey.nextStep(), { type: "move", direction: "north" });
});

Deno.test("travel passes a market and a sign that it knows, rests at a camp, and opens the market that it ends at", () => {
  const hunt = road(6, "market m 1 0", 'sign s 2 0 "Hello."', "camp c 3 0");
  assert.deepEqual(range(3).map(() => stop(hunt, 5)), ["event at 1", "event at 2", "arrived at 5"]);
  const told = (x: number) =>
    travel(hunt, { x, y: 0 }).events.map(({ type }) => type).filter((type) => type !== "moved");
  assert.deepEqual([told(0), told(1)], [["rested"], ["market-opened"]]);
});

Deno.test("travel stops on first entering a region, and not the second time", () => {
  const hunt = road(6, 'region Wood 2 0 2 1 1 1 ""');
  assert.deepEqual([stop(hunt, 5), stop(hunt, 5)], ["event at 2", "arrived at 5"]);
  const { events, halt } = travel(hunt, { x: 0, y: 0 });
  assert.deepEqual([only("region-entered", events).map(({ isFirst }) => isFirst), halt.why], [[false], "arrived"]);
});

Deno.test("travel stops to look at a find that is not its goal, and exploring at any place", () => {
  assert.equal(stop(road(20, "chest c 19 0"), 19), "arrived at 19");
  assert.equal(stop(road(20, "chest c 19 0"), 18), "sighted at 12");
  assert.equal(stop(road(20, "camp c 19 0"), 18), "arrived at 18");
  assert.equal(stop(road(20, "camp c 19 0")), "sighted at 12");
  assert.equal(stop(road(20, "start s 19 0", "position 0 0")), "explored at 12");
});

Deno.test("a route goes round a boss and a locked gate, and through them once they are done", () => {
  const past = (...lines: string[]) => wayTo(game(picture("===", "..."), ADA, ...lines), 2, 0);
  for (const place of ["boss b 1 0", "gate g 1 0 tin"]) {
    assert.deepEqual([past(place), past(place, "done 1 0")], ["01 11 21 20", "10 20"]);
  }
  assert.equal(past("gate g 1 0 tin", "keys tin"), "10 20");
  assert.equal(stop(road(4, "boss b 2 0", "done 2 0"), 3), "arrived at 3");
});

Deno.test("travel turns aside as soon as it sees that its way is barred", () => {
  const rows = ["=".repeat(20), `=${"~".repeat(18)}=`, "=".repeat(20)];
  for (const bar of ["obstacle o 12 0", "gate g 12 0"]) {
    const hunt = game(picture(...rows), ADA, bar);
    const { events, halt } = travel(hunt, { x: 19, y: 0 });
    const farthest = Math.max(
      ...only("moved", events).filter(({ to }) => to.y === 0 && to.x < 19).map(({ to }) => to.x),
    );
    assert.deepEqual([halt.why, farthest], ["arrived", 5]);
  }
  assert.equal(stop(game(picture(`${"=".repeat(12)}~`), ADA), 12), "no-way at 5");
  assert.equal(stop(road(13, "gate g 12 0"), 12), "shut at 11");
});

Deno.test("a route keeps to the edges of the world, and never wraps round them", () => {
  const hunt = game(picture("=~=", "=~="), ADA);
  assert.deepEqual([wayTo(hunt, 2, 0), wayTo(hunt, 2, 1), wayTo(hunt, 0, 1)], [undefined, undefined, "01"]);
  hunt.position = { x: 2, y: 0 };
  assert.deepEqual([wayTo(hunt, 0, 1), wayTo(hunt, 2, 1)], [undefined, "21"]);
  hunt.position = { x: 0, y: 1 };
  assert.equal(wayTo(hunt, 0, 0), "00");
});

Deno.test("what has not been seen bars no route", () => {
  const hunt = game(picture(`${"=".repeat(12)}~=`), ADA, "boss b 10 0");
  assert.deepEqual([isClosed(hunt, 10), isClosed(hunt, 12), routeTo(hunt, { x: 12, y: 0 })?.length], [
    false,
    false,
    12,
  ]);
});

Deno.test("the world ends one square past each edge", () => {
  const { land } = game(picture("==", "=="), ADA, "camp c 0 1");
  const inside = [[0, 0], [1, 1], [-1, 0], [0, -1], [2, 0], [0, 2]].map(([x, y]) => isInside(land, { x, y }));
  assert.deepEqual(inside, [true, true, false, false, false, false]);
  assert.equal(placeAt(land, { x: 2, y: 0 }), undefined);
});

Deno.test("places and the start are safe on any tile, but a start in the grass is not", () => {
  const groundsOf = (row: string, ...lines: string[]) => {
    const hunt = game(picture(row), ADA, ...lines);
    return range(row.length).map((x) => groundAt(hunt, { x, y: 0 }));
  };
  assert.deepEqual(groundsOf("~~"), ["plain", "inaccessible"]);
  assert.deepEqual(groundsOf(".~%", "camp c 1 0"), ["easy", "plain", "hard"]);
});

Deno.test("the party sees a circle, up to each edge of the world", () => {
  const seenFrom = (position: string) => {
    const hunt = game("size 7 7", "sight 2", ADA, `position ${position}`);
    return range(7).map((y) => range(7).map((x) => isSeen(hunt, { x, y }) ? "o" : ".").join(""));
  };
  assert.deepEqual(seenFrom("3 3"), [".......", "..ooo..", ".ooooo.", ".ooooo.", ".ooooo.", "..ooo..", "......."]);
  assert.deepEqual(seenFrom("0 1"), ["ooo....", "ooo....", "ooo....", "oo.....", ".......", ".......", "......."]);
  assert.deepEqual(seenFrom("6 5"), [".......", ".......", ".......", ".....oo", "....ooo", "....ooo", "....ooo"]);
});

Deno.test("the places known are the quests' goals, and what has been seen and is not used up", () => {
  const places = ["start s 0 0", "chest Box 1 0", "camp Inn 2 0", "key Key 3 0", "camp Far 18 0", "camp Goal 19 0"];
  const hunt = road(20, ...places, "quest Go Goal", "done 1 0", "done 2 0");
  assert.deepEqual(knownPlaces(hunt).map(({ name }) => name), ["Goal", "Inn", "Key"]);
});

Deno.test("using a square tells whether it is safe, and never wakes a boss", () => {
  const used = (...lines: string[]) => act(game(picture("=."), ADA, ...lines), { type: "use" });
  assert.deepEqual(used(), [{ type: "looked", phrase: "a road", arrival: "calm", isSafe: true }]);
  assert.equal(only("looked", used("position 1 0"))[0].isSafe, false);
  assert.deepEqual(used("boss b 0 0", "position 0 0").map(({ type }) => type), ["looked"]);
  assert.deepEqual(used("camp c 0 0", "position 0 0").map(({ type }) => type), ["rested"]);
});
