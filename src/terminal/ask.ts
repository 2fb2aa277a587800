import type { Abilities } from "./abilities.ts";
import { InputParser } from "./input_parser.ts";
import { LEAVING_SIGNALS, setRaw, startingSize } from "./local_terminal.ts";
import { printText } from "./stdio.ts";

const SIGNAL_WAIT_MS = 80;

/** Asks this process's terminal, for a command that prints and ends. A read may stay pending, so it has to exit. */
export async function askTerminal(abilities: Abilities): Promise<void> {
  for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => {
      setRaw(false);
      Deno.exit(128 + number);
    });
  }
  const [parser, bytes] = [new InputParser(), new Uint8Array(1024)];
  // A job in the background would be stopped for changing the terminal. A read tells, by the signal that it draws.
  const isInBackground = new Promise<true>((resolve) => Deno.addSignalListener("SIGTTIN", () => resolve(true)));
  let read: Promise<number | null> | undefined = Deno.stdin.read(bytes).catch(() => null);
  if (await within(SIGNAL_WAIT_MS, isInBackground)) return;
  setRaw(true);
  try {
    for (let waitMs; (waitMs = sendDue(abilities)) > 0;) {
      const count = await within(waitMs, read ?? Deno.stdin.read(bytes));
      read = undefined;
      if (count === null) return;
      for (const event of parser.feed(bytes.subarray(0, count))) {
        if (event.type === "answer") abilities.hear(event.answers, startingSize());
      }
    }
  } finally {
    setRaw(false);
  }
}

/** Returns how long to wait for answers. */
function sendDue(abilities: Abilities): number {
  const draws = abilities.due === "ruler";
  const questions = abilities.ask(performance.now());
  if (questions) printText(draws ? `\x1b[?1049h${questions}\x1b[2J\x1b[?1049l` : questions);
  return abilities.patienceMs(performance.now());
}

function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), milliseconds);
    promise.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
