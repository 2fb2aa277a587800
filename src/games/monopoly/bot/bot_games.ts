/** Whole games between bots, and their sums. */
import { sum } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import { Tally } from "../../../base/tally.ts";
import { insist, type Playthrough } from "../../../play/playthrough.ts";
import type { Action } from "../rules/action_types.ts";
import { applyUnwatched } from "../rules/actions.ts";
import type { Board } from "../rules/board.ts";
import type { MonopolyEvent } from "../rules/events.ts";
import { newGame } from "../rules/new_game.ts";
import { type HouseRules, noHouseRules, type RuleSet } from "../rules/rule_sets.ts";
import type { BotLevel } from "../rules/setup.ts";
import { actorOf, type MonopolyState } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { botAction, LONGEST_BOT_GAME, moveOutOfTurn } from "./bot.ts";

export interface Simulation {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly houseRules?: HouseRules;
  readonly bots: readonly BotLevel[];
  readonly games: number;
  readonly seed: number;
}

export interface Outcome {
  readonly games: number;
  /** The games that ended by their rules. Only they have a winner. */
  readonly finished: number;
  readonly rounds: { readonly median: number; readonly max: number };
  readonly rolls: number;
  readonly seconds: number;
  /** For each bot, as listed. */
  readonly wins: readonly number[];
  /** For each bot, the other games in which it was the richest when they were stopped. */
  readonly leads: readonly number[];
  /** For each square, the percentage of the rolls that ended there. */
  readonly landings: readonly number[];
}

/** Whole numbers only, so that their sums do not depend on how the games were shared out. */
export interface Counts {
  /** One for each game. */
  readonly rounds: number[];
  readonly wins: number[];
  readonly leads: number[];
  readonly landings: number[];
}

/** Gives the playthrough of a game that is to be recorded. */
type Recorder = (state: MonopolyState) => Playthrough<MonopolyState, Action, MonopolyEvent> | undefined;

function noCounts({ bots, board }: Simulation): Counts {
  return { rounds: [], wins: bots.map(() => 0), leads: bots.map(() => 0), landings: board.squares.map(() => 0) };
}

/** The games from one number up to another. The bots take turns to start. */
export function playGames(simulation: Simulation, from: number, to: number, recorder?: Recorder): Counts {
  const { board, rules, houseRules = noHouseRules(), bots, seed } = simulation;
  const counts = noCounts(simulation);
  for (let number = from; number < to; number++) {
    const botAt = (seat: number): number => (seat + number) % bots.length;
    const newPlayers = bots.map((_, seat) => ({ name: `Bot ${botAt(seat) + 1}`, bot: bots[botAt(seat)] }));
    const state = newGame({ board, rules, houseRules, newPlayers }, Random.fromSeed(seed, number));
    playOut(state, counts.landings, recorder);
    counts.rounds.push(Math.min(state.round, LONGEST_BOT_GAME));
    if (state.isOver) counts.wins[botAt(state.turn)]++;
    else counts.leads[botAt(ranking(state)[0])]++;
  }
  return counts;
}

/** A game that nobody records calls the rules directly, which spares it the making of events. */
function playOut(state: MonopolyState, landings: number[], recorder?: Recorder): void {
  const recorded = recorder?.(state);
  while (!state.isOver && state.round <= LONGEST_BOT_GAME) {
    const early = state.rules.isOfficial ? moveOutOfTurn(state) : undefined;
    const seat = early ? early.seat : actorOf(state);
    const action = early ? early.action : botAction(state, seat, state.players[seat].bot ?? "normal");
    insist(recorded ? recorded.act(seat, action) : applyUnwatched(state, seat, action));
    const { type } = action;
    if (type === "roll" ? state.choice !== "move" : type === "move") landings[state.players[seat].at]++;
  }
}

export class Totals {
  readonly #rounds = new Tally();
  readonly #sums: Counts;

  constructor(simulation: Simulation) {
    this.#sums = noCounts(simulation);
  }

  add(counts: Counts): void {
    for (const rounds of counts.rounds) this.#rounds.add(rounds);
    for (const key of ["wins", "leads", "landings"] as const) {
      counts[key].forEach((count, place) => this.#sums[key][place] += count);
    }
  }

  /** `start` is by `performance.now()`. */
  outcome(start: number): Outcome {
    const { wins, leads, landings } = this.#sums;
    const rolls = sum(landings);
    return {
      games: this.#rounds.count,
      finished: sum(wins),
      rounds: { median: this.#rounds.median, max: this.#rounds.max },
      rolls,
      seconds: Math.round(performance.now() - start) / 1000,
      wins,
      leads,
      landings: landings.map((count) => Math.round(count / rolls * 1e6) / 1e4),
    };
  }
}
