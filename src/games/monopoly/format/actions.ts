/** An action as one line, in the words that plain mode takes: `roll`, `bid 120`, `build 39`, `trade Bo give 5 get 39`. */
import type { Field } from "../../../files/fields.ts";
import type { Line } from "../../../files/line.ts";
import { type Action, ACTION_TYPES, type ActionType, isPropertyAction } from "../rules/actions.ts";
import type { PublicState } from "../rules/state.ts";
import { offerOf } from "../rules/trading.ts";
import { readLastPlace } from "./references.ts";
import { offerFields, readTerms } from "./trades.ts";

export function writeAction(state: PublicState, action: Action): Field[] {
  if (action.type === "trade") return [action.type, ...offerFields(state, action)];
  if (action.type === "bid") return [action.type, action.amount];
  return "square" in action ? [action.type, action.square] : [action.type];
}

export function readAction(state: PublicState, line: Line): Action {
  return readDetails(state, line.word("the move", ACTION_TYPES), line);
}

/** Reads the fields that follow an action's word. */
export function readDetails(state: PublicState, type: ActionType, line: Line): Action {
  if (type === "trade") return offerOf(readTerms(line)(state));
  if (type === "bid") return { type, amount: line.money("the bid") };
  return isPropertyAction(type) ? { type, square: readLastPlace(line, state).index } : { type };
}
