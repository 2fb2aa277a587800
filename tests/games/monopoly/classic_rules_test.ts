import assert from "node:assert/strict";
import { actorOf, BANK, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { cash, classic, offer, owns, play, refused } from "./support.ts";

const TWO = "player Ada; player Bob";
const THREE = `${TWO}; player Cy`;
const BROWN = owns("Ada", [1, 3]);

function rentOn(square: number, holdings: string): number {
  return play(classic(`player Ada cash 5000 at ${square - 3}; player Bob cash 0; ${holdings}; dice 1 2`), "roll")
    .players[1].cash;
}

Deno.test("each player starts with $1,500", () => assert.deepEqual(cash(classic(TWO)), [1500, 1500]));

Deno.test("a street's rent doubles with the whole group, and then follows its houses", () => {
  assert.equal(rentOn(39, "owns Bob 39"), 50);
  const rents = [0, 1, 2, 3, 4, 5].map((houses) => rentOn(39, owns("Bob", [37, 39], `houses ${houses}`)));
  assert.deepEqual(rents, [100, 200, 600, 1400, 1700, 2000]);
  assert.equal(rentOn(39, "owns Bob 39; owns Bob 37 houses 1"), 100);
});

Deno.test("railroads go by the number owned, and utilities by the dice", () => {
  assert.deepEqual([1, 2, 3, 4].map((count) => rentOn(5, owns("Bob", [5, 15, 25, 35].slice(0, count)))), [
    25,
    50,
    100,
    200,
  ]);
  assert.deepEqual([rentOn(12, "owns Bob 12"), rentOn(12, owns("Bob", [12, 28]))], [12, 30]);
});

Deno.test("what is passed is auctioned, to the highest bidder, who may be the one who passed", () => {
  const game = play(classic(`${THREE}; dice 2 3`), "roll", "pass");
  assert.equal(actorOf(game), 1);
  play(game, "bid 10", "pass");
  refused(game, "bid 10", /\$11 or more/);
  refused(game, "bid 1501", /has only \$1,500/);
  refused(game, "bid 20.5", /whole amount/);
  play(game, "bid 50", "bid 60", "bid 70", "pass");
  assert.deepEqual([game.deeds[5].owner, cash(game), phaseOf(game), actorOf(game)], [0, [1430, 1500, 1500], "end", 0]);
});

Deno.test("an auction without a bid leaves the property with the bank, and a double still rolls again", () => {
  const game = play(classic(`${TWO}; dice 3 3`), "roll", "pass", "pass", "pass");
  assert.deepEqual([game.deeds[6].owner, phaseOf(game)], [BANK, "roll"]);
});

Deno.test("houses need the whole group, unmortgaged, and the cash", () => {
  refused(classic(`${TWO}; owns Ada 1`), "build 1", /whole brown group/);
  refused(classic(`${TWO}; owns Ada 1; owns Ada 3 mortgaged`), "build 1", /Baltic Avenue is mortgaged/);
  refused(classic(`player Ada cash 49; player Bob; ${BROWN}`), "build 1", /costs \$50/);
  refused(classic(`${TWO}; ${owns("Bob", [1, 3])}`), "build 1", /Ada does not own/);
  refused(classic(TWO), "build 40", /no square 40/);
});

Deno.test("there are no houses on a railroad or a utility", () => {
  const game = classic(`${TWO}; ${owns("Ada", [5, 15, 25, 35, 12, 28])}`);
  refused(game, "build 5", /only on streets/);
  refused(game, "build 12", /only on streets/);
});

Deno.test("houses are built evenly up to a hotel, which gives its houses back, and no further", () => {
  const game = play(classic(`${TWO}; ${BROWN}`), "build 1");
  refused(game, "build 1", /evenly: build on Baltic Avenue first/);
  play(game, "build 3", ...[1, 2, 3, 4].flatMap(() => ["build 1", "build 3"]));
  refused(game, "build 1", /has a hotel/);
  assert.deepEqual([cash(game), game.stock], [[1000, 1500], { houses: 32, hotels: 10 }]);
});

Deno.test("houses are sold evenly, at half their price", () => {
  const game = play(classic(`${TWO}; ${owns("Ada", [1, 3], "houses 5")}`), "sell 1");
  refused(game, "sell 1", /evenly: sell from Baltic Avenue first/);
  assert.deepEqual([cash(game), game.deeds[1].houses, game.stock], [[1525, 1500], 4, { houses: 28, hotels: 11 }]);
});

const THIRTY_HOUSES = `${owns("Bob", [6, 8, 9, 11, 13, 14], "houses 4")}; ${owns("Bob", [16, 18, 19], "houses 2")}`;

Deno.test("the stock of 32 houses and 12 hotels runs out", () => {
  refused(play(classic(`${TWO}; ${BROWN}; ${THIRTY_HOUSES}`), "build 1", "build 3"), "build 1", /no house left/);
  const hotels = owns("Bob", [6, 8, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24], "houses 5");
  refused(classic(`${TWO}; ${owns("Ada", [1, 3], "houses 4")}; ${hotels}`), "build 1", /no hotel left/);
});

Deno.test("a hotel sold in a shortage brings its group down to the houses that there are", () => {
  const game = play(classic(`${TWO}; ${owns("Ada", [1, 3], "houses 5")}; ${THIRTY_HOUSES}`), "sell 1");
  assert.deepEqual([game.deeds[1].houses, game.deeds[3].houses, game.stock, cash(game)[0]], [1, 1, {
    houses: 0,
    hotels: 12,
  }, 1700]);
});

Deno.test("a mortgage raises half the price, stops the rent, and is lifted with 10% interest", () => {
  const game = play(classic(`${TWO}; owns Ada 39; owns Ada 37`), "mortgage 39");
  assert.equal(cash(game)[0], 1700);
  refused(game, "mortgage 39", /already mortgaged/);
  refused(game, "unmortgage 37", /not mortgaged/);
  assert.equal(cash(play(game, "unmortgage 39"))[0], 1480);
  assert.equal(cash(play(game, "mortgage 37", "unmortgage 37"))[0], 1480 + 175 - 193);
  assert.equal(rentOn(39, "owns Bob 39 mortgaged"), 0);
  refused(classic(`${TWO}; owns Ada 1; owns Ada 3 houses 1`), "mortgage 1", /Sell the buildings/);
});

Deno.test("properties, cash and jail cards change hands in a trade", () => {
  const game = classic("player Ada cards 1; player Bob; owns Ada 5 mortgaged; owns Bob 39");
  play(game, offer(1, { squares: [5], cash: 100, cards: 1 }, { squares: [39] }));
  refused(game, "roll", /Bob has to answer/);
  play(game, "accept");
  assert.deepEqual([game.deeds[5], game.deeds[39].owner], [{ owner: 1, owned: 1, houses: 0, isMortgaged: true }, 0]);
  assert.deepEqual([cash(game), game.players.map(({ cards }) => cards), actorOf(game)], [[1400, 1600], [0, 1], 0]);
});

Deno.test("an offer can be declined or countered", () => {
  const game = classic(`${THREE}; owns Bob 39`);
  play(
    game,
    offer(1, { cash: 100 }, { squares: [39] }),
    "pass",
    offer(1, { cash: 200 }, { squares: [39] }),
  );
  refused(game, offer(2, { squares: [39] }, {}), /goes to the player who made the offer/);
  play(game, offer(0, { squares: [39] }, { cash: 600 }), "accept");
  assert.deepEqual([game.deeds[39].owner, cash(game)], [0, [900, 2100, 1500]]);
});

Deno.test("nobody trades what they lack, or a street whose group has buildings", () => {
  const game = classic(`${TWO}; owns Ada 1; owns Ada 3 houses 1; owns Bob 5`);
  refused(game, offer(1, { squares: [1] }, {}), /while its group has buildings/);
  refused(game, offer(1, { squares: [5] }, {}), /Ada does not own/);
  refused(game, offer(1, {}, { cash: 1501 }), /Bob has only/);
  refused(game, offer(1, { cash: -5 }, {}), /whole amounts/);
  refused(game, offer(1, { cards: 1 }, {}), /0 jail cards/);
  refused(game, offer(0, { cash: 1 }, {}), /another player/);
  refused(game, offer(1, {}, {}), /empty/);
});

Deno.test("the $50 fine frees before the roll, and is forced after the third failure", () => {
  const paid = play(classic("player Ada jail; player Bob; dice 5 5"), "pay", "roll");
  assert.deepEqual([cash(paid)[0], paid.players[0].at, phaseOf(paid)], [1450, 20, "roll"]);
  const forced = play(classic("player Ada jail 2; player Bob; dice 4 6"), "roll");
  assert.deepEqual([cash(forced)[0], forced.players[0].at, phaseOf(forced)], [1450, 20, "end"]);
  refused(classic("player Ada cash 49 jail; player Bob"), "pay", /costs \$50/);
});

Deno.test("a forced fine that has to be raised holds the move back until it is paid", () => {
  const game = play(classic("player Ada cash 0 jail 2; player Bob; owns Ada 5; dice 4 6"), "roll");
  assert.deepEqual([phaseOf(game), game.players[0].at], ["debt", 10]);
  play(game, "mortgage 5");
  assert.deepEqual([phaseOf(game), game.players[0].at, cash(game)[0]], ["end", 20, 50]);
});

Deno.test("a debtor raises money by selling, mortgaging or trading, and then pays without being asked", () => {
  const game = classic(`player Ada cash 0; player Bob; ${owns("Ada", [1, 3], "houses 1")}; owns Ada 5; dice 1 3`);
  play(game, "roll", "sell 1", "mortgage 5");
  refused(game, "end", /owes \$200/);
  refused(game, "build 1", /owes \$200/);
  play(game, offer(1, { squares: [5] }, { cash: 80 }), "accept");
  assert.deepEqual([phaseOf(game), cash(game)], ["end", [5, 1420]]);
});

Deno.test("a bankrupt's assets pass to the creditor, with the buildings sold", () => {
  const estate = `${owns("Ada", [1, 3], "houses 2")}; owns Ada 5 mortgaged; ${owns("Bob", [37, 39], "houses 5")}`;
  const game = classic(`player Ada cash 40 at 36 cards 1; player Bob; player Cy; ${estate}; dice 1 2`);
  refused(game, "bankrupt", /not in debt/);
  play(game, "roll", "bankrupt");
  assert.deepEqual([cash(game), game.players[1].cards, game.turn, game.stock.houses], [[0, 1640, 1500], 1, 1, 32]);
  assert.deepEqual([game.deeds[1], game.deeds[5].isMortgaged], [
    { owner: 1, owned: 2, houses: 0, isMortgaged: false },
    true,
  ]);
});

Deno.test("the bank auctions what it gets from a bankrupt, free of mortgages", () => {
  const game = classic(`player Ada cash 0; player Bob; player Cy; ${owns("Ada", [5, 6], "mortgaged")}; dice 1 3`);
  play(game, "roll", "bankrupt", "bid 10", "pass", "pass", "bid 20");
  assert.deepEqual([game.deeds[5], game.deeds[6].owner], [{ owner: 2, owned: 1, houses: 0, isMortgaged: false }, 1]);
  assert.deepEqual([cash(game), phaseOf(game), game.turn], [[0, 1480, 1490], "roll", 1]);
});

Deno.test("a mortgaged property changes hands at no fee, and stays mortgaged", () => {
  const game = classic(`${TWO}; owns Ada 39 mortgaged`);
  play(game, offer(1, { squares: [39] }, {}), "accept");
  assert.deepEqual([cash(game), game.deeds[39]], [[1500, 1500], { owner: 1, owned: 1, houses: 0, isMortgaged: true }]);
});

Deno.test("a player who cannot raise the forced fine is out, and does not move", () => {
  const game = play(classic("player Ada cash 20 at 10 jail 2; player Bob; player Cy; dice 1 2"), "roll", "bankrupt");
  assert.deepEqual([cash(game), game.players.map(({ at }) => at), game.turn], [[0, 1500, 1500], [10, 0, 0], 1]);
});
