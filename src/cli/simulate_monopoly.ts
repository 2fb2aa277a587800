import { Failure } from "../base/failure.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { wholeNumber } from "./values.ts";

export function addSimulateMonopoly(simulate: Parent, getContext: GetContext): void {
  simulate.command("monopoly")
    .option("--games <N>", "how many games to play", wholeNumber("--games", 1, 1_000_000), 100)
    .option("--json", "report as JSON")
    .action(({ games }) => {
      throw new Failure([`Not built yet: ${games} games from seed ${getContext().storage.seed}.`]);
    });
}
