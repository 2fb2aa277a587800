import type { Work } from "../screen.ts";

/** With the time that a large world takes to write, twice over, this stays under the three seconds that are promised. */
const DELAY_MS = 1000;

/** Keeps work on disk soon after anything happens. While nothing does, no timer runs. */
export class KeepTimer {
  #isWaiting = false;
  #lastRound: Promise<void> = Promise.resolve();

  constructor(
    private readonly works: () => readonly Pick<Work, "keepInBackground">[],
    private readonly complain: (sentence: string) => void,
  ) {}

  /** Call it whenever work may have changed. */
  noteActivity(): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    setTimeout(() => this.#lastRound = this.#lastRound.then(() => this.#keepAll()), DELAY_MS);
  }

  async #keepAll(): Promise<void> {
    this.#isWaiting = false;
    for (const fault of await Promise.all(this.works().map((work) => work.keepInBackground()))) {
      if (fault !== undefined) this.complain(fault);
    }
  }
}
