import { counted } from "../../../base/words.ts";
import type { Narrator } from "../../../play/plain_loop.ts";
import type { ColonyAction } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { outcomeOf } from "../rules/outcome.ts";
import { clock } from "./clock.ts";
import { endingOf, goalOf } from "./terms.ts";

/** Ore appears and is taken too often to be worth a line. */
const TOLD: Readonly<Partial<Record<ColonyEvent["type"], string>>> = {
  delivered: "Ore is delivered to the blacksmith",
  hatched: "Ore turns into a blob",
  destroyed: "A blob destroys the vein",
  reopened: "A blacksmith reopens the vein",
  emerged: "A blob leaves its burrow",
  burst: "A blob bursts on the wall",
  breached: "A blob breaks the wall",
};

export const NARRATOR: Narrator<Colony, ColonyAction, ColonyEvent> = {
  overview(colony) {
    const { time, terms, counts: { miners, veins, ore, blobs, delivered } } = colony;
    const present = [
      counted(miners, "miner"),
      counted(veins, "vein"),
      counted(ore, "ore", "ore"),
      counted(blobs, "blob"),
    ];
    return [
      `At ${clock(time)}: ${present.join(", ")}. ${counted(delivered, "ore", "ore")} delivered.`,
      ...terms ? [outcomeOf(colony) ? endingOf(colony, terms) : goalOf(terms)] : [],
    ];
  },
  watcher: (colony, say) => ({
    beforeMove: ({ action: { type, x, y } }) =>
      say(`${clock(colony.time)} ${type === "clear" ? "A wall is taken down" : `A ${type} is bought`} at ${x},${y}.`),
    event: ({ type, time, x, y }) => TOLD[type] && say(`${clock(time)} ${TOLD[type]} at ${x},${y}.`),
  }),
};
