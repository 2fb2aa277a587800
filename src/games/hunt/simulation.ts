import { Random } from "../../base/random.ts";
import { Tally } from "../../base/tally.ts";
import { counted, grouped, listed } from "../../base/words.ts";
import { listOf, oneOf, wholeNumber } from "../../play/option_values.ts";
import { afterEachMove, insist, Playthrough } from "../../play/playthrough.ts";
import type { SimulationJob, Simulator } from "../../play/simulator.ts";
import type { Page } from "../../ui/page.ts";
import { Bot } from "./bot/bot.ts";
import type { Tactics } from "./bot/tactics.ts";
import { CAMPAIGN, landFrom } from "./format/adventure.ts";
import { HUNT_FORMAT } from "./format/game_format.ts";
import type { Emit } from "./rules/events.ts";
import { HUNT_RULES } from "./rules/hunt_rules.ts";
import type { Land } from "./rules/land.ts";
import { freeName, newHunt, type Recruit } from "./rules/new_game.ts";
import type { HeroClass, RuleTable } from "./rules/rule_table.ts";
import { type Hunt, isWon } from "./rules/state.ts";
import { hasEnding } from "./rules/story_state.ts";

export interface Simulation {
  readonly land: Land;
  readonly party: readonly HeroClass[];
  readonly tactics: Tactics;
  readonly games: number;
  readonly seed: number;
}

export interface Results {
  readonly games: number;
  readonly wins: number;
  readonly battles: { readonly median: number };
  readonly defeats: { readonly median: number; readonly mean: number };
  readonly rounds: { readonly median: number; readonly max: number };
}

export const SIMULATOR: Simulator<{ games?: number; party?: string; tactics?: Tactics }> = {
  description: "let the bot play Hunt, and report how it fares",
  argument: { name: "[WORLD]", about: "a world; by default the campaign" },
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
      about: 'smart or attack-only (default: "smart")',
      read: oneOf("--tactics", ["smart", "attack-only"]),
    },
  },
  run(job) {
    const { storage, files: [file], options: { games = 20, party, tactics = "smart" } } = job;
    const land = landFrom(file === undefined ? storage.builtIn(CAMPAIGN) : job.read(file, CAMPAIGN.kind), storage);
    const simulation = { land, party: readParty(party, land.table), tactics, games, seed: storage.seed };
    const results = simulate(simulation, job);
    return { json: results, print: (page) => printResults(page, simulation, results) };
  },
};

export function simulate(simulation: Simulation, job?: SimulationJob<unknown>): Results {
  const [battles, defeats, rounds] = [new Tally(), new Tally(), new Tally()];
  let wins = 0;
  for (let game = 0; game < simulation.games; game++) {
    const hunt = startGame(simulation, game);
    let round = 0;
    playByBot(hunt, simulation.tactics, (event) => {
      if (event.type === "round-began") round = event.round;
      if (event.type === "victory" || event.type === "defeat" || event.type === "fled") rounds.add(round);
    }, job?.recorded(HUNT_FORMAT, hunt));
    if (isWon(hunt)) wins++;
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
  };
}

export function startGame({ land, party, seed }: Pick<Simulation, "land" | "party" | "seed">, game: number): Hunt {
  const recruits: Recruit[] = [];
  for (const heroClass of party) recruits.push({ heroClass, name: freeName(recruits.map(({ name }) => name)) });
  return newHunt(land, recruits, Random.fromSeed(seed, game));
}

/** To the ending, or until the bot gives up. */
export function playByBot(hunt: Hunt, tactics: Tactics, observe: Emit, game = new Playthrough(HUNT_RULES, hunt)): void {
  const bot = new Bot(hunt, tactics);
  game.watch(afterEachMove((events) => bot.notice(events)));
  game.watch({ event: observe });
  for (let move; (move = bot.next());) insist(game.act(move.seat, move.action));
}

/** The classes and the party's size are the rule table's, so this option is read after the table. */
function readParty(typed: string | undefined, { classes, settings }: RuleTable): HeroClass[] {
  if (typed === undefined) return classes.slice(0, settings.mostHeroes);
  const readName = oneOf("--party", classes.map(({ name }) => name));
  const names = listOf("--party", readName, settings.leastHeroes, settings.mostHeroes)(typed);
  return names.flatMap((name) => classes.filter((heroClass) => heroClass.name === name));
}

function printResults(page: Page, { land, party, tactics }: Simulation, results: Results): void {
  const { games, wins, battles, defeats, rounds } = results;
  page.say(`${land.title}: ${counted(games, "game")} with ${listed(party.map(({ name }) => name))}, ${tactics}.`, "");
  page.table([
    ["Figure", "Value"],
    ["Games won", grouped(wins)],
    ["Battles a game, median", battles.median],
    ["Defeats a game, median", defeats.median],
    ["Defeats a game, mean", defeats.mean.toFixed(2)],
    ["Rounds a battle, median", rounds.median],
    ["Rounds a battle, most", rounds.max],
  ]);
  if (!hasEnding(land)) page.say("", "This world has no boss, so it has no ending to reach.");
}
