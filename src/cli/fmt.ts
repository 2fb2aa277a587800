import { WrongCall } from "../base/failure.ts";
import { linkWarnings } from "../files/output.ts";
import { kindOf } from "../files/parse.ts";
import { tidy } from "../files/tidy.ts";
import { loadWorldGames } from "../launcher/games.ts";
import { printErrors, printText } from "../terminal/stdio.ts";
import { kindsFor } from "./any_file.ts";
import type { Context } from "./context.ts";
import type { GetContext, Parent } from "./subcommand.ts";

interface FmtOptions {
  readonly write?: boolean;
  readonly rows?: boolean;
  readonly cells?: boolean;
  readonly pack?: boolean;
}

export function addFmt(program: Parent, context: GetContext): void {
  program.command("fmt")
    .description("print a file in its tidy form")
    .argument("<FILE>", "any of Quartet's files")
    .option("--write", "rewrite the file; the one before stays as FILE.bak")
    .option("--rows", "write a world's map as a picture")
    .option("--cells", "write a world's map as a line for each cell")
    .option("--pack", "copy into a world the tiles and sprites that it uses from the data folder")
    .action((path, options) => fmt(context(), path, options));
}

async function fmt({ storage }: Context, path: string, { write, rows, cells, pack }: FmtOptions): Promise<void> {
  if (rows && cells) throw new WrongCall("--rows and --cells rule each other out; give one of them.");
  const input = storage.input(path);
  if (write && kindOf(input) === "json") {
    throw new WrongCall(`--write would turn JSON into lines. Without it, they are printed, and can go to a .sav file.`);
  }
  if (rows || cells || pack) await loadWorldGames();
  const kinds = rows || cells
    ? [(await import("../world/format/world_file.ts")).worldFileIn(rows ? "rows" : "cells")]
    : await kindsFor(input);
  const content = pack ? (await import("../world/packing.ts")).packedFile(input, storage) : input.content;
  const { text, warnings } = tidy({ ...input, content }, kinds, storage);
  printErrors(warnings);
  if (!write) return printText(text);
  const links = linkWarnings(storage, path);
  if (storage.rewrite(path, input.content, text)) printErrors(links);
}
