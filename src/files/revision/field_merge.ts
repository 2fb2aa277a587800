/** Carries the change between two written forms of a record over to the line that its author typed. */

import { commonSubsequence } from "./sequences.ts";
import { isWord, looseValue, respelled, type Token, tokensOf } from "./tokens.ts";

/** What becomes of a written token: its index before and after, or -1 where it is missing. */
type Step = readonly [before: number, after: number];

/** With `isSparing`, a field that the author left to its default stays out unless it has changed. */
export function mergeFields(typed: string, before: string, after: string, isSparing: boolean): string {
  const [own, old, fresh] = [tokensOf(typed), tokensOf(before), tokensOf(after)];
  const places = typed === before ? own.map((_, index) => index) : placesIn(own, old);
  const steps = align(old, fresh);
  const isChanged = ([from, to]: Step): boolean => from < 0 || (from > 0 && old[from].value !== fresh[to]?.value);
  const isLeftOut = ([from, to]: Step): boolean => to >= 0 && (places[from] ?? -1) < 0;
  const wanted = steps.map((step) => isLeftOut(step) && (!isSparing || isChanged(step)));
  // A value needs its label, or else every value before it; and a label needs all its values.
  for (let at = steps.length - 1; at > 0; at--) {
    const isValue = wanted[at] && (steps[at][0] >= 0 || !isWord(fresh[steps[at][1]]));
    const isLabel = wanted[at] && isWord(fresh[steps[at][1]]) && !isChanged(steps[at]);
    if (isValue && !isLabel && isLeftOut(steps[at - 1])) wanted[at - 1] = true;
  }
  for (let at = 1; at < steps.length; at++) {
    if (wanted[at - 1] && isLeftOut(steps[at]) && !isWord(fresh[steps[at][1]])) wanted[at] = true;
  }
  const replaced = new Map<number, string | undefined>();
  const added = new Map<number, string[]>();
  let last = 0;
  steps.forEach((step, at) => {
    const [place, spelling] = [places[step[0]] ?? -1, fresh[step[1]]?.typed];
    if (place >= 0) last = place;
    if (place >= 0 && isChanged(step)) replaced.set(place, spelling);
    if (wanted[at]) added.set(last, [...added.get(last) ?? [], spelling]);
  });
  return respelled(typed, own, replaced, added);
}

/** For each written token, the typed one that gives it, or -1. Labelled parts may be typed in any order. */
function placesIn(typed: readonly Token[], written: readonly Token[]): number[] {
  const free: (string | undefined)[] = typed.map(looseValue);
  const places = written.map(() => -1);
  const takeRun = (from: number, place: number): void => {
    for (; from < written.length && places[from] < 0 && free[place] === looseValue(written[from]); from++, place++) {
      [places[from], free[place]] = [place, undefined];
    }
  };
  [places[0], free[0]] = [0, undefined];
  takeRun(1, 1);
  written.forEach((token, index) => {
    if (places[index] < 0 && isWord(token)) takeRun(index, free.indexOf(looseValue(token)));
  });
  // What is left between the same neighbours is another spelling: "gray", or a square by its name.
  for (let index = 1; index < written.length; index++) {
    const place = places[index - 1] + 1;
    if (places[index] < 0 && place > 0 && free[place] !== undefined) [places[index], free[place]] = [place, undefined];
  }
  return places;
}

/** Words that both have hold their places, since they may be labels. Between them, tokens go by position. */
function align(old: readonly Token[], fresh: readonly Token[]): Step[] {
  const wordsOf = (tokens: readonly Token[]): number[] =>
    tokens.flatMap((token, index) => index > 0 && isWord(token) ? [index] : []);
  const [oldWords, freshWords] = [wordsOf(old), wordsOf(fresh)];
  const shared = commonSubsequence(oldWords.map((at) => old[at].value), freshWords.map((at) => fresh[at].value))
    .map(([from, to]): Step => [oldWords[from], freshWords[to]]);
  const steps: Step[] = [[0, 0]];
  let [from, to] = [1, 1];
  for (const [oldEnd, freshEnd] of [...shared, [old.length, fresh.length]]) {
    const tail: Step[] = oldEnd < old.length ? [[oldEnd, freshEnd]] : [];
    let [oldLast, freshLast] = [oldEnd - 1, freshEnd - 1];
    // A list of numbers that lost its first ones is the same towards its end.
    const isList = oldEnd - from > freshEnd - to && !old.slice(from, oldEnd).some(isWord);
    while (isList && freshLast >= to && old[oldLast].value === fresh[freshLast].value) {
      tail.push([oldLast--, freshLast--]);
    }
    while (from <= oldLast || to <= freshLast) steps.push([from <= oldLast ? from++ : -1, to <= freshLast ? to++ : -1]);
    for (const step of tail.reverse()) steps.push(step);
    [from, to] = [oldEnd + 1, freshEnd + 1];
  }
  return steps;
}
