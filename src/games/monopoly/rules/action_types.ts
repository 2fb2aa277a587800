import type { Objection } from "./events.ts";
import type { BotLevel } from "./setup.ts";
import type { Offer } from "./trading.ts";

const BARE_MOVES = ["roll", "buy", "accept", "pass", "end", "pay", "card", "bankrupt", "finish", "percent"] as const;
export const PROPERTY_ACTIONS = ["build", "sell", "mortgage", "unmortgage"] as const;

/** These leave the game as it is, and so answer nobody's move. */
export const SEAT_ACTIONS = ["wait", "go", "bot", "person", "clock"] as const;

/** The types that need no details, but for `resign` and `person`, which no list of moves should tempt with. */
export const BARE_TYPES = [...BARE_MOVES, "go", "undo"] as const;

export const ACTION_TYPES: readonly ActionType[] = [
  ...BARE_MOVES,
  ...PROPERTY_ACTIONS,
  "bid",
  "trade",
  "move",
  "resign",
  "undo",
  ...SEAT_ACTIONS,
];

export type PropertyActionType = typeof PROPERTY_ACTIONS[number];

type Details =
  & Record<typeof BARE_TYPES[number] | "resign" | "person", unknown>
  & Record<PropertyActionType | "move", { readonly square: number }>
  & {
    pass: { readonly objection?: Objection };
    bid: { readonly amount: number };
    trade: Offer;
    wait: { readonly before: number };
    bot: { readonly level: BotLevel };
    clock: { readonly minutes: number };
  };

export type ActionType = keyof Details;

/** What a player does. It holds only words and numbers, so that it can be written down. */
export type Action<T extends ActionType = ActionType> = { [Type in T]: { readonly type: Type } & Details[Type] }[T];

export function isPropertyAction(type: ActionType): type is PropertyActionType {
  return PROPERTY_ACTIONS.some((each) => each === type);
}
