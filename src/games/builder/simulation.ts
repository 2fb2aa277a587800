import { Random } from "../../base/random.ts";
import { grouped } from "../../base/words.ts";
import type { Storage } from "../../files/storage.ts";
import type { Page } from "../../ui/page.ts";
import { BUILT_IN_TILES } from "../../world/format/tiles_file.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import { defaultPath, STARTER } from "./format/starter_world.ts";
import { Colony, type Counts } from "./rules/state.ts";
import { clock } from "./text/clock.ts";

const SAMPLES = 10;
const TURNS_BETWEEN_REPORTS = 2000;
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
    this.#colony = new Colony(value, storage.builtIn(BUILT_IN_TILES), Random.fromSeed(storage.seed));
  }

  get counts(): Counts {
    return this.#colony.counts;
  }

  run(seconds: number, report: (share: number) => void): void {
    const [colony, end] = [this.#colony, Math.round(seconds * 1000)];
    for (let sample = 0; sample <= SAMPLES; sample++) {
      while (!colony.runUntil(end * sample / SAMPLES, TURNS_BETWEEN_REPORTS)) report(colony.time / end);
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
