/** Sharing a simulation out between threads. Each takes its next batch from one counter, so none waits for another. */
import { GAMES, loadGame } from "../launcher/games.ts";

/** This thread works alone at first, and then starts others only if that much work is left several times over. */
const ALONE_MS = 100;
const WORTHWHILE_MS = 400;
/** A batch grows until it takes this long. */
const BATCH_MS = 20;
/** Once the others have their work, this thread hears from them only so often: each pause idles for up to 4 ms. */
const LISTEN_EVERY_MS = 250;

export interface Assignment {
  /** As in `GAMES`. */
  readonly game: string;
  readonly task: unknown;
  readonly count: number;
  /** The first item that nobody has taken, in shared memory. */
  readonly next: Int32Array;
}

interface Batch<Result> {
  readonly size: number;
  readonly result: Result;
}

function* batches<Result>(
  { next, count }: Assignment,
  work: (from: number, to: number) => Result,
): Generator<Batch<Result>> {
  for (let size = 1;;) {
    const from = Atomics.add(next, 0, size);
    if (from >= count) return;
    const [to, start] = [Math.min(count, from + size), performance.now()];
    const result = work(from, to);
    if (performance.now() - start < BATCH_MS) size *= 2;
    yield { size: to - from, result };
  }
}

/** Every core, unless QUARTET_THREADS names a number. */
function threadCount(): number {
  const named = Number(Deno.env.get("QUARTET_THREADS"));
  return Number.isInteger(named) && named >= 1 ? Math.min(named, 256) : navigator.hardwareConcurrency;
}

export async function spread<Result>(
  job: Omit<Assignment, "next">,
  work: (from: number, to: number) => Result,
  take: (result: Result, share: number) => void,
): Promise<void> {
  const assignment = { ...job, next: new Int32Array(new SharedArrayBuffer(4)) };
  const start = performance.now();
  let done = 0;
  let workers: Worker[] | undefined;
  let assigned = 0;
  let listenedAt = start;
  let failure: Error | undefined;
  let wake = (): void => {};
  const receive = ({ size, result }: Batch<Result>): void => {
    take(result, (done += size) / job.count);
    wake();
  };
  const startWorker = (): Worker => {
    // The binary is one bundle, so a thread runs the whole program, which sees that it is one.
    const worker = new Worker(Deno.mainModule, { type: "module" });
    worker.onmessage = ({ data }) => {
      if (data !== "ready") return receive(data);
      worker.postMessage(assignment);
      assigned++;
    };
    worker.onerror = (event) => {
      event.preventDefault();
      failure = new Error(event.message);
      wake();
    };
    return worker;
  };
  try {
    for (const batch of batches(assignment, work)) {
      receive(batch);
      const elapsed = performance.now() - start;
      if (!workers && elapsed > ALONE_MS && elapsed * (job.count - done) / done > WORTHWHILE_MS) {
        workers = Array.from({ length: threadCount() - 1 }, startWorker);
      }
      if (workers?.length && (assigned < workers.length || performance.now() - listenedAt > LISTEN_EVERY_MS)) {
        await new Promise((resolve) => setTimeout(resolve));
        listenedAt = performance.now();
      }
      if (failure) throw failure;
    }
    while (done < job.count && !failure) await new Promise<void>((resolve) => wake = resolve);
    if (failure) throw failure;
  } finally {
    for (const worker of workers ?? []) worker.terminate();
  }
}

/** The whole life of a further thread. */
export function serve(): void {
  const port = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;
  port.onmessage = async ({ data }: MessageEvent<Assignment>) => {
    const game = await loadGame(GAMES.filter(({ simulates }) => simulates === data.game)[0]);
    for (const batch of batches(data, (from, to) => game.simulator.work?.(data.task, from, to))) {
      port.postMessage(batch);
    }
  };
  port.postMessage("ready");
}
