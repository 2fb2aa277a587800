import type { Computation } from "../bot/aim.ts";

/** Half a frame, which leaves the other half for drawing and for keys. */
const SLICE_MS = 8;

/** Thinks for a slice of a frame, and gives the result if that was the end. */
export function runTimeSlice<T>(computation: Computation<T>): { readonly value: T } | undefined {
  const end = performance.now() + SLICE_MS;
  do {
    const next = computation.next();
    if (next.done) return next;
  } while (performance.now() < end);
  return undefined;
}
