/** An action as one line, in the words that plain mode takes: `roll`, `bid 120`, `build 39`, `trade Bo give 5 get 39`. */
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import type { Move } from "../../../play/rules.ts";
import { type Action, ACTION_TYPES, type ActionType, isPropertyAction } from "../rules/action_types.ts";
import { OBJECTIONS } from "../rules/events.ts";
import { BOT_LEVELS } from "../rules/setup.ts";
import { actorOf, ANYBODY, type PublicState } from "../rules/state.ts";
import { MINUTES } from "./limits.ts";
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
  if (action.type === "pass" && action.objection) return [action.type, "because", action.objection];
  if (action.type === "wait" && action.before !== ANYBODY) {
    return [action.type, nameField(state.players[action.before].name)];
  }
  if (action.type === "bot") return [action.type, action.level];
  if (action.type === "clock") return [action.type, action.minutes];
  return "square" in action ? [action.type, action.square] : [action.type];
}

/** Reads the fields that follow an action's word. */
export function readDetails(state: PublicState, type: ActionType, line: Line): Action {
  if (type === "trade") return { type, ...readTerms(line)(state) };
  if (type === "bid") return { type, amount: line.money("the bid") };
  if (type === "pass" && line.flag("because")) return { type, objection: line.word("the reason", OBJECTIONS) };
  if (type === "wait") return { type, before: line.hasMore ? readSeat(line, "the bot")(state) : ANYBODY };
  if (type === "bot") return { type, level: line.hasMore ? line.word("the bot's level", BOT_LEVELS) : "normal" };
  if (type === "clock") return { type, minutes: line.whole("the minutes played", MINUTES) };
  return isPropertyAction(type) || type === "move" ? { type, square: readLastPlace(line, state).index } : { type };
}
