/** Tells which lines of one keyword are about the same thing in two texts, without knowing what they mean. */

import { looseFields } from "./tokens.ts";

const MOST_COMPARISONS = 250_000;
/** So many lines tell well enough how common a field is. */
const MOST_COUNTED = 5000;

/**
 * For each of `lines`, the index of its partner among `others`, or -1. Where both `sayTheSame`, as a typed text and its
 * written form do, a single field in common is enough.
 */
export function pair(lines: readonly string[], others: readonly string[], sayTheSame = false): Int32Array {
  if (lines.length === 1 && others.length === 1) return Int32Array.of(0);
  const pairing = new Pairing(lines, others);
  pairing.joinEnds();
  pairing.joinBy((text) => text);
  pairing.joinBy((text) => looseFields(text).join("\n"));
  if (pairing.comparisonsLeft > MOST_COMPARISONS) pairing.joinBy((text) => looseFields(text).slice(0, 3).join("\n"));
  if (pairing.comparisonsLeft > MOST_COMPARISONS) pairing.joinBy((text) => looseFields(text)[0] ?? "");
  if (pairing.comparisonsLeft <= MOST_COMPARISONS) pairing.joinAlike(sayTheSame);
  return pairing.partners;
}

class Pairing {
  readonly partners: Int32Array;
  readonly #isTaken: Uint8Array;
  #joined = 0;

  constructor(private readonly lines: readonly string[], private readonly others: readonly string[]) {
    this.partners = new Int32Array(lines.length).fill(-1);
    this.#isTaken = new Uint8Array(others.length);
  }

  get comparisonsLeft(): number {
    return (this.lines.length - this.#joined) * (this.others.length - this.#joined);
  }

  joinEnds(): void {
    const { lines, others } = this;
    let [first, last, otherLast] = [0, lines.length - 1, others.length - 1];
    while (first <= last && lines[first] === others[first]) this.#join(first, first++);
    while (first <= Math.min(last, otherLast) && lines[last] === others[otherLast]) this.#join(last--, otherLast--);
  }

  /** Lines with equal keys pair off in their order. */
  joinBy(keyOf: (text: string) => string): void {
    if (this.comparisonsLeft === 0) return;
    const firsts = new Map<string, number>();
    const nexts = new Int32Array(this.others.length);
    for (const other of this.#freeOthers().reverse()) {
      const key = keyOf(this.others[other]);
      nexts[other] = firsts.get(key) ?? -1;
      firsts.set(key, other);
    }
    for (const line of this.#freeLines()) {
      const key = keyOf(this.lines[line]);
      const other = firsts.get(key) ?? -1;
      if (other < 0) continue;
      this.#join(line, other);
      firsts.set(key, nexts[other]);
    }
  }

  /** The most alike pair off first. */
  joinAlike(sayTheSame: boolean): void {
    if (this.comparisonsLeft === 0) return;
    const rarity = rarityIn(this.lines);
    const others = this.#freeOthers().map((other) => ({ other, fields: looseFields(this.others[other]) }));
    const candidates = this.#freeLines().flatMap((line) => {
      const own = looseFields(this.lines[line]);
      return others
        .map(({ other, fields }) => ({
          line,
          other,
          score: likeness(own, fields, rarity, sayTheSame || line === other),
        }))
        .filter(({ score }) => score > 0);
    });
    candidates.sort((a, b) => b.score - a.score || Math.abs(a.line - a.other) - Math.abs(b.line - b.other));
    for (const { line, other } of candidates) {
      if (this.partners[line] < 0 && !this.#isTaken[other]) this.#join(line, other);
    }
  }

  #join(line: number, other: number): void {
    this.partners[line] = other;
    this.#isTaken[other] = 1;
    this.#joined++;
  }

  #freeLines(): number[] {
    return indexesOf(this.partners, -1);
  }

  #freeOthers(): number[] {
    return indexesOf(this.#isTaken, 0);
  }
}

function indexesOf(numbers: Int32Array | Uint8Array, wanted: number): number[] {
  const indexes: number[] = [];
  for (let at = numbers.indexOf(wanted); at >= 0; at = numbers.indexOf(wanted, at + 1)) indexes.push(at);
  return indexes;
}

/** 1 for a field that only one line has at that position, such as a name, and less the more lines have it. */
type Rarity = (field: string, position: number) => number;

function rarityIn(lines: readonly string[]): Rarity {
  const counts: Map<string, number>[] = [];
  for (const text of lines.slice(0, MOST_COUNTED)) {
    looseFields(text).forEach((field, at) => (counts[at] ??= new Map()).set(field, (counts[at].get(field) ?? 0) + 1));
  }
  return (field, position) => 1 / (counts[position]?.get(field) ?? 1);
}

/** 0 for lines that have too little in common to be about one thing. Early fields say most about what a line is. */
function likeness(a: readonly string[], b: readonly string[], rarity: Rarity, isLikely: boolean): number {
  let [score, shared, hasOwnField] = [0, 0, false];
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    if (a[at] !== b[at]) continue;
    shared++;
    score += rarity(a[at], at) / (at + 1);
    hasOwnField ||= at < 2 && rarity(a[at], at) === 1 && (at === 0 || a.length < 5);
  }
  return isLikely || hasOwnField || 2 * shared > Math.min(a.length, b.length) ? score : 0;
}
