import { sum } from "../../../base/numbers.ts";
import {
  type Card,
  type DeckName,
  type Effect,
  isProperty,
  mortgageValue,
  type Place,
  type Property,
} from "./board.ts";
import { drawCard, MOST_CARDS_A_ROLL, stepsOf } from "./decks.ts";
import type { Emit } from "./events.ts";
import { buildingsOf, netWorth, rentOf, rentWith } from "./holdings.ts";
import { charge } from "./money.ts";
import { receive, sendToJail, throwDice, walk } from "./movement.ts";
import { totalRolled } from "./speed_die.ts";
import { BANK, type MonopolyState, type PublicState, rivalsOf } from "./state.ts";

const NO_CARDS: readonly Card[] = [];

/** Moves the player whose turn it is forward, and does what the square asks. */
export function advance(state: MonopolyState, steps: number, emit: Emit): void {
  state.mustMove = false;
  state.choice = undefined;
  walk(state, steps, emit);
  land(state, NO_CARDS, emit);
}

/** Does what the square asks of the player who has just arrived there, led by `cards` if any. */
function land(state: MonopolyState, cards: readonly Card[], emit: Emit): void {
  const square = state.board.squares[state.players[state.turn].at];
  if (isProperty(square)) landOnProperty(state, square, cards.at(-1)?.effect, emit);
  else PLACES[square.kind](state, square, cards, emit);
}

function landOnProperty(state: MonopolyState, property: Property, ledBy: Effect | undefined, emit: Emit): void {
  const seat = state.turn;
  const { owner, isMortgaged } = state.deeds[property.index];
  if (owner === seat) return;
  if (owner === BANK) {
    state.offered = property;
  } else if (isMortgaged || (state.players[owner].isJailed && state.houseRules["no-jail-rent"])) {
    emit?.({ type: "rent-free", seat, property, reason: isMortgaged ? "mortgaged" : "jailed" });
  } else {
    charge(state, { from: seat, to: owner, amount: rentDue(state, property, ledBy, emit) }, "rent", emit);
  }
}

/** The cards that lead to the nearest railroad or utility raise its rent. */
function rentDue(state: MonopolyState, property: Property, ledBy: Effect | undefined, emit: Emit): number {
  if (ledBy === "utility") return rentWith(state, property, property.rents.length, 0, throwDice(state, emit));
  return rentOf(state, property, totalRolled(state)) *
    (ledBy === "railroad" ? 2 : 1);
}

type PlaceRule = (state: MonopolyState, place: Place, cards: readonly Card[], emit: Emit) => void;

const PLACES: Readonly<Record<Place["kind"], PlaceRule>> = {
  "go": () => {},
  "chance": (state, _, cards, emit) => playCard(state, "chance", cards, emit),
  "chest": (state, _, cards, emit) => playCard(state, "chest", cards, emit),
  "tax": (state, place, _, emit) => faceTax(state, place, emit),
  "jail": (state, _place, _cards, emit) => visitJail(state, emit),
  "parking": (state, _place, _cards, emit) => takePot(state, emit),
  "go-to-jail": (state, _place, _cards, emit) => sendToJail(state, "square", emit),
};

/** Income Tax is the board's first tax. */
function faceTax(state: MonopolyState, place: Place, emit: Emit): void {
  const isChosen = state.houseRules["tax-choice"] && state.board.squares.find(({ kind }) => kind === "tax") === place;
  if (isChosen) state.choice = "tax";
  else payTax(state, place.tax, emit);
}

export function payTax(state: MonopolyState, amount: number, emit: Emit): void {
  state.choice = undefined;
  charge(state, { from: state.turn, to: BANK, amount }, "tax", emit);
}

/** What the square of the player whose turn it is takes. */
export function flatTax({ board, players, turn }: PublicState): number {
  const square = board.squares[players[turn].at];
  return isProperty(square) ? 0 : square.tax;
}

/** A tenth of the cash, the buildings at cost, and the properties at their prices, mortgaged or not. */
export function percentTax(state: PublicState): number {
  const loans = state.players[state.turn].properties.filter(({ index }) => state.deeds[index].isMortgaged);
  return Math.ceil((netWorth(state, state.turn) + sum(loans.map(mortgageValue))) / 10);
}

function visitJail(state: MonopolyState, emit: Emit): void {
  const isJailed = (seat: number): boolean => state.players[seat].isJailed;
  emit?.({ type: "visited", seat: state.turn, inmates: rivalsOf(state, state.turn).filter(isJailed) });
}

function takePot(state: MonopolyState, emit: Emit): void {
  const { pot } = state;
  state.pot = 0;
  if (pot > 0) receive(state, pot, "pot", emit);
}

function playCard(state: MonopolyState, deck: DeckName, earlier: readonly Card[], emit: Emit): void {
  const card = earlier.length < MOST_CARDS_A_ROLL ? drawCard(state, deck) : undefined;
  if (!card) return;
  emit?.({ type: "drew", seat: state.turn, card });
  const steps = stepsOf(state.board, card, state.players[state.turn].at);
  if (steps === 0) return CARD_EFFECTS[card.effect]?.(state, card.figures, emit);
  walk(state, steps, emit);
  land(state, [...earlier, card], emit);
}

type CardRule = (state: MonopolyState, figures: readonly number[], emit: Emit) => void;

/** The cards that do something other than move a player along the board. */
const CARD_EFFECTS: Readonly<Partial<Record<Effect, CardRule>>> = {
  "gain": (state, [amount], emit) => receive(state, amount, "card", emit),
  "pay": (state, [amount], emit) => charge(state, { from: state.turn, to: BANK, amount }, "card", emit),
  "jail": (state, _, emit) => sendToJail(state, "card", emit),
  "keep": (state) => state.players[state.turn].cards++,
  "repairs": (state, [perHouse, perHotel], emit) => {
    const { houses, hotels } = buildingsOf(state, state.turn);
    const amount = houses * perHouse + hotels * perHotel;
    if (amount > 0) charge(state, { from: state.turn, to: BANK, amount }, "card", emit);
  },
  "pay-each": (state, [amount], emit) => {
    for (const to of rivalsOf(state, state.turn)) charge(state, { from: state.turn, to, amount }, "card", emit);
  },
  "collect-each": (state, [amount], emit) => {
    for (const from of rivalsOf(state, state.turn)) charge(state, { from, to: state.turn, amount }, "card", emit);
  },
};
