import type { Range, TextEdit } from "vscode-languageserver";
import { kindsIfKnown } from "../../src/cli/check.ts";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { Analysis, inputOf } from "../../src/lsp/analysis.ts";

export async function analyse(text: string) {
  const input = inputOf("test.sav", text);
  return new Analysis(input, text, await kindsIfKnown(input), embeddedDefaults());
}

/** The analysis of a text, and the place of the `|` in it. */
export async function atCursor(marked: string) {
  const above = marked.slice(0, marked.indexOf("|")).split("\n");
  const position = { line: above.length - 1, character: above.at(-1)!.length };
  return [await analyse(marked.replace("|", "")), position] as const;
}

export function textAt({ rows }: Analysis, { start, end }: Range) {
  return rows[start.line].slice(start.character, end.character);
}

/** For edits within single lines, in the order of the file. */
export function edited({ rows }: Analysis, edits: readonly TextEdit[]) {
  const result = [...rows];
  for (const { range: { start, end }, newText } of edits.toReversed()) {
    result[start.line] = result[start.line].slice(0, start.character) + newText +
      result[start.line].slice(end.character);
  }
  return result.join("\n");
}
