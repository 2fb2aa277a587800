import { startGame } from "../../../../play/start.ts";
import type { App } from "../../../../ui/app.ts";
import type { Work } from "../../../../ui/screen.ts";
import { isSameBoard, type Level } from "../../rules/level.ts";
import { newState } from "../../rules/state.ts";
import { PLAYABLE, PlayScreen } from "../play_screen.ts";

/** The game that Start began. It waits behind the designer, and is kept like any other game when that is left. */
export class TestPlay {
  #screen: PlayScreen | undefined;
  #isShown = false;

  constructor(private readonly app: App) {}

  /** Resumes the game if the board is as it was, and otherwise begins a new one. */
  start(level: Level): void {
    const { app } = this;
    const waiting = this.#screen;
    if (waiting && !waiting.state.isOver && isSameBoard(waiting.state.level, level)) {
      app.push(waiting);
      waiting.begin();
    } else {
      const screen: typeof PLAYABLE.screen = (_, controls) =>
        controls.isReplay
          ? PLAYABLE.screen(app, controls)
          : this.#screen = new PlayScreen(app, controls, { isTestPlay: true });
      startGame(app, { ...PLAYABLE, screen }, newState(level, "solo", app.storage.freshSeed()));
    }
    this.#isShown = true;
  }

  /** Call it when the designer is in front again. */
  putAside(): void {
    this.#isShown = false;
  }

  /** The designer's work with the waiting game. While the game is shown, the app sees to it. */
  joinedTo(design: Work): Work {
    const game = this.#isShown ? undefined : this.#screen?.work;
    if (!game) return design;
    return {
      followed: design.followed,
      keep: () => [game.keep(), design.keep()].filter(Boolean).join("\n") || undefined,
      keepInBackground: async () =>
        (await Promise.all([game, design].map((work) => work.keepInBackground()))).find(Boolean),
      confirmLeaving: (leave) => design.confirmLeaving(() => game.confirmLeaving(leave)),
    };
  }
}
