import type { FileKind } from "../files/kind.ts";
import type { App } from "../ui/app.ts";
import { FileFollower } from "../ui/saving/file_follower.ts";
import { Keeper } from "../ui/saving/keeper.ts";
import type { Origin } from "../ui/saving/save_slot.ts";
import { shownPath } from "../ui/saving/saves.ts";
import type { Screen } from "../ui/screen.ts";
import { showProblem } from "../ui/widgets/dialog.ts";
import { type GameFiles, type GameScreen, ownControls, type Playable } from "./controls.ts";
import { GameSlot } from "./game_slot.ts";
import { Playthrough } from "./playthrough.ts";
import type { Replay } from "./replay.ts";
import { replayFile } from "./replay_file.ts";
import { ReplayScreen } from "./replay_screen.ts";

export interface StartOptions<State> extends Origin {
  /** The screen whose place the game takes, such as its setup. */
  readonly replacing?: Screen;
  /** The level, world or board that a new game is played on. When that file changes, the game begins again on it. */
  readonly content?: {
    readonly path: string;
    readonly kind: FileKind<unknown>;
    begin(content: unknown): State;
  };
}

type Diversion = (state: unknown, replacing?: Screen) => void;

const diversions = new WeakMap<App, Diversion | undefined>();

/** Has the games that are started from now on handed over unplayed, so that a game's own setup can make one to host. */
export function divertNextGame(app: App, take: Diversion | undefined): void {
  diversions.set(app, take);
}

/** Plays a game on its screen, from any state, with saving, loading and recording. */
export function startGame<State, Action, Event>(
  app: App,
  playable: Playable<State, Action, Event>,
  state: State,
  { replacing, content, ...origin }: StartOptions<State> = {},
): GameScreen<State> | undefined {
  const divert = diversions.get(app);
  if (divert) return void divert(state, replacing);
  const { format } = playable;
  const playthrough = new Playthrough(format.rules, state);
  const slot = new GameSlot(app.storage, format, playthrough, origin, (state) => screen.withView?.(state) ?? state);
  const adopt = (next: State, from: StartOptions<State> = {}): void =>
    void startGame(app, playable, next, { ...from, replacing: screen });
  const keeper = new Keeper(app, { ...slot.options, role: "game", adopt }, origin, slot);
  if (content) {
    keeper.followed.push(
      new FileFollower(app, {
        path: () => content.path,
        check: (path) => void app.storage.peek(path, content.kind),
        take(path): void {
          const next = content.begin(app.storage.load(path, content.kind).value);
          keeper.confirmLeaving(() => adopt(next, { content }));
          app.notify(`${shownPath(app.storage, path)} changed on disk, so the game begins again on it.`, "good");
        },
        hasUnsavedChanges: () => keeper.hasUnsavedChanges && !playthrough.isOver,
      }),
    );
  }
  const files: GameFiles<State> = {
    work: keeper,
    commands: () => keeper.commands(),
    restart: (next) => keeper.confirmLeaving(() => adopt(next, { content })),
    get watchReplay() {
      const path = slot.replayPath;
      return path === undefined ? undefined : () => openReplay(app, playable, path);
    },
  };
  const screen: GameScreen<State> = playable.screen(app, ownControls(playthrough, files));
  if (replacing) app.replace(replacing, screen);
  else app.push(screen);
  screen.begin?.();
  return screen;
}

/** Throws a `FileError` before anything is shown. */
export function openReplay(app: App, playable: Playable, path: string): void {
  showReplay(app, playable, app.storage.peek(path, replayFile([playable.format], "allowed")).value);
}

export function showReplay(app: App, playable: Playable, replay: Replay): void {
  const screen: Screen = new ReplayScreen(app, playable, replay, (state) => {
    startGame(app, playable, state, { replacing: screen });
    app.notify("The game is yours from here. The replay stays as it was.", "good");
  });
  app.push(screen);
  if (replay.misfit === undefined) return;
  const sentence = "The moves before that can be watched, and End goes to the last state that the file holds.";
  showProblem(app, "This replay does not fit the rules", [replay.misfit, "", sentence]);
}
