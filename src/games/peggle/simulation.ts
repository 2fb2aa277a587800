import { WrongCall } from "../../base/failure.ts";
import { decimalNumber, oneOf, wholeNumber } from "../../play/option_values.ts";
import type { Report, SimulationJob, Simulator } from "../../play/simulator.ts";
import { HANDS, runToEnd } from "./bot/aim.ts";
import { percentOfOpenings, tryOpenings } from "./bot/openings.ts";
import { Rating } from "./bot/rating.ts";
import { openingOf, traceShot } from "./bot/trace.ts";
import { ADVENTURE_LEVELS } from "./format/adventure_levels.ts";
import { BUILT_IN_LEVELS } from "./format/built_in_levels.ts";
import { CHALLENGE_LEVELS } from "./format/challenge_levels.ts";
import { FORMAT } from "./format/game_format.ts";
import { LEVEL_FILE } from "./format/level_file.ts";
import { BALL_RADIUS, gravityOf } from "./rules/fixtures.ts";
import type { Level } from "./rules/level.ts";
import { type Power, POWER_WORDS } from "./rules/powers.ts";
import { showRatings, showTrace } from "./show.ts";

const DEFAULT_GAMES = 10;

interface Options {
  readonly games?: number;
  readonly hand?: "best" | "unsteady";
  readonly angle?: number;
  readonly power?: Power;
}

export const SIMULATOR: Simulator<Options> = {
  description: "let the bot play levels, or follow one shot",
  argument: { name: "[LEVEL...]", about: "level files; by default the built-in levels" },
  options: {
    games: {
      flags: "--games <N>",
      about: `games for each level (default: ${DEFAULT_GAMES})`,
      read: wholeNumber("--games", 1, 1_000_000),
    },
    hand: {
      flags: "--hand <HAND>",
      about: "how the bot shoots: best (the default) or unsteady",
      read: oneOf("--hand", ["best", "unsteady"]),
    },
    angle: {
      flags: "--angle <DEGREES>",
      about: "fire one shot; 0 is down, positive to the right",
      read: decimalNumber("--angle", -90, 90),
    },
    power: {
      flags: "--power <WORD>",
      about: "the power of that shot (default: the level's own, or spooky)",
      read: oneOf("--power", POWER_WORDS),
    },
  },
  run: (job) => job.options.angle === undefined ? playGames(job) : followShot(job, job.options.angle),
};

function playGames(job: SimulationJob<Options>): Report {
  const { games = DEFAULT_GAMES, hand = "best", power } = job.options;
  if (power) throw new WrongCall("--power is for one shot, so give --angle too.");
  const results = levelsOf(job).map((level, index, levels) => {
    const rating = new Rating(level, HANDS[hand], job.storage.seed, (state) => job.recorded(FORMAT, state));
    while (rating.games < games) {
      runToEnd(rating.play(rating.games + 1));
      job.progress((index + rating.games / games) / levels.length);
    }
    return { rating, openings: tryOpenings(level, job.storage.seed) };
  });
  const levels = results.map(({ rating: { level: { name }, games, wins, unreached }, openings }) => {
    const [stuckShots, winningShots] = [openings.stuck, openings.winning].map(percentOfOpenings);
    return { name, games, wins, unreachable: unreached.length, stuckShots, winningShots };
  });
  return { json: { levels }, print: (page) => showRatings(results, page) };
}

function followShot(job: SimulationJob<Options>, angle: number): Report {
  const { files, storage: { seed }, options: { games, hand, power } } = job;
  if (files.length !== 1) throw new WrongCall("--angle fires one shot, so give it exactly one LEVEL.");
  if (games || hand) throw new WrongCall("--angle fires one shot; leave out --games and --hand.");
  const [level] = levelsOf(job);
  const recorded = job.recorded(FORMAT, openingOf(level, seed, power));
  recorded?.act(0, { type: "fire", angle });
  recorded?.settle();
  const trace = traceShot(openingOf(level, seed, power), angle);
  const { path, removed, score } = trace;
  const json = { gravity: gravityOf(level), ballRadius: BALL_RADIUS, path, removed, score };
  return { json, print: (page) => showTrace(angle, trace, page) };
}

/** The built-in levels if no file is named. One of them may also be given by its name. */
function levelsOf({ files, storage, read }: SimulationJob<Options>): Level[] {
  const builtIn = (): Level[] =>
    [...BUILT_IN_LEVELS, ...ADVENTURE_LEVELS, ...CHALLENGE_LEVELS].map((content) => storage.builtIn(content));
  const named = (file: string): Level | undefined =>
    storage.exists(file) ? undefined : builtIn().find(({ name }) => name.toLowerCase() === file.toLowerCase());
  return files.length === 0 ? builtIn() : files.map((file) => named(file) ?? read(file, LEVEL_FILE));
}
