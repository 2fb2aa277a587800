import { sum } from "../../base/numbers.ts";
import { Random } from "../../base/random.ts";
import { Tally } from "../../base/tally.ts";
import { botAction, botToAct, LONGEST_BOT_GAME } from "./bots/bot.ts";
import { apply } from "./rules/actions.ts";
import type { Board } from "./rules/board.ts";
import { noHouseRules, type RuleSet } from "./rules/rule_sets.ts";
import { type BotLevel, type Game, newGame } from "./rules/state.ts";

export interface Simulation {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly bots: readonly BotLevel[];
  readonly games: number;
  readonly seed: number;
}

export interface Outcome {
  readonly games: number;
  /** The games that ended with one player left. Only they have a winner. */
  readonly finished: number;
  readonly rounds: { readonly median: number; readonly max: number };
  readonly rolls: number;
  readonly seconds: number;
  /** For each bot, as listed. */
  readonly wins: readonly number[];
  /** For each square, the percentage of the rolls that ended there. */
  readonly landings: readonly number[];
}

/** Plays whole games between bots, who take turns to start. */
export function simulate({ board, rules, bots, games, seed }: Simulation, report?: (share: number) => void): Outcome {
  const start = performance.now();
  const rounds = new Tally();
  const wins = bots.map(() => 0);
  const landings = board.squares.map(() => 0);
  for (let number = 0; number < games; number++) {
    const botAt = (seat: number): number => (seat + number) % bots.length;
    const entrants = bots.map((_, seat) => ({ name: `Bot ${botAt(seat) + 1}`, bot: bots[botAt(seat)] }));
    const game = newGame({ board, rules, houseRules: noHouseRules(), entrants }, Random.fromSeed(seed, number));
    playOut(game, landings);
    rounds.add(Math.min(game.round, LONGEST_BOT_GAME));
    if (game.isOver) wins[botAt(game.turn)]++;
    report?.((number + 1) / games);
  }
  const rolls = sum(landings);
  return {
    games,
    finished: sum(wins),
    rounds: { median: rounds.median, max: rounds.max },
    rolls,
    seconds: Math.round(performance.now() - start) / 1000,
    wins,
    landings: landings.map((count) => Math.round(count / rolls * 1e6) / 1e4),
  };
}

function playOut(game: Game, landings: number[]): void {
  for (let level = botToAct(game); level && game.round <= LONGEST_BOT_GAME; level = botToAct(game)) {
    const player = game.players[game.turn];
    const action = botAction(game, level);
    const refusal = apply(game, action);
    if (refusal !== undefined) throw new Error(`A bot's "${action.type}" was refused: ${refusal}`);
    if (action.type === "roll") landings[player.at]++;
  }
}
