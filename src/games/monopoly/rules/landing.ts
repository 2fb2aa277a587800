import { type Card, type DeckName, type Effect, isProperty, type Place, type Property } from "./board.ts";
import { drawCard, MOST_CARDS_A_ROLL, stepsOf } from "./decks.ts";
import { buildingsOf, rentOf, rentWith } from "./holdings.ts";
import { charge } from "./money.ts";
import { receive, sendToJail, throwDice, walk } from "./movement.ts";
import { BANK, type MonopolyState, rivalsOf } from "./state.ts";

const NO_CARDS: readonly Card[] = [];

/** Does what the square asks of the player who has just arrived there, led by `cards` if any. */
export function land(state: MonopolyState, cards: readonly Card[] = NO_CARDS): void {
  const square = state.board.squares[state.players[state.turn].at];
  if (isProperty(square)) landOnProperty(state, square, cards.length > 0 ? cards[cards.length - 1].effect : undefined);
  else PLACES[square.kind](state, square, cards);
}

function landOnProperty(state: MonopolyState, property: Property, ledBy: Effect | undefined): void {
  const seat = state.turn;
  const { owner, isMortgaged } = state.deeds[property.index];
  if (owner === seat) return;
  if (owner === BANK) {
    state.offered = property;
  } else if (isMortgaged || (state.players[owner].isJailed && state.houseRules["no-jail-rent"])) {
    state.listener?.({ type: "rent-free", seat, property, reason: isMortgaged ? "mortgaged" : "jailed" });
  } else {
    charge(state, { from: seat, to: owner, amount: rentDue(state, property, ledBy) }, "rent");
  }
}

/** The cards that lead to the nearest railroad or utility raise its rent. */
function rentDue(state: MonopolyState, property: Property, ledBy: Effect | undefined): number {
  if (ledBy === "utility") return rentWith(state, property, property.rents.length, 0, throwDice(state));
  return rentOf(state, property, state.lastRoll && state.lastRoll[0] + state.lastRoll[1]) *
    (ledBy === "railroad" ? 2 : 1);
}

const PLACES: Readonly<Record<Place["kind"], (state: MonopolyState, place: Place, cards: readonly Card[]) => void>> = {
  "go": () => {},
  "chance": (state, _, cards) => playCard(state, "chance", cards),
  "chest": (state, _, cards) => playCard(state, "chest", cards),
  "tax": (state, { tax }) => charge(state, { from: state.turn, to: BANK, amount: tax }, "tax"),
  "jail": (state) =>
    state.listener?.({
      type: "visited",
      seat: state.turn,
      inmates: rivalsOf(state, state.turn).filter((seat) => state.players[seat].isJailed),
    }),
  "parking": takePot,
  "go-to-jail": (state) => sendToJail(state, "square"),
};

function takePot(state: MonopolyState): void {
  const { pot } = state;
  state.pot = 0;
  if (pot > 0) receive(state, pot, "pot");
}

function playCard(state: MonopolyState, deck: DeckName, earlier: readonly Card[]): void {
  const card = earlier.length < MOST_CARDS_A_ROLL ? drawCard(state, deck) : undefined;
  if (!card) return;
  state.listener?.({ type: "drew", seat: state.turn, card });
  const steps = stepsOf(state.board, card, state.players[state.turn].at);
  if (steps === 0) return CARD_EFFECTS[card.effect]?.(state, card.figures);
  walk(state, steps);
  land(state, [...earlier, card]);
}

/** The cards that do something other than move a player along the board. */
const CARD_EFFECTS: Readonly<Partial<Record<Effect, (state: MonopolyState, figures: readonly number[]) => void>>> = {
  "gain": (state, [amount]) => receive(state, amount, "card"),
  "pay": (state, [amount]) => charge(state, { from: state.turn, to: BANK, amount }, "card"),
  "jail": (state) => sendToJail(state, "card"),
  "keep": (state) => state.players[state.turn].cards++,
  "repairs": (state, [perHouse, perHotel]) => {
    const { houses, hotels } = buildingsOf(state, state.turn);
    const amount = houses * perHouse + hotels * perHotel;
    if (amount > 0) charge(state, { from: state.turn, to: BANK, amount }, "card");
  },
  "pay-each": (state, [amount]) => {
    for (const to of rivalsOf(state, state.turn)) charge(state, { from: state.turn, to, amount }, "card");
  },
  "collect-each": (state, [amount]) => {
    for (const from of rivalsOf(state, state.turn)) charge(state, { from, to: state.turn, amount }, "card");
  },
};
