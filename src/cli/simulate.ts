import { type GameEntry, GAMES, loadGame } from "../launcher/games.ts";
import { Playthrough } from "../play/playthrough.ts";
import { recordFileOf } from "../play/record_file.ts";
import { Recording } from "../play/recording.ts";
import type { SimulationJob, SimulationOption, Simulator } from "../play/simulator.ts";
import { print } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";
import { jobOf } from "./job.ts";
import { pageOf } from "./output.ts";
import { ProgressBar } from "./progress.ts";
import { type GetContext, type Parent, refuseUnknownCommand } from "./subcommand.ts";
import { spread } from "./threads.ts";

/** As `--help` lists them. */
const IN_ORDER = GAMES.toSorted((a, b) => +(b.simulates === "world") - +(a.simulates === "world"));

/** The options are the games' own, so `args` decide which games are loaded: none, the one that they name, or all. */
export async function addSimulate(program: Parent, context: GetContext, args: readonly string[]): Promise<void> {
  const simulate = program.command("simulate").description("play without a screen, and report");
  simulate.allowExcessArguments().action(() => refuseUnknownCommand(simulate));
  if (!args.includes("simulate")) return;
  const named = GAMES.filter(({ simulates }) => simulates === args[args.indexOf("simulate") + 1]);
  for (const game of named.length > 0 ? named : IN_ORDER) {
    addGame(simulate, context, game, (await loadGame(game)).simulator);
  }
}

function addGame(simulate: Parent, context: GetContext, game: GameEntry, simulator: Simulator): void {
  const command = simulate.command(game.simulates).description(simulator.description);
  command.argument(simulator.argument.name, simulator.argument.about);
  for (const { flags, about, read } of Object.values<SimulationOption<unknown>>(simulator.options)) {
    command.option(flags, about, read);
  }
  command.option("--json", "report as JSON").action(() => {
    const { json, ...options } = command.opts() as Record<string, unknown>;
    return run(context(), game, simulator, command.args, options, json === true);
  });
}

async function run(
  context: Context,
  game: GameEntry,
  simulator: Simulator,
  files: readonly string[],
  options: unknown,
  asJson: boolean,
): Promise<void> {
  const bar = new ProgressBar(context);
  const recordFile = recordFileOf(context.storage);
  let recording: { text(): string } | undefined;
  const job: SimulationJob<unknown> = {
    ...jobOf(context),
    files,
    options,
    progress: (share) => bar.show(share),
    spread: (task, count, work, take) =>
      spread({ game: game.simulates, task, count }, work, (result, share) => {
        take(result);
        bar.show(share);
      }),
    recorded(format, state) {
      if (!recordFile || recording) return undefined;
      const playthrough = new Playthrough(format.rules, state);
      recording = new Recording(format, playthrough);
      return playthrough;
    },
  };
  const report = await (async () => await simulator.run(job))().finally(() => bar.clear());
  if (recording) recordFile?.write(recording.text());
  if (asJson) print(JSON.stringify(report.json));
  else report.print(pageOf(context));
}
