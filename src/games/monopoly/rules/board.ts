import { grouped } from "../../../base/words.ts";

export const PROPERTY_KINDS = ["street", "railroad", "utility"] as const;
export const DECKS = ["chance", "chest"] as const;
export const PLACE_KINDS = ["go", ...DECKS, "tax", "jail", "parking", "go-to-jail"] as const;

type PropertyKind = typeof PROPERTY_KINDS[number];
export type DeckName = typeof DECKS[number];
type PlaceKind = typeof PLACE_KINDS[number];

/** A hotel counts as the fifth house. */
export const HOTEL = 5;

interface Named {
  /** Counted from Go = 0. */
  readonly index: number;
  readonly name: string;
  /** For where the name does not fit. */
  readonly short: string | undefined;
}

export interface Property extends Named {
  readonly kind: PropertyKind;
  readonly group: Group;
  readonly price: number;
  /** A street's rent by its houses. By the number owned, a railroad's rent or a utility's multiple of the dice. */
  readonly rents: readonly number[];
}

export interface Place extends Named {
  readonly kind: PlaceKind;
  readonly group: undefined;
  /** What a tax square takes. */
  readonly tax: number;
}

export type Square = Property | Place;

/** The streets of one colour, all the railroads, or all the utilities. */
export interface Group {
  readonly kind: PropertyKind;
  readonly name: string;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly housePrice: number;
  readonly members: Property[];
}

export type Effect =
  | "gain"
  | "pay"
  | "jail"
  | "keep"
  | "nothing"
  | "advance"
  | "back"
  | "railroad"
  | "utility"
  | "repairs"
  | "pay-each"
  | "collect-each";

export const RULES_NAMES = ["simple", "classic", "official"] as const;

export type RulesName = typeof RULES_NAMES[number];

export interface Card {
  readonly deck: DeckName;
  readonly effect: Effect;
  /** What the effect needs: an amount, a square, a number of steps, or the costs of a house and a hotel. */
  readonly figures: readonly number[];
  /** The story. What the card does is told from its effect, so the two cannot disagree. */
  readonly text: string;
  readonly only: RulesName | undefined;
}

export interface Currency {
  readonly sign: string;
  /** It follows the amount, as in "200 kr". */
  readonly isAfter: boolean;
}

export const DOLLAR: Currency = { sign: "$", isAfter: false };

export interface BoardPlan {
  readonly name: string;
  readonly currency: Currency;
  readonly salary: number;
  readonly fine: number;
  readonly houses: number;
  readonly hotels: number;
  readonly squares: readonly Square[];
  readonly cards: readonly Card[];
}

/** It never changes during a game, so any number of games can share one. */
export interface Board extends BoardPlan {
  readonly properties: readonly Property[];
  readonly groups: readonly Group[];
  readonly jail: number;
}

export function makeBoard(plan: BoardPlan): Board {
  const properties = plan.squares.filter(isProperty);
  const groups = [...new Set(properties.map(({ group }) => group))];
  return { ...plan, properties, groups, jail: plan.squares.findIndex(({ kind }) => kind === "jail") };
}

export function isProperty(square: Square): square is Property {
  return square.group !== undefined;
}

export function mortgageValue({ price }: Property): number {
  return price >> 1;
}

/** 10% of the loan, rounded up. */
export function interestOn(property: Property): number {
  return Math.ceil(mortgageValue(property) / 10);
}

export function redemptionCost(property: Property): number {
  return mortgageValue(property) + interestOn(property);
}

/** An amount in the board's currency. */
export function money({ board: { currency } }: { readonly board: Board }, amount: number): string {
  const digits = grouped(Math.abs(amount));
  return (amount < 0 ? "-" : "") + (currency.isAfter ? `${digits} ${currency.sign}` : currency.sign + digits);
}

export function houseRefund({ housePrice }: Group): number {
  return housePrice >> 1;
}

/** The square with this number, or with this name in any letter case. */
export function findSquare({ squares }: Pick<Board, "squares">, typed: string): Square | undefined {
  const name = typed.toLowerCase();
  return /^\d+$/.test(typed) ? squares[Number(typed)] : squares.find((square) => square.name.toLowerCase() === name);
}
