import type { Field } from "../files/fields.ts";
import type { Defaults, SavedKind } from "../files/kind.ts";
import type { Line } from "../files/line.ts";
import { parse, serialize } from "../files/parse.ts";
import type { Storage } from "../files/storage.ts";
import type { Move, Rules } from "./rules.ts";

/** A game's rules, and how its states and moves are written. Saving, recording and replaying need no more. */
export interface GameFormat<State, Action, Event> {
  readonly rules: Rules<State, Action, Event>;
  readonly saveKind: SavedKind<State>;
  /** The fields after `play`, in plain mode's words. The state is that before the move. They name no step. */
  writeMove(state: Readonly<State>, move: Move<Action>): readonly Field[];
  /** Takes those fields, and leaves an `at STEP` after them. Whether the move is allowed is for the rules to say. */
  readMove(state: Readonly<State>, line: Line): Move<Action>;
  /** A few labelled figures that any difference in play soon changes: `round 3 cash 500 320`. Cheap to make. */
  check(state: Readonly<State>): readonly Field[];
  /** The game in a few words, for the list of replays: "Ada wins in 41 rounds". */
  headline(state: Readonly<State>): string;
  /** The state without what a save holds only of the player's view, such as an open menu or the cannon's aim. */
  withoutView?(state: Readonly<State>): State;
  /** Time runs all through the game, as in a colony, so its replay is measured in time and not in moves. */
  readonly isContinuous?: boolean;
  /** Called once as a game ends, for a table of results. It throws nothing: the game is safe without it. */
  keepResult?(storage: Storage, state: Readonly<State>, replayPath: string | undefined): void;
  /** Whether unsaved play needs an automatic save. By default it does until the game is over. */
  isWorthKeeping?(state: Readonly<State>): boolean;
}

export type AnyGameFormat = GameFormat<unknown, unknown, unknown>;

/** Reads a save that this program has just written. */
export function stateFrom<State>(kind: SavedKind<State>, text: string, defaults: Defaults): State {
  return parse({ name: "a replay's state", content: text }, [kind], defaults).value;
}

/** Two states are the same game at the same point if this is the same. */
export function comparableText<S, A, E>(format: GameFormat<S, A, E>, state: Readonly<S>): string {
  return serialize(format.saveKind, format.withoutView?.(state) ?? state);
}
