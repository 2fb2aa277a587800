import { Monkey, MONKEY_GAMES } from "../support/monkey.ts";
import { pause } from "../support/program.ts";
import { type Benchmark, heapMegabytes } from "./harness.ts";

const [STRETCHES, STEPS] = [5, 20_000];
/** The game that happens to be open at the end of a stretch, and code that is compiled late, differ by about this. */
const NOISE_MEGABYTES = 2;

/** A crash ends the benchmark with its seed and step. */
export const measure: Benchmark = async (report) => {
  for (const [name, target] of Object.entries(MONKEY_GAMES)) {
    const monkey = new Monkey(target, 2);
    const heaps: number[] = [];
    while (heaps.length < STRETCHES) {
      monkey.play(STEPS);
      // A screen that waits for code to load holds its app until that has come.
      await pause(500);
      heaps.push(heapMegabytes());
    }
    const growth = heaps[STRETCHES - 1] - heaps[1];
    report({ what: `${name}: kinds of screen met in ${STRETCHES * STEPS} random inputs`, value: monkey.screens.size });
    report({ what: `${name}: heap growth over the last 60,000`, value: growth, unit: "MB", atMost: NOISE_MEGABYTES });
  }
};
