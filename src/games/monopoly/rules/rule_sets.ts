import type { Board, Card, DeckName, Effect, RulesName } from "./board.ts";

export interface RuleSet {
  readonly name: RulesName;
  readonly about: string;
  readonly startingCash: number;
  /** Houses, mortgages, auctions and trades, and so the chance to raise money for a debt. */
  readonly hasDealing: boolean;
  readonly hasFine: boolean;
  /** Dealing out of turn, open auctions, auctions of scarce buildings, and interest when a mortgage changes hands. */
  readonly isOfficial: boolean;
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
    isOfficial: false,
    effects: ["gain", "pay", "jail", "keep", "nothing"],
  },
  classic: {
    name: "classic",
    about: "The whole game: auctions, houses, hotels, mortgages and trades.",
    startingCash: 1500,
    hasDealing: true,
    hasFine: true,
    isOfficial: false,
  },
  official: {
    name: "official",
    about: "As printed: classic, with deals out of turn and open auctions.",
    startingCash: 1500,
    hasDealing: true,
    hasFine: true,
    isOfficial: true,
  },
};

/** The house rules that are either on or off. */
export const SWITCHES = {
  "pot": { label: "Free Parking pot", about: "Taxes and fines go into a pot for whoever lands on Free Parking." },
  "double-go": { label: "Double on Go", about: "Landing exactly on Go pays twice the salary." },
  "no-auctions": { label: "No auctions", about: "A property that is passed stays with the bank." },
  "no-jail-rent": { label: "No rent in jail", about: "An owner who is in jail collects no rent." },
  "speed-die": {
    label: "Speed Die",
    about: "A third die, once you have passed Go: more steps, a bus or a bonus move.",
  },
  "short": { label: "Short game", about: "Three deeds are dealt to each, and the first bankruptcy ends the game." },
  "tax-choice": { label: "Income Tax choice", about: "At the first tax you may pay 10% of all you own instead." },
  "no-trades": { label: "No trades", about: "Nobody can offer a trade." },
} as const;

export type Switch = keyof typeof SWITCHES;

export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];

export type HouseRules = Record<Switch, boolean> & {
  /** In place of the rule set's own. */
  startingCash: number | undefined;
  /** After this many rounds the richest wins. */
  roundLimit: number | undefined;
  /** After this many minutes the round is played out, and the richest wins. */
  timeLimit: number | undefined;
};

export function noHouseRules(): HouseRules {
  return {
    "pot": false,
    "double-go": false,
    "no-auctions": false,
    "no-jail-rent": false,
    "speed-die": false,
    "short": false,
    "tax-choice": false,
    "no-trades": false,
    startingCash: undefined,
    roundLimit: undefined,
    timeLimit: undefined,
  };
}

const SPEED_DIE_CASH = 1000;

/** Unless a house rule names an amount. */
export function usualCash({ startingCash, hasDealing }: RuleSet, houseRules: HouseRules): number {
  return startingCash + (hasDealing && houseRules["speed-die"] ? SPEED_DIE_CASH : 0);
}

export function isInPlay({ only, effect }: Card, rules: RuleSet): boolean {
  const isMeant = only === undefined || only === rules.name || (only === "classic" && rules.isOfficial);
  return isMeant && (rules.effects?.includes(effect) ?? true);
}

/** The cards of a board that make up one deck under these rules. */
export function deckOf(board: Board, rules: RuleSet, deck: DeckName): Card[] {
  return board.cards.filter((card) => card.deck === deck && isInPlay(card, rules));
}
