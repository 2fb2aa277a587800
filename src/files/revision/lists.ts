/** A list such as a hero's pack may be typed over any number of lines, and is written over a number of its own. */

import type { Draft } from "./draft.ts";
import { commonSubsequence } from "./sequences.ts";
import { looseValue, respelled, type Token, tokensOf } from "./tokens.ts";

/** The lines of one keyword: those typed, by their numbers, and those written before and after the change. */
export interface Versions {
  readonly typed: readonly number[];
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const MOST_LINES = 2000;

/**
 * If the typed lines hold the written items with other breaks, changes them item by item, and returns the first fields
 * of the lines that are thereby dealt with: all for a list without an owner.
 */
export function mergeLists(draft: Draft, { typed, before, after }: Versions): (text: string) => boolean {
  if (typed.length === 0 || typed.length + before.length > MOST_LINES) return () => false;
  const owners = new Set<string>();
  const byOwner = [typed.map((line) => draft.text(line)), before, after].map((texts) => texts.map(ownerOf));
  for (const owner of new Set(byOwner[0])) {
    const owned = <T>(items: readonly T[], version: number): T[] =>
      items.filter((_, index) => byOwner[version][index] === owner);
    const versions = { typed: owned(typed, 0), before: owned(before, 1), after: owned(after, 2) };
    if (mergeList(draft, versions, 2)) owners.add(owner);
  }
  if (owners.size === 0 && mergeList(draft, { typed, before, after }, 1)) return () => true;
  return (text) => owners.size > 0 && owners.has(ownerOf(text));
}

function ownerOf(text: string): string {
  const owner = tokensOf(text)[1];
  return owner ? looseValue(owner) : "";
}

/** `lead` is the number of tokens that begin each line, before its items. */
function mergeList(draft: Draft, { typed, before, after }: Versions, lead: number): boolean {
  const itemsOf = (text: string): Token[] => tokensOf(text).slice(lead);
  const [own, old] = [typed.map((line) => itemsOf(draft.text(line))), before.map(itemsOf)];
  const spell = (lines: Token[][], between: string): string =>
    lines.filter((items) => items.length > 0).map((items) => items.map(looseValue).join("\n")).join(between);
  const breaks = (lines: Token[][]): string => lines.map(({ length }) => length).join();
  if (before.length === 0 || spell(own, "\n") !== spell(old, "\n") || breaks(own) === breaks(old)) return false;
  const fresh = after.flatMap(itemsOf);
  const kept = new Map(commonSubsequence(old.flat().map(({ value }) => value), fresh.map(({ value }) => value)));
  const keptFresh = new Set(kept.values());
  let [item, next] = [0, 0];
  const takeNew = (): string[] => {
    const first = next;
    while (next < fresh.length && !keptFresh.has(next)) next++;
    return fresh.slice(first, next).map((token) => token.typed);
  };
  typed.forEach((line, index) => {
    const [replaced, added] = [new Map<number, undefined>(), new Map([[lead - 1, takeNew()]])];
    own[index].forEach((_, at) => {
      const place = kept.get(item++);
      if (place === undefined) return void replaced.set(lead + at, undefined);
      next = place + 1;
      added.set(lead + at, takeNew());
    });
    const text = respelled(draft.text(line), tokensOf(draft.text(line)), replaced, added);
    const isStillNeeded = itemsOf(text).length > 0 || (index === 0 && fresh.length === 0 && after.length > 0);
    if (replaced.size > 0 && !isStillNeeded) draft.remove(line);
    else if (text !== draft.text(line)) draft.replace(line, text);
  });
  return true;
}
