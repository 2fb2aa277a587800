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
interface Distribution {
  readonly free: Float64Array[];
  readonly jailed: Float64Array;
}

/** Where an arrival on one square ends once its cards are played, with the share of each end. */
type Endings = readonly { readonly end: number; readonly share: number }[];

const SENT_TO_JAIL = -1;

/** The rolls that differ in what they do, each with its chance. */
const THROWS = [false, true].flatMap((isDouble) => {
  const totals = ROLLS.filter(([first, second]) => (first === second) === isDouble).map(sum);
  const chanceOf = (total: number): number => totals.filter((each) => each === total).length / ROLLS.length;
  return [...new Set(totals)].map((total) => ({ total, isDouble, chance: chanceOf(total) }));
});

/** By then the shares have settled to far more digits than are shown. */
const ROLLS_TO_SETTLE = 70;

function solve(board: Board, rules: RuleSet): Odds {
  const endings = board.squares.map(({ index }) => endingsOf(board, rules, index));
  let distribution = emptyDistribution(board);
  distribution.free[0].fill(1 / board.squares.length);
  for (let roll = 0; roll < ROLLS_TO_SETTLE; roll++) distribution = afterRoll(board, rules, distribution, endings);
  const { free, jailed } = distribution;
  const landings = board.squares.map(({ index }) => sum(free.map((shares) => shares[index])));
  landings[board.jail] += sum(jailed);
  return { landings, rollsPerTurn: 1 / (sum(free[0]) + sum(jailed)) };
}

function emptyDistribution({ squares }: Board): Distribution {
  return {
    free: Array.from({ length: DOUBLES_TO_JAIL }, () => new Float64Array(squares.length)),
    jailed: new Float64Array(TRIES_IN_JAIL),
  };
}

function afterRoll(board: Board, rules: RuleSet, before: Distribution, endings: readonly Endings[]): Distribution {
  if (rules.hasFine) {
    before.free[0][board.jail] += sum(before.jailed);
    before.jailed.fill(0);
  }
  return afterLanding(board, afterDice(board, before), endings);
}

function afterDice(board: Board, before: Distribution): Distribution {
  const size = board.squares.length;
  const after = emptyDistribution(board);
  for (const { total, isDouble, chance } of THROWS) {
    before.free.forEach((shares, doubles) => {
      const run = isDouble ? doubles + 1 : 0;
      if (run === DOUBLES_TO_JAIL) after.jailed[0] += sum(shares) * chance;
      else for (let at = 0; at < size; at++) after.free[run][(at + total) % size] += shares[at] * chance;
    });
    before.jailed.forEach((share, failures) => {
      if (!isDouble && failures + 1 < TRIES_IN_JAIL) after.jailed[failures + 1] += share * chance;
      else after.free[0][(board.jail + total) % size] += share * chance;
    });
  }
  return after;
}

function afterLanding(board: Board, arrived: Distribution, endings: readonly Endings[]): Distribution {
  const after = { free: emptyDistribution(board).free, jailed: arrived.jailed };
  arrived.free.forEach((shares, doubles) =>
    shares.forEach((arrivals, at) =>
      endings[at].forEach(({ end, share }) => {
        if (end === SENT_TO_JAIL) after.jailed[0] += arrivals * share;
        else after.free[doubles][end] += arrivals * share;
      })
    )
  );
  return after;
}

function endingsOf(board: Board, rules: RuleSet, at: number, cardsLeft: number = MOST_CARDS_A_ROLL): Endings {
  const { kind } = board.squares[at];
  const deck = (kind === "chance" || kind === "chest") && cardsLeft > 0 ? deckOf(board, rules, kind) : [];
  if (deck.length === 0) return [{ end: kind === "go-to-jail" ? SENT_TO_JAIL : at, share: 1 }];
  const shares = new Map<number, number>();
  for (const card of deck) {
    const steps = stepsOf(board, card, at);
    const onward = steps === 0
      ? [{ end: card.effect === "jail" ? SENT_TO_JAIL : at, share: 1 }]
      : endingsOf(board, rules, wrapAround(at + steps, board.squares.length), cardsLeft - 1);
    for (const { end, share } of onward) shares.set(end, (shares.get(end) ?? 0) + share / deck.length);
  }
  return Array.from(shares, ([end, share]) => ({ end, share }));
}
