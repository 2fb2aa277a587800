import assert from "node:assert/strict";
import { BANK, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { BOARD, cash, classic, owns, play, refused, simple } from "./support.ts";

const TWO = "player Ada; player Bob";

Deno.test("the starting cash can be set", () => {
  assert.deepEqual(cash(simple(`${TWO}; house-rule cash $2,000`)), [2000, 2000]);
});

Deno.test("with the pot, taxes wait on Free Parking", () => {
  const records = "player Ada; player Bob at 17; dice 1 3 1 2";
  const game = play(classic(`house-rule pot; ${records}`), "roll", "end", "roll");
  assert.deepEqual([cash(game), game.pot], [[1300, 1700], 0]);
  assert.deepEqual(cash(play(classic(records), "roll", "end", "roll")), [1300, 1500]);
});

Deno.test("the double salary is for landing on Go, not for passing it", () => {
  const game = classic("house-rule double-go; player Ada at 37; player Bob at 39; dice 1 2 5 6");
  assert.deepEqual(cash(play(game, "roll", "end", "roll")), [1900, 1700]);
});

Deno.test("without auctions, what is passed or forfeited stays with the bank", () => {
  const game = classic("house-rule no-auctions; player Ada; player Bob cash 0; player Cy; owns Bob 6; dice 2 3 1 3");
  play(game, "roll", "pass", "end", "roll", "bankrupt");
  assert.deepEqual([game.deeds[5].owner, game.deeds[6].owner, phaseOf(game)], [BANK, BANK, "roll"]);
});

Deno.test("an owner in jail collects rent unless the house rule forbids it", () => {
  const records = "player Ada; player Bob jail; owns Bob 5; dice 2 3";
  assert.deepEqual(cash(play(classic(records), "roll")), [1475, 1525]);
  assert.deepEqual(cash(play(classic(`house-rule no-jail-rent; ${records}`), "roll")), [1500, 1500]);
});

Deno.test("after the round limit the richest wins, counting properties", () => {
  const game = classic("house-rule rounds 2; player Ada; player Bob cash 1200; owns Bob 39; dice 4 6 4 6 4 6 4 6");
  play(game, "roll", "end", "roll", "end", "roll", "end", "roll");
  assert.equal(game.isOver, false);
  assert.deepEqual([play(game, "end").isOver, game.turn], [true, 1]);
});

Deno.test("only a game that cannot end may be finished early", () => {
  refused(classic(`${TWO}; round 50`), "finish", /can still end/);
  const shared = BOARD.properties.map(({ index, group }) =>
    owns(group.members[0].index === index ? "Ada" : "Bob", [index])
  );
  const game = play(classic(`${TWO}; round 50; ${shared.join("; ")}`), "finish");
  assert.deepEqual([game.isOver, game.turn], [true, 1]);
  assert.equal(play(simple(`${TWO}; round 101`), "finish").isOver, true);
});
