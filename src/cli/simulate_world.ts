import { loadWorldGames } from "../launcher/games.ts";
import { print, printErrors } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";
import { withProgress } from "./progress.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { decimalNumber } from "../play/option_values.ts";

interface Options {
  readonly seconds: number;
  readonly json?: boolean;
  readonly output?: string;
}

const MOST_SECONDS = 10_000_000;

export function addSimulateWorld(simulate: Parent, getContext: GetContext): void {
  simulate.command("world")
    .description("run a world's mining colony")
    .argument("[FILE]", "a world (default: saves/gaia.sav)")
    .option("--seconds <N>", "how long to run it", decimalNumber("--seconds", 0, MOST_SECONDS), 600)
    .option("--json", "report as JSON")
    .option("-o, --output <OUT>", "save the world as it is at the end")
    .action((file, options) => simulateWorld(getContext(), file, options));
}

async function simulateWorld(context: Context, file: string | undefined, options: Options): Promise<void> {
  const { storage, page } = context;
  await loadWorldGames();
  const { Simulation } = await import("../games/builder/simulation.ts");
  const simulation = new Simulation(storage, file);
  printErrors(simulation.warnings);
  withProgress(context, "Running", (report) => simulation.run(options.seconds, report));
  if (options.output !== undefined) simulation.save(options.output);
  if (options.json) print(JSON.stringify(simulation.counts));
  else simulation.show(page);
}
