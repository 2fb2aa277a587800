import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { botMove } from "../../../src/games/monopoly/bot/bot.ts";
import { playGames, Totals } from "../../../src/games/monopoly/bot/bot_games.ts";
import { HOSTABLE } from "../../../src/games/monopoly/hostable.ts";
import { refusal } from "../../../src/games/monopoly/rules/actions.ts";
import { isProperty } from "../../../src/games/monopoly/rules/board.ts";
import { raisableCash, rentOf, transferFee } from "../../../src/games/monopoly/rules/holdings.ts";
import { ROLLS } from "../../../src/games/monopoly/rules/movement.ts";
import { RULE_SETS } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { BOT_LEVELS, type BotLevel } from "../../../src/games/monopoly/rules/setup.ts";
import type { MonopolyState } from "../../../src/games/monopoly/rules/state.ts";
import { simulate } from "../../../src/games/monopoly/simulation.ts";
import { BOARD, botLines, cash, classic, offer, official, owns, play, propertyAt } from "./support.ts";

const REDS = owns("Ada", [21, 23, 24], "houses 2");

Deno.test("no bot gives its last cash for a deed in front of houses, and it says why", () => {
  for (const level of BOT_LEVELS) {
    const game = classic(
      `player Ada; player Robo cash 170 at 16 bot ${level}; ${REDS}; owns Robo 5; owns Ada 37 mortgaged`,
    );
    play(game, "trade Robo give 37 get $170");
    const [answer] = botLines(game, 1);
    assert.match(answer, /^(pass because ruin|trade Ada give cash \d\d? get 37)$/, level);
  }
});

/** The bot stands before a rival's houses, with random deeds and little cash. */
function dangerousTable(random: Random, level: BotLevel): MonopolyState {
  const rest = BOARD.properties.filter(({ group, index }) => group.name !== "red" && index !== 39);
  const deeds = rest.map(({ index }) =>
    owns(random.pick(["Ada", "Ada", "Cy", "Cy", "Robo"]), [index], random.chance(0.6) ? "mortgaged" : "")
  );
  const robo = `player Robo cash ${random.integer(100, 700)} at ${random.integer(14, 18)} bot ${level}`;
  return official(`player Ada; ${robo}; player Cy; ${REDS}; ${deeds.join("; ")}`);
}

/** Of the 36 rolls, those that would put the bot out. */
function fatalRolls(game: MonopolyState): number {
  return ROLLS.filter(([first, second]) => {
    const square = game.board.squares[game.players[1].at + first + second];
    return isProperty(square) && game.deeds[square.index].owner !== 1 && rentOf(game, square) > raisableCash(game, 1);
  }).length;
}

Deno.test("no level of bot trades or bids itself into likely ruin", () => {
  const random = Random.fromSeed(5);
  let deals = 0;
  for (const level of BOT_LEVELS) {
    for (const trial of range(30)) {
      const game = dangerousTable(random, level);
      const before = fatalRolls(game);
      const bait = game.players[0].properties.filter(({ group }) => group.name !== "red" && random.chance(0.3));
      if (trial % 2 === 0) {
        const price = Math.max(1, game.players[1].cash - transferFee(game, bait) - random.integer(0, 60));
        const trade = offer(1, { squares: bait.map(({ index }) => index) }, { cash: price });
        if (refusal(game, 0, trade) === undefined) botLines(play(game, trade));
        if (game.trade) play(game, "accept");
      } else {
        game.offered = propertyAt(game, 39);
        botLines(play(game, "pass"));
        const top = random.integer(200, 600);
        while (game.auction) {
          botLines(play(game, game.auction.bid + 10 > top ? "pass" : `bid ${game.auction.bid + 10}`));
        }
      }
      if (game.deeds[39].owner === 1 || bait.some(({ index }) => game.deeds[index].owner === 1)) deals++;
      assert.ok(fatalRolls(game) - before <= 5, `${level}, trial ${trial}`);
    }
  }
  assert.ok(deals > 20, `only ${deals} deals were made`);
});

Deno.test("no level of bot lets a property go for a trifle while it can raise money", () => {
  const random = Random.fromSeed(6);
  const means = [owns("Robo", [11, 13, 14], "houses 2"), owns("Robo", [11, 13, 14]), owns("Robo", [12, 15])];
  for (const level of BOT_LEVELS) {
    for (const rules of range(12).map((trial) => trial % 2 ? classic : official)) {
      const { index, price } = random.pick(BOARD.properties.filter(({ index }) => index > 15));
      const game = rules(
        `player Ada; player Robo cash 0 bot ${level}; ${random.pick(means)}; auction ${index} waiting Ada Robo`,
      );
      botLines(play(game, `bid ${random.integer(1, price >> 2)}`));
      assert.equal(game.auction?.leader, 1, `${level}, square ${index}`);
    }
  }
});

