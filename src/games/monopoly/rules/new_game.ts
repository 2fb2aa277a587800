import type { Random } from "../../../base/random.ts";
import type { Card, DeckName } from "./board.ts";
import { netWorth, transfer } from "./holdings.ts";
import { deckOf, usualCash } from "./rule_sets.ts";
import type { NewPlayer, Setup } from "./setup.ts";
import { BANK, type MonopolyState, type Player } from "./state.ts";

const DEALT_DEEDS = 3;

export function newGame(setup: Setup, random: Random): MonopolyState {
  const state = emptyGame(setup, random);
  if (setup.houseRules.short) dealDeeds(state);
  return state;
}

/** Everybody gets as many, so a small board may have fewer for each. */
function dealDeeds(state: MonopolyState): void {
  const { players, board, random } = state;
  const each = Math.min(DEALT_DEEDS, Math.floor(board.properties.length / players.length));
  const dealt = random.shuffled(board.properties).slice(0, each * players.length);
  dealt.forEach((property, place) => transfer(state, property, place % players.length));
  players.forEach((player, seat) => player.history = [netWorth(state, seat)]);
}

/** A game in which nobody owns anything. */
export function emptyGame({ board, rules, houseRules, newPlayers }: Setup, random: Random): MonopolyState {
  const cash = houseRules.startingCash ?? usualCash(rules, houseRules);
  const shuffled = (deck: DeckName): Card[] => random.shuffled(deckOf(board, rules, deck));
  return {
    board,
    rules,
    houseRules,
    // Once optimised, `map` makes another kind of array, and all the code that reads these would be compiled again.
    players: Array.from(newPlayers, (player) => newPlayer(player, cash)),
    deeds: Array.from(board.squares, () => ({ owner: BANK, owned: 0, houses: 0, isMortgaged: false })),
    stock: { houses: board.houses, hotels: board.hotels },
    turn: 0,
    round: 1,
    lastDeal: 1,
    pot: 0,
    lastRoll: undefined,
    speedFace: undefined,
    doubles: 0,
    mayRoll: true,
    mustMove: false,
    choice: undefined,
    hasBonusMove: false,
    offered: undefined,
    debts: [],
    auction: undefined,
    lots: [],
    trade: undefined,
    refused: [],
    interestPaid: [],
    waits: [],
    undos: [],
    minutes: 0,
    isOver: false,
    random,
    decks: { chance: shuffled("chance"), chest: shuffled("chest") },
    dice: [],
    speedDice: [],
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
    hasLapped: false,
    isOut: false,
    properties: [],
    groups: [],
    assets: 0,
    credit: 0,
    mortgages: 0,
    history: [cash],
  };
}
