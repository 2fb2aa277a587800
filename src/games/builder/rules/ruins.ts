/** A destroyed vein leaves its cell free for others, so a world keeps it as a record and not as an entity. */

import { type Entity, type Item, wholeOf } from "../../../world/schema.ts";
import { lineOf, type World } from "../../../world/world.ts";
import { RUIN, VEIN } from "./kinds.ts";

/** The destroyed veins of a world, each as it will be once it is reopened. */
export function ruinsOf(world: World): Entity[] {
  return Array.from(world.recordList.of(RUIN.word), (ruin) => {
    const { x: _x, y: _y, ...values } = ruin.values;
    return { ...ruin, kind: VEIN, x: wholeOf(ruin, "x"), y: wholeOf(ruin, "y"), values };
  });
}

/** The records with these ruins in place of the former ones. A ruin takes its vein's line. */
export function withRuins(records: readonly Item[], veins: readonly Entity[]): Item[] {
  const ruins = veins.map(({ x, y, ...vein }) => ({ ...vein, kind: RUIN, values: { x, y, ...vein.values } }));
  return [...records.filter(({ kind }) => kind !== RUIN), ...ruins].sort((a, b) => lineOf(a) - lineOf(b));
}
