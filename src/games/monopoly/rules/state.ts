import type { Random } from "../../../base/random.ts";
import type { Board, Card, DeckName, Group, Property } from "./board.ts";
import type { HouseRules, RuleSet } from "./rule_sets.ts";
import type { BotLevel, NewPlayer } from "./setup.ts";

export const MOST_CASH = 1e12;
export const MOST_ROUNDS = 1e6;

/** Stands in for a seat: the owner of what nobody owns, and the creditor of taxes. */
export const BANK = -1;

export interface Player extends NewPlayer {
  bot: BotLevel | undefined;
  cash: number;
  at: number;
  isJailed: boolean;
  failedRolls: number;
  /** Kept to get out of jail. */
  cards: number;
  /** Has reached Go, and so throws the Speed Die. It stays false without that house rule. */
  hasLapped: boolean;
  isOut: boolean;
  /** In the order of the board. This and the next four follow from the deeds, and holdings.ts keeps them so. */
  readonly properties: Property[];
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
  /** How many of its group the owner has. `transfer` keeps it so. */
  owned: number;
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
  /** On mortgages that have changed hands. It never goes into the pot. */
  readonly isInterest?: boolean;
}

export interface Auction {
  /** What is sold, or the street for which a scarce building was asked. */
  readonly property: Property;
  readonly isForBuilding: boolean;
  bid: number;
  /** `BANK` until somebody bids. */
  leader: number;
  /** The others who are still in, the next to speak first. Empty while the winner of a building picks its site. */
  waiting: number[];
  /** In an open auction, those who have passed and not bid since. They are asked last. */
  passed: number[];
}

/** A person for whom a bot holds back its roll. */
export interface Wait {
  readonly seat: number;
  /** The seat whose roll is meant, or `ANYBODY`. */
  readonly before: number;
}

export const ANYBODY = -1;

export const UNDO_TYPES = [
  "build",
  "sell",
  "mortgage",
  "unmortgage",
  "buy",
  "pass",
  "bid",
  "trade",
  "pay",
  "card",
  "end",
] as const;

/** What it takes to take one move back. */
export interface Undo {
  readonly seat: number;
  readonly type: typeof UNDO_TYPES[number];
  readonly property: Property | undefined;
  /** The cash that the move took, or brought if negative. */
  readonly cost: number;
  /** As they were: the houses on the property's group, the failed rolls in jail, or the doubles of the turn. */
  readonly counts: readonly number[];
  /** As it was before a bid. */
  readonly auction: Auction | undefined;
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

export type SpeedFace = 1 | 2 | 3 | "bus" | "bonus";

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
  /** What the Speed Die showed in the last roll, if it was thrown. */
  speedFace: SpeedFace | undefined;
  /** Doubles rolled in this turn. */
  doubles: number;
  mayRoll: boolean;
  /** The last roll has yet to be walked, which waits only for an unpaid fine. */
  mustMove: boolean;
  /** The player whose turn it is has to choose where the Speed Die leads, or how to pay Income Tax. */
  choice: "move" | "tax" | undefined;
  /** The Speed Die's bonus move comes once the square has been dealt with. */
  hasBonusMove: boolean;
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
  /** Mortgages that have changed hands since the last roll, and so can be lifted for the principal alone. */
  interestPaid: readonly Property[];
  waits: readonly Wait[];
  /** One person's last moves, the latest last. */
  undos: readonly Undo[];
  /** How long a game with a time limit has been played. */
  minutes: number;
  isOver: boolean;
}

export interface MonopolyState extends PublicState {
  readonly random: Random;
  /** The top card first. */
  readonly decks: Record<DeckName, Card[]>;
  /** Rolls that come before chance takes over. */
  readonly dice: Roll[];
  readonly speedDice: SpeedFace[];
}

export function hasAuctions({ rules, houseRules }: PublicState): boolean {
  return rules.hasDealing && !houseRules["no-auctions"];
}

export function hasTrades({ rules, houseRules }: PublicState): boolean {
  return rules.hasDealing && !houseRules["no-trades"];
}

/** The question that the game waits on. */
export type Phase = "roll" | "move" | "offer" | "tax" | "auction" | "site" | "debt" | "trade" | "wait" | "end" | "over";

export function phaseOf(state: PublicState): Phase {
  if (state.isOver) return "over";
  if (state.trade) return "trade";
  if (state.debts.length > 0) return "debt";
  if (state.auction) return state.auction.waiting.length > 0 ? "auction" : "site";
  if (state.offered) return "offer";
  if (state.choice) return state.choice;
  if (!state.mayRoll) return "end";
  return state.waits.length > 0 && dueWait(state) ? "wait" : "roll";
}

/** Only a bot is held back: people can ask each other to wait. */
function dueWait({ waits, players, turn }: PublicState): Wait | undefined {
  return players[turn].bot && waits.find(({ before }) => before === ANYBODY || before === turn);
}

/** The seat that has to answer, which is not always the one whose turn it is. */
export function actorOf(state: PublicState): number {
  if (state.trade) return state.trade.to;
  if (state.debts.length > 0) return state.debts[0].from;
  if (state.auction) return state.auction.waiting.length > 0 ? state.auction.waiting[0] : state.auction.leader;
  return state.waits.length > 0 && phaseOf(state) === "wait" ? dueWait(state)?.seat ?? state.turn : state.turn;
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
