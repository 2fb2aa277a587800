import { Random } from "../base/random.ts";
import type { Line } from "./line.ts";
import { type RecordReader, single } from "./records.ts";
import type { Writer } from "./writer.ts";

/** The `random` record of any saved game. */
export function randomRecord<T>(use: (random: Random) => T): RecordReader<T> {
  return single(
    "What chance brings next: a seed, or the generator's four numbers, which is how a game writes it.",
    (line) => use(readRandom(line)),
  );
}

function readRandom(line: Line): Random {
  if (line.remaining <= 1) return Random.fromSeed(line.whole("the seed", { default: "that of --seed" }));
  const state = [1, 2, 3, 4].map((place) =>
    line.whole(`number ${place} of the random state`, { least: -(2 ** 31), most: 2 ** 31 - 1 })
  );
  // From all zeros the generator would give zeros for ever.
  return state.every((word) => word === 0) ? Random.fromSeed(0) : new Random(state);
}

export function writeRandom(random: Random, out: Writer): void {
  out.record("random", ...random.state);
}
