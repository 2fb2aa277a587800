import type { Incoming, InputEvent } from "./events.ts";
import { CTRL_C, InputParser } from "./input_parser.ts";
import { mergeMoves } from "./mouse.ts";
import type { Terminal } from "./terminal.ts";

/** A sequence from the terminal is likelier than the Esc key while answers come in, so an `ESC` waits longer. */
const AMID_ANSWERS_MS = 500;

/** Sorts what a terminal sends: receipts go to its link, answers to its abilities, and the rest to `deliver`. */
export class InputReader {
  readonly #parser = new InputParser();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `deliver` is called after every read, even with no events, since a receipt or an answer may make a frame due. */
  constructor(private readonly terminal: Terminal, private readonly deliver: (events: InputEvent[]) => void) {}

  read(bytes: Uint8Array): void {
    // Ctrl-C on its own is a person's, even inside a paste whose end never came.
    if (bytes.length === 1 && bytes[0] === CTRL_C) this.#parser.expire();
    this.#sort(this.#parser.feed(bytes));
  }

  stop(): void {
    // Even clearing none would load the timers, while the first frame is still being written.
    if (this.#timer !== undefined) clearTimeout(this.#timer);
  }

  #sort(incoming: readonly Incoming[]): void {
    const { abilities, link, size } = this.terminal;
    const events: InputEvent[] = [];
    for (const event of incoming) {
      if (event.type === "receipt") link.receipt(performance.now());
      else if (event.type === "answer") abilities.hear(event.answers, size);
      else events.push(event.type === "mouse" ? abilities.locate(event) : event);
    }
    this.stop();
    const { waitMs } = this.#parser;
    if (waitMs !== undefined) {
      const leastMs = abilities.isAnswering(performance.now()) ? AMID_ANSWERS_MS : 0;
      this.#timer = setTimeout(() => this.#sort(this.#parser.expire()), Math.max(waitMs, leastMs));
    }
    this.deliver(mergeMoves(events));
  }
}
