import assert from "node:assert/strict";
import { range, sum } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { botAction, botToAct } from "../../../src/games/monopoly/bot/bot.ts";
import type { Action } from "../../../src/games/monopoly/rules/action_types.ts";
import { newGame } from "../../../src/games/monopoly/rules/new_game.ts";
import { noHouseRules, RULE_SETS } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { BOT_LEVELS, type BotLevel } from "../../../src/games/monopoly/rules/setup.ts";
import { actorOf, type MonopolyState, type PublicState } from "../../../src/games/monopoly/rules/state.ts";
import { simulate } from "../../../src/games/monopoly/simulation.ts";
import { termsOf } from "../../../src/games/monopoly/text/narration.ts";
import { BOARD, classic, offer, owns, play } from "./support.ts";

function botGame(seed: number): MonopolyState {
  const newPlayers = range(4).map((seat) => ({ name: `Bot ${seat}`, bot: BOT_LEVELS[seat % 3] }));
  return newGame(
    { board: BOARD, rules: RULE_SETS.classic, houseRules: noHouseRules(), newPlayers },
    Random.fromSeed(seed),
  );
}

/** Lets the bots play while one has to answer, and returns what they did. */
function runBots(game: MonopolyState, watch: (action: Action) => void = () => {}): Action[] {
  const actions: Action[] = [];
  for (let level = botToAct(game); level; level = botToAct(game)) {
    const action = botAction(game, actorOf(game), level);
    watch(action);
    actions.push(action);
    play(game, action);
  }
  return actions;
}

function outcome(bots: BotLevel[], games: number, rules = RULE_SETS.classic) {
  return simulate({ board: BOARD, rules, bots, games, seed: 1 });
}

Deno.test("bots bid, build, mortgage and trade, and never go bankrupt with houses unsold or a debt that they could pay", () => {
  const types = new Set<string>();
  for (const game of range(30).map(botGame)) {
    runBots(game, ({ type }) => {
      types.add(type);
      const { properties, cash } = game.players[actorOf(game)];
      if (type !== "bankrupt") return;
      assert.equal(sum(properties.map(({ index }) => game.deeds[index].houses)), 0);
      const loans = sum(properties.map(({ index, price }) => game.deeds[index].isMortgaged ? 0 : price / 2));
      assert.ok(cash + loans < game.debts[0].amount);
    });
  }
  for (const type of ["buy", "bid", "build", "sell", "mortgage", "unmortgage", "trade", "accept", "pay", "card"]) {
    assert.ok(types.has(type), type);
  }
});

Deno.test("a rich bot stops at hotels, and pays for no sixth house", () => {
  for (const level of BOT_LEVELS) {
    const game = classic(`player Robo cash 9000 bot ${level}; player Ada; ${owns("Robo", [1, 3])}; dice 4 6`);
    runBots(game);
    assert.deepEqual([game.deeds[1].houses, game.deeds[3].houses, game.players[0].cash], [5, 5, 8500]);
  }
});

Deno.test("a person is never asked to make a bot's decision, nor a bot a person's", () => {
  const game = classic("player Ada; player Robo bot hard; player Cy; dice 2 3");
  play(game, "roll", "pass");
  assert.equal(runBots(game)[0].type, "bid");
  assert.deepEqual([actorOf(game), botToAct(game)], [2, undefined]);
});

Deno.test("bots decide without the decks, the dice to come or the random state", () => {
  const game = botGame(1);
  const table: PublicState = new Proxy(game, {
    get(target, key: keyof MonopolyState) {
      assert.ok(!["decks", "dice", "random"].includes(key), key);
      return target[key];
    },
  });
  for (let level = botToAct(game); level; level = botToAct(game)) play(game, botAction(table, actorOf(table), level));
  assert.ok(game.isOver);
});

