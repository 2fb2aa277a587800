import type { Outcome } from "../../src/games/monopoly/bot/bot_games.ts";
import { RULE_SETS } from "../../src/games/monopoly/rules/rule_sets.ts";
import type { BotLevel } from "../../src/games/monopoly/rules/setup.ts";
import { simulate } from "../../src/games/monopoly/simulation.ts";
import { COLLINS, measureLandings, widestGap } from "../games/monopoly/reference.ts";
import { BOARD } from "../games/monopoly/support.ts";
import { type Benchmark, heapMegabytes, median } from "./harness.ts";

const GAMES = 2000;

/** One bot against three of another level. */
function play(first: BotLevel, others: BotLevel, games = GAMES, rules = RULE_SETS.classic): Outcome {
  return simulate({ board: BOARD, rules, bots: [first, others, others, others], games, seed: 1 });
}

export const measure: Benchmark = (report) => {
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
};
