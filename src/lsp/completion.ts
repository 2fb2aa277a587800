import { type CompletionItem, CompletionItemKind, type Position } from "vscode-languageserver";
import { fieldSpans } from "../files/field_spans.ts";
import { formatField } from "../files/fields.ts";
import { nameField } from "../files/line.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import { FORMAT_RECORD } from "../files/source.ts";
import { type Analysis, commentStart, rangeOf } from "./analysis.ts";
import { namesOf } from "./names.ts";

/** A field that is no keyword, label or number, so that the reader tries all that could stand in its place. */
const UNKNOWN_FIELD = "?";

interface Offer {
  readonly label: string;
  readonly kind: CompletionItemKind;
  readonly detail?: string;
  /** What is put in the line, where that is not the label. */
  readonly text?: string;
}

export function completions(analysis: Analysis, { line: row, character }: Position): CompletionItem[] {
  const text = analysis.rows[row];
  if (text === undefined) return [];
  const spans = fieldSpans(text);
  if (character > (commentStart(text, spans) ?? Infinity)) return [];
  const typed = spans.findLast(({ start, end }) => start <= character && character <= end);
  const { start, end } = typed ?? { start: Math.min(character, text.length), end: Math.min(character, text.length) };
  const index = spans.filter((span) => span.start < start).length;
  const offers = index === 0
    ? keywordOffers(analysis, row)
    : fieldOffers(analysis, row, index, `${text.slice(0, start)} ${UNKNOWN_FIELD} ${text.slice(end)}`);
  const isInQuotes = text[start] === '"';
  return [...new Map(offers.map((offer) => [offer.label, offer])).values()].map((
    { text: newText, ...offer },
    place,
  ) => ({
    ...offer,
    filterText: isInQuotes ? `"${offer.label}"` : offer.label,
    sortText: String(place).padStart(5, "0"),
    textEdit: { range: rangeOf({ row, start, end }), newText: newText ?? offer.label },
  }));
}

/** `format` only above every record, and a record that a file has at most once only if it has none yet. */
function keywordOffers({ reading }: Analysis, row: number): Offer[] {
  const { records, after, before } = reading.sectionAt(row + 1);
  const others = [...reading.lines].filter(([number]) => number !== row + 1);
  const used = new Set(
    others.filter(([number]) => number > after && number < before).map(([, { keyword }]) => keyword),
  );
  const isFirst = others.every(([number, { keyword }]) => number > row + 1 && keyword !== "format");
  return Object.entries({ ...isFirst && { format: FORMAT_RECORD }, ...records })
    .filter(([keyword, { isSingle }]) => !(isSingle && used.has(keyword)))
    .map(([label, { about }]) => ({ label, kind: CompletionItemKind.Keyword, detail: about }));
}

function fieldOffers(typed: Analysis, row: number, index: number, text: string): Offer[] {
  const analysis = typed.withRow(row, text, index);
  const line = analysis.lineAt(row);
  const labels = new Map(line?.record?.fields?.().map(({ what, parts }) => [what, parts?.[0].about]));
  const given = fieldSpans(text).filter((_, at) => line?.taken[at]?.type === "label").map((span) =>
    span.text.toLowerCase()
  );
  return analysis.reading.expected.flatMap((field): Offer[] => {
    const { type, choices = [], what } = field;
    if (type === "label") {
      const fresh = choices.filter((label) => !given.includes(label));
      return fresh.map((label) => ({ label, kind: CompletionItemKind.Property, detail: labels.get(label) }));
    }
    if (type !== "choice") return nameOffers(analysis, field);
    return choices.map((label) => ({ label, kind: CompletionItemKind.EnumMember, detail: what, text: asField(label) }));
  });
}

function nameOffers(analysis: Analysis, { type, refers = [] }: FieldDescription): Offer[] {
  const kind = CompletionItemKind.Variable;
  return namesOf(analysis, refers).flatMap(({ sort, name, alias, about }): Offer[] => {
    if (name === UNKNOWN_FIELD) return [];
    if (type === "text") return [{ label: name, kind, detail: about || sort, text: asField(name) }];
    return alias === undefined ? [] : [{ label: `${alias} ${name}`, kind, detail: about, text: alias }];
  });
}

function asField(name: string): string {
  return formatField(nameField(name));
}
