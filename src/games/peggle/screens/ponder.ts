import type { Thought } from "../bot/aim.ts";

/** Half a frame, which leaves the other half for drawing and for keys. */
const SLICE_MS = 8;

/** Thinks for a slice of a frame, and gives the result if that was the end. */
export function ponder<T>(thought: Thought<T>): { readonly value: T } | undefined {
  const end = performance.now() + SLICE_MS;
  do {
    const next = thought.next();
    if (next.done) return next;
  } while (performance.now() < end);
  return undefined;
}
