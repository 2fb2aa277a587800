import { type Card, type DeckName, type Effect, isProperty, type Place, type Property } from "./board.ts";
import { drawCard, MOST_CARDS_A_ROLL, stepsOf } from "./decks.ts";
import { buildingsOf, rentOf, rentWith } from "./holdings.ts";
import { charge } from "./money.ts";
import { receive, sendToJail, throwDice, walk } from "./movement.ts";
import { BANK, type Game, rivalsOf } from "./state.ts";

const NO_CARDS: readonly Card[] = [];

/** Does what the square asks of the player who has just arrived there, led by `cards` if any. */
export function land(game: Game, cards: readonly Card[] = NO_CARDS): void {
  const square = game.board.squares[game.players[game.turn].at];
  if (isProperty(square)) landOnProperty(game, square, cards.length > 0 ? cards[cards.length - 1].effect : undefined);
  else PLACES[square.kind](game, square, cards);
}

function landOnProperty(game: Game, property: Property, ledBy: Effect | undefined): void {
  const seat = game.turn;
  const { owner, isMortgaged } = game.deeds[property.index];
  if (owner === seat) return;
  if (owner === BANK) {
    game.offered = property;
  } else if (isMortgaged || (game.players[owner].isJailed && game.houseRules["no-jail-rent"])) {
    game.listener?.({ type: "rent-free", seat, property, reason: isMortgaged ? "mortgaged" : "jailed" });
  } else {
    charge(game, { from: seat, to: owner, amount: rentDue(game, property, ledBy) }, "rent");
  }
}

/** The cards that lead to the nearest railroad or utility raise its rent. */
function rentDue(game: Game, property: Property, ledBy: Effect | undefined): number {
  if (ledBy === "utility") return rentWith(game, property, property.rents.length, 0, throwDice(game));
  return rentOf(game, property, game.lastRoll && game.lastRoll[0] + game.lastRoll[1]) * (ledBy === "railroad" ? 2 : 1);
}

const PLACES: Readonly<Record<Place["kind"], (game: Game, place: Place, cards: readonly Card[]) => void>> = {
  "go": () => {},
  "chance": (game, _, cards) => playCard(game, "chance", cards),
  "chest": (game, _, cards) => playCard(game, "chest", cards),
  "tax": (game, { tax }) => charge(game, { from: game.turn, to: BANK, amount: tax }, "tax"),
  "jail": (game) =>
    game.listener?.({
      type: "visited",
      seat: game.turn,
      inmates: rivalsOf(game, game.turn).filter((seat) => game.players[seat].isJailed),
    }),
  "parking": takePot,
  "go-to-jail": (game) => sendToJail(game, "square"),
};

function takePot(game: Game): void {
  const { pot } = game;
  game.pot = 0;
  if (pot > 0) receive(game, pot, "pot");
}

function playCard(game: Game, deck: DeckName, earlier: readonly Card[]): void {
  const card = earlier.length < MOST_CARDS_A_ROLL ? drawCard(game, deck) : undefined;
  if (!card) return;
  game.listener?.({ type: "drew", seat: game.turn, card });
  const steps = stepsOf(game.board, card, game.players[game.turn].at);
  if (steps === 0) return CARD_EFFECTS[card.effect]?.(game, card.figures);
  walk(game, steps);
  land(game, [...earlier, card]);
}

/** The cards that do something other than move a player along the board. */
const CARD_EFFECTS: Readonly<Partial<Record<Effect, (game: Game, figures: readonly number[]) => void>>> = {
  "gain": (game, [amount]) => receive(game, amount, "card"),
  "pay": (game, [amount]) => charge(game, { from: game.turn, to: BANK, amount }, "card"),
  "jail": (game) => sendToJail(game, "card"),
  "keep": (game) => game.players[game.turn].cards++,
  "repairs": (game, [perHouse, perHotel]) => {
    const { houses, hotels } = buildingsOf(game, game.turn);
    const amount = houses * perHouse + hotels * perHotel;
    if (amount > 0) charge(game, { from: game.turn, to: BANK, amount }, "card");
  },
  "pay-each": (game, [amount]) => {
    for (const to of rivalsOf(game, game.turn)) charge(game, { from: game.turn, to, amount }, "card");
  },
  "collect-each": (game, [amount]) => {
    for (const from of rivalsOf(game, game.turn)) charge(game, { from, to: game.turn, amount }, "card");
  },
};
