import assert from "node:assert/strict";
import type { Action } from "../../../src/games/monopoly/rules/action_types.ts";
import type { MonopolyState } from "../../../src/games/monopoly/rules/state.ts";
import { groupsGiven, lastRefusal, netCash } from "../../../src/games/monopoly/rules/trading.ts";
import { cash, classic, eventsOf, offer, owns, play, refused } from "./support.ts";

const THREE = "player Ada; player Bob; player Cy";

function refusedSums({ refused }: MonopolyState): number[] {
  return refused.map(({ trade }) => netCash(trade));
}

Deno.test("all one's cash and cards can be traded, and any one thing makes an offer", () => {
  const game = classic("player Ada cash 80 cards 1; player Bob cash 5 cards 1; owns Bob 5");
  play(game, offer(1, { cash: 80, cards: 1 }, { cash: 5 }), "accept");
  assert.deepEqual([cash(game), game.players.map(({ cards }) => cards)], [[5, 80], [0, 2]]);
  for (const side of [{ cash: 1 }, { cards: 1 }, { squares: [5] }]) play(game, offer(1, {}, side), "pass");
});

Deno.test("an offer names whole amounts, properties once each, and a player who is still in", () => {
  const game = classic(`${THREE}; out Di; owns Ada 5`);
  for (const side of [{ cash: 0.5 }, { cards: 0.5 }, { cash: -1 }, { cards: -1 }]) {
    refused(game, offer(1, side, {}), /whole amounts/);
  }
  refused(game, offer(1, { squares: [5, 5] }, {}), /named twice/);
  refused(game, offer(1, { squares: [10] }, {}), /Square 10 is not a property/);
  refused(game, offer(1, {}, { squares: [40] }), /Square 40 is not a property/);
  for (const to of [3, 4]) refused(game, offer(to, { cash: 1 }, {}), /another player who is still in/);
});

Deno.test("only an offer that answers another is a counter-offer", () => {
  const events = eventsOf(classic(THREE), offer(1, { cash: 1 }, {}), offer(0, {}, { cash: 2 }));
  assert.deepEqual(events.map((event) => event.type === "proposed" && event.isCounter), [false, true]);
});

Deno.test("a trade makes whole only the groups of streets that end with the receiver", () => {
  const game = classic(`${THREE}; ${owns("Ada", [1, 6, 12, 37])}; ${owns("Bob", [3, 8, 28, 39])}; owns Cy 9`);
  const given = (gets: number[]) =>
    groupsGiven(game, offer(1, { squares: [1, 6, 12, 37] }, { squares: gets }))
      .map(({ members }) => members[0].index);
  assert.deepEqual([given([]), given([39])], [[1, 37], [1]]);
});

Deno.test("a traded street breaks up only its own group", () => {
  const game = classic(`${THREE}; ${owns("Ada", [1, 3, 37, 39])}`);
  play(game, offer(1, { squares: [1] }, {}), "accept");
  assert.deepEqual(game.players.map(({ groups }) => groups.map(({ members }) => members[0].index)), [[37], [], []]);
});

Deno.test("of the refused offers over the same properties the most generous is remembered, with the last round", () => {
  const game = classic(`${THREE}; owns Bob 39; owns Bob 5`);
  const refuse = (gives: number, gets = 0, square = 39) =>
    refusedSums(play(game, offer(1, { cash: gives }, { squares: [square], cash: gets }), "pass"));
  assert.deepEqual([refuse(100), refuse(300, 50), refuse(200), refuse(10, 0, 5)], [[100], [250], [250], [250, 10]]);
  game.round = 4;
  refuse(250);
  assert.deepEqual([game.refused[1].round, game.refused[1].trade.gives.cash], [4, 250]);
});

Deno.test("a refusal is found only for the same players and the same properties on each side", () => {
  const game = classic(`${THREE}; refused 1 Ada Bob give 1 3 get 39`);
  const isFound = (from: number, action: Action<"trade">) => lastRefusal(game, { ...action, from }) !== undefined;
  const terms = (to: number, gives: number[], gets: number[]) => offer(to, { squares: gives }, { squares: gets });
  assert.ok(isFound(0, terms(1, [3, 1], [39])));
  const others = [terms(2, [1, 3], [39]), terms(1, [1, 5], [39]), terms(1, [1, 3, 5], [39]), terms(1, [1, 3], [37])];
  assert.deepEqual([isFound(2, terms(1, [1, 3], [39])), ...others.map((each) => isFound(0, each))].filter(Boolean), []);
});

Deno.test("refusals that name a bankrupt are forgotten", () => {
  const refusals = "refused 1 Ada Bob give $1 get; refused 1 Bob Cy give $2 get; refused 1 Cy Ada give $3 get";
  assert.deepEqual(refusedSums(play(classic(`${THREE}; ${refusals}; debt Ada 9000`), "bankrupt")), [2]);
});
