import { Random } from "../../../src/base/random.ts";
import type { Action } from "../../../src/games/monopoly/rules/action_types.ts";
import { apply } from "../../../src/games/monopoly/rules/actions.ts";
import type { Board } from "../../../src/games/monopoly/rules/board.ts";
import { newGame } from "../../../src/games/monopoly/rules/new_game.ts";
import { noHouseRules, type RuleSet } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { type MonopolyState, phaseOf } from "../../../src/games/monopoly/rules/state.ts";

/** Truman Collins's long-run percentages of rolls that end on each square, for a player who leaves jail at once. */
// deno-fmt-ignore
export const COLLINS = [
  3.0961, 2.1314, 1.8849, 2.1624, 2.3285, 2.9631, 2.2621, 0.8650, 2.3210, 2.3003,
  6.2194, 2.7017, 2.6040, 2.3721, 2.4649, 2.9200, 2.7924, 2.5945, 2.9356, 3.0852,
  2.8836, 2.8358, 1.0480, 2.7357, 3.1858, 3.0659, 2.7072, 2.6789, 2.8074, 2.5861,
  0, 2.6774, 2.6252, 2.3661, 2.5006, 2.4326, 0.8669, 2.1864, 2.1799, 2.6260,
];

const ROLLS_A_GAME = 10_000;

/** The percentages from the engine's own play, by rich players who buy nothing and pay to leave jail where they can. */
export function measureLandings(board: Board, rules: RuleSet, rolls: number): number[] {
  const counts = board.squares.map(() => 0);
  const houseRules = { ...noHouseRules(), "no-auctions": true, startingCash: 1e8 };
  const newPlayers = ["Ada", "Bob"].map((name) => ({ name, bot: undefined }));
  for (let number = 0; number < rolls / ROLLS_A_GAME; number++) {
    const game = newGame({ board, rules, houseRules, newPlayers }, Random.fromSeed(1, number));
    for (let rolled = 0; rolled < ROLLS_A_GAME;) {
      const [player, action] = [game.players[game.turn], wander(game)];
      apply(game, game.turn, action);
      if (action.type !== "roll") continue;
      counts[player.at]++;
      rolled++;
    }
  }
  return counts.map((count) => count / rolls * 100);
}

function wander(game: MonopolyState): Action {
  const { isJailed, cards } = game.players[game.turn];
  if (phaseOf(game) !== "roll") return { type: game.offered ? "pass" : "end" };
  return { type: !isJailed || !game.rules.hasFine ? "roll" : cards > 0 ? "card" : "pay" };
}

export function widestGap(a: readonly number[], b: readonly number[]): number {
  return Math.max(...a.map((value, index) => Math.abs(value - b[index])));
}
