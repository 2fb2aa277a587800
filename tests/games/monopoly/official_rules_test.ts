import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { refusal, RULES } from "../../../src/games/monopoly/rules/actions.ts";
import { actorOf, BANK, type MonopolyState, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { read } from "../../support/file_properties.ts";
import { botLines, cash, classic, official, owns, play, refused } from "./support.ts";

const THREE = "player Ada; player Bob; player Cy";
const BLUES = owns("Bob", [37, 39]);

Deno.test("anybody builds, sells, mortgages and trades between two rolls, in jail too", () => {
  const game = official(`player Ada; player Bob jail; player Cy; ${BLUES}; owns Cy 5; dice 2 4`);
  assert.deepEqual(RULES.seatsToAct(game), [0, 1, 2]);
  play(game, "as Bob build 39", "as Cy mortgage 5", "roll", "as Bob build 37", "buy", "as Bob sell 39");
  play(game, "as Cy unmortgage 5", "as Cy trade Bob give 5 get $300", "accept");
  assert.deepEqual([cash(game), game.deeds[37].houses, game.deeds[5].owner], [[1400, 900, 1790], 1, 1]);
  assert.deepEqual([phaseOf(game), actorOf(game)], ["end", 0]);
  refused(game, "as Bob end", /waiting for Ada/);
});

Deno.test("nobody deals out of turn under the classic rules, or while a debt, a bid or an offer waits", () => {
  refused(classic(`${THREE}; ${BLUES}`), "as Bob build 39", /waiting for Ada/);
  for (const step of ["debt Ada 9000", "auction 5 waiting Ada", "trade Cy Ada give $1 get nothing"]) {
    const game = official(`${THREE}; ${BLUES}; ${step}`);
    refused(game, "as Bob build 39", /waiting for Ada/);
    assert.deepEqual(RULES.seatsToAct(game), [0]);
  }
  assert.match(refusal(official("player Ada; out Bob; player Cy"), 1, { type: "resign" }) ?? "", /not in the game/);
});

Deno.test("a bot waits to roll for a person who asks, until that person lets it go on", () => {
  const game = official(`player Robo bot; player Bob; ${BLUES}; dice 4 6`);
  play(game, "as Bob wait");
  assert.deepEqual([phaseOf(game), actorOf(game), botLines(game)], ["wait", 1, []]);
  refused(game, "roll", /Robo's roll/);
  play(game, "build 39", "go");
  assert.deepEqual(botLines(game), ["roll", "end"]);
  refused(game, "go", /No bot waits/);
  refused(game, "as Robo wait", /nobody waits for a bot/);
  refused(game, "wait Bob", /Only a bot/);
  refused(classic("player Bob; player Robo bot"), "wait", /official/);
});

Deno.test("a wait for one bot lets the others play, and a person's own roll ends a wait for all", () => {
  const table = "player Ada; player Robo bot; player Cog bot; dice 4 6 4 6 4 6";
  const game = play(official(table), "wait Cog", "roll", "end");
  assert.deepEqual([botLines(game), game.turn, actorOf(game)], [["roll", "end"], 2, 0]);
  assert.equal(botLines(play(official(table), "wait", "roll", "end")).length, 4);
});

Deno.test("whoever has passed may bid again, and is asked last", () => {
  const game = play(official(`${THREE}; player Di; dice 2 3`), "roll", "pass", "pass", "pass", "bid 10");
  assert.deepEqual(game.auction?.waiting, [0, 1, 2]);
  play(game, "bid 20");
  assert.deepEqual(game.auction?.waiting, [3, 1, 2]);
  play(game, "pass", "bid 30", "pass", "pass");
  assert.equal(phaseOf(game), "auction");
  play(game, "pass");
  assert.deepEqual([game.deeds[5].owner, cash(game)[1]], [1, 1470]);
});

Deno.test("only those who could raise a higher bid are asked again", () => {
  const waiting = (bid: number) =>
    play(official("player Ada; player Bob; player Cy cash 20; owns Cy 1; dice 2 3"), "roll", "pass", `bid ${bid}`)
      .auction?.waiting;
  assert.deepEqual([waiting(49), waiting(50)], [[2, 0], [0]]);
});

const RIVALS = `${owns("Ada", [1, 3])}; ${owns("Bob", [11, 13, 14])}`;

Deno.test("a house is auctioned only when more players could take one than the bank has", () => {
  const opens = (records: string) => play(official(`${RIVALS}; ${records}`), "build 3").auction !== undefined;
  assert.equal(opens(`${THREE}; stock 1 12`), true);
  assert.equal(opens(`${THREE}; stock 2 12`), false);
  assert.equal(opens(`${THREE}; stock 2 12; ${owns("Cy", [37, 39])}`), true);
  assert.deepEqual([99, 100].map((cash) => opens(`player Ada; player Bob cash ${cash}; stock 1 12`)), [false, true]);
  assert.equal(play(classic(`${THREE}; ${RIVALS}; stock 1 12`), "build 3").deeds[3].houses, 1);
});

Deno.test("the one who asked gets the house at its price if nobody outbids, and a rival pays at least their own price", () => {
  const contest = () => play(official(`${THREE}; ${RIVALS}; owns Bob 5; stock 1 12`), "build 3");
  const kept = play(contest(), "pass");
  assert.deepEqual([kept.deeds[3].houses, cash(kept)[0], phaseOf(kept)], [1, 1450, "roll"]);
  const game = contest();
  refused(game, "bid 99", /\$100 or more/);
  refused(game, "mortgage 11", /whole group/);
  play(game, "mortgage 5", "bid 100", "pass");
  assert.deepEqual([phaseOf(game), actorOf(game)], ["site", 1]);
  refused(game, "build 5", /St. Charles Place, States Avenue or Virginia Avenue/);
  play(game, "build 13");
  assert.deepEqual([game.deeds[13].houses, game.stock.houses, cash(game), actorOf(game)], [
    1,
    0,
    [1500, 1500, 1500],
    0,
  ]);
});

Deno.test("the last hotel is auctioned among those with four houses, and an offer waits meanwhile", () => {
  const built = `${owns("Ada", [1, 3], "houses 4")}; owns Bob 37 houses 4; owns Bob 39 hotel; ${owns("Cy", [6, 8, 9])}`;
  const game = play(official(`${THREE}; ${built}; stock 32 2; dice 2 3`), "roll", "build 3");
  assert.deepEqual(game.auction?.waiting, [1]);
  refused(game, "sell 39", /being auctioned/);
  play(game, "bid 200", "pass");
  assert.deepEqual([game.deeds[37].houses, game.stock.hotels, phaseOf(game)], [5, 0, "offer"]);
});

Deno.test("whoever gets a mortgage by trade pays 10% at once, and lifts it for the principal until the next roll", () => {
  const traded = () =>
    play(
      official(`${THREE}; owns Ada 37 mortgaged; owns Ada 5; house-rule pot; dice 4 6`),
      "trade Bob give 37 5",
      "accept",
    );
  assert.deepEqual([cash(traded())[1], traded().pot], [1482, 0]);
  assert.equal(cash(play(traded(), "as Bob unmortgage 37"))[1], 1482 - 175);
  assert.equal(cash(play(traded(), "roll", "as Bob unmortgage 37"))[1], 1482 - 193);
  assert.equal(
    cash(play(traded(), "as Bob unmortgage 37", "as Bob mortgage 37", "as Bob unmortgage 37"))[1],
    1482 - 193,
  );
  assert.equal(cash(play(classic(`${THREE}; owns Ada 37 mortgaged`), "trade Bob give 37", "accept"))[1], 1500);
});

Deno.test("a trade is refused if its interest could not be paid", () => {
  const game = official("player Ada; player Bob cash 30; owns Ada 39 mortgaged");
  refused(game, "trade Bob give 39 get $11", /Bob could not pay the \$20/);
  assert.deepEqual(cash(play(game, "trade Bob give 39 get $10", "accept")), [1510, 0]);
});

Deno.test("a creditor pays interest on a bankrupt's mortgages, and the bots wait while they can be lifted", () => {
  const table = (cash: number) =>
    official(`player Ada cash 0; player Robo bot; player Cy cash ${cash}; owns Ada 39 mortgaged; debt Ada 90 to Cy`);
  const game = play(table(500), "bankrupt");
  assert.deepEqual([cash(game)[2], phaseOf(game), actorOf(game)], [480, "wait", 2]);
  assert.equal(cash(play(game, "unmortgage 39"))[2], 280);
  assert.deepEqual(play(table(19), "bankrupt").debts, [{ from: 2, to: BANK, amount: 20, isInterest: true }]);
});

Deno.test("interest that has to wait stays out of the pot, also across a save, and a tax that waits goes in", () => {
  const table = "house-rule pot; player Ada cash 0; player Bob; player Cy cash 19; owns Cy 5";
  const game = play(official(`${table}; owns Ada 39 mortgaged; debt Ada 90 to Cy`), "bankrupt");
  const loaded = play(read(SAVE_FILE, serialize(SAVE_FILE, game)), "mortgage 5");
  assert.deepEqual([cash(loaded)[2], loaded.pot], [99, 0]);
  assert.equal(play(official(`${table}; debt Cy 20`), "mortgage 5").pot, 20);
});

Deno.test("a debtor's trade has to raise the debt, or leave the creditor no worse off", () => {
  const game = classic(
    `player Ada cash 40; player Bob; player Cy; owns Ada 21; owns Ada 23; owns Cy 24 mortgaged; debt Ada 300 to Bob`,
  );
  for (const terms of ["give $1", "give 21 get $149", "give 21 get 24 $99"]) {
    refused(game, `trade Cy ${terms}`, /no worse off/);
  }
  for (const terms of ["give 21 get $150", "give 21 get 24 $100"]) play(game, `trade Cy ${terms}`, "pass");
  play(game, "trade Cy give 21 get $500");
  refused(game, "trade Ada give nothing get 21", /no worse off/);
  refused(
    classic(`${THREE}; owns Ada 21; debt Ada 9000 to Bob; trade Ada Cy give 21 get nothing`),
    "accept",
    /no worse off/,
  );
});

Deno.test("the official rules have the cards that are only for classic", () => {
  const decks = (game: MonopolyState) => game.decks.chance.map(({ figures }) => figures[0]).sort();
  const cards =
    `${THREE}; card chance gain 1 only classic; card chance gain 2 only official; card chance gain 3 only simple`;
  assert.deepEqual([decks(official(cards)), decks(classic(cards))], [[1, 2], [1]]);
});
