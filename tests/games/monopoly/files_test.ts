import assert from "node:assert/strict";
import example from "../../../saves/example-monopoly.sav" with { type: "text" };
import { Random } from "../../../src/base/random.ts";
import { embeddedDefaults, serialize } from "../../../src/files/parse.ts";
import { botAction } from "../../../src/games/monopoly/bot/bot.ts";
import { BOARD_FILE, BUILT_IN_BOARDS } from "../../../src/games/monopoly/format/board_file.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { newGame } from "../../../src/games/monopoly/rules/new_game.ts";
import { noHouseRules, RULE_SETS } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { actorOf, type MonopolyState, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { showBoard, showGame } from "../../../src/games/monopoly/show.ts";
import { printed } from "../../support/driver.ts";
import { checkMutations, errorsOf, read, roundTrip, tidiedStably, warningsOf } from "../../support/file_properties.ts";
import { BOARD, cash, classic, play, propertyAt, randomAction, saveOf, simple } from "./support.ts";
import frozenBoard from "../../frozen/board-1.sav" with { type: "text" };
import frozenSave from "../../frozen/monopoly-1.sav" with { type: "text" };

const TWO = "player Ada; player Bob";

Deno.test("a written save has a player line for each who is left, and an owns line for each square, by number", () => {
  const game = classic(
    'player Ada cash 500 at 0; out Zed; player "Mary Ann" jail 1 cards 1 cash 320; player Robo bot hard at 24 cash 410; ' +
      'owns Robo Boardwalk houses 1; owns Robo 37; owns Ada "reading railroad" mortgaged; dice 3 4',
  );
  assert.deepEqual(serialize(SAVE_FILE, game).split("\n").filter((line) => /^(player|owns|turn|dice) /.test(line)), [
    "player Ada cash 500 at 0",
    'player "Mary Ann" cash 320 at 10 jail 1 cards 1',
    "player Robo cash 410 at 24 bot hard",
    "owns Ada 5 mortgaged",
    "owns Robo 37",
    "owns Robo 39 houses 1",
    "turn Ada",
    "dice 3 4",
  ]);
});

Deno.test("three lines make a save, and a line may name a player further down", () => {
  assert.equal(read(SAVE_FILE, saveOf(TWO)).rules.name, "simple");
  const game = read(
    SAVE_FILE,
    saveOf("TURN bob; Owns BOB 007; Player Ada CASH $1,500; player Bob; rules Classic").replace("007", "005"),
  );
  assert.deepEqual([game.turn, game.deeds[5].owner, cash(game)], [1, 1, [1500, 1500]]);
});

Deno.test("all the mistakes of a save come in one run, each on its line", () => {
  const text = saveOf(
    "rules classic; player Eve cash $1,500; player Max at 41; owns Eve 25; owns Max 25; owns Eve 35 houses 1; owns Maxx 3",
  );
  const errors = errorsOf(SAVE_FILE, text);
  const expected = [
    /:4: there is no square "41"/,
    /:6: .*already owned by "Eve", on line 5/,
    /:7: .*railroad/,
    /:8: .*Did you mean "Max"/,
  ];
  assert.equal(errors.length, expected.length);
  expected.forEach((pattern, place) => assert.match(errors[place], pattern));
});

Deno.test("a save that makes no sense is refused on the line at fault", () => {
  const faults: [string, RegExp][] = [
    ["player ada", /already given on line 3/],
    ["player Cy cash -1", /the cash is "-1"/],
    ["player Cy at 5 jail 0", /in jail is at 10/],
    ["player Cy jail 3", /from 0 to 2/],
    ["player Cy bot clever", /easy, normal, hard or expert/],
    ["owns Ada 0", /cannot be owned/],
    ["owns Ada Bordwalk", /Did you mean "Boardwalk"/],
    ["owns Ada 1 houses 6", /from 0 to 5/],
    ["owns Ada 1 houses 1", /lacks part of the brown group/],
    ["owns Ada 1 houses 1; owns Ada 3 mortgaged", /cannot be mortgaged/],
    ["stock 1 0; owns Ada 1 houses 1; owns Ada 3 houses 1", /more than the bank's stock/],
    ["dice 1 7", /from 1 to 6/],
    ["dice 1 2 3", /second die of the roll is missing/],
    ["out Cy; turn Cy", /out of the game/],
    ["debt Ada 5 to Ada", /both debtor and creditor/],
    ["auction 5 bid 1501 Bob", /has only \$1,500/],
    ["owns Ada 5; auction 5", /has an owner/],
    ["debt Ada 9000; auction 5", /already waits/],
    ["trade Ada Bob give 5", /Ada does not own/],
    ["player C; player D; player E; player F; player G; player H; player I", /limit of 8 players/],
  ];
  for (const [records, message] of faults) {
    const text = saveOf(`rules classic; ${TWO}; ${records}`);
    const errors = errorsOf(SAVE_FILE, text);
    assert.equal(errors.length, 1, errors.join("\n"));
    assert.match(errors[0], message);
    assert.ok(errors[0].startsWith(`test.sav:${text.split("\n").length - 1}: `), errors[0]);
  }
  assert.match(errorsOf(SAVE_FILE, saveOf("player Ada"))[0], /:1: .*needs 2 to 8/);
  assert.throws(() => simple(`${TWO}; owns Ada 5 mortgaged`), /simple rules have no mortgages/);
});

Deno.test("a save of endless lines is refused at the limit", () => {
  assert.match(errorsOf(SAVE_FILE, saveOf(`${TWO}; ${"owns Ada 5;".repeat(20_000)}`))[0], /:10004: .*limit of 10,000/);
  assert.match(
    errorsOf(SAVE_FILE, saveOf(`${TWO}; ${`dice ${"1 2 ".repeat(1000)};`.repeat(200)}`))[0],
    /limit of 100,000 rolls/,
  );
});

Deno.test("uneven houses load with a warning", () => {
  assert.match(
    warningsOf(SAVE_FILE, saveOf(`rules classic; ${TWO}; owns Ada 1; owns Ada 3 houses 3`))[0],
    /:6: warning: .*evenly/,
  );
});

Deno.test("the frozen save opens whole", () => {
  const game = roundTrip(SAVE_FILE, read(SAVE_FILE, frozenSave));
  assert.deepEqual(Object.values(game.houseRules).filter(Boolean), [true, true, true, true, 2000, 60]);
  assert.deepEqual([cash(game), game.round, game.lastDeal, game.pot, game.doubles], [[30, 0, 320, 410], 12, 9, 150, 1]);
  assert.deepEqual([game.random.state, game.dice, game.players[1].history], [[1, 2, 3, 4], [[3, 4], [6, 6]], [
    2000,
    300,
    0,
  ]]);
  assert.deepEqual([game.decks.chance[0].figures, game.refused.length, game.board.salary], [[11], 1, 250]);
  assert.deepEqual([propertyAt(game, 39).name, propertyAt(game, 39).rents[0], game.stock.houses], ["The Pier", 50, 29]);
  assert.deepEqual([cash(play(game, "accept")), phaseOf(game)], [[20, 0, 230, 510], "roll"]);
});

Deno.test("the version-1 records of an auction and of an ended game open", () => {
  const { auction, lots } = classic(`${TWO}; player Cy; auction 39 1 3 bid 120 Ada waiting Cy Bob`);
  assert.deepEqual([auction?.property.index, auction?.bid, auction?.leader, auction?.waiting, lots.length], [
    39,
    120,
    0,
    [2, 1],
    2,
  ]);
  assert.deepEqual([classic(`${TWO}; owns Bob 5; ended`).isOver, classic(`${TWO}; owns Bob 5; ended`).turn], [true, 1]);
});

Deno.test("the frozen board opens whole, and what it leaves out is the standard board's", () => {
  const board = roundTrip(BOARD_FILE, read(BOARD_FILE, frozenBoard));
  const { name, salary, fine, houses, hotels, jail, squares, cards } = board;
  assert.deepEqual([name, salary, fine, houses, hotels, jail, squares.length, cards.length], [
    "Little Harbour",
    100,
    25,
    8,
    2,
    4,
    16,
    12,
  ]);
  assert.deepEqual(board.groups.map(({ name, housePrice }) => `${name} ${housePrice}`), [
    "quay 40",
    "railroad 0",
    "red 150",
    "utility 0",
  ]);
  assert.deepEqual([squares[14].name, board.properties[5].price, cards[1].only], ["Chance", 140, "classic"]);
});

Deno.test("a board that makes no sense is refused on the line at fault", () => {
  const faults: [string, RegExp][] = [
    ["size 30", /four equal sides/],
    ["square 40 jail", /from 0 to 39/],
    ["square 20 jail", /only one/],
    ["square 10 parking", /no jail/],
    ["square 3 go", /square 0, and no other/],
    ["square 1 street Lane group gren", /Did you mean "green"/],
    ["square 1 street Lane rent 1 2 3", /a street has 6/],
    ["card chance advanse 3", /Did you mean "advance"/],
    ["size 36", /needs a line for each/],
  ];
  for (const [record, message] of faults) {
    const errors = errorsOf(BOARD_FILE, `format board 1\n${record}`);
    assert.equal(errors.length, 1, errors.join("\n"));
    assert.match(errors[0], new RegExp(`^test.sav:2: .*${message.source}`));
  }
});

Deno.test("the built-in boards and the example load without warnings, and fmt keeps their comments", () => {
  const files = [...BUILT_IN_BOARDS.map(({ text }) => [BOARD_FILE, text] as const), [SAVE_FILE, example] as const];
  for (const [kind, text] of files) {
    assert.deepEqual(warningsOf(kind, text), []);
    assert.deepEqual(tidiedStably(kind, text).match(/#.*/g), text.match(/#.*/g));
  }
});

function playAWhile(game: MonopolyState, random: Random) {
  for (let step = 0; step < 60 && !game.isOver; step++) {
    play(game, step % 2 ? randomAction(game, random) : botAction(game, actorOf(game), "hard"));
  }
  roundTrip(SAVE_FILE, game);
}

const RUNS = 150;

Deno.test("a damaged save either plays or names the line", () => {
  for (const text of [frozenSave, example]) checkMutations(SAVE_FILE, text, { runs: RUNS, play: playAWhile });
});

Deno.test("a damaged board either plays or names the line", () => {
  const newPlayers = ["Ada", "Bob"].map((name) => ({ name, bot: undefined }));
  const setup = { rules: RULE_SETS.classic, houseRules: noHouseRules(), newPlayers };
  checkMutations(BOARD_FILE, frozenBoard, {
    runs: RUNS,
    play: (board, random) => playAWhile(newGame({ ...setup, board }, random), random),
  });
});

Deno.test("show prints the board, with the standing of a game or the odds of a board", () => {
  assert.match(
    printed((page) => showGame(read(SAVE_FILE, example), page, embeddedDefaults())),
    /Boardwalk[^]*Ada has \$940[^]*New York Avenue \(19, 3 houses\)/,
  );
  assert.match(
    printed((page) => showBoard(BOARD, page, embeddedDefaults())),
    /24 +Illinois Avenue +red +\$240 +3\.19%/,
  );
});
