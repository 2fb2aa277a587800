/** Statistics of whole numbers, in memory that grows with the distinct values and not with their count. */
export class Tally {
  count = 0;
  #total = 0;
  readonly #times = new Map<number, number>();

  add(value: number): void {
    this.count++;
    this.#total += value;
    this.#times.set(value, (this.#times.get(value) ?? 0) + 1);
  }

  get mean(): number {
    return this.count === 0 ? 0 : this.#total / this.count;
  }

  get median(): number {
    return (this.#atRank(Math.floor((this.count - 1) / 2)) + this.#atRank(Math.floor(this.count / 2))) / 2;
  }

  get max(): number {
    return this.#atRank(this.count - 1);
  }

  #atRank(rank: number): number {
    let passed = 0;
    for (const [value, times] of [...this.#times].sort(([a], [b]) => a - b)) {
      passed += times;
      if (passed > rank) return value;
    }
    return 0;
  }
}
