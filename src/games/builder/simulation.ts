import { Random } from "../../base/random.ts";
import { grouped } from "../../base/words.ts";
import type { Storage } from "../../files/storage.ts";
import type { Page } from "../../ui/page.ts";
import { BUILT_IN_TILES } from "../../world/format/tiles_file.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import { defaultPath, STARTER } from "./format/starter_world.ts";
import { Colony, type Counts } from "./rules/state.ts";
import { runUntil } from "./rules/turns.ts";
import { clock } from "./text/clock.ts";

const SAMPLES = 10;
/** Milliseconds of the colony's time between two reports of progress. */
const REPORT_TIME = 5000;
const BAR_WIDTH = 24;

/** A colony run without a screen, for `quartet simulate world`. */
export class Simulation {
  readonly warnings: readonly string[];
  readonly #colony: Colony;
  readonly #samples: (Counts & { readonly time: number })[] = [];

  constructor(private readonly storage: Storage, file: string | undefined) {
    const path = file ?? defaultPath(storage);
    const { value, warnings } = file === undefined && !storage.exists(path)
      ? { value: storage.builtIn(STARTER), warnings: [] }
      : storage.load(path, WORLD_FILE);
    this.warnings = warnings;
    this.#colony = new Colony(value, storage.builtIn(BUILT_IN_TILES).impassable, Random.fromSeed(storage.seed));
  }

  get counts(): Counts {
    return this.#colony.counts;
  }

  run(seconds: number, report: (share: number) => void): void {
    const [colony, end] = [this.#colony, Math.round(seconds * 1000)];
    for (let sample = 0; sample <= SAMPLES; sample++) {
      for (const until = Math.floor(end * sample / SAMPLES); colony.time < until; report(colony.time / end)) {
        runUntil(colony, Math.min(until, colony.time + REPORT_TIME));
      }
      this.#samples.push({ ...colony.counts, time: colony.time });
    }
  }

  save(path: string): void {
    this.storage.save(path, WORLD_FILE, this.#colony.snapshot(), "unseen");
  }

  show(page: Page): void {
    const rows = this.#samples.map(({ time, miners, veins, ore, blobs, delivered }) => {
      const bar = page.bar(delivered / Math.max(1, this.counts.delivered), BAR_WIDTH);
      return [clock(time), ...[miners, veins, ore, blobs, delivered].map(grouped), bar];
    });
    page.table([["Time", "Miners", "Veins", "Ore", "Blobs", "Delivered", ""], ...rows]);
  }
}
