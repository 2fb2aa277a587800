import type { GameScreen, Playable } from "../../../play/controls.ts";
import type { MouseEvent } from "../../../terminal/events.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, Screen, ScreenEvent, Work } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { BoardView } from "../art/board_view.ts";
import type { Viewport } from "../art/viewport.ts";
import { FORMAT, type PeggleControls } from "../format/game_format.ts";
import { bestOn, bestScores, recordResult } from "../format/scores_file.ts";
import type { PeggleAction } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { angleToward } from "../rules/fixtures.ts";
import type { Level } from "../rules/level.ts";
import type { Power } from "../rules/powers.ts";
import { aimedAt, modeOf, newState, type PeggleState } from "../rules/state.ts";
import { panelAndBoard } from "./layout.ts";
import { playButtons, playCommands } from "./play_commands.ts";
import { playScene } from "./play_scene.ts";
import { PointerControl } from "./pointer_control.ts";
import { powerDialog } from "./power_dialog.ts";
import { Presenter } from "./presenter.ts";
import { drawResult, resultDialog } from "./result_screen.ts";
import { RULES_HELP } from "./rules_help.ts";
import { drawPausedSign, drawScoreboard } from "./scoreboard.ts";

interface PlayOptions {
  /** A test play from the designer sets no best score, and on going back it waits in the designer. */
  readonly isTestPlay?: boolean;
  /** The level that follows one in the list. */
  nextAfter?(level: Level): Level | undefined;
}

/** The result waits for the lit pegs to fade. */
const RESULT_DELAY_SECONDS = 0.9;

export const PLAYABLE: Playable<PeggleState, PeggleAction, PeggleEvent> = {
  format: FORMAT,
  screen: (app, controls) => new PlayScreen(app, controls),
};

/** A game being played, or replayed. */
export class PlayScreen implements GameScreen<PeggleState> {
  readonly state: Readonly<PeggleState>;
  readonly work: Work | undefined;
  readonly #presenter: Presenter;
  readonly #boardView = new BoardView();
  readonly #best: number | undefined;
  #pointer = new PointerControl();
  #dialog: Screen | undefined;
  /** Set once the game is over and its score is recorded. */
  #isNewBest: boolean | undefined;
  #untilResult = RESULT_DELAY_SECONDS;

  constructor(
    private readonly app: App,
    private readonly controls: PeggleControls,
    private readonly options: PlayOptions = {},
  ) {
    this.state = controls.state;
    this.work = controls.files?.work;
    this.#presenter = new Presenter(controls, app.prefersLessMotion);
    this.#best = bestOn(this.state.level, bestScores(app.storage))?.score;
  }

  begin(): void {
    this.#pointer = new PointerControl();
    if (this.state.phase !== "choosing" || !this.#presenter.mayAct) return;
    const back = { keys: ["escape"], label: "Back", run: () => this.#goBack() };
    const choose = (power: Power): void => {
      this.#presenter.act({ type: "power", power });
      this.begin();
      this.#pointer.hasFocus = true;
    };
    this.app.push(this.#dialog = powerDialog(this.app, choose, [...this.controls.files?.commands() ?? [], back]));
  }

  resume(): void {
    this.#dialog = undefined;
  }

  draw(view: View): void {
    const { state, controls: { isReplay } } = this;
    const presenter = this.#presenter;
    const [panel, board] = panelAndBoard(view, state.level);
    const viewport = this.#boardView.draw(board, state.level, playScene(presenter));
    presenter.eventEffects.captions.draw(board, viewport);
    view.onMouse((event) => this.#handleMouse({ ...event, x: event.x - panel.width }, viewport));
    drawScoreboard(panel, presenter, this.#best, isReplay ? [] : playButtons(presenter, () => this.#goBack()));
    if ((presenter.isPaused || !this.#pointer.hasFocus) && !this.#dialog) drawPausedSign(board);
    if (isReplay && state.isOver && this.#untilResult <= 0) drawResult(board, state);
  }

  commands(): Command[] {
    return [
      ...playCommands(this.#presenter, this.controls.files?.commands() ?? []),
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
      if (this.state.isOver) this.#untilResult = 0;
    }
    return false;
  }

  isMoving(): boolean {
    const awaitsResult = this.state.isOver && (this.controls.isReplay ? this.#untilResult > 0 : !this.#dialog);
    return this.#pointer.hasFocus && (this.#presenter.isMoving || awaitsResult);
  }

  isBusy(): boolean {
    return this.#presenter.isBusy;
  }

  tick(seconds: number): void {
    const { app, state, controls: { isReplay } } = this;
    this.#pointer.tick(seconds);
    this.#presenter.tick(seconds);
    if (!state.isOver) return;
    this.#isNewBest ??= !isReplay && !this.options.isTestPlay && !!app.attempt(() => recordResult(app.storage, state));
    this.#untilResult -= seconds;
    if (this.#untilResult > 0) return;
    this.#presenter.eventEffects.captions.dropBanner();
    if (app.top === this) this.#showResult(this.#isNewBest);
  }

  withView(state: PeggleState): PeggleState {
    return aimedAt(state, this.#presenter.aimAssist.angle);
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  #handleMouse(event: MouseEvent, viewport: Viewport): void {
    const meaning = this.#pointer.meaningOf(event);
    if (meaning === "aim") this.#presenter.aim(angleToward(this.state.level, viewport.placeOf(event)));
    if (meaning === "fire") this.#presenter.fire();
  }

  #restart(level: Level): void {
    this.controls.files?.restart(newState(level, modeOf(this.state.players), this.app.storage.freshSeed()));
  }

  /** The designer holds on to its test play, so an automatic save for each one would only pile up. */
  #goBack(): void {
    if (this.options.isTestPlay) this.app.close(this);
    else this.app.back(this);
  }

  #showResult(isNewBest: boolean): void {
    const { level, phase } = this.state;
    const next = phase === "cleared" ? this.options.nextAfter?.(level) : undefined;
    const watchReplay = this.controls.files?.watchReplay;
    this.#dialog = resultDialog(this.app, this.state, isNewBest, [
      { label: "OK", run: () => this.#goBack() },
      { label: "Again", key: "a", run: () => this.#restart(level) },
      ...next ? [{ label: "Next", key: "n", run: () => this.#restart(next) }] : [],
      ...watchReplay ? [{ label: "Replay", key: "r", run: watchReplay }] : [],
    ]);
    this.app.push(this.#dialog);
  }
}
