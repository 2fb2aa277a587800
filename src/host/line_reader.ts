import type { Channel } from "./channel.ts";

const LONGEST_LINE = 4096;
const MOST_WAITING = 5000;

/** The lines that a guest types. */
export class LineReader {
  #lines: string[] = [];
  #hasEnded = false;
  #waiter: (() => void) | undefined;

  constructor(channel: Channel) {
    const decoder = new TextDecoder();
    let unfinished = "";
    channel.listen({
      input: (bytes) => {
        const lines = (unfinished + decoder.decode(bytes, { stream: true })).split("\n");
        unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE);
        if (!this.#hasEnded) this.#lines = this.#lines.concat(lines);
        if (this.#lines.length > MOST_WAITING) {
          channel.onDrop(`You typed more than the limit of ${MOST_WAITING} lines ahead.`);
        }
        this.wake();
      },
      resized: () => {},
      endOfInput: () => {
        if (unfinished !== "") this.#lines.push(unfinished);
        this.#hasEnded = true;
        this.wake();
      },
      closed: () => this.end(),
    });
  }

  /** Each line lets the rest of the program have a turn first, so that a flood of them holds nobody up. */
  async next(): Promise<{ readonly text: string } | "woken" | "ended"> {
    if (this.#lines.length > 0) await new Promise((resolve) => setTimeout(resolve));
    else if (!this.#hasEnded) await new Promise<void>((resolve) => this.#waiter = resolve);
    const text = this.#lines.shift();
    return text !== undefined ? { text } : this.#hasEnded ? "ended" : "woken";
  }

  wake(): void {
    this.#waiter?.();
    this.#waiter = undefined;
  }

  /** Drops what has not been read. */
  end(): void {
    [this.#lines, this.#hasEnded] = [[], true];
    this.wake();
  }
}
