import type { Hover, Position } from "vscode-languageserver";
import { choiceFor } from "../files/field_checks.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import { type Analysis, rangeOf, type Token } from "./analysis.ts";
import { fieldList } from "./field_list.ts";
import { namedBy } from "./names.ts";
import { code, fieldSentence, listEntry, nameSentence } from "./wording.ts";

export function hover(analysis: Analysis, position: Position): Hover | undefined {
  const token = analysis.tokenAt(position);
  const paragraphs = token ? paragraphsOn(analysis, token) : [];
  if (!token || paragraphs.length === 0) return undefined;
  return { contents: { kind: "markdown", value: paragraphs.join("\n\n") }, range: rangeOf(token) };
}

function paragraphsOn(analysis: Analysis, token: Token): string[] {
  const { keyword, record } = analysis.lineAt(token.row) ?? {};
  if (!keyword || !record) return [];
  const meaning = `${code(keyword)}: ${record.about}`;
  if (token.index === 0) {
    const entries = fieldList(analysis, token.row).map((field) => `- ${listEntry(field)}`);
    return entries.length > 0 ? [meaning, entries.join("\n")] : [meaning];
  }
  if (!token.field) return [];
  if (token.field.type === "label") return onLabel(analysis, token, token.field, meaning);
  const named = namedBy(analysis, token);
  const sentence = fieldSentence(token.field);
  return named?.about ? [nameSentence(named), sentence] : [sentence];
}

/** A label that stands alone is explained by its record. */
function onLabel(
  analysis: Analysis,
  { row, text }: Token,
  { choices = [] }: FieldDescription,
  meaning: string,
): string[] {
  const word = choiceFor(text, choices);
  if (word === undefined) return [];
  const label = fieldList(analysis, row).find(({ type, what }) => type === "label" && what === word);
  return [label?.parts?.length ? listEntry(label) : meaning];
}
