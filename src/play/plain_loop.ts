import type { Storage } from "../files/storage.ts";
import type { PlainConsole } from "../ui/plain.ts";
import type { Origin } from "../ui/saving/save_slot.ts";
import { type Controls, ownControls } from "./controls.ts";
import type { GameFormat } from "./game_format.ts";
import { GameSlot } from "./game_slot.ts";
import { insist, Playthrough, type Watcher } from "./playthrough.ts";
import { type Replay, ReplayCursor } from "./replay.ts";
import type { Move } from "./rules.ts";

export type Say = (...lines: readonly string[]) => void;

/** A game in sentences, for plain mode and for `replay --plain`. */
export interface Narrator<State, Action, Event> {
  /** How things stand, for the beginning of a replay. */
  overview(state: Readonly<State>): readonly string[];
  /** What tells each move and event from now on. */
  watcher(state: Readonly<State>, say: Say): Watcher<Action, Event>;
}

/** One game's side of plain mode. */
export interface PlainPlayer<State, Action> {
  help(): readonly string[];
  status(): readonly string[];
  /** The move of a bot, if one is awaited. */
  botMove?(): Move<Action> | undefined;
  /** Whether to ask now, although something is under way. */
  interrupts?(): boolean;
  /** Asks one question, and acts on the answer. Resolves to "finished" to end the program. */
  ask(): Promise<void | "finished">;
  /** Adds what a save holds of the player's view. */
  withView?(state: Readonly<State>): State;
}

export interface PlainGame<State, Action, Event> {
  readonly format: GameFormat<State, Action, Event>;
  readonly narrator: Narrator<State, Action, Event>;
  player(console: PlainConsole, controls: Controls<State, Action, Event>): PlainPlayer<State, Action>;
}

/** Plays until the player is finished or `Quit` is thrown. Whatever is under way plays out before each question. */
export async function playInLines<State, Action, Event>(
  console: PlainConsole,
  storage: Storage,
  game: PlainGame<State, Action, Event>,
  state: State,
  origin: Origin = {},
): Promise<void> {
  const playthrough = new Playthrough(game.format.rules, state);
  const slot = new GameSlot(storage, game.format, playthrough, origin, (state) => player.withView?.(state) ?? state);
  playthrough.watch(game.narrator.watcher(state, (...lines) => console.say(...lines)));
  const player: PlainPlayer<State, Action> = game.player(console, ownControls(playthrough));
  console.context = { help: () => player.help(), status: () => player.status(), slot };
  for (;;) {
    while (playthrough.isUnderWay && !player.interrupts?.() && playthrough.step());
    const move = player.botMove?.();
    if (move) insist(playthrough.act(move.seat, move.action));
    else if (await player.ask() === "finished") return;
  }
}

export function tellReplay<S, A, E>(replay: Replay<S, A, E>, narrator: Narrator<S, A, E>, say: Say): void {
  const cursor = ReplayCursor.after(replay, 0);
  const { playthrough } = cursor;
  say(`A replay: ${replay.title}`, ...narrator.overview(playthrough.state));
  playthrough.watch(narrator.watcher(playthrough.state, say));
  while (!cursor.isAtEnd) cursor.playMove();
  say("", "The replay ends here.", ...narrator.overview(playthrough.state));
}
