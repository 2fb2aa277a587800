import { counted, grouped, listed, percent } from "../../base/words.ts";
import { listOf, oneOf, wholeNumber } from "../../play/option_values.ts";
import type { Report, SimulationJob, Simulator } from "../../play/simulator.ts";
import type { Page } from "../../ui/page.ts";
import { LONGEST_BOT_GAME } from "./bot/bot.ts";
import { type Outcome, playGames, type Simulation, Totals } from "./bot/bot_games.ts";
import { BOARD_FILE, STANDARD_BOARD } from "./format/board_file.ts";
import { FORMAT } from "./format/game_format.ts";
import { RULES_NAMES, type RulesName } from "./rules/board.ts";
import { noHouseRules, RULE_SETS, type Switch, SWITCH_NAMES } from "./rules/rule_sets.ts";
import { BOT_LEVELS, type BotLevel, LEAST_PLAYERS, MOST_PLAYERS } from "./rules/setup.ts";

interface Options {
  games: number;
  rules: RulesName;
  bots: BotLevel[];
  houseRules: Switch[];
}

export const SIMULATOR: Simulator<Partial<Options>> = {
  description: "play games of Monopoly between bots",
  argument: { name: "[BOARD]", about: "a board file, in place of the standard board" },
  options: {
    games: { flags: "--games <N>", about: "how many to play (default: 100)", read: wholeNumber("--games", 1, 1e8) },
    rules: {
      flags: "--rules <RULES>",
      about: "simple, classic (the default) or official",
      read: oneOf("--rules", RULES_NAMES),
    },
    bots: {
      flags: "--bots <LEVELS>",
      about: "2 to 8 of easy, normal, hard and expert, parted by commas (default: four normal)",
      read: listOf("--bots", oneOf("a level in --bots", BOT_LEVELS), LEAST_PLAYERS, MOST_PLAYERS),
    },
    houseRules: {
      flags: "--house-rules <RULES>",
      about: `any of ${listed(SWITCH_NAMES)}, parted by commas`,
      read: listOf("--house-rules", oneOf("a rule in --house-rules", SWITCH_NAMES), 1, SWITCH_NAMES.length),
    },
  },
  work: playGames,
  async run(job): Promise<Report> {
    const { storage, files: [file], options: { games = 100, rules = "classic", bots = Array(4).fill("normal") } } = job;
    const board = file === undefined ? storage.builtIn(STANDARD_BOARD) : job.read(file, BOARD_FILE);
    const houseRules = noHouseRules();
    for (const rule of job.options.houseRules ?? []) houseRules[rule] = true;
    const simulation = { board, rules: RULE_SETS[rules], houseRules, bots, games, seed: storage.seed };
    const outcome = await simulateOnAllCores(simulation, job);
    return { json: outcome, print: (page) => printOutcome(simulation, outcome, page) };
  },
};

/** Plays whole games between bots, on this thread alone. */
export function simulate(simulation: Simulation): Outcome {
  const start = performance.now();
  const totals = new Totals(simulation);
  totals.add(playGames(simulation, 0, simulation.games));
  return totals.outcome(start);
}

async function simulateOnAllCores(simulation: Simulation, job: SimulationJob<unknown>): Promise<Outcome> {
  const start = performance.now();
  const totals = new Totals(simulation);
  await job.spread(
    simulation,
    simulation.games,
    (from, to) => playGames(simulation, from, to, (state) => job.recorded(FORMAT, state)),
    (counts) => totals.add(counts),
  );
  return totals.outcome(start);
}

const BAR_WIDTH = 30;

function printOutcome({ board, rules, bots }: Simulation, outcome: Outcome, page: Page): void {
  const { games, finished, rounds, rolls, seconds, wins, leads, landings } = outcome;
  const shareOf = (count: number): string => percent(count / games, 1);
  const played = `${counted(games, "game")} on ${board.name} under the ${rules.name} rules`;
  const limit = counted(LONGEST_BOT_GAME, "round");
  page.say(
    `${played}: ${counted(rolls, "roll")} in ${seconds} s.`,
    `${grouped(finished)} (${shareOf(finished)}) ended within ${limit}.`,
    `Rounds: median ${rounds.median}, most ${rounds.max}.`,
    "",
  );
  const botRows = wins.map((
    won,
    i,
  ) => [`${i + 1} ${bots[i]}`, won, shareOf(won), leads[i], page.bar(won / games, BAR_WIDTH)]);
  page.table([["Bot", "Wins", "Share", "Led at the limit", ""], ...botRows]);
  page.say("");
  const most = Math.max(...landings);
  const shown = (share: number): string[] => [percent(share / 100, 2), page.bar(share / most, BAR_WIDTH)];
  const squareRows = board.squares.map(({ index, name }) => [index, name, ...shown(landings[index])]);
  page.table([["Square", "Name", "Rolls ended", ""], ...squareRows]);
}
