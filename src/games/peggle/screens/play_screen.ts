import { Random } from "../../../base/random.ts";
import type { MouseEvent } from "../../../terminal/events.ts";
import type { App } from "../../../ui/app.ts";
import { chooseSave } from "../../../ui/saving/dialogs.ts";
import { Keeper } from "../../../ui/saving/keeper.ts";
import { openFile, type Origin } from "../../../ui/saving/save_slot.ts";
import type { Command, HelpSection, Screen, ScreenEvent } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import { showWarnings } from "../../../ui/widgets/dialog.ts";
import { BoardView } from "../art/board_view.ts";
import type { Viewport } from "../art/viewport.ts";
import { SAVE_FILE } from "../format/save_file.ts";
import { bestOn, bestScores, recordScore } from "../format/scores_file.ts";
import type { Level } from "../rules/level.ts";
import { angleToward, reachableAngle } from "../rules/fixtures.ts";
import { type Mode, modeOf, PeggleState, playersFor } from "../rules/state.ts";
import type { Power } from "../rules/powers.ts";
import { panelAndBoard } from "./layout.ts";
import { Presenter } from "./presenter.ts";
import { playScene } from "./play_scene.ts";
import { PointerControl } from "./pointer_control.ts";
import { powerDialog } from "./power_dialog.ts";
import { resultScreen } from "./result_screen.ts";
import { RULES_HELP } from "./rules_help.ts";
import { drawPausedSign, drawScoreboard } from "./scoreboard.ts";

export interface PlayOptions {
  readonly origin?: Origin;
  /** A test play from the designer sets no best score, and on going back it waits in the designer. */
  readonly isTestPlay?: boolean;
  /** The level that follows one in the list. */
  nextAfter?(level: Level): Level | undefined;
}

/** Degrees. */
const TURNS: Readonly<Record<string, number>> = {
  left: -3,
  right: 3,
  "shift+left": -0.25,
  "shift+right": 0.25,
  ",": -0.25,
  ".": 0.25,
};
const FINE_TURN = "Turn by a quarter of a degree; also Shift-← and Shift-→";
/** The alert waits for the lit pegs to fade. */
const RESULT_DELAY_SECONDS = 0.9;

export function newState(app: App, level: Level, mode: Mode): PeggleState {
  return new PeggleState(level, playersFor(mode), Random.fromSeed(app.storage.freshSeed()));
}

/** Throws a `FileError` before anything is shown. */
export function openSave(app: App, path: string): void {
  const { value, warnings, ...origin } = openFile(app.storage, path, SAVE_FILE);
  new PlayScreen(app, value, { origin }).open();
  showWarnings(app, warnings);
}

/** `l` on a page where no game is running. */
export function loadCommand(app: App): Command {
  const run = (): void => chooseSave(app, [SAVE_FILE.word], (path) => openSave(app, path));
  return { keys: ["l"], label: "Load", detail: "Load a saved game", run };
}

/** A game being played. */
export class PlayScreen implements Screen {
  readonly work: Keeper<PeggleState>;
  #presenter!: Presenter;
  #boardView = new BoardView();
  #best: number | undefined;
  #popup: Screen | undefined;
  /** Set once the game is over and its score is recorded. */
  #ending: { readonly isNewBest: boolean; secondsLeft: number } | undefined;
  #pointer = new PointerControl();

