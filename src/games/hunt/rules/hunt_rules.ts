import type { Rules } from "../../../play/rules.ts";
import { apply, refusal } from "./action_rules.ts";
import type { Action } from "./actions.ts";
import type { HuntEvent } from "./events.ts";
import { legalActions, seatsToAct } from "./legal_actions.ts";
import { type Hunt, isLost, isWon } from "./state.ts";

/** A party that has won may still walk on. */
export const HUNT_RULES: Rules<Hunt, Action, HuntEvent> = {
  seatsToAct,
  legalActions,
  refusal,
  apply,
  isOver: (hunt) => isWon(hunt) || isLost(hunt),
};
