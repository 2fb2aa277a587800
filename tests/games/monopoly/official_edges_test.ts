import assert from "node:assert/strict";
import { leastBid } from "../../../src/games/monopoly/rules/auctions.ts";
import { percentTax } from "../../../src/games/monopoly/rules/landing.ts";
import { actorOf, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { cash, classic, offer, official, owns, play, refused } from "./support.ts";

/** Ada's streets hold 30 of the 32 houses, and she can build on the browns at $50. */
const TWO_LEFT = `${owns("Ada", [6, 8, 9, 11, 13, 14], "houses 4")}; ${owns("Ada", [16, 18, 19], "houses 2")}; ${
  owns("Ada", [1, 3])
}`;
const RIVALS = `${owns("Bob", [21, 23, 24])}; ${owns("Cy", [37, 39])}`;

Deno.test("a house is auctioned only if as many rivals could pay for one as the bank has houses", () => {
  const asked = (cy: number) =>
    play(official(`player Ada; player Bob; player Cy cash ${cy}; ${TWO_LEFT}; ${RIVALS}`), "build 1");
  assert.deepEqual(asked(200).auction?.waiting, [1, 2]);
  assert.deepEqual([asked(199).auction, asked(199).deeds[1].houses], [undefined, 1]);
});

Deno.test("the least bid for a house is the bidder's cheapest site, or one more than the last bid", () => {
  const game = official(`player Ada; player Bob; player Cy; ${TWO_LEFT}; ${RIVALS}; ${owns("Bob", [31, 32, 34])}`);
  play(game, "build 1");
  refused(game, "bid 149", /\$150 or more/);
  play(game, "bid 150", "bid 200");
  assert.equal(leastBid(game, 0, game.auction!), 201);
});

Deno.test("the winner of a house may use any site that costs no more than the bid", () => {
  const won = (bid: number) => {
    const game = official(`player Ada; player Bob; player Cy; ${TWO_LEFT}; ${RIVALS}; ${owns("Bob", [31, 32, 34])}`);
    return play(game, "build 1", `bid ${bid}`, "pass", "pass");
  };
  refused(won(199), "build 31", /It can go on Kentucky/);
  assert.deepEqual(cash(play(won(200), "build 31")), [1500, 1300, 1500]);
});

Deno.test("an open auction asks whoever could raise one more than the bid, mortgages included", () => {
  const after = (bid: number) =>
    play(official("player Ada cash 20; player Bob; owns Ada 1; dice 2 4"), "roll", "pass", `bid ${bid}`);
  assert.equal(actorOf(after(49)), 0);
  assert.equal(phaseOf(after(49)), "auction");
  assert.equal(after(50).deeds[6].owner, 1);
});

Deno.test("a trade may leave its receiver just the interest", () => {
  const game = official("player Ada cash 120; player Bob; owns Bob 39 mortgaged");
  refused(game, offer(1, { cash: 101 }, { squares: [39] }), /could not pay the \$20/);
  assert.deepEqual(cash(play(game, offer(1, { cash: 100 }, { squares: [39] }), "accept")), [0, 1600]);
});

Deno.test("a debtor's trade has to cover the debt to the dollar, or keep the estate's worth to the dollar", () => {
  const owing = (houses: number) =>
    play(
      classic(
        `player Ada cash 10 at 35 cards 1; player Bob; player Cy; owns Ada 5; owns Ada 15 mortgaged; owns Cy 1; ${
          owns("Bob", [37, 39], `houses ${houses}`)
        }; dice 1 3`,
      ),
      "roll",
    );
  const short = /has to raise enough/;
  // The rent is $200, and Ada keeps $10.
  refused(owing(1), offer(2, { cash: 0, squares: [5, 15] }, { cash: 189 }), short);
  play(owing(1), offer(2, { squares: [5, 15] }, { cash: 190 }));
  refused(owing(1), offer(2, { squares: [5, 15] }, { cash: 159, squares: [1] }), short);
  play(owing(1), offer(2, { squares: [5, 15] }, { cash: 160, squares: [1] }));
  // The rent is out of reach. Two railroads less one mortgage, a card and the cash are worth $360.
  const all = { squares: [5, 15], cards: 1, cash: 10 };
  refused(owing(4), offer(2, all, { cash: 299, squares: [1] }), short);
  play(owing(4), offer(2, all, { cash: 300, squares: [1] }));
});

Deno.test("a mortgage can be taken back only while the cash is there, and not from under a leading bid", () => {
  const game = official("player Ada; player Bob cash 0; player Cy; owns Bob 39; dice 2 4");
  play(game, "roll", "pass", "mortgage 39", "undo");
  assert.deepEqual([cash(game)[1], game.deeds[39].isMortgaged], [0, false]);
  play(game, "mortgage 39", "bid 200", "as Bob undo", "undo");
  assert.deepEqual([cash(game)[1], game.auction?.bid], [0, 0]);
});

Deno.test("undoing the lifting of a fresh mortgage keeps its low price, and of an old one does not grant it", () => {
  const fresh = official("player Ada; player Bob; owns Bob 39 mortgaged");
  play(fresh, offer(1, { cash: 1 }, { squares: [39] }), "accept", "unmortgage 39", "undo", "unmortgage 39");
  assert.equal(cash(fresh)[0], 1500 - 1 - 20 - 200);
  const old = play(official("player Ada; player Bob; owns Ada 39 mortgaged"), "unmortgage 39", "undo", "unmortgage 39");
  assert.equal(cash(old)[0], 1500 - 220);
});

Deno.test("the last hotel, and a hotel for the last four houses, can be taken back", () => {
  const browns = owns("Ada", [1, 3], "houses 4");
  const game = official(`player Ada; player Bob; ${browns}; ${owns("Bob", [6, 8, 9, 11, 13, 14], "houses 4")}`);
  play(game, "build 1", "undo");
  assert.deepEqual([game.stock, cash(game)[0]], [{ houses: 0, hotels: 12 }, 1500]);
  const hotels = owns("Bob", [6, 8, 9, 11, 13, 14, 16, 18, 19, 37, 39], "houses 5");
  const last = play(official(`player Ada; player Bob; ${browns}; ${hotels}`), "build 1", "sell 1", "undo");
  assert.deepEqual([last.stock.hotels, last.deeds[1].houses], [0, 5]);
});

Deno.test("the 10% tax counts a mortgaged property at its price, and rounds up", () => {
  assert.equal(percentTax(official("player Ada cash 101; player Bob; owns Ada 39 mortgaged; owns Ada 5")), 71);
});

Deno.test("a wait for one bot holds no other, and ends when either side leaves the game", () => {
  const game = official("player Robo bot; player Cog bot; player Ada; player Bob");
  play(game, "as Ada wait Cog");
  assert.equal(phaseOf(game), "roll");
  play(game, "as Bob wait Robo");
  assert.deepEqual([phaseOf(game), actorOf(game)], ["wait", 3]);
  play(game, "as Bob resign");
  assert.deepEqual(game.waits, [{ seat: 2, before: 1 }]);
  assert.deepEqual(play(game, "as Cog resign").waits, []);
});

Deno.test("an auction is of its property, or of a house, and only an open one remembers who has passed", () => {
  const table = "player Ada; player Bob; player Cy; auction 5";
  refused(official(table), "end", /bid for Reading Railroad/);
  refused(
    play(official(`player Ada; player Bob; player Cy; ${TWO_LEFT}; ${RIVALS}`), "build 1"),
    "end",
    /bid for a house/,
  );
  assert.deepEqual([classic, official].map((rules) => play(rules(table), "pass").auction?.passed), [[], [1]]);
});