  constructor(private readonly app: App, state: PeggleState, private readonly options: PlayOptions = {}) {
    this.#adopt(state);
    this.work = new Keeper(app, {
      kind: SAVE_FILE,
      role: "game",
      current: () => Object.assign(Object.create(this.state), { angle: this.#presenter.aimAssist.angle }),
      // The bucket never rests, and neither its place nor the cannon's angle alone is worth an automatic save.
      revision: () => [this.state.power, this.state.shotsFired, this.state.shot?.steps].join(),
      isWorthKeeping: () => !this.state.isOver && (this.state.shotsFired > 0 || this.work.path !== undefined),
      adopt: (loaded) => this.#switchTo(loaded),
    }, options.origin);
  }

  get state(): PeggleState {
    return this.#presenter.state;
  }

  /** Shows the game, for the first time or again. */
  open(): void {
    this.#popup = undefined;
    this.#pointer = new PointerControl();
    this.app.push(this);
    this.#offerPowers();
  }

  draw(view: View): void {
    const presenter = this.#presenter;
    const [panel, board] = panelAndBoard(view, this.state.level);
    const viewport = this.#boardView.draw(board, this.state.level, playScene(presenter));
    presenter.eventEffects.captions.draw(board, viewport);
    view.onMouse((event) => this.#handleMouse({ ...event, x: event.x - panel.width }, viewport));
    drawScoreboard(panel, presenter, this.#best, this.#buttons());
    if ((presenter.isPaused || !this.#pointer.hasFocus) && !this.#popup) drawPausedSign(board);
  }

  commands(): Command[] {
    const presenter = this.#presenter;
    const turn = (key: string): void => this.#aim(presenter.aimAssist.angle + TURNS[key]);
    return [
      { keys: ["left", "right"], label: "Aim", detail: "Turn the cannon by 3 degrees; or drag", run: turn },
      { keys: ["space", "enter"], label: "Fire", detail: "Fire; or click", run: () => this.#fire() },
      { keys: [",", ".", "shift+left", "shift+right"], keyLabel: ", .", label: "Fine", detail: FINE_TURN, run: turn },
      { keys: ["h"], label: "Hint", detail: "Let the bot aim this shot", run: () => this.#hint() },
      ...this.work.commands(),
      {
        keys: ["p"],
        label: presenter.isPaused ? "Resume" : "Pause",
        run: () => presenter.isPaused = !presenter.isPaused,
      },
      {
        keys: ["f"],
        label: "Fast",
        detail: "Fast-forward, on or off",
        run: () => presenter.isFast = !presenter.isFast,
      },
      { keys: ["down"], label: "Point straight down", isMinor: true, run: () => this.#aim(0) },
      { keys: ["R"], label: "Begin this level again", isMinor: true, run: () => this.#restart(this.state.level) },
      { keys: ["escape"], label: "Back", isMinor: true, run: () => this.#goBack() },
    ];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type === "focus") {
      this.#pointer.noteFocus(event.focused);
    } else if (event.type === "key") {
      // Not every terminal says when the focus is back, but a key proves it.
      this.#pointer.hasFocus = true;
      this.#presenter.skipAnimation();
      if (this.#ending) this.#ending.secondsLeft = 0;
    }
    return false;
  }

  isMoving(): boolean {
    const awaitsResult = this.state.isOver && !this.#popup;
    return this.#pointer.hasFocus && (this.#presenter.isMoving || awaitsResult);
  }

  tick(seconds: number): void {
    this.#pointer.tick(seconds);
    this.#presenter.tick(seconds);
    if (!this.state.isOver || this.#popup) return;
    this.#ending ??= { isNewBest: this.#recordScore(), secondsLeft: RESULT_DELAY_SECONDS };
    this.#ending.secondsLeft -= seconds;
    if (this.#ending.secondsLeft <= 0 && this.app.top === this) this.#showResult(this.#ending.isNewBest);
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  #buttons(): Button[] {
    const presenter = this.#presenter;
    return [
      { label: "Hint", isDim: this.state.phase !== "aiming", run: () => this.#hint() },
      { label: presenter.isFast ? "Slow" : "Fast", run: () => presenter.isFast = !presenter.isFast },
      { label: presenter.isPaused ? "Go on" : "Pause", run: () => presenter.isPaused = !presenter.isPaused },
      { label: "Back", run: () => this.#goBack() },
    ];
  }

  #handleMouse(event: MouseEvent, viewport: Viewport): void {
    const meaning = this.#pointer.meaningOf(event);
    if (meaning === "aim") this.#aim(angleToward(this.state.level, viewport.placeOf(event)));
    if (meaning === "fire") this.#fire();
  }

  #aim(angle: number): void {
    if (this.#presenter.takesAim) this.#presenter.aimAssist.angle = reachableAngle(angle);
  }

  #fire(): void {
    if (this.#presenter.isPaused) this.#presenter.isPaused = false;
    else if (this.#presenter.takesAim) this.#presenter.act({ type: "fire", angle: this.#presenter.aimAssist.angle });
  }

  #hint(): void {
    if (this.#presenter.takesAim && !this.#presenter.aimAssist.isThinking) this.#presenter.act({ type: "hint" });
  }

  #adopt(state: PeggleState): void {
    this.#presenter = new Presenter(state);
    this.#boardView = new BoardView();
    this.#best = bestOn(state.level, bestScores(this.app.storage))?.score;
    this.#ending = undefined;
  }

  #switchTo(state: PeggleState): void {
    this.#closePopup();
    this.#adopt(state);
    this.#offerPowers();
  }

  #restart(level: Level): void {
    this.work.confirmLeaving(() => {
      this.#switchTo(newState(this.app, level, modeOf(this.state.players)));
      this.work.begin({});
    });
  }

  #offerPowers(): void {
    if (this.state.phase !== "choosing") return;
    const back = { keys: ["escape"], label: "Back", run: () => this.#goBack() };
    const choose = (power: Power): void => {
      this.#presenter.act({ type: "power", power });
      this.#pointer.hasFocus = true;
      this.#closePopup();
    };
    this.#showPopup(powerDialog(this.app, choose, [...this.work.commands(), back]));
  }

  /** The designer holds on to its test play, so an automatic save for each one would only pile up. */
  #goBack(): void {
    if (this.options.isTestPlay) this.app.close(this);
    else this.app.back(this);
  }

  #showPopup(popup: Screen): void {
    this.#popup = popup;
    this.app.push(popup);
  }

  #closePopup(): void {
    if (this.#popup) this.app.close(this.#popup);
    this.#popup = undefined;
  }

  #recordScore(): boolean {
    const { level, player, phase, isDuel } = this.state;
    if (this.options.isTestPlay || isDuel || player.isBot) return false;
    const result = { score: player.score, isWon: phase === "cleared" };
    return this.app.attempt(() => recordScore(this.app.storage, level, result)) ?? false;
  }

  #showResult(isNewBest: boolean): void {
    const { level, phase } = this.state;
    const next = phase === "cleared" ? this.options.nextAfter?.(level) : undefined;
    this.#presenter.eventEffects.captions.dropBanner();
    this.#showPopup(resultScreen(this.app, this.state, isNewBest, [
      { label: "OK", run: () => this.#goBack() },
      { label: "Again", key: "a", run: () => this.#restart(level) },
      ...next ? [{ label: "Next", key: "n", run: () => this.#restart(next) }] : [],
    ]));
  }
}
