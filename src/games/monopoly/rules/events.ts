import type { Card, Property } from "./board.ts";
import type { BotLevel } from "./setup.ts";
import type { Roll, SpeedFace, Trade, Undo } from "./state.ts";

/** Why money is asked for: rent, a tax square, a card, the jail fine, interest, or one of these that had to wait. */
export type Charge = "rent" | "tax" | "card" | "fine" | "interest" | "debt";

export type Income = "salary" | "card" | "pot";

export type Release = "double" | "fine" | "card" | "served";

export const OBJECTIONS = ["price", "key", "ruin", "useless", "heir", "barred"] as const;

/** Why a bot declines an offer. */
export type Objection = typeof OBJECTIONS[number];

interface Details {
  "turn": unknown;
  "rolled": { roll: Roll; speedFace?: SpeedFace };
  /** Backward if `steps` is negative. */
  "moved": { from: number; steps: number };
  "received": { amount: number; reason: Income };
  "paid": { to: number; amount: number; reason: Charge };
  "owes": { to: number; amount: number };
  "rent-free": { property: Property; reason: "mortgaged" | "jailed" };
  "visited": { inmates: readonly number[] };
  "drew": { card: Card };
  "jailed": { reason: "square" | "card" | "doubles" };
  "stayed": { failedRolls: number };
  "freed": { reason: Release };
  "bought": { property: Property; price: number };
  "passed": { property: Property };
  "auction": { property: Property };
  "shortage": { property: Property; isHotel: boolean; amount: number };
  "bid": { amount: number };
  "withdrew": unknown;
  "unsold": { property: Property };
  "built": { property: Property; houses: number; price: number };
  "sold": { property: Property; count: number; amount: number };
  "mortgaged": { property: Property; amount: number };
  "redeemed": { property: Property; amount: number };
  "proposed": { trade: Trade; isCounter: boolean };
  "traded": { trade: Trade };
  "declined": unknown;
  "objected": { objection: Objection };
  "bonus": unknown;
  "seated": { bot: BotLevel | undefined };
  "undone": { undo: Undo };
  "time-up": unknown;
  "resigned": unknown;
  "bankrupt": { creditor: number; cash: number };
  "won": { isLastLeft: boolean };
}

export type EventType = keyof Details;

/** Something that happened to the player at `seat`. */
export type MonopolyEvent<T extends EventType = EventType> = {
  [Type in T]: { readonly type: Type; readonly seat: number } & Details[Type];
}[T];

/** Told of each event just after it has happened. Without one no event is even made, which bulk simulations need. */
export type Emit = ((event: MonopolyEvent) => void) | undefined;
