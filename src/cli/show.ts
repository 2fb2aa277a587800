import { printErrors } from "../terminal/stdio.ts";
import { readAnyFile } from "./any_file.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addShow(program: Parent, context: GetContext): void {
  program.command("show")
    .description("print a picture or a summary of a file")
    .argument("<FILE>", "any of Quartet's files")
    .action(async (path) => {
      const { storage, askedPage } = context();
      const { value, warnings, show } = await readAnyFile(storage, path);
      printErrors(warnings);
      show(value, await askedPage(), storage);
    });
}
