import { sum } from "../../base/numbers.ts";
import { Random } from "../../base/random.ts";
import { Tally } from "../../base/tally.ts";
import { counted, grouped, percent } from "../../base/words.ts";
import { listOf, oneOf, wholeNumber } from "../../play/option_values.ts";
import { insist } from "../../play/playthrough.ts";
import type { Report, SimulationJob, Simulator } from "../../play/simulator.ts";
import type { Page } from "../../ui/page.ts";
import { botAction, botToAct, LONGEST_BOT_GAME } from "./bot/bot.ts";
import { BOARD_FILE, STANDARD_BOARD } from "./format/board_file.ts";
import { FORMAT } from "./format/game_format.ts";
import { apply, refusal } from "./rules/actions.ts";
import { type Board, RULES_NAMES, type RulesName } from "./rules/board.ts";
import { noHouseRules, RULE_SETS, type RuleSet } from "./rules/rule_sets.ts";
import { BOT_LEVELS, type BotLevel, LEAST_PLAYERS, MOST_PLAYERS } from "./rules/setup.ts";
import { actorOf, type MonopolyState, newGame } from "./rules/state.ts";

export interface Simulation {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly bots: readonly BotLevel[];
  readonly games: number;
  readonly seed: number;
}

export interface Outcome {
  readonly games: number;
  /** The games that ended with one player left. Only they have a winner. */
  readonly finished: number;
  readonly rounds: { readonly median: number; readonly max: number };
  readonly rolls: number;
  readonly seconds: number;
  /** For each bot, as listed. */
  readonly wins: readonly number[];
  /** For each square, the percentage of the rolls that ended there. */
  readonly landings: readonly number[];
}

export const SIMULATOR: Simulator<Partial<{ games: number; rules: RulesName; bots: BotLevel[] }>> = {
  description: "play games of Monopoly between bots",
  argument: { name: "[BOARD]", about: "a board file, in place of the standard board" },
  options: {
    games: { flags: "--games <N>", about: "how many to play (default: 100)", read: wholeNumber("--games", 1, 1e8) },
    rules: { flags: "--rules <RULES>", about: "simple or classic (the default)", read: oneOf("--rules", RULES_NAMES) },
    bots: {
      flags: "--bots <LEVELS>",
      about: "2 to 8 of easy, normal and hard, parted by commas (default: four normal)",
      read: listOf("--bots", oneOf("a level in --bots", BOT_LEVELS), LEAST_PLAYERS, MOST_PLAYERS),
    },
  },
  run(job): Report {
    const { storage, files: [file], options: { games = 100, rules = "classic", bots = Array(4).fill("normal") } } = job;
    const board = file === undefined ? storage.builtIn(STANDARD_BOARD) : job.read(file, BOARD_FILE);
    const simulation = { board, rules: RULE_SETS[rules], bots, games, seed: storage.seed };
    const outcome = simulate(simulation, job);
    return { json: outcome, print: (page) => printOutcome(simulation, outcome, page) };
  },
};

/** Plays whole games between bots, who take turns to start. */
export function simulate({ board, rules, bots, games, seed }: Simulation, job?: SimulationJob<unknown>): Outcome {
  const start = performance.now();
  const rounds = new Tally();
  const wins = bots.map(() => 0);
  const landings = board.squares.map(() => 0);
  for (let number = 0; number < games; number++) {
    const botAt = (seat: number): number => (seat + number) % bots.length;
    const newPlayers = bots.map((_, seat) => ({ name: `Bot ${botAt(seat) + 1}`, bot: bots[botAt(seat)] }));
    const state = newGame({ board, rules, houseRules: noHouseRules(), newPlayers }, Random.fromSeed(seed, number));
    playOut(state, landings, job);
    rounds.add(Math.min(state.round, LONGEST_BOT_GAME));
    if (state.isOver) wins[botAt(state.turn)]++;
    job?.progress((number + 1) / games);
  }
  const rolls = sum(landings);
  return {
    games,
    finished: sum(wins),
    rounds: { median: rounds.median, max: rounds.max },
    rolls,
    seconds: Math.round(performance.now() - start) / 1000,
    wins,
    landings: landings.map((count) => Math.round(count / rolls * 1e6) / 1e4),
  };
}

/** A game that nobody records calls the rules directly, which spares it the making of events. */
function playOut(state: MonopolyState, landings: number[], job?: SimulationJob<unknown>): void {
  const recorded = job?.recorded(FORMAT, state);
  for (let level = botToAct(state); level && state.round <= LONGEST_BOT_GAME; level = botToAct(state)) {
    const seat = actorOf(state);
    const action = botAction(state, seat, level);
    insist(recorded ? recorded.act(seat, action) : refusal(state, seat, action));
    if (!recorded) apply(state, seat, action);
    if (action.type === "roll") landings[state.players[seat].at]++;
  }
}

const BAR_WIDTH = 30;

function printOutcome({ board, rules, bots }: Simulation, outcome: Outcome, page: Page): void {
  const { games, finished, rounds, rolls, seconds, wins, landings } = outcome;
  const shareOf = (count: number): string => percent(count / games, 1);
  const played = `${counted(games, "game")} on ${board.name} under the ${rules.name} rules`;
  const limit = counted(LONGEST_BOT_GAME, "round");
  page.say(
    `${played}: ${counted(rolls, "roll")} in ${seconds} s.`,
    `${grouped(finished)} (${shareOf(finished)}) ended with one player left within ${limit}.`,
    `Rounds: median ${rounds.median}, most ${rounds.max}.`,
    "",
  );
  const botRows = wins.map((won, i) => [`${i + 1} ${bots[i]}`, won, shareOf(won), page.bar(won / games, BAR_WIDTH)]);
  page.table([["Bot", "Wins", "Share", ""], ...botRows]);
  page.say("");
  const most = Math.max(...landings);
  const shown = (share: number): string[] => [percent(share / 100, 2), page.bar(share / most, BAR_WIDTH)];
  const squareRows = board.squares.map(({ index, name }) => [index, name, ...shown(landings[index])]);
  page.table([["Square", "Name", "Rolls ended", ""], ...squareRows]);
}
