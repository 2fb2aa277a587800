/** One moment of an animation, mostly the showing of one event. `begin` and `end` run once, even if it is skipped. */
export interface Beat {
  readonly seconds: number;
  begin?(): void;
  end?(): void;
}

/** The rules settle a move at once. This shows what happened one beat after another. */
export class Timeline<T extends Beat = Beat> {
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
      this.current.end?.();
      this.#beats.shift();
      this.current?.begin?.();
    }
    if (!this.current) this.#elapsed = 0;
  }

  skip(): void {
    this.tick(Infinity);
  }
}
