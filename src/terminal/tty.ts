import type { Size } from "../base/geometry.ts";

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

export const LEAVING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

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

/** The real terminal. Once it has been closed every call on it throws, so each step here is guarded. */
export class Tty {
  #isEntered = false;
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

  /** `undefined` once the terminal is gone. The bytes are valid until the next call. */
  async read(): Promise<Uint8Array | undefined> {
    const count = await Deno.stdin.read(this.#input).catch((error) =>
      error instanceof Deno.errors.Interrupted ? 0 : null
    );
    return count === null ? undefined : this.#input.subarray(0, count);
  }

  /** Does not block the program on a slow link. Tells whether the terminal is still there. */
  async write(bytes: Uint8Array): Promise<boolean> {
    try {
      for (let written = 0; written < bytes.length;) written += await Deno.stdout.write(bytes.subarray(written));
      return true;
    } catch {
      return false;
    }
  }

  /** Hands the terminal back to the shell, and returns after `fg`. */
  suspend(): void {
    this.restore();
    // Stopping only this process would leave `deno task` in the foreground, and the terminal hanging.
    // Deno refuses to pass a variable such as LD_LIBRARY_PATH on to a command, so it gets none but PATH.
    const options = { args: ["-STOP", "0"], clearEnv: true, env: { PATH: Deno.env.get("PATH") ?? "/usr/bin:/bin" } };
    guarded(() => new Deno.Command("kill", options).outputSync());
    this.enter();
  }
}

export function writeAllSync(output: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = new TextEncoder().encode(text);
  for (let written = 0; written < bytes.length;) written += output.writeSync(bytes.subarray(written));
}

function guarded(step: () => void): void {
  try {
    step();
  } catch {
    // The terminal is gone, and the steps that follow still have to run.
  }
}
