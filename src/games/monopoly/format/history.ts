/** The records of what a game remembers: the order of its decks, the offers refused, and the players' fortunes. */
import { sum } from "../../../base/numbers.ts";
import { inQuotes } from "../../../base/words.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { DECKS } from "../rules/board.ts";
import { missingCards, returnKeptCards } from "../rules/decks.ts";
import { deckOf } from "../rules/rule_sets.ts";
import { type MonopolyState, MOST_ROUNDS } from "../rules/state.ts";
import { MOST_REFUSALS } from "../rules/trading.ts";
import { MOST_SAMPLES } from "../rules/turns.ts";
import type { Deferred, DeferredReaders } from "./deferred.ts";
import { MOST_CARDS } from "./limits.ts";
import { PLAYER, seatNamed } from "./references.ts";
import { readTrade, tradeFields } from "./trades.ts";

export function historyReaders(source: Source): DeferredReaders {
  return {
    deck: record(
      "A deck from the top. Cards count from 1 in the order of the board's lines; those left out go to the bottom.",
      (line) => readDeck(line, source),
    ),
    history: record(
      "A player's net worth at evenly spaced rounds, for the chart.",
      (line) => readHistory(line, source),
    ),
    refused: record("An offer that was turned down, which bots do not repeat.", (line): Deferred => {
      const round = line.whole("the round", { least: 1, most: MOST_ROUNDS });
      const trade = readTrade(line);
      return (state) => {
        if (state.refused.push({ trade: trade(state), round }) > MOST_REFUSALS) state.refused.shift();
      };
    }),
  };
}

function readDeck(line: Line, source: Source): Deferred {
  const deck = line.word("the deck", DECKS);
  source.once(line, `the ${deck} deck`);
  const numbers = new Set<number>();
  while (line.hasMore) numbers.add(line.whole("a card's number", { least: 1, most: MOST_CARDS }));
  return (state) => {
    const whole = deckOf(state.board, state.rules, deck);
    const stranger = [...numbers].find((number) => !whole.includes(state.board.cards[number - 1]));
    if (stranger) {
      source.warn(line.number, `card ${stranger} is not in this deck under these rules, so it is left out.`);
    }
    const top = [...numbers].map((number) => state.board.cards[number - 1]).filter((card) => whole.includes(card));
    state.decks[deck] = [...top, ...state.decks[deck].filter((card) => !top.includes(card) && card.effect !== "keep")];
  };
}

/** Leaves out of the decks exactly as many cards to keep as the players hold. */
export function balanceKeptCards(state: MonopolyState): void {
  let surplus = sum(state.players.map(({ cards }) => cards)) - missingCards(state).length;
  for (const deck of DECKS) {
    state.decks[deck] = state.decks[deck].filter(({ effect }) => effect !== "keep" || surplus-- <= 0);
  }
  returnKeptCards(state);
}

function readHistory(line: Line, source: Source): Deferred {
  const name = line.text("the player", PLAYER);
  const worths: number[] = [];
  do worths.push(line.money("a net worth", { least: 0 })); while (line.hasMore);
  return (state) => {
    const player = state.players[seatNamed(state, name)];
    if (player) player.history = worths.slice(-MOST_SAMPLES - 1);
    else source.warn(line.number, `there is no player ${inQuotes(name)}, so this history is left out.`);
  };
}

export function writeHistory(state: MonopolyState, out: Writer): void {
  for (const deck of DECKS) {
    const numbers = state.decks[deck].map((card) => state.board.cards.indexOf(card) + 1);
    out.record("deck", deck, ...numbers);
  }
  for (const { trade, round } of state.refused) out.record("refused", round, ...tradeFields(state, trade));
  for (const { name, history } of state.players) out.record("history", nameField(name), ...history);
}
