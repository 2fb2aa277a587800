import type { Board, Card, DeckName, Effect, RulesName } from "./board.ts";

export interface RuleSet {
  readonly name: RulesName;
  readonly about: string;
  readonly startingCash: number;
  /** Houses, mortgages, auctions and trades, and so the chance to raise money for a debt. */
  readonly hasDealing: boolean;
  readonly hasFine: boolean;
  /** The kinds of card that the decks hold, if not all. */
  readonly effects?: readonly Effect[];
}

export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = {
  simple: {
    name: "simple",
    about: "Short and sharp: no houses, auctions, mortgages or trades.",
    startingCash: 500,
    hasDealing: false,
    hasFine: false,
    effects: ["gain", "pay", "jail", "keep", "nothing"],
  },
  classic: {
    name: "classic",
    about: "The whole game: auctions, houses, hotels, mortgages and trades.",
    startingCash: 1500,
    hasDealing: true,
    hasFine: true,
  },
};

/** The house rules that are either on or off. */
export const SWITCHES = {
  "pot": { label: "Free Parking pot", about: "Taxes and fines go into a pot for whoever lands on Free Parking." },
  "double-go": { label: "Double on Go", about: "Landing exactly on Go pays twice the salary." },
  "no-auctions": { label: "No auctions", about: "A property that is passed stays with the bank." },
  "no-jail-rent": { label: "No rent in jail", about: "An owner who is in jail collects no rent." },
} as const;

type Switch = keyof typeof SWITCHES;

export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];

export type HouseRules = Record<Switch, boolean> & {
  /** In place of the rule set's own. */
  startingCash: number | undefined;
  /** After this many rounds the richest wins. */
  roundLimit: number | undefined;
};

export function noHouseRules(): HouseRules {
  return {
    "pot": false,
    "double-go": false,
    "no-auctions": false,
    "no-jail-rent": false,
    startingCash: undefined,
    roundLimit: undefined,
  };
}

export function isInPlay({ only, effect }: Card, rules: RuleSet): boolean {
  return (only ?? rules.name) === rules.name && (rules.effects?.includes(effect) ?? true);
}

/** The cards of a board that make up one deck under these rules. */
export function deckOf(board: Board, rules: RuleSet, deck: DeckName): Card[] {
  return board.cards.filter((card) => card.deck === deck && isInPlay(card, rules));
}
