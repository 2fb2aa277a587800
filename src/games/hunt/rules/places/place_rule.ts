import type { Emit } from "../events.ts";
import type { Place } from "../land.ts";
import type { Hunt } from "../state.ts";

/** What a visit to one type of place does, besides the author's effects and lines. */
export interface PlaceRule<P extends Place> {
  /** On coming there. It may begin a battle, for which all the rest then waits. */
  approach?(hunt: Hunt, place: P, emit: Emit): void;
  /** The place is marked as done after this, unless it answers "undone". */
  conclude?(hunt: Hunt, place: P, emit: Emit): "undone" | void;
  /** After all that is said and done there, if the party has not been carried off. */
  leave?(hunt: Hunt, place: P, emit: Emit): void;
}

export function tell(place: Place, text: string, emit: Emit): void {
  if (text) emit({ type: "story", title: place.name, text, place });
}
