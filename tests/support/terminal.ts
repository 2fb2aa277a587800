import assert from "node:assert/strict";
import xterm from "xterm";
import type { Point } from "../../src/base/geometry.ts";
import { pause } from "./program.ts";
import { complaint, locate, type Wanted } from "./screen_text.ts";

const NAMED_KEYS: Record<string, string> = {
  enter: "\r",
  space: " ",
  tab: "\t",
  backspace: "\x7f",
  // A key right after `ESC` would be Alt and that key, so a report of focus parts them.
  escape: "\x1b\x1b[I",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  "shift+up": "\x1b[1;2A",
  "shift+down": "\x1b[1;2B",
  "shift+right": "\x1b[1;2C",
  "shift+left": "\x1b[1;2D",
  "shift+tab": "\x1b[Z",
  home: "\x1b[H",
  end: "\x1b[F",
  delete: "\x1b[3~",
  pageup: "\x1b[5~",
  pagedown: "\x1b[6~",
};

const BEGIN_FRAME = "\x1b[?2026h";
export const END_FRAME = "\x1b[?2026l";
const BUTTONS = { left: 0, middle: 1, right: 2 };
const MOTION = 32;
/** Generous, since a loaded machine is slow; a passing test never waits this long. */
const PATIENCE_MS = 30_000;

export interface TerminalOptions {
  readonly width?: number;
  readonly height?: number;
  readonly env?: Record<string, string>;
  /** Answers status requests, as real terminals do. A busy machine then looks like a slow link, and frames may tear. */
  readonly answers?: boolean;
  /** Shows the output no faster than this, from behind a buffer without limit, as SSH does. */
  readonly bytesPerSecond?: number;
}

/** A shell command in a real pseudo-terminal, whose output a terminal emulator shows. Cells count from 0. */
export class Terminal {
  readonly emulator: InstanceType<typeof xterm.Terminal>;
  /** Everything that the command wrote, escape sequences too. */
  output = "";
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #ended: Promise<number>;
  #status: number | undefined;
  readonly #arrivals: { readonly length: number; readonly time: number }[] = [];

  constructor(
    command: string,
    folder: string,
    { width = 80, height = 24, env, answers, bytesPerSecond }: TerminalOptions,
  ) {
    this.emulator = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
    this.#child = new Deno.Command("script", {
      args: ["-qefc", `stty cols ${width} rows ${height}; ${command}`, "/dev/null"],
      cwd: folder,
      clearEnv: true,
      env,
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    this.#input = this.#child.stdin.getWriter();
    if (answers) this.emulator.onData((answer: string) => this.send(answer));
    this.#ended = this.#show(bytesPerSecond).then(async () => this.#status = (await this.#child.status).code);
  }

  get lines(): string[] {
    const { buffer: { active }, rows } = this.emulator;
    return Array.from({ length: rows }, (_, y) => active.getLine(active.baseY + y)?.translateToString(true) ?? "");
  }

  get text(): string {
    return this.lines.join("\n");
  }

  /** When some part of the output first arrived. */
  arrivalOf(part: string): number {
    return this.arrivalAfter(this.output.indexOf(part) + part.length - 1);
  }

  /** When the output first grew longer than this. */
  arrivalAfter(known: number): number {
    return this.#arrivals.find(({ length }) => length > known)!.time;
  }

  send(bytes: string): this {
    this.#input.write(new TextEncoder().encode(bytes)).catch(() => {});
    return this;
  }

  /** Keys as `KeyEvent` names them: "a", "enter", "shift+up", "ctrl+c". */
  press(...keys: string[]): this {
    const control = (key: string) => String.fromCharCode(key.charCodeAt(5) - 96);
    return this.send(keys.map((key) => NAMED_KEYS[key] ?? (/^ctrl\+.$/.test(key) ? control(key) : key)).join(""));
  }

  /** On a cell, or on some text once it is shown. */
  async click(target: Point | Wanted, button: keyof typeof BUTTONS = "left") {
    const at = typeof target === "string" || target instanceof RegExp ? await this.waitFor(target) : target;
    this.send(report(BUTTONS[button], at) + report(BUTTONS[button], at, "m"));
  }

  hover(at: Point): this {
    return this.send(report(MOTION + 3, at));
  }

  drag(from: Point, to: Point, button: keyof typeof BUTTONS = "left"): this {
    const code = BUTTONS[button];
    return this.send(report(code, from) + report(MOTION + code, to) + report(code, to, "m"));
  }

  /** Waits until some text is shown, and tells where. */
  waitFor(wanted: Wanted): Promise<Point> {
    return this.until(`${wanted} is shown`, () => locate(this.lines, wanted));
  }

  async waitForNo(unwanted: Wanted) {
    await this.until(`${unwanted} is gone`, () => !locate(this.lines, unwanted));
  }

  async until<T>(what: string, look: () => T | undefined | false): Promise<T> {
    for (const start = performance.now();; await pause(10)) {
      const isTooLate = this.#status !== undefined || performance.now() - start > PATIENCE_MS;
      const found = look();
      if (found !== undefined && found !== false) return found;
      if (isTooLate) assert.fail(complaint(`Waited in vain until ${what}`, this.lines));
    }
  }

  /** Waits for the command to end, and gives its exit status. */
  exited(): Promise<number> {
    return this.until("the command ends", () => this.#status);
  }

  /** Of the command itself, which is the one child of `script`. */
  async pid(): Promise<number> {
    const args = ["-o", "pid=", "--ppid", String(this.#child.pid)];
    const pid = Number(new TextDecoder().decode((await new Deno.Command("ps", { args }).output()).stdout));
    assert.ok(pid > 0, "the command is running");
    return pid;
  }

  async kill() {
    await new Deno.Command("kill", { args: ["-KILL", String(await this.pid())] }).output();
    await this.exited();
  }

  /** Closes the terminal as a closed window does. */
  async close() {
    if (this.#status === undefined) await Promise.try(() => this.#child.kill("SIGKILL")).catch(() => {});
    await this.#ended;
    await this.#input.close().catch(() => {});
  }

  async #show(bytesPerSecond = Infinity) {
    const decoder = new TextDecoder();
    let [shown, linkFreeAt] = [Promise.resolve(), 0];
    let written = 0;
    for await (const bytes of this.#child.stdout) {
      this.output += decoder.decode(bytes, { stream: true });
      this.#arrivals.push({ length: this.output.length, time: performance.now() });
      const dueAt = linkFreeAt = Math.max(linkFreeAt, performance.now()) + bytes.length / bytesPerSecond * 1000;
      // A frame appears whole, as synchronized output asks.
      const [begin, end] = [this.output.lastIndexOf(BEGIN_FRAME), this.output.lastIndexOf(END_FRAME)];
      const ready = this.output.slice(written, begin > end ? begin : undefined);
      written += ready.length;
      shown = shown.then(async () => {
        if (dueAt > performance.now()) await pause(dueAt - performance.now());
        await new Promise<void>((resolve) => this.emulator.write(ready, resolve));
      });
    }
    await shown;
  }
}

function report(code: number, { x, y }: Point, end = "M"): string {
  return `\x1b[<${code};${x + 1};${y + 1}${end}`;
}
