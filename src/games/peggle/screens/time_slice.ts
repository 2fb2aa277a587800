import type { Computation } from "../bot/aim.ts";

/** Usually half a frame, which leaves the other half for drawing and for keys. A person who waits gets three quarters. */
export const SLICE_MS = { usual: 8, awaited: 12 } as const;

/** Thinks for a slice of a frame, and gives the result if that was the end. */
export function runTimeSlice<T>(
  computation: Computation<T>,
  milliseconds: number = SLICE_MS.usual,
): { readonly value: T } | undefined {
  const end = performance.now() + milliseconds;
  do {
    const next = computation.next();
    if (next.done) return next;
  } while (performance.now() < end);
  return undefined;
}
