/** Traps, secrets and triggers: places that the party comes upon unawares. */

import type { Emit } from "../events.ts";
import { presentAt } from "../ground.ts";
import { covers, type PlaceOf } from "../land.ts";
import { teach } from "../lessons.ts";
import { beside, DIRECTION_WORDS, type Position } from "../positions.ts";
import { costRefusal, isOffered } from "../requirements.ts";
import type { Hunt } from "../state.ts";
import { type PlaceRule, tell } from "./place_rule.ts";

const NOTICING_CHANCE = 0.5;

export const TRAP: PlaceRule<PlaceOf<"trap">> = {
  approach: (_, place, emit) => tell(place, place.text || "It is a trap!", emit),
};

export const SECRET: PlaceRule<PlaceOf<"secret">> = {
  approach: (_, place, emit) => tell(place, place.text || "You have found a secret.", emit),
};

export const TRIGGER: PlaceRule<PlaceOf<"trigger">> = { approach: (_, place, emit) => tell(place, place.text, emit) };

/** The first whose rectangle a step enters. One that happens once waits inside it too, for its conditions. */
export function triggerMet(hunt: Hunt, from: Position, to: Position): PlaceOf<"trigger"> | undefined {
  return hunt.land.triggers.find((trigger) =>
    covers(trigger, to) && (trigger.script.isOnce ? !hunt.done.has(trigger) : !covers(trigger, from)) &&
    isOffered(hunt, trigger.script) && !costRefusal(hunt, trigger.script)
  );
}

export function senseHidden(hunt: Hunt, emit: Emit): void {
  for (const direction of DIRECTION_WORDS) {
    const place = presentAt(hunt, beside(hunt.position, direction));
    if (!place || hunt.done.has(place)) continue;
    if (place.type === "secret") {
      emit({ type: "secret-sensed", direction });
      teach(hunt, "secret", emit);
    }
    if (place.type !== "trap" || !hunt.random.chance(NOTICING_CHANCE)) continue;
    hunt.done.add(place);
    emit({ type: "trap-noticed", place, direction });
  }
}
