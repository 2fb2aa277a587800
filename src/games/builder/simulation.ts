/** `quartet simulate world`: a colony without a screen. */

import { WrongCall } from "../../base/failure.ts";
import { grouped } from "../../base/words.ts";
import { revised } from "../../files/saving.ts";
import { decimalNumber } from "../../play/option_values.ts";
import type { Job, SimulationJob, Simulator } from "../../play/simulator.ts";
import { MOST_STEPS } from "../../play/verifier.ts";
import type { Page } from "../../ui/page.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import type { World } from "../../world/world.ts";
import { COLONY_FORMAT } from "./format/actions.ts";
import { COLONY_FILE, newColony } from "./format/save_file.ts";
import { defaultPath, STARTER } from "./format/starter_world.ts";
import { Colony, type Counts } from "./rules/state.ts";
import { outcomeOf, STEP_TIME } from "./rules/outcome.ts";
import { runUntil } from "./rules/turns.ts";
import { clock } from "./text/clock.ts";
import { endingOf } from "./text/terms.ts";

const USUAL_SECONDS = 600;
const SAMPLES = 10;
/** Milliseconds of the colony's time between two reports of progress. */
const REPORT_TIME = 5000;
const BAR_WIDTH = 24;

type Sample = Counts & { readonly time: number };

interface Options {
  readonly seconds?: number;
  readonly output?: string;
}

export const SIMULATOR: Simulator<Options> = {
  description: "run a world's mining colony",
  argument: { name: "[FILE]", about: "a world or a saved colony (default: saves/gaia.sav)" },
  options: {
    seconds: {
      flags: "--seconds <N>",
      about: `how long to run it (default: ${USUAL_SECONDS})`,
      read: decimalNumber("--seconds", 0, 10_000_000),
    },
    output: { flags: "-o, --output <OUT>", about: "save the world, or the colony, as it is at the end", read: String },
  },

  run(job) {
    const { options: { seconds = USUAL_SECONDS, output }, files: [file], storage } = job;
    const start = readStart(job, file);
    const colony = start instanceof Colony ? start : newColony(start, storage);
    const samples = runSampling(job, colony, Math.round(seconds * 1000));
    if (output !== undefined) {
      const origin = file ?? defaultPath(storage);
      job.write(
        output,
        start === colony
          ? revised(storage, COLONY_FILE, colony, origin)
          : revised(storage, WORLD_FILE, colony.snapshot(), origin),
      );
    }
    return {
      json: { ...colony.counts, outcome: outcomeOf(colony) ?? null },
      print(page): void {
        printSamples(samples, page);
        if (colony.terms && outcomeOf(colony)) page.say(endingOf(colony, colony.terms));
      },
    };
  },
};

function readStart(job: Job, file: string | undefined): World | Colony {
  const path = file ?? defaultPath(job.storage);
  if (file === undefined && !job.storage.exists(path)) return job.storage.beginFrom(STARTER, path);
  return job.read<World | Colony>(path, WORLD_FILE, COLONY_FILE);
}

function runSampling(job: SimulationJob<Options>, colony: Colony, length: number): Sample[] {
  const [first, recorded] = [colony.time, job.recorded(COLONY_FORMAT, colony)];
  if (recorded && length > MOST_STEPS * STEP_TIME) {
    throw new WrongCall(`A replay holds at most ${grouped(MOST_STEPS * STEP_TIME / 1000)} seconds of a colony.`);
  }
  const samples: Sample[] = [];
  for (let sample = 0; sample <= SAMPLES; sample++) {
    for (const until = first + Math.floor(length * sample / SAMPLES); colony.time < until && !outcomeOf(colony);) {
      if (recorded) recorded.step();
      else runUntil(colony, Math.min(until, colony.time + REPORT_TIME));
      job.progress((colony.time - first) / length);
    }
    samples.push({ ...colony.counts, time: colony.time });
    if (outcomeOf(colony)) break;
  }
  return samples;
}

function printSamples(samples: readonly Sample[], page: Page): void {
  const rows = samples.map(({ time, miners, veins, ore, blobs, delivered }) => {
    const bar = page.bar(delivered / Math.max(1, samples[samples.length - 1].delivered), BAR_WIDTH);
    return [clock(time), ...[miners, veins, ore, blobs, delivered].map(grouped), bar];
  });
  page.table([["Time", "Miners", "Veins", "Ore", "Blobs", "Delivered", ""], ...rows]);
}
