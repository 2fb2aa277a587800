import { counted } from "../../../base/words.ts";
import type { Narrator } from "../../../play/plain_loop.ts";
import type { ColonyAction } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { clock } from "./clock.ts";

/** Ore appears and is taken too often to be worth a line. */
const TOLD: Readonly<Partial<Record<ColonyEvent["type"], string>>> = {
  delivered: "Ore is delivered to the blacksmith",
  hatched: "Ore turns into a blob",
  destroyed: "A blob destroys the vein",
  reopened: "A blacksmith reopens the vein",
};

export const NARRATOR: Narrator<Colony, ColonyAction, ColonyEvent> = {
  overview({ time, counts: { miners, veins, ore, blobs, delivered } }) {
    const present = [
      counted(miners, "miner"),
      counted(veins, "vein"),
      counted(ore, "ore", "ore"),
      counted(blobs, "blob"),
    ];
    return [`At ${clock(time)}: ${present.join(", ")}. ${counted(delivered, "ore", "ore")} delivered.`];
  },
  watcher: (_colony, say) => ({
    event: ({ type, time, x, y }) => TOLD[type] && say(`${clock(time)} ${TOLD[type]} at ${x},${y}.`),
  }),
};
