import firstShift from "../../../../worlds/builder/01-first-shift.sav" with { type: "text" };
import theFen from "../../../../worlds/builder/02-the-fen.sav" with { type: "text" };
import thePasses from "../../../../worlds/builder/03-the-passes.sav" with { type: "text" };
import farDiggings from "../../../../worlds/builder/04-far-diggings.sav" with { type: "text" };
import theIsles from "../../../../worlds/builder/05-the-isles.sav" with { type: "text" };
import oldWorkings from "../../../../worlds/builder/06-old-workings.sav" with { type: "text" };
import theSiege from "../../../../worlds/builder/07-the-siege.sav" with { type: "text" };
import cinderDeep from "../../../../worlds/builder/08-cinder-deep.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Storage } from "../../../files/storage.ts";
import { type Best, readBests, recordBestIn, type Result } from "../../../play/scores_file.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import type { World } from "../../../world/world.ts";
import type { Colony } from "../rules/state.ts";
import { newColony } from "./save_file.ts";

const SCORES = "colony-scores.sav";

export interface Scenario extends BuiltIn<World> {
  readonly name: string;
}

/** From the first lesson to the hardest. */
export const SCENARIOS: readonly Scenario[] = Object.entries({
  "01-first-shift": firstShift,
  "02-the-fen": theFen,
  "03-the-passes": thePasses,
  "04-far-diggings": farDiggings,
  "05-the-isles": theIsles,
  "06-old-workings": oldWorkings,
  "07-the-siege": theSiege,
  "08-cinder-deep": cinderDeep,
}).map(([name, text]) => ({ name, path: `worlds/builder/${name}.sav`, kind: WORLD_FILE, text }));

/** Every game of a scenario has the same map and the same luck, so that scores compare. */
export function beginScenario(scenario: Scenario, seed = 1): Colony {
  const defaults = embeddedDefaults(seed);
  const colony = newColony(defaults.builtIn(scenario), defaults);
  colony.scenario = scenario.name;
  return colony;
}

export function colonyBests(storage: Storage): readonly Best[] {
  return readBests(storage, SCORES);
}

/** Tells whether the score is a new best. */
export function recordBest(storage: Storage, { name }: Scenario, result: Result): boolean {
  return recordBestIn(storage, SCORES, { ...result, name }, (bests) => bests.find((best) => best.name === name));
}
