export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

/** The value that lies `share` (0 to 1) of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A remainder that is never negative, for going round a ring. */
export function wrapAround(value: number, length: number): number {
  return ((value % length) + length) % length;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The first item with the highest score. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (best === undefined || itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  return maxBy(items, (item) => -score(item));
}

/** 0, 1, ... up to but without `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Maps 32-bit integers one to one, so that near inputs give unrelated outputs. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
