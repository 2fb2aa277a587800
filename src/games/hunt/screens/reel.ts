/** One moment of an animation. */
export interface Beat {
  readonly seconds: number;
  /** Runs once, also when the beat is skipped. */
  begin?(): void;
}

/** Plays beats one after another. */
export class Reel<T extends Beat> {
  readonly #beats: T[] = [];
  #elapsed = 0;

  get current(): T | undefined {
    return this.#beats[0];
  }

  /** The current beat and those after it. */
  get remaining(): readonly T[] {
    return this.#beats;
  }

  /** How far the current beat has come, from 0 to 1. */
  get progress(): number {
    return this.current?.seconds ? Math.min(1, this.#elapsed / this.current.seconds) : 1;
  }

  add(...beats: readonly T[]): void {
    const wasIdle = this.#beats.length === 0;
    this.#beats.push(...beats);
    if (!wasIdle) return;
    beats[0]?.begin?.();
    this.tick(0);
  }

  tick(seconds: number): void {
    this.#elapsed += seconds;
    while (this.current && this.#elapsed >= this.current.seconds) {
      this.#elapsed -= this.current.seconds;
      this.#beats.shift();
      this.current?.begin?.();
    }
    if (!this.current) this.#elapsed = 0;
  }

  skip(): void {
    this.tick(Infinity);
  }
}
