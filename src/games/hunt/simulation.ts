import { Random } from "../../base/random.ts";
import { Tally } from "../../base/tally.ts";
import { counted, grouped, listed } from "../../base/words.ts";
import { listOf, oneOf, wholeNumber } from "../../play/option_values.ts";
import { afterEachMove, insist, Playthrough } from "../../play/playthrough.ts";
import type { SimulationJob, Simulator } from "../../play/simulator.ts";
import type { Page } from "../../ui/page.ts";
import { Bot } from "./bot/bot.ts";
import { TACTICS, type Tactics } from "./bot/tactics.ts";
import { CAMPAIGN, landFrom } from "./format/adventure.ts";
import { adventureNamed, ADVENTURES } from "./format/adventures.ts";
import { HUNT_FORMAT } from "./format/game_format.ts";
import type { Emit } from "./rules/events.ts";
import { HUNT_RULES } from "./rules/hunt_rules.ts";
import { type Land, regionAt } from "./rules/land.ts";
import { freeName, newHunt, type Recruit } from "./rules/new_game.ts";
import type { HeroClass, RuleTable } from "./rules/rule_table.ts";
import { type Hunt, isWon } from "./rules/state.ts";
import { hasEnding } from "./rules/story_state.ts";
import { DIFFICULTIES, type Difficulty } from "./rules/words.ts";

const MOST_FAILURES_TOLD = 20;

export interface Simulation {
  readonly land: Land;
  readonly party: readonly HeroClass[];
  readonly tactics: Tactics;
  readonly difficulty?: Difficulty;
  readonly games: number;
  readonly seed: number;
}

interface Failure {
  readonly where: string;
  readonly why: string;
  games: number;
}

export interface Results {
  readonly games: number;
  readonly wins: number;
  readonly battles: { readonly median: number };
  readonly defeats: { readonly median: number; readonly mean: number };
  readonly rounds: { readonly median: number; readonly max: number };
  /** Where and why the bot gave games up, the commonest first. */
  readonly givenUp: readonly Readonly<Failure>[];
}

export const SIMULATOR: Simulator<{ games?: number; party?: string; tactics?: Tactics; difficulty?: Difficulty }> = {
  description: "let the bot play Hunt, and report how it fares",
  argument: {
    name: "[WORLD]",
    about: `a world, or ${listed(ADVENTURES.map(({ name }) => name), "or")}; by default the campaign`,
  },
  options: {
    games: {
      flags: "--games <N>",
      about: "how many games to play (default: 20)",
      read: wholeNumber("--games", 1, 1_000_000),
    },
    party: {
      flags: "--party <CLASSES>",
      about: "the heroes' classes, parted by commas (default: one of each)",
      read: String,
    },
    tactics: {
      flags: "--tactics <WORD>",
      about: 'smart, simple or attack-only (default: "smart")',
      read: oneOf("--tactics", TACTICS),
    },
    difficulty: {
      flags: "--difficulty <WORD>",
      about: 'story, normal or hard (default: "normal")',
      read: oneOf("--difficulty", DIFFICULTIES),
    },
  },
  run(job) {
    const { storage, files: [file], options: { games = 20, party, tactics = "smart", difficulty = "normal" } } = job;
    const land = landFrom(
      file === undefined ? storage.builtIn(CAMPAIGN) : adventureNamed(storage, file) ?? job.read(file, CAMPAIGN.kind),
      storage,
    );
    const simulation = { land, party: readParty(party, land.table), tactics, difficulty, games, seed: storage.seed };
    const results = simulate(simulation, job);
    return { json: results, print: (page) => printResults(page, simulation, results) };
  },
};

