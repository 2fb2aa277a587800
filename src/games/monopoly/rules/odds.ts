import { sum, wrapAround } from "../../../base/numbers.ts";
import type { Board } from "./board.ts";
import { MOST_CARDS_A_ROLL, stepsOf } from "./decks.ts";
import { DOUBLES_TO_JAIL, ROLLS, TRIES_IN_JAIL } from "./movement.ts";
import { deckOf, type RuleSet } from "./rule_sets.ts";

export interface Odds {
  /** For each square, the share of all rolls that end there in the long run. */
  readonly landings: readonly number[];
  readonly rollsPerTurn: number;
}

const known = new WeakMap<Board, Map<RuleSet, Odds>>();

/** Worked out from the board's own squares and cards, for a player who pays to leave jail at once where one can. */
export function oddsOf(board: Board, rules: RuleSet): Odds {
  let byRules = known.get(board);
  if (!byRules) known.set(board, byRules = new Map());
  let odds = byRules.get(rules);
  if (!odds) byRules.set(rules, odds = solve(board, rules));
  return odds;
}

/** Where a token may be between rolls: on a square after 0, 1 or 2 doubles, or in jail after 0, 1 or 2 failures. */
interface Spread {
  readonly free: Float64Array[];
  readonly jailed: Float64Array;
}

/** Where an arrival on one square ends once its cards are played. The place after the last square is "sent to jail". */
type Endings = readonly number[];

/** By then the shares have settled to far more digits than are shown. */
const ROLLS_TO_SETTLE = 70;

function solve(board: Board, rules: RuleSet): Odds {
  const endings = endingsOf(board, rules);
  let spread = emptySpread(board);
  spread.free[0].fill(1 / board.squares.length);
  for (let roll = 0; roll < ROLLS_TO_SETTLE; roll++) spread = afterRoll(board, rules, spread, endings);
  const { free, jailed } = spread;
  const landings = board.squares.map(({ index }) => sum(free.map((shares) => shares[index])));
  landings[board.jail] += sum(jailed);
  return { landings, rollsPerTurn: 1 / (sum(free[0]) + sum(jailed)) };
}

function emptySpread({ squares }: Board): Spread {
  return {
    free: Array.from({ length: DOUBLES_TO_JAIL }, () => new Float64Array(squares.length)),
    jailed: new Float64Array(TRIES_IN_JAIL),
  };
}

function afterRoll(board: Board, rules: RuleSet, before: Spread, endings: readonly Endings[]): Spread {
  const size = board.squares.length;
  const [arrived, after] = [emptySpread(board), emptySpread(board)];
  if (rules.hasFine) {
    before.free[0][board.jail] += sum(before.jailed);
    before.jailed.fill(0);
  }
  for (const [first, second] of ROLLS) {
    before.free.forEach((shares, doubles) => {
      const run = first === second ? doubles + 1 : 0;
      if (run === DOUBLES_TO_JAIL) after.jailed[0] += sum(shares) / ROLLS.length;
      else {for (let at = 0; at < size; at++) {
          arrived.free[run][(at + first + second) % size] += shares[at] / ROLLS.length;
        }}
    });
    before.jailed.forEach((share, failures) => {
      if (first !== second && failures + 1 < TRIES_IN_JAIL) after.jailed[failures + 1] += share / ROLLS.length;
      else arrived.free[0][(board.jail + first + second) % size] += share / ROLLS.length;
    });
  }
  arrived.free.forEach((shares, doubles) =>
    shares.forEach((share, at) => {
      for (let end = 0; end < size; end++) after.free[doubles][end] += share * endings[at][end];
      after.jailed[0] += share * endings[at][size];
    })
  );
  return after;
}

function endingsOf(board: Board, rules: RuleSet, cardsLeft: number = MOST_CARDS_A_ROLL): Endings[] {
  const size = board.squares.length;
  const onward = cardsLeft > 0 ? endingsOf(board, rules, cardsLeft - 1) : [];
  return board.squares.map(({ kind, index }) => {
    const endings = new Array<number>(size + 1).fill(0);
    const deck = (kind === "chance" || kind === "chest") && cardsLeft > 0 ? deckOf(board, rules, kind) : [];
    if (deck.length === 0) endings[kind === "go-to-jail" ? size : index] = 1;
    for (const card of deck) {
      const steps = stepsOf(board, card, index);
      if (steps === 0) endings[card.effect === "jail" ? size : index] += 1 / deck.length;
      else onward[wrapAround(index + steps, size)].forEach((share, end) => endings[end] += share / deck.length);
    }
    return endings;
  });
}
