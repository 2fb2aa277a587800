import type { FileKind } from "../files/kind.ts";
import type { Storage } from "../files/storage.ts";
import type { Playable } from "./controls.ts";
import type { PlainGame } from "./plain_loop.ts";
import type { Watcher } from "./playthrough.ts";

export interface Seat {
  readonly name: string;
  readonly isBot: boolean;
  /** Has lost or given up, while the others play on. */
  readonly isOut?: boolean;
}

/** A game whose seats can be played from several terminals. The hosting code knows no more of it than this. */
export interface Hostable<State = unknown, Action = unknown, Event = unknown> {
  readonly playable: Playable<State, Action, Event>;
  readonly plain: PlainGame<State, Action, Event>;
  /** What a FILE that is no save can be: a board, a level or a world. */
  readonly contentKind: FileKind<unknown>;
  /** A game for people with usual names, on that content or the built-in one. */
  newGame(content: unknown | undefined, storage: Storage): State;
  seats(state: Readonly<State>): readonly Seat[];
  /** The seats that are being asked for a move. By default the first of those that may act. */
  awaited?(state: Readonly<State>): readonly number[];
  /** What a bot would do now in any seat that may act. For a seat that is not awaited, mostly nothing. */
  botAction(state: Readonly<State>, seat: number): Action | undefined;
  /** For a bot that has to see what happens. */
  botWatcher?(state: Readonly<State>): Watcher<Action, Event>;
  /** Why a guest may not type an action that the rules allow, such as one that only the program should take. */
  refuseTyped?(action: Action): string | undefined;
  /** A move to make first for a guest who types one unasked, as a screen would. */
  beforeTyped?(state: Readonly<State>, seat: number, action: Action): Action | undefined;
  /** In a game that has time. */
  readonly stepsASecond?: number;
}
