/** Lists a record's fields by having its reader read a line that always has one more, and that fits whatever is asked. */

import { Line, Mistake } from "../files/line.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import type { ListedField } from "../files/records.ts";
import type { Analysis } from "./analysis.ts";
import { namesOf } from "./names.ts";

/** Ends a reader that would take fields for ever. */
const MOST_QUESTIONS = 400;

/** Where the fields depend on a choice, as a card's do on its effect, they are those of the line's own choice. */
export function fieldList(analysis: Analysis, row: number): readonly ListedField[] {
  const record = analysis.lineAt(row)?.record;
  if (!record || record.fields) return record?.fields?.() ?? [];
  const faults = analysis.errors.filter(({ line }) => line === row + 1);
  const typed = analysis.tokensOf(row).filter(({ start }) => !faults.some((fault) => fault.start === start));
  const valueFor = (field: FieldDescription): string =>
    typed.find((token) => token.field?.what === field.what)?.text ?? sampleFor(field, analysis);
  let probe: Probe | undefined;
  analysis.observe({
    line: (line) => line.number === row + 1 ? probe = new Probe(line, [line.keyword], valueFor) : line,
    records: () => {},
    names: () => {},
  });
  return probe?.listed ?? [];
}

function sampleFor({ type, least, most, choices, refers, isColour }: FieldDescription, analysis: Analysis): string {
  if (type === "whole" || type === "decimal" || type === "money") return String(least ?? Math.min(1, most ?? 1));
  if (isColour) return "000000";
  return choices?.[0] ?? namesOf(analysis, refers ?? [])[0]?.name ?? "a";
}

class Probe extends Line {
  readonly listed: ListedField[] = [];
  /** The list of the record, or that of the label being read. */
  #list = this.listed;
  #isOptional = false;
  #isLooping = false;
  #questions = 0;
  readonly #flags = new Set<string>();

  constructor({ number, start }: Line, fields: string[], valueFor: (field: FieldDescription) => string) {
    super(number, { fields }, false, start);
    this.observer = (index, field, isTaken) => {
      if (!isTaken) return;
      if (++this.#questions > MOST_QUESTIONS) this.fail("");
      fields[index] = valueFor(field);
      this.#add(field);
    };
  }

  override get hasMore(): boolean {
    return this.#isOptional = this.#goesOn();
  }

  override get isAtNumber(): boolean {
    return this.#goesOn();
  }

  override flag(word: string): boolean {
    if (this.#flags.has(word)) return false;
    this.#flags.add(word);
    this.#list.push({ type: "label", what: word, isOptional: true });
    return true;
  }

  override labelled(readers: Readonly<Record<string, () => void>>): void {
    const outer = this.#list;
    for (const [label, read] of Object.entries(readers)) {
      outer.push({ type: "label", what: label, isOptional: true, parts: this.#list = [] });
      this.#isOptional = this.#isLooping = false;
      try {
        read();
      } catch (thrown) {
        if (!(thrown instanceof Mistake)) throw thrown;
      }
    }
    this.#list = outer;
  }

  override end(): void {}

  /** Says no once, when a loop has come round to a field for the second time. */
  #goesOn(): boolean {
    const wasLooping = this.#isLooping;
    this.#isLooping = false;
    return !wasLooping && ++this.#questions < MOST_QUESTIONS;
  }

  #add(field: FieldDescription): void {
    const list = this.#list;
    const earlier = list.findIndex(({ what }) => what === field.what);
    if (earlier < 0) list.push({ ...field, isOptional: this.#isOptional });
    else list[earlier] = { ...list[earlier], repeats: true };
    this.#isLooping ||= earlier >= 0;
    this.#isOptional = false;
  }
}
