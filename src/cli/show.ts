import { parse } from "../files/parse.ts";
import { printErrors } from "../terminal/stdio.ts";
import { shownKindsFor } from "./any_file.ts";
import { askedPageOf } from "./output.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addShow(program: Parent, getContext: GetContext): void {
  program.command("show")
    .description("print a picture or a summary of a file")
    .argument("<FILE>", "any of Quartet's files")
    .action(async (path) => {
      const context = getContext();
      const { storage } = context;
      const input = storage.input(path);
      const shown = await shownKindsFor(input);
      const { kind, value, warnings } = parse(input, shown.map(({ kind }) => kind), storage);
      const [{ show }] = shown.filter((each) => each.kind === kind);
      printErrors(warnings);
      show(value, await askedPageOf(context), storage);
    });
}
