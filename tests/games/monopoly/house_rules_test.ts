import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { timedControls } from "../../../src/games/monopoly/format/timed_controls.ts";
import { RULES } from "../../../src/games/monopoly/rules/actions.ts";
import { newGame } from "../../../src/games/monopoly/rules/new_game.ts";
import { noHouseRules, RULE_SETS } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { BANK, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { ownControls } from "../../../src/play/controls.ts";
import { Playthrough } from "../../../src/play/playthrough.ts";
import { BOARD, cash, classic, official, owns, play, refused, simple } from "./support.ts";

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

Deno.test("the short game deals three deeds to each, or as many as go round, and ends at the first bankruptcy", () => {
  const dealt = (count: number, properties = BOARD.properties) => {
    const newPlayers = range(count).map((seat) => ({ name: `P${seat}`, bot: undefined }));
    const setup = { board: { ...BOARD, properties }, rules: RULE_SETS.official, newPlayers };
    const game = newGame({ ...setup, houseRules: { ...noHouseRules(), short: true } }, Random.fromSeed(4));
    return game.players.map((player) => player.properties.length);
  };
  assert.deepEqual([dealt(2), dealt(3, BOARD.properties.slice(0, 8))], [[3, 3], [2, 2, 2]]);
  const game = play(
    official("house-rule short; player Ada cash 9; player Bob; player Cy; debt Ada 50 to Cy"),
    "bankrupt",
  );
  assert.deepEqual([game.isOver, game.turn], [true, 2]);
});

Deno.test("Income Tax can be 10% of cash, printed prices and buildings, and the other tax cannot", () => {
  const table = `house-rule tax-choice; player Bob; owns Ada 5 mortgaged; ${
    owns("Ada", [1, 3], "houses 1")
  }; turn Ada; dice 1 3`;
  const landed = (at: number) => play(official(`${table}; player Ada cash 501 at ${at}`), "roll");
  refused(landed(0), "end", /how to pay/);
  assert.deepEqual(["pay", "percent"].map((way) => cash(play(landed(0), way))[1]), [301, 408]);
  assert.deepEqual([cash(landed(34))[1], phaseOf(landed(34))], [401, "end"]);
});

Deno.test("once the time is up the round is played out, and the clock only goes forward", () => {
  const round = ["roll", "end", "roll", "end"];
  const game = simple("house-rule minutes 20; player Ada; player Bob cash 900; dice 4 6 4 6 4 6 4 6");
  assert.equal(play(game, "clock 19", ...round).isOver, false);
  for (const minutes of [19, 21]) refused(game, `clock ${minutes}`, /only goes forward/);
  assert.equal(play(game, "clock 20", "roll", "end").isOver, false);
  assert.deepEqual([play(game, "roll", "end").isOver, game.turn], [true, 1]);
  refused(simple("player Ada; player Bob"), "clock 1", /no time limit/);
});

Deno.test("the minutes that have passed are recorded before the next move, and go on from those of the save", () => {
  const game = simple("house-rule minutes 20; clock 7; player Ada; player Bob; dice 4 6");
  let now = 5000;
  const controls = timedControls(ownControls(new Playthrough(RULES, game)), () => now);
  const minutesAfter = (
    milliseconds: number,
    type: "roll" | "end",
  ) => (now += milliseconds, controls.act(0, { type }), game.minutes);
  assert.deepEqual([minutesAfter(59_999, "roll"), minutesAfter(1, "roll"), minutesAfter(3_600_000, "end")], [7, 7, 20]);
});

Deno.test("a house rule forbids trades", () => {
  refused(official("house-rule no-trades; player Ada; player Bob"), "trade Bob give $1", /forbids trades/);
});
