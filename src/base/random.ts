import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { scramble } from "./numbers.ts";

/** A seeded generator whose whole state is four 32-bit integers, so that a save can hold it. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** `stream` tells apart the generators of one seed, such as the games of a simulation. */
  static fromSeed(seed: number, stream = 0): Random {
    // Near seeds would give like games without this mixing.
    const low = scramble(seed | 0);
    const high = scramble(Math.floor(seed / 2 ** 32) ^ scramble(stream + 0x51ed270b));
    return new Random([1, 2, 3, 4].map((word) => scramble(scramble(low + Math.imul(word, 0x9e3779b9)) ^ high)));
  }

  get state(): readonly number[] {
    return this.#generator.getState();
  }

  clone(): Random {
    return new Random(this.state);
  }

  /** Both ends are included. */
  integer(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  /** From 0 up to but without 1. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.fraction();
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