Deno.test("a bot does not repeat an offer that was refused", () => {
  const holdings = `${owns("Robo", [16, 18, 21])}; ${owns("Ada", [19, 23, 24])}`;
  const game = classic(`player Robo cash 3000 bot hard; player Ada cash 90000; player Cy cash 90000; ${holdings}`);
  const offers: string[] = [];
  while (game.round < 90 && !game.isOver) {
    runBots(game);
    if (game.trade) offers.push(termsOf(game, game.trade));
    play(game, game.trade || game.auction || game.offered ? "pass" : game.mayRoll ? "roll" : "end");
  }
  assert.ok(offers.length > 1);
  assert.equal(new Set(offers).size, offers.length);
});

Deno.test("no bot can be fleeced", () => {
  const holdings = `${owns("Robo", [39, 5, 16, 18, 19])}; owns Ada 37; owns Ada 1; owns Ada 31 mortgaged`;
  const swindles = [
    [{ cash: 1 }, { squares: [5] }],
    [{ cash: 199 }, { squares: [5] }],
    [{ cash: 450 }, { squares: [39] }],
    [{ squares: [1], cash: 400 }, { squares: [39] }],
    [{ cash: 400 }, { squares: [16] }],
    [{ cash: 700 }, { squares: [16, 18, 19] }],
    [{ squares: [31] }, { cash: 300 }],
    [{ squares: [1] }, { cash: 200 }],
    [{ cards: 1 }, { cash: 60 }],
    [{ cash: 100 }, { cash: 101 }],
  ];
  for (const level of BOT_LEVELS) {
    for (const others of ["", "player Cy; player Di"]) {
      for (const [gives, gets] of swindles) {
        const game = classic(`player Ada cards 1; player Robo bot ${level}; ${others}; ${holdings}`);
        play(game, offer(1, gives, gets));
        assert.notEqual(
          botAction(game, actorOf(game), level).type,
          "accept",
          `${level}: ${JSON.stringify([gives, gets])}`,
        );
      }
    }
  }
});

Deno.test("a bot that is short of money for its own houses still sells no street cheaply", () => {
  for (const level of BOT_LEVELS) {
    const holdings = `${owns("Robo", [21, 23, 24, 18, 5])}; ${owns("Ada", [16, 19])}`;
    for (const [square, cash] of [[18, 350], [5, 190]]) {
      const game = classic(`player Ada cash 350; player Robo cash 200 bot ${level}; player Cy; player Di; ${holdings}`);
      play(game, offer(1, { cash }, { squares: [square] }));
      assert.notEqual(botAction(game, actorOf(game), level).type, "accept", `${level} sells ${square}`);
    }
  }
});

Deno.test("no bot swaps a dear group for a cheap one, or pays any price for the key to its own", () => {
  const holdings = `${owns("Ada", [3, 16, 18, 37])}; ${owns("Robo", [1, 19, 39])}`;
  const swindles = [
    [{ squares: [3], cash: 300 }, { squares: [19] }],
    [{ squares: [3], cash: 400 }, { squares: [39] }],
    [{ squares: [3] }, { cash: 400 }],
  ];
  for (const level of BOT_LEVELS) {
    for (const [gives, gets] of swindles) {
      const game = classic(`player Ada; player Robo bot ${level}; player Cy; player Di; ${holdings}`);
      play(game, offer(1, gives, gets));
      assert.notEqual(
        botAction(game, actorOf(game), level).type,
        "accept",
        `${level}: ${JSON.stringify([gives, gets])}`,
      );
    }
  }
});

Deno.test("a bot sees the credit behind an empty purse", () => {
  const answer = (spare: string) => {
    const game = classic(
      `player Ada cash 600; player Robo bot; player Cy; owns Robo 19; ${owns("Ada", [16, 18])}; ${spare}`,
    );
    return botAction(play(game, offer(1, { cash: 600 }, { squares: [19] })), 1, "normal").type;
  };
  assert.equal(answer(""), "accept");
  assert.equal(answer(owns("Ada", [5, 15, 25, 35, 21, 26, 31, 32, 39])), "pass");
});

