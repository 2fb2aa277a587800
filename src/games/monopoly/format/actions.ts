/** An action as one line, in the words that plain mode takes: `roll`, `bid 120`, `build 39`, `trade Bo give 5 get 39`. */
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import type { Move } from "../../../play/rules.ts";
import { type Action, ACTION_TYPES, type ActionType, isPropertyAction } from "../rules/actions.ts";
import { actorOf, type PublicState } from "../rules/state.ts";
import { readLastPlace, readSeat } from "./references.ts";
import { offerFields, readTerms } from "./trades.ts";

/** A move that is not the awaited player's begins with `as NAME`. */
export function writeMove(state: PublicState, { seat, action }: Move<Action>): Field[] {
  const who = seat === actorOf(state) ? [] : ["as", nameField(state.players[seat].name)];
  return [...who, ...actionFields(state, action)];
}

export function readMove(state: PublicState, line: Line): Move<Action> {
  const seat = line.flag("as") ? readSeat(line, "the player")(state) : actorOf(state);
  return { seat, action: readDetails(state, line.word("the move", ACTION_TYPES), line) };
}

function actionFields(state: PublicState, action: Action): Field[] {
  if (action.type === "trade") return [action.type, ...offerFields(state, action)];
  if (action.type === "bid") return [action.type, action.amount];
  return "square" in action ? [action.type, action.square] : [action.type];
}

/** Reads the fields that follow an action's word. */
export function readDetails(state: PublicState, type: ActionType, line: Line): Action {
  if (type === "trade") return { type, ...readTerms(line)(state) };
  if (type === "bid") return { type, amount: line.money("the bid") };
  return isPropertyAction(type) ? { type, square: readLastPlace(line, state).index } : { type };
}
