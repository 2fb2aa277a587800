import { WrongCall } from "../base/failure.ts";
import { inQuotes } from "../base/words.ts";
import type { Storage } from "../files/storage.ts";
import { GAMES, loadGame } from "../launcher/games.ts";
import { jobOf } from "./job.ts";
import { pageOf } from "./output.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { oneOf } from "../play/option_values.ts";

export function addExport(program: Parent, getContext: GetContext): void {
  program.command("export")
    .description("write a world for the Tiled editor, or a Peggle level as JSON")
    .argument("<FILE>", "a world or a Peggle level")
    .requiredOption("--to <FORM>", "tiled or json", oneOf("--to", ["tiled", "json"]))
    .requiredOption("-o, --output <OUT>", "the file to write; for Tiled, a .tmj or a .tmx")
    .action(async (file, { to, output }) => {
      const context = getContext();
      checkOutput(context.storage, file, output, "FILE");
      const game = await loadGame(GAMES.filter(({ exportsTo }) => exportsTo === to)[0]);
      if (game.exportFile) pageOf(context).say(await game.exportFile(jobOf(context), file, output));
    });
}

/** `argument` is what the command calls `file`. */
export function checkOutput(storage: Storage, file: string, out: string, argument: "FILE" | "MAP"): void {
  const refuse = (fault: string): never => {
    throw new WrongCall(`OUT is ${fault}; give the name of a file to write.`);
  };
  if (storage.disk.resolve(file) === storage.disk.resolve(out)) refuse(`${argument} itself`);
  if (argument === "FILE" && /\.sav$/i.test(out) && storage.exists(out)) {
    refuse("a .sav file, which an export does not replace");
  }
  if (/^-?$|\/$|^\/dev\/std/.test(out)) refuse(inQuotes(out));
}
