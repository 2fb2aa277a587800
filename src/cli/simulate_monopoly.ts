import { print } from "../terminal/stdio.ts";
import { readFile } from "./context.ts";
import { withProgress } from "./progress.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { listOf, oneOf, wholeNumber } from "../play/option_values.ts";

export function addSimulateMonopoly(simulate: Parent, getContext: GetContext): void {
  const readBots = listOf("--bots", oneOf("a level in --bots", ["easy", "normal", "hard"]), 2, 8);
  simulate.command("monopoly")
    .description("play games of Monopoly between bots")
    .argument("[BOARD]", "a board file, in place of the standard board")
    .option("--games <N>", "how many games to play", wholeNumber("--games", 1, 100_000_000), 100)
    .option("--rules <RULES>", "simple or classic", oneOf("--rules", ["simple", "classic"]), "classic" as const)
    .option("--bots <LEVELS>", "2 to 8 of easy, normal and hard, parted by commas (default: four normal)", readBots)
    .option("--json", "report as JSON")
    .action(async (file, { games, rules, bots = readBots("normal,normal,normal,normal"), json }) => {
      const context = getContext();
      const { storage } = context;
      const [{ simulate, printOutcome }, { RULE_SETS }, { BOARD_FILE, STANDARD_BOARD }] = await Promise.all([
        import("../games/monopoly/simulation.ts"),
        import("../games/monopoly/rules/rule_sets.ts"),
        import("../games/monopoly/format/board_file.ts"),
      ]);
      const board = file === undefined ? storage.builtIn(STANDARD_BOARD) : readFile(context, file, BOARD_FILE);
      const simulation = { board, rules: RULE_SETS[rules], bots, games, seed: storage.seed };
      const outcome = withProgress(context, "Playing", (report) => simulate(simulation, report));
      if (json) print(JSON.stringify(outcome));
      else printOutcome(simulation, outcome, context.page);
    });
}
