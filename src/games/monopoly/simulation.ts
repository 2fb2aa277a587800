import { sum } from "../../base/numbers.ts";
import { Random } from "../../base/random.ts";
import { Tally } from "../../base/tally.ts";
import { counted, grouped, percent } from "../../base/words.ts";
import type { Page } from "../../ui/page.ts";
import { botAction, botToAct, LONGEST_BOT_GAME } from "./bot/bot.ts";
import { apply, refusal } from "./rules/actions.ts";
import type { Board } from "./rules/board.ts";
import { noHouseRules, type RuleSet } from "./rules/rule_sets.ts";
import { actorOf, type BotLevel, type MonopolyState, newGame } from "./rules/state.ts";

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
    const newPlayers = bots.map((_, seat) => ({ name: `Bot ${botAt(seat) + 1}`, bot: bots[botAt(seat)] }));
    const state = newGame({ board, rules, houseRules: noHouseRules(), newPlayers }, Random.fromSeed(seed, number));
    playOut(state, landings);
    rounds.add(Math.min(state.round, LONGEST_BOT_GAME));
    if (state.isOver) wins[botAt(state.turn)]++;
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

function playOut(state: MonopolyState, landings: number[]): void {
  for (let level = botToAct(state); level && state.round <= LONGEST_BOT_GAME; level = botToAct(state)) {
    const player = state.players[state.turn];
    const seat = actorOf(state);
    const action = botAction(state, seat, level);
    const reason = refusal(state, seat, action);
    if (reason !== undefined) throw new Error(`A bot's "${action.type}" was refused: ${reason}`);
    apply(state, seat, action);
    if (action.type === "roll") landings[player.at]++;
  }
}

const BAR_WIDTH = 30;

export function printOutcome({ board, rules, bots }: Simulation, outcome: Outcome, page: Page): void {
  const { games, finished, rounds, rolls, seconds, wins, landings } = outcome;
  const shareOf = (count: number): string => percent(count / games, 1);
  const played = `${counted(games, "game")} on ${board.name} under the ${rules.name} rules`;
  const limit = counted(LONGEST_BOT_GAME, "round");
  page.say(
    `${played}: ${counted(rolls, "roll")} in ${seconds} s.`,
    `${grouped(finished)} (${shareOf(finished)}) ended with one player left within ${limit}.`,
    `Rounds: median ${rounds.median}, most ${rounds.max}.`,
    "",
  );
  const botRows = wins.map((
    won,
    bot,
  ) => [`${bot + 1} ${bots[bot]}`, won, shareOf(won), page.bar(won / games, BAR_WIDTH)]);
  page.table([["Bot", "Wins", "Share", ""], ...botRows]);
  page.say("");
  const most = Math.max(...landings);
  const squareRows = landings.map((share, index) => {
    return [index, board.squares[index].name, percent(share / 100, 2), page.bar(share / most, BAR_WIDTH)];
  });
  page.table([["Square", "Name", "Rolls ended", ""], ...squareRows]);
}
