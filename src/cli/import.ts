import { GAMES, loadGame } from "../launcher/games.ts";
import { checkOutput } from "./export.ts";
import { jobOf } from "./job.ts";
import { pageOf } from "./output.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addImport(program: Parent, getContext: GetContext): void {
  program.command("import")
    .description("make a world of a map from the Tiled editor")
    .argument("<MAP>", "an orthogonal map, as .tmj or .tmx")
    .requiredOption("-o, --output <OUT>", "the world to write")
    .action(async (file, { output }) => {
      const context = getContext();
      checkOutput(context.storage, file, output, "MAP");
      const game = await loadGame(GAMES.filter(({ exportsTo }) => exportsTo === "tiled")[0]);
      if (game.importFile) pageOf(context).say(await game.importFile(jobOf(context), file, output));
    });
}
