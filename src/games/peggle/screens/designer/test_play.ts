import type { App } from "../../../../ui/app.ts";
import type { Work } from "../../../../ui/screen.ts";
import { isSameBoard, type Level } from "../../rules/level.ts";
import { newState, PlayScreen } from "../play_screen.ts";

/** The game that Start began. It waits behind the designer, and is kept like any other game when that is left. */
export class TestPlay {
  #screen: PlayScreen | undefined;
  #isShown = false;

  constructor(private readonly app: App) {}

  /** Resumes the game if the board is as it was, and otherwise begins a new one. */
  start(level: Level): void {
    const { app } = this;
    if (!this.#screen || this.#screen.state.isOver || !isSameBoard(this.#screen.state.level, level)) {
      this.#screen = new PlayScreen(app, newState(app, level, "solo"), { isTestPlay: true });
    }
    this.#screen.open();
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
      keep: () => [game.keep(), design.keep()].filter(Boolean).join("\n") || undefined,
      keepInBackground: async () =>
        (await Promise.all([game, design].map((work) => work.keepInBackground()))).find(Boolean),
      confirmLeaving: (leave) => design.confirmLeaving(() => game.confirmLeaving(leave)),
    };
  }
}
