import { inQuotes } from "./words.ts";

/** The known word that `typed` is most likely a slip for, if any is close enough. */
export function nearMiss(typed: string, known: Iterable<string>): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let bestDistance = word.length <= 4 ? 2 : word.length <= 9 ? 3 : 4;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const distance = editDistance(word, candidate.toLowerCase());
    if (distance < bestDistance && distance < candidate.length) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** The end of a message: ` Did you mean "water"?`, or nothing. */
export function suggestion(typed: string, known: Iterable<string>): string {
  const word = nearMiss(typed, known);
  return word === undefined ? "" : ` Did you mean ${inQuotes(word)}?`;
}

/** The word that a message's suggestion names, unless it was too long to be quoted whole. */
export function suggestedIn(message: string): string | undefined {
  const word = / Did you mean "(.*?)"\?/.exec(message)?.[1];
  return word?.endsWith("...") ? undefined : word;
}

/** Names are compared by their beginnings, so that a very long one costs little. */
const LONGEST_COMPARED = 48;

/** Insertions, deletions, replacements and swaps of neighbours each count one. */
function editDistance(first: string, second: string): number {
  const [a, b] = [first.slice(0, LONGEST_COMPARED), second.slice(0, LONGEST_COMPARED)];
  let earlier: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], earlier[j - 2] + 1);
      }
    }
    [earlier, previous] = [previous, row];
  }
  return previous[b.length];
}
