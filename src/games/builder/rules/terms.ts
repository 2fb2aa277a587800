/** What makes a colony a game: the world's `goal`, and how the game stands against it. */

import { wholeOf } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { BRIEFING, GOAL, VEIN } from "./kinds.ts";
import type { Colony } from "./state.ts";

/** In milliseconds. Each turn within a step still comes at its own time. */
export const STEP_TIME = 10;
const POINTS_A_SECOND = 10;
const POINTS_A_VEIN = 50;

export const WARES = ["miner", "wall", "road", "blacksmith"] as const;
export type Ware = typeof WARES[number];
export type Outcome = "won" | "lost";

export interface Terms {
  readonly title: string;
  readonly briefing: readonly string[];
  /** The ore to have in store, the time for it, and the ore to begin with. Times are in milliseconds. */
  readonly ore: number;
  readonly time: number;
  readonly stock: number;
  /** How many have to stay open. */
  readonly veins: number;
  /** How long new ore lies before it is a blob. */
  readonly oreLife: number;
  /** 0 for what is not for sale. */
  readonly prices: Readonly<Record<Ware, number>>;
}

export interface Score {
  readonly ore: number;
  readonly time: number;
  readonly veins: number;
  readonly total: number;
}

export function termsOf({ records }: World): Terms | undefined {
  const goal = records.findLast(({ kind }) => kind === GOAL);
  if (!goal) return undefined;
  const of = (key: string): number => wholeOf(goal, key);
  return {
    title: goal.name,
    briefing: records.filter(({ kind }) => kind === BRIEFING).map(({ name }) => name),
    ore: of("ore"),
    time: of("seconds") * 1000,
    stock: of("stock"),
    veins: of("veins"),
    oreLife: of("hatch") * 1000,
    prices: { miner: of("miner"), wall: of("wall"), road: of("road"), blacksmith: of("blacksmith") },
  };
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
