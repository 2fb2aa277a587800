/** How a game stands against its terms. */

import { VEIN } from "./kinds.ts";
import type { Colony } from "./state.ts";
import type { Terms } from "./terms.ts";

/** In milliseconds. Each turn within a step still comes at its own time. */
export const STEP_TIME = 10;
const POINTS_A_SECOND = 10;
const POINTS_A_VEIN = 50;

export type Outcome = "won" | "lost";

export interface Score {
  readonly ore: number;
  readonly time: number;
  readonly veins: number;
  readonly total: number;
}

export function hasTooFewVeins(colony: Readonly<Colony>, terms: Terms): boolean {
  return colony.ruins.length > 0 && colony.countOf(VEIN) < terms.veins;
}

/** A game is judged between steps, so that it ends alike however its time is run. */
export function outcomeOf(colony: Readonly<Colony>): Outcome | undefined {
  const { terms, time, store } = colony;
  if (!terms || time % STEP_TIME !== 0) return undefined;
  if (store >= terms.ore) return "won";
  return time >= terms.time || hasTooFewVeins(colony, terms) ? "lost" : undefined;
}

export function secondsLeft({ time }: Readonly<Colony>, terms: Terms): number {
  return Math.max(0, Math.ceil((terms.time - time) / 1000));
}

/** Only a win earns points for time and veins, so any win beats any loss. */
export function scoreOf(colony: Readonly<Colony>, terms: Terms): Score {
  const isWon = outcomeOf(colony) === "won";
  const time = isWon ? secondsLeft(colony, terms) * POINTS_A_SECOND : 0;
  const veins = isWon ? colony.countOf(VEIN) * POINTS_A_VEIN : 0;
  return { ore: colony.store, time, veins, total: colony.store + time + veins };
}
