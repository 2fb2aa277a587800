import type { Rules } from "../../../play/rules.ts";
import type { ColonyEvent } from "./events.ts";
import type { Colony } from "./state.ts";
import { runUntil } from "./turns.ts";

/** In milliseconds. Each turn within a step still comes at its own time. */
export const STEP_TIME = 10;

/** A colony runs by itself: nobody has a seat in it, or a move. */
export type ColonyAction = never;

function stepCount({ time }: Colony): number {
  return Math.floor(time / STEP_TIME);
}

export const COLONY_RULES: Rules<Colony, ColonyAction, ColonyEvent> = {
  seatsToAct: () => [],
  legalActions: () => [],
  refusal: () => "A colony runs by itself.",
  apply: () => {},
  isOver: () => false,
  step: (colony, emit) => runUntil(colony, (stepCount(colony) + 1) * STEP_TIME, emit),
  stepCount,
};
