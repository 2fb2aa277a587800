import type { Abilities } from "./abilities.ts";
import { InputParser } from "./input_parser.ts";
import { LEAVING_SIGNALS, setRaw, startingSize } from "./local_terminal.ts";
import { printText } from "./stdio.ts";

/** Asks this process's terminal, for a command that prints and ends. A read may stay pending, so it has to exit. */
export async function askTerminal(abilities: Abilities): Promise<void> {
  for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => {
      setRaw(false);
      Deno.exit(128 + number);
    });
  }
  const [parser, bytes] = [new InputParser(), new Uint8Array(1024)];
  setRaw(true);
  try {
    for (let waitMs; (waitMs = sendDue(abilities)) > 0;) {
      const count = await within(waitMs, Deno.stdin.read(bytes));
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

function within(milliseconds: number, read: Promise<number | null>): Promise<number | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), milliseconds);
    read.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
