import type { Size } from "../base/geometry.ts";
import type { Abilities } from "./abilities.ts";
import { Link } from "./link.ts";
import { writeAllSync } from "./stdio.ts";
import { HUNG_UP, type Terminal, type TerminalListener } from "./terminal.ts";

/** Short enough for a slow link to be measured, and told from one that has stopped. */
const LONGEST_WRITE = 4096;
const STALLED_AFTER_MS = 5000;

export const LEAVING_SIGNALS = {
  SIGHUP: 1,
  SIGINT: 2,
  SIGQUIT: 3,
  SIGUSR1: 10,
  SIGUSR2: 12,
  SIGALRM: 14,
  SIGTERM: 15,
  SIGXCPU: 24,
} as const;

export function hasTerminal(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

export function terminalSize(): Size {
  try {
    const { columns, rows } = Deno.consoleSize();
    return { width: columns, height: rows };
  } catch {
    return { width: 0, height: 0 };
  }
}

/** A serial line, or a pseudo-terminal that nobody has sized, reports 0x0 and most likely is 80x24. */
export function startingSize(): Size {
  const size = terminalSize();
  return size.width === 0 && size.height === 0 ? { width: 80, height: 24 } : size;
}

/** This process's own terminal, with its signals. Once it has gone every call on it throws, so each step is guarded. */
export class LocalTerminal implements Terminal {
  size = startingSize();
  readonly link = new Link();
  #blockedSince: number | undefined;

  constructor(readonly abilities: Abilities) {}

  open(listener: TerminalListener): void {
    for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
      Deno.addSignalListener(signal as Deno.Signal, () => listener.end({ how: "signalled", status: 128 + number }));
    }
    Deno.addSignalListener("SIGTSTP", () => listener.suspend());
    Deno.addSignalListener("SIGWINCH", () => {
      this.size = terminalSize();
      listener.resized();
    });
    const crash = (event: Event, error: unknown): void => {
      event.preventDefault();
      listener.end({ how: "crashed", error });
    };
    globalThis.addEventListener("error", (event) => crash(event, event.error));
    globalThis.addEventListener("unhandledrejection", (event) => crash(event, event.reason));
    globalThis.addEventListener("unload", () => listener.exiting());
    setRaw(true);
    void readInput(listener);
  }

  send(text: string): void {
    guarded(() => writeAllSync(Deno.stdout, text));
  }

  /** A read is still pending afterwards, so the caller has to exit. */
  close(): void {
    setRaw(false);
  }

  /** Ends the program at once. With a write stuck in the terminal, even leaving raw mode or exiting would block. */
  abandon(): void {
    if (!guarded(() => Deno.kill(Deno.pid, "SIGKILL"))) runKill("-KILL", Deno.pid);
  }

  async write(bytes: Uint8Array): Promise<boolean> {
    try {
      for (let written = 0; written < bytes.length;) {
        const startedAt = this.#blockedSince = performance.now();
        const count = await Deno.stdout.write(bytes.subarray(written, written + LONGEST_WRITE));
        this.link.pace.wrote(count, startedAt, performance.now());
        written += count;
      }
      return true;
    } catch {
      return false;
    } finally {
      this.#blockedSince = undefined;
    }
  }

  get isWriting(): boolean {
    return this.#blockedSince !== undefined;
  }

  get isStalled(): boolean {
    return performance.now() - (this.#blockedSince ?? Infinity) > STALLED_AFTER_MS;
  }

  suspend(): boolean {
    setRaw(false);
    // Stopping only this process would leave `deno task` in the foreground, and the terminal hanging.
    const wasStopped = runKill("-STOP", 0);
    setRaw(true);
    this.size = startingSize();
    return wasStopped;
  }
}

async function readInput(listener: TerminalListener): Promise<void> {
  const bytes = new Uint8Array(16 * 1024);
  const failed = (error: unknown): 0 | null => error instanceof Deno.errors.Interrupted ? 0 : null;
  for (let count; (count = await Deno.stdin.read(bytes).catch(failed)) !== null;) {
    listener.input(bytes.subarray(0, count));
  }
  listener.end(HUNG_UP);
}

export function setRaw(isRaw: boolean): void {
  guarded(() => Deno.stdin.setRaw(isRaw));
}

function runKill(signal: string, pid: number): boolean {
  // Deno refuses to pass a variable such as LD_LIBRARY_PATH on to a command, so it gets none but PATH.
  const env = { PATH: Deno.env.get("PATH") ?? "/usr/bin:/bin" };
  return guarded(() => new Deno.Command("kill", { args: [signal, String(pid)], clearEnv: true, env }).outputSync());
}

function guarded(step: () => void): boolean {
  try {
    step();
    return true;
  } catch {
    // The terminal is gone, and the steps that follow still have to run.
    return false;
  }
}
