import type { PlaceOf } from "../land.ts";
import { carryTo } from "../sight.ts";
import type { PlaceRule } from "./place_rule.ts";

export const DOOR: PlaceRule<PlaceOf<"door">> = {
  leave(hunt, door, emit): void {
    const { exits } = hunt.land;
    const exit = exits.get(door);
    if (!exit) return;
    // The way back is known too.
    if (exits.get(exit) === door) hunt.done.add(exit);
    carryTo(hunt, exit, emit);
  },
};