Deno.test("a bot does not buy from its debtor what it is about to inherit", () => {
  const answer = (debt: string) => {
    const game = classic(`player Ada cash 0; player Robo bot; player Cy; owns Ada 39; owns Robo 37; ${debt}`);
    return botAction(play(game, offer(1, { squares: [39] }, { cash: 500 })), 1, "normal").type;
  };
  assert.deepEqual([answer("debt Ada 500 to Cy"), answer("debt Ada 500 to Robo")], ["accept", "pass"]);
});

Deno.test("a bot without cash borrows rather than let a property go for a song", () => {
  for (const level of BOT_LEVELS) {
    const game = classic(`player Ada; player Robo cash 0 bot ${level}; owns Robo 5; auction 39 bid 1 Ada`);
    assert.deepEqual(runBots(game).map(({ type }) => type), ["mortgage", "bid"]);
  }
});

Deno.test("nobody can run a bot's bid up until it has nothing left for houses", () => {
  for (const level of BOT_LEVELS) {
    const game = classic(
      `player Ada cash 9000; player Robo cash 700 bot ${level}; ${owns("Robo", [16, 18])}; auction 19`,
    );
    let highest = 0;
    for (runBots(game); game.auction; runBots(game)) {
      highest = game.auction.bid;
      play(game, `bid ${highest + 1}`);
    }
    assert.ok(highest > 200 && highest <= 450, `${level} bids ${highest}`);
  }
});

Deno.test("a bot takes a generous offer, and counters a mean one with a price that it then honours", () => {
  for (const level of BOT_LEVELS) {
    const records = `player Ada; player Robo bot ${level}; player Cy; owns Robo 5`;
    const game = classic(records);
    runBots(play(game, offer(1, { cash: 100 }, { squares: [5] })));
    const price = game.trade?.gets.cash ?? 0;
    assert.ok(price > 200 && price < 500, `${level} asks ${price}`);
    const again = classic(records);
    runBots(play(again, offer(1, { cash: price }, { squares: [5] })));
    assert.equal(again.deeds[5].owner, 0);
  }
});

Deno.test("a bot bids more for the street that completes its group", () => {
  const limit = (holdings: string) =>
    range(140).find((tens) =>
      botAction(classic(`player Ada; player Robo bot; ${holdings}; auction 19 bid ${tens * 10 + 1} Ada`), 1, "normal")
        .type === "pass"
    ) ?? 140;
  assert.ok(limit(owns("Robo", [16, 18])) > 2 * limit(""));
});

Deno.test("games between bots end, and the stronger bot wins more of them", () => {
  const four: BotLevel[] = ["normal", "normal", "normal", "normal"];
  assert.ok(outcome(four, 200).finished >= 190);
  assert.ok(outcome(four, 200, RULE_SETS.simple).finished >= 180);
  assert.ok(outcome(["hard", "easy", "easy", "easy"], 400).wins[0] >= 400 * 0.5);
  assert.ok(outcome(["hard", "normal", "normal", "normal"], 400).wins[0] >= 400 * 0.33);
});

Deno.test("a simulation repeats from its seed, and its figures add up", () => {
  const [first, second] = [1, 2].map(() => ({ ...outcome(["hard", "easy", "normal"], 20), seconds: 0 }));
  assert.deepEqual(first, second);
  assert.equal(sum(first.wins), first.finished);
  assert.ok(Math.abs(sum(first.landings) - 100) < 0.01);
  assert.deepEqual([first.landings.length, first.landings[30]], [40, 0]);
});

Deno.test("bots that are left alone in a game that cannot end finish it", () => {
  const game = classic("player A cash 900000 bot; player B cash 900000 bot; stock 0 0; round 990");
  assert.equal(runBots(game).at(-1)?.type, "finish");
});
