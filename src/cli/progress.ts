import { printErrorText } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";

const WIDTH = 30;
const REDRAW_MS = 100;

/** Runs long work with a bar on standard error, if that is a terminal. The work reports its share done, 0 to 1. */
export function withProgress<T>(context: Context, label: string, work: (report: (share: number) => void) => T): T {
  const showsBar = Deno.stderr.isTerminal() && !context.isPlain;
  const [full, empty] = context.look.ascii ? "#." : "█░";
  let drawnAt = -Infinity;
  let line = "";
  try {
    return work((share) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      context.stats?.sampleMemory();
      if (!showsBar) return;
      const filled = Math.round(Math.min(1, share) * WIDTH);
      line = `${label} ${full.repeat(filled)}${empty.repeat(WIDTH - filled)} ${Math.floor(share * 100)}%`;
      printErrorText(`\r${line}`);
    });
  } finally {
    if (line !== "") printErrorText(`\r${" ".repeat(line.length)}\r`);
  }
}
