/** Carries the difference between two written forms over to the author's file, one keyword at a time. */

import type { Draft } from "./draft.ts";
import { mergeFields } from "./field_merge.ts";
import { mergeLists } from "./lists.ts";
import { pair } from "./pairing.ts";
import { type Nearness, placeLines } from "./placement.ts";
import { risingOnes } from "./sequences.ts";
import { keywordIn, nameIn, tailOf } from "./tokens.ts";
import { addTo, type Written } from "./written.ts";

export interface Manner {
  readonly nearness: Nearness;
  /** Fields that the author left out stay out, unless they have changed. */
  readonly isSparing: boolean;
  /** Keywords whose lines are made to say all that is written, whatever they were read as. */
  readonly restated: ReadonlySet<string>;
}

/** The numbers of a file's lines, by keyword. */
export function typedRecords(
  draft: Draft,
  isApart?: (line: number) => boolean,
  first = 1,
  last = draft.lineCount,
): Map<string, number[]> {
  const typed = new Map<string, number[]>();
  for (let line = first; line <= last; line++) {
    const keyword = isApart?.(line) ? "" : keywordIn(draft.text(line));
    if (keyword !== "") addTo(typed, keyword, line);
  }
  return typed;
}

export class RecordMerge {
  readonly #lines: Int32Array;
  readonly #texts = new Map<number, string | undefined>();
  /** The comments beside removed lines, by the name that those begin with. */
  readonly #freedComments = new Map<string, string>();

  constructor(
    private readonly draft: Draft,
    private readonly before: Written,
    private readonly after: Written,
    private readonly manner: Manner,
  ) {
    this.#lines = new Int32Array(after.records.length);
  }

  apply(typed: ReadonlyMap<string, readonly number[]>): void {
    const { before, after, manner } = this;
    const changed = new Set(before.keywordsUnlike(after));
    for (const keyword of new Set([...changed, ...manner.restated, ...after.byKeyword.keys()])) {
      const lines = typed.get(keyword) ?? [];
      if (manner.restated.has(keyword)) this.#restate(keyword, lines);
      else this.#merge(keyword, lines, changed.has(keyword));
    }
    placeLines(
      this.draft,
      after,
      { lines: this.#lines, texts: this.#texts, comments: this.#freedComments },
      manner.nearness,
    );
  }

  #merge(keyword: string, typed: readonly number[], isChanged: boolean): void {
    const { draft, before, after } = this;
    const versions = { typed, before: before.of(keyword), after: after.of(keyword) };
    const isDone = isChanged ? mergeLists(draft, versions) : (): boolean => false;
    const lines = typed.filter((line) => !isChanged || !isDone(draft.text(line)));
    const left = ({ byKeyword, records }: Written): number[] =>
      (byKeyword.get(keyword) ?? []).filter((index) => !isDone(records[index]));
    const [old, fresh] = [left(before), left(after)];
    const texts = old.map((index) => before.records[index]);
    const sources = Array.from(pair(texts, lines.map((line) => draft.text(line)), true), (at) => lines[at] ?? 0);
    const partners = this.#update(sources, texts, fresh, (line, was) => this.#remove(line, was));
    if (before.headings.size > 0) this.#updateHeadings(sources, old, fresh, partners);
  }

  /** A player who is out, or a vein that is a ruin, has another keyword. The new line then takes the comment over. */
  #remove(line: number, was: string): void {
    const [name, text] = [nameIn(was), this.draft.text(line)];
    if (name && text.includes("#")) this.#freedComments.set(name, tailOf(text));
    this.draft.remove(line);
  }

  /** A line that is dropped here may have meant something, so its comment is kept. */
  #restate(keyword: string, typed: readonly number[]): void {
    const { draft } = this;
    this.#update(typed, typed.map((line) => draft.text(line)), this.after.byKeyword.get(keyword) ?? [], (line) => {
      const comment = tailOf(draft.text(line)).trim();
      if (comment === "") draft.remove(line);
      else draft.replace(line, comment);
    });
  }

  /** `sources` has the line that gives each of the `old` records, or 0. Returns the old partner of each fresh one. */
  #update(
    sources: readonly number[],
    old: readonly string[],
    fresh: readonly number[],
    drop: (line: number, was: string) => void,
  ): Int32Array {
    const { draft, after, manner } = this;
    const partners = pair(fresh.map((index) => after.records[index]), old);
    const staysInOrder = risingOnes(partners, (at) => after.records[fresh[at]] === old[partners[at]]);
    const isKept = new Uint8Array(old.length);
    fresh.forEach((index, at) => {
      const [text, was, line] = [after.records[index], old[partners[at]], sources[partners[at]] ?? 0];
      if (line === 0) return void (text === was || this.#texts.set(index, undefined));
      isKept[partners[at]] = 1;
      const merged = text === was ? undefined : mergeFields(draft.text(line), was, text, manner.isSparing);
      if (staysInOrder[at]) {
        this.#lines[index] = line;
        if (merged !== undefined) draft.replace(line, merged);
      } else {
        this.#texts.set(index, merged ?? draft.text(line));
        draft.remove(line);
      }
    });
    sources.forEach((line, at) => line > 0 && !isKept[at] && drop(line, old[at]));
    return partners;
  }

  /** A comment that is still as the program wrote it is the program's, and follows its record. */
  #updateHeadings(sources: readonly number[], old: number[], fresh: number[], partners: Int32Array): void {
    sources.forEach((line, at) => {
      const heading = this.before.headings.get(old[at]);
      if (line < 2 || heading === undefined || this.draft.text(line - 1) !== heading) return;
      const newHeading = this.after.headings.get(fresh[partners.indexOf(at)]);
      if (newHeading === undefined) this.draft.remove(line - 1);
      else if (newHeading !== heading) this.draft.replace(line - 1, newHeading);
    });
  }
}
