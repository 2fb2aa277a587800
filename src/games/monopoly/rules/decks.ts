import { sum, wrapAround } from "../../../base/numbers.ts";
import type { Board, Card, DeckName } from "./board.ts";
import { isInPlay } from "./rule_sets.ts";
import type { MonopolyState } from "./state.ts";

/** A card may move a player to a second card, but no further, so that no board can send one round for ever. */
export const MOST_CARDS_A_ROLL = 2;

/** Takes the top card. It goes to the bottom at once, unless it is one to keep. */
export function drawCard({ decks }: MonopolyState, deck: DeckName): Card | undefined {
  const card = decks[deck].shift();
  if (card && card.effect !== "keep") decks[deck].push(card);
  return card;
}

/** Puts the cards that are out of their decks, and in nobody's hand, back at the bottom. */
export function returnKeptCards(state: MonopolyState): void {
  const held = sum(state.players.map(({ cards }) => cards));
  for (const card of missingCards(state).slice(held)) state.decks[card.deck].push(card);
}

/** Takes the card that was handed in last out of its deck again, if a hand now lacks it. */
export function withdrawKeptCard(state: MonopolyState): void {
  if (sum(state.players.map(({ cards }) => cards)) <= missingCards(state).length) return;
  Object.values(state.decks).find((cards) => cards.at(-1)?.effect === "keep")?.pop();
}

/** The cards to keep that are not in their decks. */
export function missingCards({ board, rules, decks }: MonopolyState): Card[] {
  return board.cards.filter((card) =>
    card.effect === "keep" && isInPlay(card, rules) && !decks[card.deck].includes(card)
  );
}

/** How far a card moves the player who draws it at `from`: backward if negative, and 0 if not along the board. */
export function stepsOf({ squares }: Board, { effect, figures }: Card, from: number): number {
  if (effect === "back") return -figures[0];
  if (effect === "advance") return wrapAround(figures[0] - from, squares.length);
  if (effect !== "railroad" && effect !== "utility") return 0;
  for (let steps = 1; steps < squares.length; steps++) {
    if (squares[(from + steps) % squares.length].kind === effect) return steps;
  }
  return 0;
}
