import assert from "node:assert/strict";
import { sum } from "../../../src/base/numbers.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { BUILT_IN_BOARDS } from "../../../src/games/monopoly/format/board_file.ts";
import type { Board } from "../../../src/games/monopoly/rules/board.ts";
import { oddsOf } from "../../../src/games/monopoly/rules/odds.ts";
import { housePaybackTurns, paybackTurns, visitsPerTurn } from "../../../src/games/monopoly/rules/forecasts.ts";
import { RULE_SETS } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { COLLINS, measureLandings, widestGap } from "./reference.ts";
import { BOARD, classic, owns, propertyAt, simple } from "./support.ts";

function computed(board: Board, rules = RULE_SETS.classic): number[] {
  return oddsOf(board, rules).landings.map((share) => share * 100);
}

Deno.test("the odds computed from the standard board are the published ones", () => {
  assert.ok(widestGap(computed(BOARD), COLLINS) < 0.0005);
});

Deno.test("the engine's own dice, moves and cards come near the published table", () => {
  assert.ok(widestGap(measureLandings(BOARD, RULE_SETS.classic, 300_000), COLLINS) < 0.15);
});

Deno.test("the odds are right for another board, and for the simple rules", () => {
  const board = embeddedDefaults().builtIn(BUILT_IN_BOARDS[1]);
  assert.ok(widestGap(measureLandings(board, RULE_SETS.classic, 200_000), computed(board)) < 0.2);
  assert.ok(widestGap(measureLandings(BOARD, RULE_SETS.simple, 200_000), computed(BOARD, RULE_SETS.simple)) < 1.2);
});

Deno.test("payback is the cost over the rent that the rivals bring in a turn", () => {
  const game = classic(`player Ada; player Bob; player Cy; ${owns("Ada", [37, 39], "houses 2")}`);
  // Two rivals make 1.187 rolls a turn each, and 2.626% of them end on Boardwalk.
  const visits = 2 * 1.187 * 0.02626;
  assert.equal(paybackTurns(game, propertyAt(game, 39), 0), Math.ceil(800 / (600 * visits)));
  assert.equal(housePaybackTurns(game, propertyAt(game, 39)), Math.ceil(200 / (800 * visits)));
  assert.equal(housePaybackTurns(game, propertyAt(game, 5)), undefined);
});

Deno.test("a property for sale is reckoned with what its buyer has, and one that is never reached never pays back", () => {
  const game = classic(`player Ada; player Bob; ${owns("Ada", [5, 15])}; ${owns("Bob", [37, 39], "houses 5")}`);
  const expected = (rent: number) => Math.ceil(200 / (rent * visitsPerTurn(game, 25)));
  assert.deepEqual([0, 1].map((buyer) => paybackTurns(game, propertyAt(game, 25), buyer)), [100, 25].map(expected));
  assert.equal(paybackTurns(game, { ...propertyAt(game, 25), index: 30, price: 0 }, 0), Infinity);
  assert.equal(housePaybackTurns(game, propertyAt(game, 39)), undefined);
  assert.equal(housePaybackTurns(simple("player Ada; player Bob"), propertyAt(game, 39)), undefined);
});

Deno.test("the odds under the simple rules, where jail is sat out, add up and stay as they were worked out", () => {
  const { landings, rollsPerTurn } = oddsOf(BOARD, RULE_SETS.simple);
  const figures = [sum(landings), landings[10], landings[16], landings[17], rollsPerTurn];
  assert.deepEqual(figures.map((figure) => figure.toFixed(4)), ["1.0000", "0.1227", "0.0267", "0.0243", "1.1633"]);
});

Deno.test("the odds stop at the second card too, where cards lead to each other for ever", () => {
  const { board } = classic("player Ada; player Bob; card chance advance 2; card chest advance 7; card chest nothing");
  assert.ok(widestGap(measureLandings(board, RULE_SETS.classic, 50_000), computed(board)) < 0.6);
});
