import assert from "node:assert/strict";
import type { Effect } from "../../../src/games/monopoly/rules/board.ts";
import { actorOf, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { cash, classic, owns, play, stack } from "./support.ts";

/** Ada, of three, draws a Chance card on square 36. */
function draw(effect: Effect, figure?: number, records = "") {
  const game = classic(`player Ada at 33; player Bob; player Cy; dice 1 2; ${records}`);
  return play(stack(stack(game, "chest", "gain", 10), "chance", effect, figure), "roll");
}

Deno.test("the two standard decks have 16 cards each, of which 10 and 2 move a player", () => {
  const { chance, chest } = classic("player Ada; player Bob").decks;
  const moving = [chance, chest].map((deck) =>
    deck.filter(({ effect }) => /advance|back|railroad|utility|jail/.test(effect))
  );
  assert.deepEqual([chance.length, chest.length, moving[0].length, moving[1].length], [16, 16, 10, 2]);
});

Deno.test("a card's move pays the salary, and ends in the offer or the rent", () => {
  assert.deepEqual([draw("advance", 24).offered?.index, cash(draw("advance", 24))[0]], [24, 1700]);
  assert.deepEqual(cash(draw("advance", 39, "owns Bob 39")), [1450, 1550, 1500]);
  assert.deepEqual(cash(draw("advance", 0)), [1700, 1500, 1500]);
});

Deno.test("the next railroad costs twice the rent, and the next utility ten times a new roll", () => {
  assert.deepEqual(cash(draw("railroad", undefined, owns("Bob", [5, 15]))), [1600, 1600, 1500]);
  const game = draw("utility", undefined, "owns Bob 12; dice 4 4");
  assert.deepEqual([cash(game), game.players[0].at, phaseOf(game)], [[1620, 1580, 1500], 12, "end"]);
});

Deno.test("going back three squares can lead to a second card", () => {
  const game = draw("back");
  assert.deepEqual([game.players[0].at, cash(game)[0]], [33, 1510]);
});

Deno.test("a card that sends to jail pays no salary and ends the turn", () => {
  const game = draw("jail");
  assert.deepEqual([game.players[0].at, cash(game)[0], game.turn], [10, 1500, 1]);
});

Deno.test("repairs cost so much a house and so much a hotel", () => {
  assert.equal(cash(draw("repairs", 25, "owns Ada 1 houses 4; owns Ada 3 houses 5"))[0], 1300);
});

Deno.test("cards make players pay each other", () => {
  assert.deepEqual(cash(draw("pay-each")), [1400, 1550, 1550]);
  const game = stack(classic("player Ada at 30; player Bob cash 5; player Cy; dice 1 2"), "chest", "collect-each");
  assert.deepEqual([cash(play(game, "roll")), phaseOf(game), actorOf(game)], [[1510, 5, 1490], "debt", 1]);
  assert.deepEqual([cash(play(game, "bankrupt")), phaseOf(game), game.turn], [[1515, 0, 1490], "end", 0]);
});

Deno.test("a player who owes several others is eliminated only once", () => {
  const game = stack(classic("player Ada cash 20; player Bob; player Cy; dice 3 4"), "chance", "pay-each");
  play(game, "roll", "bankrupt");
  assert.deepEqual([cash(game), game.debts, phaseOf(game), game.turn], [[0, 1520, 1500], [], "roll", 1]);
});

Deno.test("a drawn card goes to the bottom, but one that is kept leaves its deck", () => {
  assert.equal(draw("gain", 150).decks.chance.at(-1)?.figures[0], 150);
  assert.equal(draw("keep").decks.chance.length, 15);
});

Deno.test("cards that lead to each other for ever stop after the second", () => {
  const game = play(classic("player Ada; player Bob; card chance advance 2; card chest advance 7; dice 3 4"), "roll");
  assert.deepEqual([game.players[0].at, phaseOf(game)], [7, "end"]);
});
