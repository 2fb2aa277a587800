import { clamp } from "../../../base/numbers.ts";
import { ownControls } from "../../../play/controls.ts";
import { Playthrough } from "../../../play/playthrough.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { BoardView } from "../art/board_view.ts";
import { RULES } from "../rules/actions.ts";
import { panelAndBoard } from "./layout.ts";
import { drawPlay } from "./play_scene.ts";
import { Presenter } from "./presenter.ts";
import { readingsOf } from "./readings.ts";
import { drawCornerSign, Scoreboard } from "./scoreboard.ts";
import type { LoggedShot } from "./shot_log.ts";

const SLOWINGS = [2, 3, 5, 10];

/** The shots of a game once more, slowly, on copies of its board. It begins with the last. */
export class SlowShotScreen implements Screen {
  readonly #boardView = new BoardView();
  readonly #scoreboard = new Scoreboard();
  #index: number;
  #slowing = 1;
  #presenter: Presenter;

  constructor(private readonly app: App, private readonly shots: readonly LoggedShot[]) {
    this.#index = shots.length - 1;
    this.#presenter = this.#fire();
  }

  draw(view: View): void {
    const presenter = this.#presenter;
    const [panel, board] = panelAndBoard(view, presenter.state.level);
    drawPlay(board, this.#boardView, presenter);
    const buttons = [
      { label: "Before", isDim: this.#index === 0, run: () => this.#turn(-1) },
      { label: "After", isDim: this.#index === this.shots.length - 1, run: () => this.#turn(1) },
      { label: "Slower", run: () => this.#slow(1) },
      { label: "Faster", run: () => this.#slow(-1) },
      { label: "Again", run: () => this.#turn(0) },
      { label: "Back", run: () => this.app.close(this) },
    ];
    this.#scoreboard.draw(panel, readingsOf(presenter), buttons);
    drawCornerSign(board, `Shot ${presenter.state.shotsFired} at 1/${SLOWINGS[this.#slowing]}`);
  }

  commands(): Command[] {
    return [
      {
        keys: ["left", "right"],
        label: "Shot",
        detail: "The shot before or after",
        run: (key) => this.#turn(key === "left" ? -1 : 1),
      },
      { keys: ["space", "enter"], label: "Again", run: () => this.#turn(0) },
      { keys: ["+", "-", "="], keyLabel: "+-", label: "Speed", run: (key) => this.#slow(key === "-" ? 1 : -1) },
      { keys: ["escape", "w"], label: "Back", run: () => this.app.close(this) },
    ];
  }

  isMoving(): boolean {
    return this.#presenter.state.shot !== undefined || !this.#presenter.eventEffects.isIdle;
  }

  tick(seconds: number): void {
    this.#presenter.tick(this.#presenter.state.shot ? seconds / SLOWINGS[this.#slowing] : seconds);
  }

  #slow(by: number): void {
    this.#slowing = clamp(this.#slowing + by, 0, SLOWINGS.length - 1);
  }

  #turn(by: number): void {
    this.#index = clamp(this.#index + by, 0, this.shots.length - 1);
    this.#presenter = this.#fire();
  }

  #fire(): Presenter {
    const { before, moves } = this.shots[this.#index];
    const playthrough = new Playthrough(RULES, before.copy());
    const makeDueMoves = (): void => {
      for (const { seat, action, step } of moves) if (step === playthrough.stepCount) playthrough.act(seat, action);
    };
    const step = (): boolean => {
      if (!playthrough.isUnderWay) return false;
      playthrough.step();
      makeDueMoves();
      return true;
    };
    const controls = { ...ownControls(playthrough), isReplay: true, mayAct: () => false, step };
    const presenter = new Presenter(controls, this.app.prefersLessMotion);
    makeDueMoves();
    presenter.skipsSlowMotion = true;
    return presenter;
  }
}
