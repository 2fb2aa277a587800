import type { Size } from "../base/geometry.ts";
import type { Pace } from "./pace.ts";
import { writeAllSync } from "./stdio.ts";

/** The alternate screen, no cursor, no wrap, any-motion mouse in SGR form, bracketed paste and focus reports. */
const MODES: readonly (readonly [mode: number, isSet: boolean])[] = [
  [1049, true],
  [25, false],
  [7, false],
  [1003, true],
  [1006, true],
  [2004, true],
  [1004, true],
];

const ENTER = MODES.map(([mode, isSet]) => `\x1b[?${mode}${isSet ? "h" : "l"}`).join("");
const LEAVE = "\x1b[?2026l\x1b[0m" +
  MODES.toReversed().map(([mode, isSet]) => `\x1b[?${mode}${isSet ? "l" : "h"}`).join("");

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

/** The real terminal. Once it has been closed every call on it throws, so each step here is guarded. */
export class Tty {
  #isEntered = false;
  #blockedSince: number | undefined;
  readonly #input = new Uint8Array(16 * 1024);

  enter(greeting = ""): void {
    this.#isEntered = true;
    guarded(() => Deno.stdin.setRaw(true));
    guarded(() => writeAllSync(Deno.stdout, ENTER + greeting));
  }

  /** May be called twice. */
  restore(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    guarded(() => writeAllSync(Deno.stdout, LEAVE));
    guarded(() => Deno.stdin.setRaw(false));
  }

  /** Ends the program at once. With a write stuck in the terminal, even leaving raw mode or exiting would block. */
  abandon(): void {
    if (!guarded(() => Deno.kill(Deno.pid, "SIGKILL"))) runKill("-KILL", Deno.pid);
  }

  /** `undefined` once the terminal is gone. The bytes are valid until the next call. */
  async read(): Promise<Uint8Array | undefined> {
    const count = await Deno.stdin.read(this.#input).catch((error) =>
      error instanceof Deno.errors.Interrupted ? 0 : null
    );
    return count === null ? undefined : this.#input.subarray(0, count);
  }

  /** Does not block the program on a slow link. Tells whether the terminal is still there. */
  async write(bytes: Uint8Array, pace: Pace): Promise<boolean> {
    try {
      for (let written = 0; written < bytes.length;) {
        const startedAt = this.#blockedSince = performance.now();
        const count = await Deno.stdout.write(bytes.subarray(written, written + LONGEST_WRITE));
        pace.wrote(count, startedAt, performance.now());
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

  /** Whether the terminal has taken nothing for so long that it may never again. */
  get isStalled(): boolean {
    return performance.now() - (this.#blockedSince ?? Infinity) > STALLED_AFTER_MS;
  }

  /** Hands the terminal back to the shell, and returns after `fg`. Tells whether the program could be stopped. */
  suspend(): boolean {
    this.restore();
    // Stopping only this process would leave `deno task` in the foreground, and the terminal hanging.
    const wasStopped = runKill("-STOP", 0);
    this.enter();
    return wasStopped;
  }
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
