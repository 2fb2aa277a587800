/** Finds the place for each new line: beside its kind, or else after the record that is written before it. */

import type { Draft } from "./draft.ts";
import { alignedWith, keywordIn, nameIn } from "./tokens.ts";
import type { Written } from "./written.ts";

export interface Arrivals {
  /** The line that gives each written record, or 0. */
  readonly lines: Int32Array;
  /** The records that need a line, by index. One that has moved brings its text; a new one has none yet. */
  readonly texts: ReadonlyMap<number, string | undefined>;
  /** Each goes beside the first new line that begins with its name. */
  readonly comments: Map<string, string>;
}

/** How near a new line goes: to those that begin with the same name, to those of its keyword, or as it is written. */
export type Nearness = "name" | "keyword" | "written";

interface Spot {
  readonly after: number;
  /** A line of the same keyword, whose indentation and columns a new one follows. */
  readonly model?: number;
}

export function placeLines(draft: Draft, { records }: Written, arrivals: Arrivals, nearness: Nearness): void {
  const { lines, texts, comments } = arrivals;
  if (texts.size === 0) return;
  const groupsOf = (text: string): string[] => {
    const [keyword, name] = [keywordIn(text), nearness === "name" ? nameIn(text) : undefined];
    return nearness === "written" ? [] : name ? [`${keyword} ${name}`, name, keyword] : [keyword];
  };
  const firsts = new Map<string, number>();
  records.forEach((text, index) => {
    if (lines[index] > 0) groupsOf(text).forEach((group) => firsts.has(group) || firsts.set(group, lines[index]));
  });
  const latest = new Map<string, Spot>();
  const near = (group: string): Spot | undefined => {
    const first = firsts.get(group);
    return latest.get(group) ?? (first ? { after: aboveComments(draft, first), model: first } : undefined);
  };
  let previous: Spot = { after: 0 };
  records.forEach((text, index) => {
    if (lines[index] === 0 && !texts.has(index)) return;
    const groups = groupsOf(text);
    if (lines[index] > 0) {
      previous = { after: lines[index], model: lines[index] };
    } else {
      // Lines of other keywords count as neighbours by name only where they come right before.
      const spots = groups.map((group, at) => at !== 1 ? near(group) : latest.get(group) === previous && previous);
      previous = spots.find((spot) => spot) || previous;
      const model = previous.model ? draft.text(previous.model) : "";
      const aligned = keywordIn(model) === keywordIn(text) ? alignedWith(model, text) : text;
      const name = nameIn(text) ?? "";
      draft.insertAfter(previous.after, texts.get(index) ?? aligned + (comments.get(name) ?? ""));
      comments.delete(name);
    }
    for (const group of groups) latest.set(group, previous);
  });
}

/** A comment right above a line is about that line. */
function aboveComments(draft: Draft, line: number): number {
  let above = line - 1;
  while (above > 0 && draft.text(above).trimStart().startsWith("#")) above--;
  return above;
}
