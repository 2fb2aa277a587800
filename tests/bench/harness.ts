/** One measured figure, beside its target if it has one. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  /** Follows the value: "ms", "times", "%". */
  readonly unit?: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Each file of this folder exports one as `measure`. It runs in a process of its own. */
export type Benchmark = (report: (figure: Figure) => void) => void | Promise<void>;

export function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median of several runs, after one that warms up. */
export function medianMilliseconds(work: () => void, runs = 5): number {
  work();
  return median(Array.from({ length: runs }, () => milliseconds(work)));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** What is still alive after a full collection. */
export function heapMegabytes(): number {
  (globalThis as unknown as { gc(): void }).gc();
  return Deno.memoryUsage().heapUsed / 1e6;
}
