import { printErrorText } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";

const WIDTH = 30;
const REDRAW_MS = 100;

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  #drawnAt = -Infinity;
  #line = "";

  constructor(private readonly context: Context) {}

  /** `share` goes from 0 to 1. */
  show(share: number): void {
    const { stats, isPlain, abilities } = this.context;
    if (performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    stats?.sampleMemory();
    if (!Deno.stderr.isTerminal() || isPlain) return;
    const [full, empty] = abilities.look.ascii ? "#." : "█░";
    const filled = Math.round(Math.min(1, share) * WIDTH);
    this.#line = `Playing ${full.repeat(filled)}${empty.repeat(WIDTH - filled)} ${Math.floor(share * 100)}%`;
    printErrorText(`\r${this.#line}`);
  }

  clear(): void {
    if (this.#line !== "") printErrorText(`\r${" ".repeat(this.#line.length)}\r`);
  }
}
