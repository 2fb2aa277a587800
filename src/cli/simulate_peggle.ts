import { WrongCall } from "../base/failure.ts";
import { print, printErrors } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";
import { withProgress } from "./progress.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { decimalNumber, oneOf, wholeNumber } from "../play/option_values.ts";

const DEFAULT_GAMES = 10;

interface Options {
  readonly games?: number;
  readonly hand?: "best" | "unsteady";
  readonly json?: boolean;
}

export function addSimulatePeggle(simulate: Parent, getContext: GetContext): void {
  simulate.command("peggle")
    .description("let the bot play levels, or follow one shot")
    .argument("[LEVEL...]", "level files; by default the built-in levels")
    .option("--games <N>", `games for each level (default: ${DEFAULT_GAMES})`, wholeNumber("--games", 1, 1_000_000))
    .option(
      "--hand <HAND>",
      "how the bot shoots: best (the default) or unsteady",
      oneOf("--hand", ["best", "unsteady"]),
    )
    .option("--angle <DEGREES>", "fire one shot; 0 is down, positive to the right", decimalNumber("--angle", -90, 90))
    .option("--json", "report as JSON")
    .action((files, { angle, ...options }) =>
      angle === undefined ? playGames(getContext(), files, options) : followShot(getContext(), files, angle, options)
    );
}

async function playGames(context: Context, files: readonly string[], options: Options): Promise<void> {
  const { HANDS, levelsOf, rateLevels, showRatings } = await import("../games/peggle/simulation.ts");
  const levels = levelsOf(context.storage, files, printErrors);
  const plan = {
    games: options.games ?? DEFAULT_GAMES,
    hand: HANDS[options.hand ?? "best"],
    seed: context.storage.seed,
  };
  const ratings = withProgress(context, "Playing", (report) => rateLevels(levels, plan, report));
  if (!options.json) return showRatings(ratings, context.page);
  const rows = ratings.map(({ level, games, wins, unreached }) => ({
    name: level.name,
    games,
    wins,
    unreachable: unreached.length,
  }));
  print(JSON.stringify({ levels: rows }));
}

async function followShot(context: Context, files: readonly string[], angle: number, options: Options): Promise<void> {
  if (files.length !== 1) throw new WrongCall("--angle fires one shot, so give it exactly one LEVEL.");
  if (options.games || options.hand) throw new WrongCall("--angle fires one shot; leave out --games and --hand.");
  const { BALL_RADIUS, gravityOf, levelsOf, showTrace, traceShot } = await import("../games/peggle/simulation.ts");
  const [level] = levelsOf(context.storage, files, printErrors);
  const trace = traceShot(level, angle);
  if (!options.json) return showTrace(level, angle, trace, context.page);
  print(
    JSON.stringify({ gravity: gravityOf(level), ballRadius: BALL_RADIUS, path: trace.path, removed: trace.removed }),
  );
}