export function simulate(simulation: Simulation, job?: SimulationJob<unknown>): Results {
  const [battles, defeats, rounds] = [new Tally(), new Tally(), new Tally()];
  const failures: Failure[] = [];
  let wins = 0;
  for (let game = 0; game < simulation.games; game++) {
    const hunt = startGame(simulation, game);
    let round = 0;
    const why = playByBot(hunt, simulation.tactics, (event) => {
      if (event.type === "round-began") round = event.round;
      if (event.type === "victory" || event.type === "defeat" || event.type === "fled") rounds.add(round);
    }, job?.recorded(HUNT_FORMAT, hunt));
    if (isWon(hunt)) wins++;
    if (why !== undefined) countFailure(failures, placeOf(hunt), why);
    battles.add(hunt.deeds.battles);
    defeats.add(hunt.deeds.defeats);
    job?.progress((game + 1) / simulation.games);
  }
  return {
    games: simulation.games,
    wins,
    battles: { median: battles.median },
    defeats: { median: defeats.median, mean: defeats.mean },
    rounds: { median: rounds.median, max: rounds.max },
    givenUp: failures.sort((a, b) => b.games - a.games),
  };
}

export function startGame(
  { land, party, seed, difficulty = "normal" }: Omit<Simulation, "tactics" | "games">,
  game: number,
): Hunt {
  const recruits: Recruit[] = [];
  for (const heroClass of party) recruits.push({ heroClass, name: freeName(recruits.map(({ name }) => name)) });
  return newHunt(land, recruits, Random.fromSeed(seed, game), { difficulty, hasOneLife: false });
}

/** To the ending, or until the bot gives up, for the reason that is returned. */
export function playByBot(
  hunt: Hunt,
  tactics: Tactics,
  observe: Emit,
  game = new Playthrough(HUNT_RULES, hunt),
): string | undefined {
  const bot = new Bot(hunt, tactics);
  game.watch(afterEachMove((events) => bot.notice(events)));
  game.watch({ event: observe });
  for (let move; (move = bot.next());) insist(game.act(move.seat, move.action));
  return bot.reason;
}

function countFailure(failures: Failure[], where: string, why: string): void {
  const alike = failures.find((each) => each.where === where && each.why === why);
  if (alike) alike.games++;
  else if (failures.length < MOST_FAILURES_TOLD) failures.push({ where, why, games: 1 });
}

function placeOf({ land, position }: Hunt): string {
  const names = [position.map, regionAt(land, position)?.name].filter(Boolean);
  return [...new Set(names)].join(", ") || `${position.x} ${position.y}`;
}

/** The classes and the party's size are the rule table's, so this option is read after the table. */
function readParty(typed: string | undefined, { classes, settings }: RuleTable): HeroClass[] {
  if (typed === undefined) return classes.slice(0, settings.mostHeroes);
  const readName = oneOf("--party", classes.map(({ name }) => name));
  const names = listOf("--party", readName, settings.leastHeroes, settings.mostHeroes)(typed);
  return names.flatMap((name) => classes.filter((heroClass) => heroClass.name === name));
}

function printResults(page: Page, { land, party, tactics, difficulty }: Simulation, results: Results): void {
  const { games, wins, battles, defeats, rounds } = results;
  page.say(
    `${land.title}: ${counted(games, "game")} with ${
      listed(party.map(({ name }) => name))
    }, ${tactics}, ${difficulty}.`,
    "",
  );
  page.table([
    ["Figure", "Value"],
    ["Games won", grouped(wins)],
    ["Battles a game, median", battles.median],
    ["Defeats a game, median", defeats.median],
    ["Defeats a game, mean", defeats.mean.toFixed(2)],
    ["Rounds a battle, median", rounds.median],
    ["Rounds a battle, most", rounds.max],
  ]);
  const failures = hasEnding(land) ? results.givenUp : [];
  if (failures.length > 0) {
    page.say(
      "",
      ...failures.map(({ where, why, games }) => `The bot gave up ${counted(games, "game")} at ${where}: ${why}.`),
    );
  }
  if (!hasEnding(land)) page.say("", "This world has no boss, so it has no ending to reach.");
}
