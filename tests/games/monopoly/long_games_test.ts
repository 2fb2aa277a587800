import assert from "node:assert/strict";
import { range, sum } from "../../../src/base/numbers.ts";
import { stepsOf } from "../../../src/games/monopoly/rules/decks.ts";
import { isStalled } from "../../../src/games/monopoly/rules/forecasts.ts";
import { rentOf } from "../../../src/games/monopoly/rules/holdings.ts";
import { endTurn, ranking } from "../../../src/games/monopoly/rules/turns.ts";
import { COLLINS } from "./reference.ts";
import { BOARD, classic, eventsOf, owns, simple } from "./support.ts";

const TWO = "player Ada; player Bob";

/** Every property is sold, and nobody has a whole group. */
const SPLIT = BOARD.properties.map(({ index, group }) =>
  owns(group.members[0].index === index ? "Ada" : "Bob", [index])
)
  .join("; ");

Deno.test("any game may be finished after round 100, and one with nothing left to do from round 30", () => {
  assert.deepEqual([100, 101].map((round) => isStalled(classic(`${TWO}; round ${round}`))), [false, true]);
  assert.deepEqual([29, 30].map((round) => isStalled(classic(`${TWO}; ${SPLIT}; round ${round}`))), [false, true]);
});

Deno.test("a game is not stalled while something can be bought or built", () => {
  const stalls = (from: string, to: string) => isStalled(classic(`${TWO}; ${SPLIT.replace(from, to)}; round 30`));
  assert.equal(stalls("owns Bob 3 ", ""), false);
  assert.equal(stalls("owns Ada 1 ; owns Bob 3 ", owns("Ada", [1, 3], "houses 4")), false);
  assert.equal(stalls("owns Ada 1 ; owns Bob 3 ", owns("Ada", [1, 3], "houses 5")), true);
  assert.equal(stalls("owns Ada 12 ", "owns Bob 12"), true);
});

Deno.test("a game is not stalled while somebody loses more in a turn than the salary brings", () => {
  const game = (salary: number) => classic(`${TWO}; ${SPLIT}; salary ${salary}; round 30`);
  const state = game(0);
  // Ada has the least. She makes 1.187 rolls a turn, and the salary is reckoned once in 40 squares at 7 a turn.
  const rents = BOARD.properties.map((property) =>
    rentOf(state, property) * COLLINS[property.index] * (state.deeds[property.index].owner === 0 ? -1 : 1)
  );
  const even = (sum(rents) + 200 * COLLINS[4] + 100 * COLLINS[38]) / 100 * 1.187 * 40 / 7;
  assert.deepEqual([Math.floor(even), Math.ceil(even)].map((salary) => isStalled(game(salary))), [false, true]);
});

Deno.test("a round ends when play passes the first seat, even an empty one", () => {
  const game = classic("out Ada; player Bob; player Cy");
  const turns = range(3).map(() => (endTurn(game, undefined), [game.turn, game.round]));
  assert.deepEqual(turns, [[2, 1], [1, 2], [2, 2]]);
});

Deno.test("the history has every round up to 64, and then every second, every fourth and so on", () => {
  const historyAfter = (rounds: number) => {
    const game = classic("player Ada cash 0; player Bob");
    while (game.round <= rounds) {
      game.players[0].cash = game.round;
      endTurn(game, undefined);
    }
    return game.players[0].history;
  };
  assert.deepEqual(historyAfter(64), range(65));
  assert.deepEqual(historyAfter(128), range(65).map((sample) => sample * 2));
  assert.deepEqual(historyAfter(135), range(34).map((sample) => sample * 4));
});

Deno.test("cash breaks a tie in worth, and of those who are out the one who lasted longer ranks higher", () => {
  const gone = "out Eve; out Flo; history Eve 9 0 0; history Flo 9 9 0";
  const game = classic(
    `${gone}; player Ada cash 0; owns Ada 5; player Bob cash 200; player Cy cash 0; player Di cash 201`,
  );
  assert.deepEqual(ranking(game), [5, 3, 2, 4, 1, 0]);
});

Deno.test("the winner is told apart as the last one left or as the richest", () => {
  const last = eventsOf(simple("player Ada cash 0; player Bob; dice 1 3"), "roll").at(-1);
  const richest = eventsOf(simple(`${TWO}; owns Bob 5; round 101`), "finish").at(-1);
  assert.deepEqual([last, richest], [true, false].map((isLastLeft) => ({ type: "won", seat: 1, isLastLeft })));
});

Deno.test("a card leads to the next square of its kind, and nowhere if that is only the one it is drawn on", () => {
  const card = { ...BOARD.cards[0], effect: "utility" as const };
  assert.deepEqual([11, 12, 36].map((from) => stepsOf(BOARD, card, from)), [1, 16, 16]);
  assert.equal(stepsOf({ ...BOARD, squares: BOARD.squares.slice(0, 20) }, card, 12), 0);
});

Deno.test("a player without deeds pays every rent once a visit, however many rivals there are", () => {
  const game = (salary: number) => classic(`${TWO}; player Cy; ${SPLIT}; salary ${salary}; round 30`);
  const state = game(0);
  const rents = BOARD.properties.map((property) => rentOf(state, property) * COLLINS[property.index]);
  const even = (sum(rents) + 200 * COLLINS[4] + 100 * COLLINS[38]) / 100 * 1.187 * 40 / 7;
  assert.deepEqual([Math.floor(even), Math.ceil(even)].map((salary) => isStalled(game(salary))), [false, true]);
});
