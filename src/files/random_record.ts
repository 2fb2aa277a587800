import { Random } from "../base/random.ts";
import type { Line } from "./line.ts";
import type { Writer } from "./writer.ts";

/** Reads `random SEED`, as a person would type it, or the generator's four numbers, as a game writes it. */
export function readRandom(line: Line): Random {
  if (line.remaining <= 1) return Random.fromSeed(line.whole("the seed"));
  const state = [1, 2, 3, 4].map((place) =>
    line.whole(`number ${place} of the random state`, { least: -(2 ** 31), most: 2 ** 31 - 1 })
  );
  // From all zeros the generator would give zeros for ever.
  return state.every((word) => word === 0) ? Random.fromSeed(0) : new Random(state);
}

export function writeRandom(random: Random, out: Writer): void {
  out.record("random", ...random.state);
}
