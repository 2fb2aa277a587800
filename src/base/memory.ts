/** Holds down the garbage of work on huge files. By itself V8 lets its heap grow fourfold before it looks for any. */

const HUGE_FILE = 16_000_000;
/** In characters read. */
const BETWEEN_LOOKS = 500_000;
/** In bytes: the heap that is no cause for concern. */
const SMALL_HEAP = 220_000_000;
const GROWTH = 1.15;

type Collector = (options: { type: "major"; flavor: "regular" | "last-resort" }) => void;

interface Runtime {
  /** Deno 1.41 cannot be asked for it, so a binary of that is compiled with it. */
  readonly gc?: Collector;
  readonly process?: {
    getBuiltinModule?(
      name: string,
    ): { setFlagsFromString(flags: string): void; runInNewContext(code: string): Collector | undefined };
  };
}

let collector: Collector | undefined;
let sinceLook = 0;
let heapInUse = 0;

/** Frees what is no longer used, now, and gives the memory back. */
export function collectGarbage(): void {
  collect("last-resort");
}

/** Between the steps of work on a file, each of which may leave a copy of its text. */
export function collectIfHuge(fileLength: number): void {
  if (fileLength >= HUGE_FILE) collectGarbage();
}

/** To be told of each line that is read or written. It collects whenever a large heap has grown some more. */
export function noteWork(characters: number): void {
  if ((sinceLook += characters) < BETWEEN_LOOKS) return;
  sinceLook = 0;
  if (Deno.memoryUsage().heapUsed > Math.max(SMALL_HEAP, GROWTH * heapInUse)) collect("regular");
}

/** A runtime that cannot be asked collects in its own time. */
function collect(flavor: "regular" | "last-resort"): void {
  const { gc, process } = globalThis as unknown as Runtime;
  if (!gc && !collector) process?.getBuiltinModule?.("node:v8").setFlagsFromString("--expose-gc");
  collector ??= gc ?? process?.getBuiltinModule?.("node:vm").runInNewContext("globalThis.gc");
  collector?.({ type: "major", flavor });
  heapInUse = Deno.memoryUsage().heapUsed;
}
