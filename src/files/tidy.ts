import { collectIfHuge } from "../base/memory.ts";
import { Comments } from "./comments.ts";
import type { FileKind } from "./kind.ts";
import { embeddedDefaults, type Input, kindOf, parse, type Parsed, readAny, refuseKind } from "./parse.ts";
import { Draft } from "./revision/draft.ts";
import { Source } from "./source.ts";
import { Writer } from "./writer.ts";

/** The file in its tidy form, with all its comments. */
export function tidy(
  input: Input,
  kinds: readonly FileKind<unknown>[],
  defaults = embeddedDefaults(),
  { wantsWarnings = true } = {},
): Parsed<unknown> & { readonly text: string } {
  const word = kindOf(input);
  if (word === "json") return tidyJson(parse(input, kinds, defaults));
  const kind = kinds.find((candidate) => candidate.word === word) ?? refuseKind(input.name, word, kinds);
  const source = new Source(input.name, defaults, !kind.readWithGrid);
  if (!wantsWarnings) source.search = () => {};
  const { value, grid } = readAny(input, [kind], source, true);
  collectIfHuge(input.content.length);
  const bytes = typeof input.content === "string" ? new TextEncoder().encode(input.content) : input.content;
  const comments = new Comments(new Draft(bytes), grid && ((line) => grid.isProse(line)));
  const out = new Writer(word, comments, source.formatLine);
  if (grid) grid.writeTidy(value, out, (line) => comments.text(line));
  for (const [line, text] of source.tidied?.all() ?? []) out.text(text, line);
  return { kind, value, warnings: source.warnings.sentences, text: out.finish() };
}

function tidyJson(parsed: Parsed<unknown>): Parsed<unknown> & { readonly text: string } {
  const out = new Writer(parsed.kind.word);
  parsed.kind.write?.(parsed.value, out);
  return { ...parsed, text: out.finish() };
}
