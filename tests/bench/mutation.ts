import { printed } from "../support/driver.ts";
import { checkMutations } from "../support/file_properties.ts";
import { FROZEN } from "../support/frozen.ts";
import { ALL_KINDS } from "../support/kinds.ts";
import { memoryStorage } from "../support/memory_disk.ts";
import type { Benchmark } from "./harness.ts";

const FILES = 100_000;
const SHARE_SHOWN = 0.05;

/** A crash, or an error without its line, ends the benchmark with the file that caused it. */
export const measure: Benchmark = (report) => {
  const { storage } = memoryStorage();
  for (const { kind, show } of ALL_KINDS) {
    const { loaded, refused } = checkMutations(kind, FROZEN[kind.word], {
      runs: FILES / ALL_KINDS.length,
      seed: 2,
      play: (value, random) => random.chance(SHARE_SHOWN) && printed((page) => show(value, page, storage)),
    });
    report({ what: `${kind.word}: of ${loaded + refused} damaged files, refused with a line`, value: refused });
  }
};
