import { wholeNumber } from "../play/option_values.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addReplay(program: Parent, context: GetContext): void {
  program.command("replay")
    .description("watch a recorded game, verify it, or take a save from it")
    .argument("<FILE>", "a replay")
    .option("--verify", "play it through without a screen, and say whether every move fits")
    .option("--moves <N>", "with -o: after this many moves (default: all)", wholeNumber("--moves", 0, 2 ** 31))
    .option("-o, --output <OUT>", "write the save as it stands then")
    .action(async (file, options) => (await import("./replay_run.ts")).runReplay(context(), file, options));
}
