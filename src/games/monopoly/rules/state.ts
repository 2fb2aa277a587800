import type { Random } from "../../../base/random.ts";
import type { Board, Card, DeckName, Group, Property } from "./board.ts";
import { deckOf, type HouseRules, type RuleSet } from "./rule_sets.ts";
import type { NewPlayer, Setup } from "./setup.ts";

export const MOST_CASH = 1e12;
export const MOST_ROUNDS = 1e6;

/** Stands in for a seat: the owner of what nobody owns, and the creditor of taxes. */
export const BANK = -1;

export interface Player extends NewPlayer {
  cash: number;
  at: number;
  isJailed: boolean;
  failedRolls: number;
  /** Kept to get out of jail. */
  cards: number;
  isOut: boolean;
  /** In the order of the board. This and the next four follow from the deeds, and holdings.ts keeps them so. */
  properties: readonly Property[];
  /** The groups of streets that the player owns whole. */
  groups: readonly Group[];
  /** Properties and buildings at what they cost, less the mortgages. */
  assets: number;
  /** What selling every building and mortgaging everything would raise. */
  credit: number;
  mortgages: number;
  /** Net worth at evenly spaced rounds, for the chart. */
  history: number[];
}

export interface Deed {
  owner: number;
  houses: number;
  isMortgaged: boolean;
}

export interface Buildings {
  houses: number;
  hotels: number;
}

export interface Debt {
  readonly from: number;
  readonly to: number;
  readonly amount: number;
}

export interface Auction {
  readonly property: Property;
  bid: number;
  /** `BANK` until somebody bids. */
  leader: number;
  /** The others who are still in, the next to speak first. */
  waiting: number[];
}

/** What one side of a trade hands over. */
export interface Bundle {
  readonly squares: readonly number[];
  readonly cash: number;
  readonly cards: number;
}

export interface Trade {
  readonly from: number;
  readonly to: number;
  readonly gives: Bundle;
  readonly gets: Bundle;
}

export type RefusedTrade = { readonly trade: Trade; readonly round: number };

export type Roll = readonly [number, number];

/** All that the players can see. Bots and screens are given no more than this. */
export interface PublicState {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly houseRules: HouseRules;
  /** In the order of their seats. A player who is out keeps the seat. */
  readonly players: readonly Player[];
  /** One for each square. */
  readonly deeds: readonly Deed[];
  /** What the bank has left to sell. `setHouses` keeps it in step with the deeds. */
  readonly stock: Buildings;
  turn: number;
  round: number;
  /** The round in which a property last changed hands. */
  lastDeal: number;
  pot: number;
  lastRoll: Roll | undefined;
  /** Doubles rolled in this turn. */
  doubles: number;
  mayRoll: boolean;
  /** The last roll has yet to be walked, which waits only for an unpaid fine. */
  mustMove: boolean;
  /** What the player whose turn it is may buy now. */
  offered: Property | undefined;
  debts: Debt[];
  auction: Auction | undefined;
  /** What the bank has yet to auction. */
  lots: Property[];
  /** The offer that waits for an answer. */
  trade: Trade | undefined;
  /** Offers that were turned down, and when. */
  refused: RefusedTrade[];
  isOver: boolean;
}

export interface MonopolyState extends PublicState {
  readonly random: Random;
  /** The top card first. */
  readonly decks: Record<DeckName, Card[]>;
  /** Rolls that come before chance takes over. */
  readonly dice: Roll[];
}

export function newGame({ board, rules, houseRules, newPlayers }: Setup, random: Random): MonopolyState {
  const cash = houseRules.startingCash ?? rules.startingCash;
  const shuffled = (deck: DeckName): Card[] => random.shuffled(deckOf(board, rules, deck));
  return {
    board,
    rules,
    houseRules,
    // Once optimised, `map` makes another kind of array, and all the code that reads these would be compiled again.
    players: Array.from(newPlayers, (player) => newPlayer(player, cash)),
    deeds: Array.from(board.squares, () => ({ owner: BANK, houses: 0, isMortgaged: false })),
    stock: { houses: board.houses, hotels: board.hotels },
    turn: 0,
    round: 1,
    lastDeal: 1,
    pot: 0,
    lastRoll: undefined,
    doubles: 0,
    mayRoll: true,
    mustMove: false,
    offered: undefined,
    debts: [],
    auction: undefined,
    lots: [],
    trade: undefined,
    refused: [],
    isOver: false,
    random,
    decks: { chance: shuffled("chance"), chest: shuffled("chest") },
    dice: [],
  };
}

function newPlayer({ name, bot }: NewPlayer, cash: number): Player {
  return {
    name,
    bot,
    cash,
    at: 0,
    isJailed: false,
    failedRolls: 0,
    cards: 0,
    isOut: false,
    properties: [],
    groups: [],
    assets: 0,
    credit: 0,
    mortgages: 0,
    history: [cash],
  };
}

export function hasAuctions({ rules, houseRules }: PublicState): boolean {
  return rules.hasDealing && !houseRules["no-auctions"];
}

/** The question that the game waits on. */
export type Phase = "roll" | "offer" | "auction" | "debt" | "trade" | "end" | "over";

export function phaseOf(state: PublicState): Phase {
  if (state.isOver) return "over";
  if (state.trade) return "trade";
  if (state.debts.length > 0) return "debt";
  if (state.auction) return "auction";
  if (state.offered) return "offer";
  return state.mayRoll ? "roll" : "end";
}

/** The seat that has to answer, which is not always the one whose turn it is. */
export function actorOf(state: PublicState): number {
  if (state.trade) return state.trade.to;
  if (state.debts.length > 0) return state.debts[0].from;
  return state.auction ? state.auction.waiting[0] : state.turn;
}

/** The seats still in the game, clockwise from the one after `seat`. */
export function seatsAfter({ players }: PublicState, seat: number): number[] {
  const seats: number[] = [];
  for (let step = 1; step <= players.length; step++) {
    const next = (seat + step) % players.length;
    if (!players[next].isOut) seats.push(next);
  }
  return seats;
}

/** The seats still in the game, from the first. */
export function seatsLeft(state: PublicState): number[] {
  return seatsAfter(state, state.players.length - 1);
}

export function rivalsOf(state: PublicState, seat: number): number[] {
  const seats = seatsAfter(state, seat);
  if (!state.players[seat].isOut) seats.pop();
  return seats;
}

export function playersLeft({ players }: PublicState): number {
  return players.reduce((count, { isOut }) => isOut ? count : count + 1, 0);
}
