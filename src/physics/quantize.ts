/** Floating point has no room for anything finer than 2^-34 beside this number, so adding it rounds. */
const ROUNDER = 1.5 * (1 << 18);

/**
 * The nearest multiple of 2^-34. Sums of such numbers are exact, near 0 as well as far from it. Otherwise a path and
 * its mirror image would round differently, and a dozen bounces would blow that up until they had nothing in common.
 */
export function quantize(x: number): number {
  return x + ROUNDER - ROUNDER;
}