Deno.test("in a shortage a bot keeps four houses, and otherwise builds hotels", () => {
  for (const level of ["hard", "expert"]) {
    const hotels = (stock: number) => {
      const game = classic(
        `player Robo cash 3000 bot ${level}; player Ada; ${owns("Robo", [1, 3], "houses 4")}; ${
          owns("Ada", [37, 39])
        }; stock ${stock} 12; step done`,
      );
      return (botLines(game), 12 - game.stock.hotels);
    };
    assert.deepEqual([hotels(15), hotels(16)], [0, 2], level);
  }
});

Deno.test("a bot that cannot pay offers its keys, comes down to what it needs, and only then gives up", () => {
  for (const level of BOT_LEVELS) {
    const table = () =>
      classic(
        `player Robo cash 0 bot ${level}; player Ada cash 2500; player Cy; owns Robo 24; ${
          owns("Ada", [21, 23])
        }; debt Robo 260 to Cy`,
      );
    const game = table();
    assert.match(botLines(game).join(), /^trade Ada give 24 get cash \d{3,}$/);
    assert.deepEqual(botLines(play(game, "pass")), ["trade Ada give 24 get cash 260"]);
    assert.deepEqual(botLines(play(game, "pass")), ["bankrupt"]);
    const saved = table();
    botLines(saved);
    assert.deepEqual(botLines(play(saved, "trade Robo give $270 get 24"), 1), ["accept"]);
    assert.deepEqual([saved.debts, cash(saved)[0]], [[], 10]);
  }
});

Deno.test("the expert keeps its cash in danger, and builds just before a rival comes by", () => {
  const table = (at: number) =>
    official(
      `player Ada at ${at}; player Robo cash 300 at 16 bot expert; ${REDS}; ${owns("Robo", [11, 13, 14], "houses 2")}`,
    );
  assert.deepEqual(botLines(table(30)), []);
  assert.match(botLines(table(6)).join(), /^as Robo build 1\d/);
});

Deno.test("the expert builds out of turn unless a person has asked the bots to wait", () => {
  const table = `player Ada; player Bob; player Robo bot expert; ${owns("Robo", [6, 8, 9])}`;
  const builds = (wait: string) => botLines(official(`${table}; ${wait}`)).length > 0;
  assert.deepEqual(["", "wait Bob", "wait Bob Robo"].map(builds), [true, false, true]);
});

Deno.test("a hosted expert builds nothing between a person's deals, but once the turn is over", () => {
  const deeds = `${owns("Robo", [6, 8, 9])}; ${owns("Bob", [37, 39])}`;
  const game = play(official(`player Ada; player Bob; player Robo bot expert; ${deeds}; dice 4 6`), "as Bob build 39");
  assert.equal(HOSTABLE.botAction(game, 2), undefined);
  assert.equal(HOSTABLE.botAction(play(game, "roll", "end"), 2)?.type, "build");
});

Deno.test("the expert pays to leave jail only while something is for sale", () => {
  const deeds = BOARD.properties.map(({ index, group }) =>
    owns(group.members[0].index === index ? "Robo" : "Ada", [index])
  );
  const first = (sold: string[]) =>
    botLines(official(`player Robo at 10 jail 0 bot expert; player Ada; house-rule no-trades; ${sold.join("; ")}`), 1);
  assert.deepEqual([first(deeds), first(deeds.slice(1))], [["roll"], ["pay"]]);
});

Deno.test("the expert's choice depends on nothing hidden", () => {
  const random = Random.fromSeed(7);
  for (const _ of range(10)) {
    const game = { ...dangerousTable(random, "expert"), turn: 1, round: 3 };
    const { random: _random, decks: _decks, dice: _dice, speedDice: _speedDice, ...table } = game;
    assert.deepEqual(botMove(table), botMove(game));
  }
});

Deno.test("a simulation's sums do not depend on how its games are shared out", () => {
  const simulation = { board: BOARD, rules: RULE_SETS.official, bots: BOT_LEVELS, games: 12, seed: 3 };
  const totals = new Totals(simulation);
  for (const [from, to] of [[7, 12], [0, 1], [1, 7]]) totals.add(playGames(structuredClone(simulation), from, to));
  assert.deepEqual({ ...totals.outcome(0), seconds: 0 }, { ...simulate(simulation), seconds: 0 });
});
