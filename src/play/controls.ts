import type { App } from "../ui/app.ts";
import type { Command, Screen, Work } from "../ui/screen.ts";
import type { GameFormat } from "./game_format.ts";
import type { Playthrough, Watcher } from "./playthrough.ts";
import type { Move } from "./rules.ts";

/** All that a screen or plain mode has of a game: a state to look at, what happens to it, and ways to ask for more. */
export interface Controls<State, Action, Event> {
  /** The same object for as long as these controls last. */
  readonly state: Readonly<State>;
  /** Nobody acts in a replay, and its screen pushes no other: it shows in place, or in its log, what it would have. */
  readonly isReplay: boolean;
  /** Others play from other terminals, and the host runs the bots and the time: `step` gives none. */
  readonly isShared?: boolean;
  /** In a replay, the move that comes next. In a shared game, the one that somebody else is lining up. */
  readonly upcoming?: Move<Action>;
  /** Whether this seat's moves are made here, by a person or by its bot. */
  mayAct(seat: number): boolean;
  /** A refused action changes nothing, and the reason is returned. */
  act(seat: number, action: Action): string | undefined;
  /** Shows the others a move that is being lined up, such as a shot while it is aimed. */
  intend?(move: Move<Action>): void;
  /** Asks for one step of time, and tells whether it came. */
  step(): boolean;
  watch(watcher: Watcher<Action, Event>): () => void;
  /** Absent where the game is not this player's to store, as in a replay. */
  readonly files?: GameFiles<State>;
}

export interface GameFiles<State> {
  /** For the screen's `work`. */
  readonly work: Work;
  /** `s`, `S` and `l`. Loading puts a new screen in this one's place. */
  commands(): Command[];
  /** Puts a new game in this one's place, once this one is safe. */
  restart(state: State): void;
  /** Opens the replay of the game. Absent until it is over. */
  readonly watchReplay: (() => void) | undefined;
}

/** A game's own screen. It learns of every move as a watcher, so it shows anybody's moves as it shows its own. */
export interface GameScreen<State> extends Screen {
  /** Called once it is on the stack. */
  begin?(): void;
  /** True while it is still showing a move, so that the next one of a replay waits. */
  isBusy(): boolean;
  /** Adds what a save holds of the player's view. `GameFormat.withoutView` takes that away again. */
  withView?(state: Readonly<State>): State;
}

/** A game that can be played and replayed on the screen. */
export interface Playable<State = unknown, Action = unknown, Event = unknown> {
  readonly format: GameFormat<State, Action, Event>;
  screen(app: App, controls: Controls<State, Action, Event>): GameScreen<State>;
}

/** For a game in which every seat is played here. */
export function ownControls<State, Action, Event>(
  playthrough: Playthrough<State, Action, Event>,
  files?: GameFiles<State>,
): Controls<State, Action, Event> {
  return {
    state: playthrough.state,
    isReplay: false,
    mayAct: () => true,
    act: (seat, action) => playthrough.act(seat, action),
    step: () => playthrough.step(),
    watch: (watcher) => playthrough.watch(watcher),
    files,
  };
}
