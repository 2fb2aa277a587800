import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import type { MonopolyState } from "../../../src/games/monopoly/rules/state.ts";
import { read } from "../../support/file_properties.ts";
import { botLines, cash, classic, official, owns, play, refused, simple } from "./support.ts";

const THREE = "player Ada; player Bob; player Cy";

function reloaded(game: MonopolyState): MonopolyState {
  return read(SAVE_FILE, serialize(SAVE_FILE, game));
}

Deno.test("whoever resigns leaves all to the bank, or in debt to the creditor", () => {
  const game = play(classic(`${THREE}; owns Bob 5 mortgaged`), "as Bob resign");
  assert.deepEqual([game.players[1].isOut, game.auction?.property.index, game.turn], [true, 5, 0]);
  const debtor = play(classic(`${THREE}; owns Ada 5; debt Ada 1600 to Cy`), "resign");
  assert.deepEqual([cash(debtor), debtor.deeds[5].owner, debtor.turn], [[0, 1500, 3000], 2, 1]);
  assert.equal(play(simple("player Ada cash 900; player Bob"), "resign").turn, 1);
});

Deno.test("a bidder who resigns drops out, and the highest bid stands", () => {
  const table = `${THREE}; player Di; owns Bob 5; auction 39 bid 90 Ada`;
  const game = play(official(`${table} passed Di waiting Bob Cy`), "as Di resign", "as Cy resign");
  assert.deepEqual([game.auction?.waiting, reloaded(game).auction?.passed], [[1], []]);
  const closed = play(classic(`${table} waiting Bob`), "resign");
  assert.deepEqual([closed.deeds[39].owner, cash(closed)[0], closed.auction?.property.index], [0, 1410, 5]);
});

Deno.test("when the highest bidder resigns the auction begins again, before that of the leaver's deeds", () => {
  const game = reloaded(play(classic(`${THREE}; owns Ada 5; auction 39 bid 90 Ada`), "as Ada resign"));
  const { property, bid, waiting } = game.auction!;
  assert.deepEqual([property.index, bid, waiting, game.lots.map(({ index }) => index)], [39, 0, [2, 1], [5]]);
});

Deno.test("the auction of a building is called off when its asker or its highest bidder resigns", () => {
  const groups = `${owns("Ada", [1, 3])}; ${owns("Bob", [6, 8, 9])}; ${owns("Cy", [37, 39])}`;
  const after = (name: string) =>
    play(official(`${THREE}; ${groups}; stock 1 12`), "build 1", "bid 60", `as ${name} resign`).auction?.isForBuilding;
  assert.deepEqual(["Ada", "Bob", "Cy"].map(after), [false, false, true]);
  const overOffer = play(official(`${THREE}; ${groups}; stock 1 12; dice 2 3`), "roll", "build 1");
  refused(overOffer, "resign", /Ada has to buy Reading/);
  assert.equal(reloaded(play(overOffer, "as Ada resign")).offered, undefined);
});

Deno.test("a seat goes to a bot and comes back, at any moment", () => {
  const game = play(classic(`${THREE}; dice 4 6`), "bot hard");
  refused(game, "bot hard", /already played by that bot/);
  assert.deepEqual(botLines(game), ["roll", "end"]);
  assert.equal(reloaded(play(game, "as Ada person")).players[0].bot, undefined);
  refused(game, "as Ada person", /already played by a person/);
});

Deno.test("each move without chance is taken back, also several and after a save", () => {
  const hotels = `${owns("Ada", [1, 3], "hotel")}; stock 3 12`;
  const cases = [
    [`${THREE}; ${owns("Ada", [1, 3, 5])}`, "mortgage 5; build 1; build 3; sell 1; unmortgage 5"],
    [`${THREE}; ${hotels}`, "sell 3"],
    [`player Ada at 5; player Bob; step done offer`, "buy; end"],
    [`player Ada at 5; player Bob; step done offer`, "pass"],
    [`${THREE}; auction 5 bid 9 Cy waiting Ada Bob`, "bid 900"],
    [THREE, "trade Bob give $5"],
    ["player Ada jail 2; player Bob; house-rule pot; pot 7", "pay"],
    ["player Ada jail 1 cards 1; player Bob", "card"],
    ["player Bob; player Ada; turn Ada; step doubles 1 done", "end"],
  ];
  for (const [records, line] of cases) {
    const moves = line.split("; ");
    const game = reloaded(play(classic(records), ...moves));
    play(game, ...moves.map(() => "as Ada undo"));
    assert.equal(serialize(SAVE_FILE, game), serialize(SAVE_FILE, classic(records)), line);
    refused(game, "as Ada undo", /no move to take back/);
  }
});

Deno.test("a roll, an answer and a payment to somebody are final", () => {
  const cases = [
    [`${THREE}; owns Ada 5; dice 4 6`, "mortgage 5; roll"],
    [THREE, "trade Bob give $5; pass"],
    [`${THREE}; trade Bob Ada give $5 get nothing`, "accept"],
    [`${THREE}; auction 5 waiting Ada Bob Cy`, "bid 9; pass"],
    [`${THREE}; auction 5 waiting Ada`, "bid 9"],
    [`${THREE}; owns Ada 5; debt Ada 1600 to Bob`, "mortgage 5"],
    ["player Ada; player Bob bot; owns Bob 5; step done", "end; mortgage 5"],
  ];
  for (const [records, line] of cases) refused(play(classic(records), ...line.split("; ")), "as Ada undo", /no move/);
  refused(play(classic(`${THREE}; owns Ada 5`), "mortgage 5"), "as Bob undo", /no move/);
});

Deno.test("a move is not taken back once an edit of the save has overtaken it", () => {
  const stale = [
    "player Ada cash 99; owns Ada 5 mortgaged; undo Ada mortgage square 5 cost -100",
    "player Ada; owns Bob 5 mortgaged; undo Ada mortgage square 5 cost -100",
    `player Ada; ${owns("Ada", [1, 3])}; stock 1 0; undo Ada sell square 1 cost -25 was 1 1`,
    "player Ada at 6; owns Ada 5; undo Ada buy square 5 cost 200",
    "player Ada; undo Ada build",
    "player Ada at 10; undo Ada pay cost 50",
  ];
  for (const records of stale) refused(classic(`${records}; player Bob`), "undo", /no move/);
});
