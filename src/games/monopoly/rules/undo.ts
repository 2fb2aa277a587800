/** Taking back a move that drew no chance, and that nobody has answered. */
import { sum } from "../../../base/numbers.ts";
import type { Action } from "./action_types.ts";
import { HOTEL, isProperty, type Property, redemptionCost } from "./board.ts";
import { withdrawKeptCard } from "./decks.ts";
import type { Emit } from "./events.ts";
import { housesOn, leastBuilt, setHouses, setMortgaged, transfer } from "./holdings.ts";
import { credit } from "./money.ts";
import { DOUBLES_TO_JAIL, TRIES_IN_JAIL } from "./movement.ts";
import { BANK, type MonopolyState, phaseOf, type PublicState, seatsAfter, type Undo, UNDO_TYPES } from "./state.ts";
import { reopenTurn } from "./turns.ts";

export const MOST_UNDOS = 40;

interface Reversal {
  /** Whether the game stands as such a move leaves it. A save may have been edited since. */
  fits(state: PublicState, undo: Undo): boolean;
  reverse(state: MonopolyState, undo: Undo): void;
}

/** For a move about one property. */
function onProperty(
  fits: (state: PublicState, property: Property, undo: Undo) => boolean,
  reverse: (state: MonopolyState, property: Property, undo: Undo) => void,
): Reversal {
  return {
    fits: (state, undo) => undo.property !== undefined && !state.trade && fits(state, undo.property, undo),
    reverse: (state, undo) => undo.property && reverse(state, undo.property, undo),
  };
}

const BUILDINGS = onProperty((state, { group }, { seat, counts }) => {
  const now = group.members.map(({ index }) => state.deeds[index].houses);
  const more = (count: (houses: number) => number): number => sum(counts.map(count)) - sum(now.map(count));
  return state.players[seat].groups.includes(group) && counts.length === now.length && !state.auction?.isForBuilding &&
    !state.deeds[leastBuilt(state, group).index].isMortgaged &&
    more((houses) => houses % HOTEL) <= state.stock.houses &&
    more((houses) => Number(houses === HOTEL)) <= state.stock.hotels;
}, (state, { group }, { counts }) => group.members.forEach((street, place) => setHouses(state, street, counts[place])));

function isBare(state: PublicState, { index, group }: Property, seat: number, isMortgaged: boolean): boolean {
  const deed = state.deeds[index];
  return deed.owner === seat && deed.isMortgaged === isMortgaged && housesOn(state, group) === 0;
}

function standsOn(state: PublicState, seat: number, square: number): boolean {
  return seat === state.turn && state.players[seat].at === square && state.debts.length === 0 && !state.choice;
}

function leavingJail(giveBack: (state: MonopolyState, undo: Undo) => void): Reversal {
  return {
    fits: (state, { seat, counts: [failedRolls] }) =>
      standsOn(state, seat, state.board.jail) && phaseOf(state) === "roll" && failedRolls < TRIES_IN_JAIL,
    reverse(state, undo): void {
      Object.assign(state.players[undo.seat], { isJailed: true, failedRolls: undo.counts[0] });
      giveBack(state, undo);
    },
  };
}

