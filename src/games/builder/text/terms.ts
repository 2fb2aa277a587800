/** A game's goal, wares and ending as sentences. */

import { counted, grouped } from "../../../base/words.ts";
import { BRIDGE_PRICE } from "../rules/building.ts";
import type { Colony } from "../rules/state.ts";
import { hasTooFewVeins, outcomeOf } from "../rules/outcome.ts";
import type { Terms, Ware } from "../rules/terms.ts";
import { clock } from "./clock.ts";

export const ABOUT_WARES: Readonly<Record<Ware, string>> = {
  miner: "A miner fetches the nearest ore, and carries two at a time to a blacksmith.",
  wall: "Blobs take the pink way. Shut every way, and each wall stops three of them.",
  road: `A road is twice as quick as grass. Over water it costs ${BRIDGE_PRICE} times as much.`,
  blacksmith: "A blacksmith takes in ore, and reopens a lost vein for every 30.",
};

export function goalOf({ ore, time, veins }: Terms): string {
  const kept = veins > 1 ? `, and keep ${veins} veins open` : "";
  return `Have ${grouped(ore)} ore in store within ${clock(time)}${kept}.`;
}

export function endingOf(colony: Readonly<Colony>, terms: Terms): string {
  const { store, time, counts: { veins } } = colony;
  if (outcomeOf(colony) === "won") return `Won at ${clock(time)}, with ${grouped(store)} ore in store.`;
  if (!hasTooFewVeins(colony, terms)) return `Lost: time ran out, ${grouped(terms.ore - store)} ore short.`;
  return `Lost at ${clock(time)}: blobs left ${veins === 0 ? "no vein" : `only ${counted(veins, "vein")}`} open.`;
}
