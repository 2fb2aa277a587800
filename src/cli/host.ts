import { GAMES } from "../launcher/games.ts";
import { oneOf, wholeNumber } from "../play/option_values.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addHost(program: Parent, context: GetContext): void {
  const games = GAMES.filter(({ isHosted }) => isHosted).map(({ command }) => command);
  program.command("host")
    .description("play with friends, who join with plain ssh")
    .argument("<GAME>", games.join(", "), oneOf("GAME", games))
    .argument("[FILE]", "a saved game, or a world, level or board")
    .option("--headless", "take no seat and draw nothing: print the invitations, and play when a guest comes")
    .option("--port <N>", "the port, or 0 for a free one (default: 4747)", wholeNumber("--port", 0, 65535))
    .option("--listen <ADDRESS>", "the address to listen on (default: 127.0.0.1)")
    .option("--clock <SECONDS>", "after so long, a bot makes the move", wholeNumber("--clock", 1, 86_400))
    .option(
      "--revoke <NAME>",
      "with --headless: give that seat, or watch, a new code",
      (name, names: string[] = []) => [...names, name],
    )
    .action(async (game, file, options) => (await import("./host_run.ts")).runHost(context(), game, file, options));
}
