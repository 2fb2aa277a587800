/** What makes a colony a game: the world's `goal`. */

import { wholeOf } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { BRIEFING, GOAL } from "./kinds.ts";

export const WARES = ["miner", "wall", "road", "blacksmith"] as const;
export type Ware = typeof WARES[number];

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

export function termsOf({ recordList }: World): Terms | undefined {
  const goal = recordList.lastOf(GOAL.word);
  if (!goal) return undefined;
  const of = (key: string): number => wholeOf(goal, key);
  return {
    title: goal.name,
    briefing: Array.from(recordList.of(BRIEFING.word), ({ name }) => name),
    ore: of("ore"),
    time: of("seconds") * 1000,
    stock: of("stock"),
    veins: of("veins"),
    oreLife: of("hatch") * 1000,
    prices: { miner: of("miner"), wall: of("wall"), road: of("road"), blacksmith: of("blacksmith") },
  };
}
