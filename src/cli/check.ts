import { CATALOGUE } from "../files/catalogue.ts";
import { FileError } from "../files/problems.ts";
import { printErrors } from "../terminal/stdio.ts";
import { readAnyFile } from "./any_file.ts";
import type { Context } from "./context.ts";
import { Exit } from "./exit.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addCheck(program: Parent, context: GetContext): void {
  program.command("check")
    .description("say what each file is, or what is wrong with it")
    .argument("<FILE...>", "any of Quartet's files")
    .action((files) => check(context(), files));
}

async function check({ storage, page }: Context, paths: readonly string[]): Promise<void> {
  let areAllSound = true;
  for (const path of paths) {
    try {
      const { kind, value, warnings } = await readAnyFile(storage, path);
      printErrors(warnings);
      page.say(`${path} is ${CATALOGUE[kind.word].noun}: ${kind.describe(value)}.`);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      printErrors(error.sentences);
      areAllSound = false;
    }
  }
  if (!areAllSound) throw new Exit(1);
}