const REVERSALS: Readonly<Record<Undo["type"], Reversal>> = {
  build: BUILDINGS,
  sell: BUILDINGS,
  mortgage: onProperty(
    (state, property, { seat }) => isBare(state, property, seat, true),
    (state, property) => setMortgaged(state, property, false),
  ),
  unmortgage: onProperty(
    (state, property, { seat }) => isBare(state, property, seat, false) && !state.auction,
    (state, property, { cost }) => {
      setMortgaged(state, property, true);
      if (cost < redemptionCost(property)) state.interestPaid = [...state.interestPaid, property];
    },
  ),
  buy: onProperty(
    (state, property, { seat }) =>
      isBare(state, property, seat, false) && standsOn(state, seat, property.index) && !state.auction,
    (state, property) => {
      transfer(state, property, BANK);
      state.offered = property;
    },
  ),
  pass: onProperty(
    (state, property, { seat }) =>
      state.deeds[property.index].owner === BANK && standsOn(state, seat, property.index) && !state.auction?.bid &&
      state.lots.length === 0,
    (state, property) => Object.assign(state, { offered: property, auction: undefined }),
  ),
  bid: {
    fits: (state, { seat, auction }) =>
      state.auction?.leader === seat && auction?.property === state.auction.property && auction.waiting[0] === seat,
    reverse: (state, { auction }) => state.auction = auction && { ...auction },
  },
  trade: { fits: ({ trade }, { seat }) => trade?.from === seat, reverse: (state) => state.trade = undefined },
  pay: leavingJail((state, { cost }) => state.pot = Math.max(0, state.pot - cost)),
  card: leavingJail((state, { seat }) => {
    state.players[seat].cards++;
    withdrawKeptCard(state);
  }),
  end: {
    fits: (state, { seat, counts: [doubles] }) =>
      ["roll", "wait"].includes(phaseOf(state)) && seatsAfter(state, seat)[0] === state.turn &&
      doubles < DOUBLES_TO_JAIL && (state.round > 1 || state.turn > seat),
    reverse: (state, { seat, counts: [doubles] }) => reopenTurn(state, seat, doubles),
  },
};

export function refuseUndo(state: PublicState, seat: number): string | undefined {
  const undo = state.undos.at(-1);
  const { name, cash } = state.players[seat];
  const committed = state.auction?.leader === seat && undo?.type !== "bid" ? state.auction.bid : 0;
  if (undo?.seat === seat && cash + undo.cost >= committed && REVERSALS[undo.type].fits(state, undo)) return undefined;
  return `${name} has no move to take back. A roll stands, and so does a move that has been answered.`;
}

export function takeBack(state: MonopolyState, emit: Emit): void {
  const undo = state.undos[state.undos.length - 1];
  state.undos = state.undos.slice(0, -1);
  credit(state.players[undo.seat], undo.cost);
  REVERSALS[undo.type].reverse(state, undo);
  emit?.({ type: "undone", seat: undo.seat, undo });
}

/** Makes a person's move, and remembers how to take it back unless something has followed from it. */
export function rememberingUndo(state: MonopolyState, seat: number, action: Action, move: () => void): void {
  const before = undoOf(state, seat, action);
  const { cash } = state.players[seat];
  const { debts: { length: debts }, hasBonusMove, auction } = state;
  move();
  const hasLedOn = state.isOver || state.debts.length !== debts || state.hasBonusMove !== hasBonusMove ||
    (state.auction !== auction && action.type !== "pass");
  if (!before || hasLedOn) return void (state.undos = []);
  const earlier = state.undos.filter((undo) => undo.seat === seat);
  state.undos = [...earlier, { ...before, cost: cash - state.players[seat].cash }].slice(-MOST_UNDOS);
}

/** An answer to an offer binds, and so do a pass at an auction and the choice of a tax. */
function undoOf(state: PublicState, seat: number, action: Action): Undo | undefined {
  const type = UNDO_TYPES.find((each) => each === action.type);
  if (!type || state.trade || state.choice || (type === "pass" && state.auction)) return undefined;
  const square = "square" in action ? state.board.squares[action.square] : undefined;
  const property = square && isProperty(square)
    ? square
    : type === "buy" || type === "pass"
    ? state.offered
    : undefined;
  const auction = type === "bid" && state.auction ? { ...state.auction } : undefined;
  return { seat, type, property, cost: 0, counts: countsBefore(state, type, property), auction };
}

function countsBefore(state: PublicState, type: Undo["type"], property: Property | undefined): number[] {
  if (type === "end") return [state.doubles];
  if (type === "pay" || type === "card") return [state.players[state.turn].failedRolls];
  const streets = type === "build" || type === "sell" ? property?.group.members : undefined;
  return streets?.map(({ index }) => state.deeds[index].houses) ?? [];
}
