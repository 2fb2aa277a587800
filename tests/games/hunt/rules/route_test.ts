import assert from "node:assert/strict";
import type { Point } from "../../../../src/base/geometry.ts";
import { range, sum } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { squareOf } from "../../../../src/games/hunt/rules/positions.ts";
import { findRoute, routeTo } from "../../../../src/games/hunt/rules/route.ts";
import { RouteCosts, UNSEEN_COST } from "../../../../src/games/hunt/rules/route_costs.ts";
import { game, picture } from "../support.ts";

const SIDE = 30;

Deno.test("a route that is aimed at its goal is as safe as one from a search of everything", () => {
  const random = Random.fromSeed(1);
  const anywhere = () => random.integer(0, SIDE - 1);
  let found = 0;
  for (const _ of range(40)) {
    const rows = range(SIDE).map(() => range(SIDE).map(() => random.pick([..."==.f%~"])).join(""));
    const glimpses = range(random.integer(0, 20)).map(() => `seen ${anywhere()} 0 ${anywhere()}`);
    const hunt = game(picture(...rows), `start s ${anywhere()} ${anywhere()}`, "hero Ada warrior", ...glimpses);
    const costOf = (route: Point[] | undefined) =>
      route?.map((point) => squareOf(hunt.land, point))
        .map((square) => hunt.seen[square] ? RouteCosts.of(hunt).costOf(square) : UNSEEN_COST);
    const to = { x: anywhere(), y: anywhere() };
    const [aimed, broad] = [
      routeTo(hunt, to),
      findRoute(hunt, { isGoal: (square) => square === squareOf(hunt.land, to) }),
    ]
      .map(costOf).map((costs) => costs && sum(costs));
    assert.equal(aimed, broad);
    if (aimed) found++;
  }
  assert.ok(found > 20);
});
