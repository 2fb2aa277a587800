import { CATALOGUE } from "../files/catalogue.ts";
import { type Finding, findingsIn, wholeFileFinding } from "../files/findings.ts";
import type { FileKind } from "../files/kind.ts";
import { type Input, parse } from "../files/parse.ts";
import { FileError } from "../files/problems.ts";
import type { Storage } from "../files/storage.ts";
import { outlastReader, print, printErrors } from "../terminal/stdio.ts";
import { kindsFor } from "./any_file.ts";
import type { Context } from "./context.ts";
import { Exit } from "./exit.ts";
import { pageOf } from "./output.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addCheck(program: Parent, context: GetContext): void {
  program.command("check")
    .description("say what each file is, or what is wrong with it")
    .argument("<FILE...>", "any of Quartet's files")
    .option("--json", "print the errors and warnings as JSON, with their columns")
    .action((files, { json }) => runCheck(context(), files, json));
}

export async function runCheck(context: Context, files: readonly string[], asJson = false): Promise<void> {
  outlastReader();
  if (!await (asJson ? checkAsJson : check)(context, files)) throw new Exit(1);
}

/** Tells whether all the files load. */
async function check(context: Context, paths: readonly string[]): Promise<boolean> {
  const [{ storage }, page] = [context, pageOf(context)];
  let areAllSound = true;
  for (const path of paths) {
    try {
      const input = storage.input(path);
      const { kind, value, warnings } = parse(input, await kindsFor(input), storage);
      printErrors(warnings);
      page.say(`${path} is ${CATALOGUE[kind.word].noun}: ${kind.describe(value)}.`);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      printErrors(error.sentences);
      areAllSound = false;
    }
  }
  return areAllSound;
}

async function checkAsJson({ storage }: Context, paths: readonly string[]): Promise<boolean> {
  const entries = [];
  for (const file of paths) {
    for (const { line, start, severity, message } of await findingsAt(storage, file)) {
      entries.push({ file, line, column: start + 1, severity, message });
    }
  }
  print(JSON.stringify(entries, undefined, 2));
  return entries.every(({ severity }) => severity !== "error");
}

async function findingsAt(storage: Storage, path: string): Promise<Finding[]> {
  try {
    const input = storage.input(path);
    return findingsIn(input, await kindsIfKnown(input), storage);
  } catch (error) {
    if (error instanceof FileError) return [wholeFileFinding(error)];
    throw error;
  }
}

/** None if the file's kind cannot be told. Reading it then meets the same fault, and gives its place. */
export async function kindsIfKnown(input: Input): Promise<readonly FileKind<unknown>[]> {
  try {
    return await kindsFor(input);
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}
