import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import { botMove, LONGEST_BOT_GAME } from "../../src/games/monopoly/bot/bot.ts";
import type { Outcome } from "../../src/games/monopoly/bot/bot_games.ts";
import type { Action } from "../../src/games/monopoly/rules/action_types.ts";
import { apply } from "../../src/games/monopoly/rules/actions.ts";
import { newGame } from "../../src/games/monopoly/rules/new_game.ts";
import { DEFAULT_NAMES } from "../../src/games/monopoly/rules/player_names.ts";
import { noHouseRules, RULE_SETS } from "../../src/games/monopoly/rules/rule_sets.ts";
import type { BotLevel } from "../../src/games/monopoly/rules/setup.ts";
import type { MonopolyState } from "../../src/games/monopoly/rules/state.ts";
import { ranking } from "../../src/games/monopoly/rules/turns.ts";
import { simulate } from "../../src/games/monopoly/simulation.ts";
import { COLLINS, measureLandings, widestGap } from "../games/monopoly/reference.ts";
import { BOARD } from "../games/monopoly/support.ts";
import { programCommand } from "../support/program.ts";
import { type Benchmark, heapMegabytes, median } from "./harness.ts";

const GAMES = 2000;

/** One bot against three of another level. */
function play(first: BotLevel, others: BotLevel, games = GAMES, rules = RULE_SETS.classic): Outcome {
  return simulate({ board: BOARD, rules, bots: [first, others, others, others], games, seed: 1 });
}

/** The expert was tuned on seed 11 alone. */
const FRESH_SEED = 2027;

function measureExpert(report: Parameters<Benchmark>[0]): void {
  const bots: BotLevel[] = ["expert", "hard", "hard", "hard"];
  const simulation = { board: BOARD, rules: RULE_SETS.official, bots, games: 1000, seed: FRESH_SEED };
  const { wins, finished, seconds } = simulate(simulation);
  report({
    what: "wins of the expert against three hard, official rules",
    value: wins[0] / 10,
    unit: "%",
    atLeast: 35,
  });
  report({ what: "those games that end", value: finished / 10, unit: "%", atLeast: 95 });
  report({ what: "time for those 1,000 games on one core", value: seconds, unit: "s", atMost: 600 });
  const untraded = simulate({ ...simulation, houseRules: { ...noHouseRules(), "no-trades": true } });
  const led = (untraded.wins[0] + untraded.leads[0]) / 10;
  report({
    what: "games that the expert wins or leads at round 1,000, without trades",
    value: led,
    unit: "%",
    atLeast: 30,
  });
  report({
    what: "the same over 4,000 games, if it buys for nothing and wins every auction",
    value: ledWithGifts(),
    unit: "%",
  });
  const longest = Math.max(...range(60).map(longestDecision));
  report({ what: "longest decision in 60 games of 2 to 8 experts", value: longest, unit: "ms", atMost: 200 });
}

/** More than any skill at buying and bidding could gain without trades, where the dice deal nearly all the deeds. */
function ledWithGifts(): number {
  const houseRules = { ...noHouseRules(), "no-trades": true };
  const led = range(4000).filter((number) => {
    const expert = number % 4;
    const newPlayers = range(4).map((seat) => ({
      name: DEFAULT_NAMES[seat],
      bot: seat === expert ? "expert" as const : "hard" as const,
    }));
    const game = newGame(
      { board: BOARD, rules: RULE_SETS.official, houseRules, newPlayers },
      Random.fromSeed(FRESH_SEED, number),
    );
    while (!game.isOver && game.round <= LONGEST_BOT_GAME) {
      const { seat, action } = botMove(game)!;
      apply(game, seat, withGift(game, seat, expert) ?? action);
    }
    return (game.isOver ? game.turn : ranking(game)[0]) === expert;
  });
  return led.length / 40;
}

function withGift(
  { auction, offered, debts, players }: MonopolyState,
  seat: number,
  expert: number,
): Action | undefined {
  if (debts.length > 0 || players[expert].isOut || auction?.isForBuilding) return undefined;
  if (seat !== expert) return auction && { type: "pass" };
  const price = auction ? auction.bid + 1 : offered?.price;
  if (price === undefined) return undefined;
  players[expert].cash += price;
  return auction ? { type: "bid", amount: price } : { type: "buy" };
}

function longestDecision(seed: number): number {
  const newPlayers = DEFAULT_NAMES.slice(0, 2 + seed % 7).map((name) => ({ name, bot: "expert" as const }));
  const game = newGame(
    { board: BOARD, rules: RULE_SETS.official, houseRules: noHouseRules(), newPlayers },
    Random.fromSeed(seed),
  );
  let longest = 0;
  while (!game.isOver) {
    const start = performance.now();
    const { seat, action } = botMove(game)!;
    longest = Math.max(longest, performance.now() - start);
    apply(game, seat, action);
  }
  return longest;
}

/** Of the real program, with the starting of its threads. */
async function rollsASecond(threads: number): Promise<number> {
  const [program, ...args] = [...programCommand(), "simulate", "monopoly", "--games", "40000", "--seed", "1", "--json"];
  const { stdout } = await new Deno.Command(program, { args, env: { QUARTET_THREADS: `${threads}` } }).output();
  const { rolls, seconds } = JSON.parse(new TextDecoder().decode(stdout));
  return rolls / seconds;
}

export const measure: Benchmark = async (report) => {
  const percent = (what: string, count: number, atLeast: number) =>
    report({ what, value: count / GAMES * 100, unit: "%", atLeast });
  percent("classic games of four normal bots that end", play("normal", "normal").finished, 95);
  const heap = heapMegabytes();
  for (const level of ["normal", "hard"] as const) {
    const speeds = [1, 2, 3].map(() => play(level, level, 5000)).map(({ rolls, seconds }) => rolls / seconds);
    report({ what: `rolls a second, four ${level} bots that trade`, value: median(speeds), atLeast: 600_000 });
  }
  report({ what: "growth of the heap over 30,000 more games", value: heapMegabytes() - heap, unit: "MB", atMost: 1 });
  percent("simple games of four normal bots that end", play("normal", "normal", GAMES, RULE_SETS.simple).finished, 90);
  percent("wins of a hard bot against three easy", play("hard", "easy").wins[0], 55);
  percent("wins of a hard bot against three normal", play("hard", "normal").wins[0], 33);
  const gap = widestGap(measureLandings(BOARD, RULE_SETS.classic, 10_000_000), COLLINS);
  report({
    what: "widest gap from Collins's landings over ten million rolls",
    value: gap,
    unit: "points",
    atMost: 0.05,
  });
  measureExpert(report);
  const gains: number[] = [];
  for (const _ of range(3)) gains.push(await rollsASecond(2) / await rollsASecond(1));
  report({ what: "rolls a second on two threads, over those on one", value: median(gains), atLeast: 1.6 });
};
