import type { PlaceOf } from "../land.ts";
import type { PlaceRule } from "./place_rule.ts";

/** It is done for as long as it is pulled. */
export const LEVER: PlaceRule<PlaceOf<"lever">> = {
  conclude({ done }, place, emit): "undone" | void {
    emit({ type: "lever-pulled", place, isBack: done.has(place) });
    if (done.has(place)) return "undone";
  },
};
