import type { GameScreen, Playable } from "../../../play/controls.ts";
import { startGame } from "../../../play/start.ts";
import type { MouseEvent } from "../../../terminal/events.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, Screen, ScreenEvent, Work } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { BoardView } from "../art/board_view.ts";
import type { Viewport } from "../art/viewport.ts";
import { FORMAT, type PeggleControls } from "../format/game_format.ts";
import { powersOf } from "../format/progress.ts";
import { bestOn, bestScores } from "../format/scores_file.ts";
import type { PeggleAction } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { angleToward } from "../rules/fixtures.ts";
import type { Level } from "../rules/level.ts";
import type { Seat } from "../rules/player.ts";
import { POWER_WORDS } from "../rules/powers.ts";
import { aimedAt, type Mode, newState, type PeggleState } from "../rules/state.ts";
import { panelAndBoard } from "./layout.ts";
import { greetingDialog } from "./master_dialog.ts";
import { type PlayActions, playButtons, playCommands } from "./play_commands.ts";
import { drawPlay } from "./play_scene.ts";
import { PointerControl } from "./pointer_control.ts";
import { PowerDialog } from "./power_dialog.ts";
import { Presenter } from "./presenter.ts";
import { readingsOf } from "./readings.ts";
import { recordedNews } from "../format/result_news.ts";
import { drawResult, type Result, resultDialog } from "./result_screen.ts";
import { RULES_HELP } from "./rules_help.ts";
import { drawCornerSign, Scoreboard } from "./scoreboard.ts";
import { levelAfter, type Successor } from "./shelves.ts";
import { ShotLog } from "./shot_log.ts";
import { SlowShotScreen } from "./slow_shot_screen.ts";

interface PlayOptions {
  /** A test play from the designer sets no best score, and on going back it waits in the designer. */
  readonly isTestPlay?: boolean;
  /** Who sat down to it, and so sits down to the next game too. */
  readonly seats?: Mode | readonly Seat[];
  /** Tells the page that it was chosen on when the player goes on to another level. */
  follow?(level: Level): void;
}

/** The result waits for the lit pegs to fade. */
const RESULT_DELAY_SECONDS = 0.9;

export const PLAYABLE: Playable<PeggleState, PeggleAction, PeggleEvent> = {
  format: FORMAT,
  screen: (app, controls) => new PlayScreen(app, controls),
};

export function playLevel(app: App, level: Level, seats: Mode | readonly Seat[], follow: (level: Level) => void): void {
  const state = newState(level, seats, app.storage.freshSeed());
  startGame(app, { ...PLAYABLE, screen: (app, controls) => new PlayScreen(app, controls, { seats, follow }) }, state);
}

/** A game being played, or replayed. */
export class PlayScreen implements GameScreen<PeggleState> {
  readonly state: Readonly<PeggleState>;
  readonly work: Work | undefined;
  readonly #presenter: Presenter;
  readonly #shotLog: ShotLog;
  readonly #boardView = new BoardView();
  readonly #scoreboard = new Scoreboard();
  readonly #best: number | undefined;
  #pointer = new PointerControl();
  #dialog: Screen | undefined;
  /** Set once the game is over and its score is recorded. */
  #result: Result | undefined;
  #untilResult = RESULT_DELAY_SECONDS;

  constructor(
    private readonly app: App,
    private readonly controls: PeggleControls,
    private readonly options: PlayOptions = {},
  ) {
    this.state = controls.state;
    this.work = controls.files?.work;
    this.#presenter = new Presenter(controls, app.prefersLessMotion);
    this.#shotLog = new ShotLog(this.state);
    if (!controls.isReplay) controls.watch(this.#shotLog);
    this.#best = controls.isShared ? undefined : bestOn(this.state.level, bestScores(app.storage))?.score;
  }

  begin(): void {
    this.#pointer = new PointerControl();
    this.#offerPowers();
  }

  resume(): void {
    this.#dialog = undefined;
  }

  draw(view: View): void {
    const { state, controls: { isReplay } } = this;
    const presenter = this.#presenter;
    const [panel, board] = panelAndBoard(view, state.level);
    const viewport = drawPlay(board, this.#boardView, presenter);
    view.onMouse((event) => this.#handleMouse({ ...event, x: event.x - panel.width }, viewport));
    const buttons = isReplay ? [] : playButtons(presenter, this.#actions);
    this.#scoreboard.draw(panel, readingsOf(presenter, this.#best), buttons);
    if ((presenter.isPaused || !this.#isRunning) && !this.#dialog) drawCornerSign(board, "Paused");
    if (isReplay && this.#result && this.#untilResult <= 0) drawResult(board, this.#result);
  }

  commands(): Command[] {
    const again = {
      keys: ["R"],
      label: "Begin this level again",
      isMinor: true,
      run: () => this.#restart(this.state.level),
    };
    return [
      ...playCommands(this.#presenter, this.#actions),
      ...this.controls.files ? [again] : [],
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
    return this.#isRunning && (this.#presenter.isMoving || awaitsResult);
  }

  isBusy(): boolean {
    return this.#presenter.isBusy;
  }

  tick(seconds: number): void {
    const { app, state, controls: { files, isReplay } } = this;
    this.#pointer.tick(seconds);
    this.#presenter.tick(seconds);
    if (this.#dialog instanceof PowerDialog && !this.#isChoosing) app.close(this.#dialog);
    if (app.top === this) this.#offerPowers();
    if (!state.isOver) return;
    this.#result ??= {
      state,
      tally: this.#presenter.eventEffects.tally,
      news: files && !this.options.isTestPlay ? app.attempt(() => recordedNews(app.storage, state)) ?? [] : [],
    };
    this.#untilResult -= seconds;
    if (this.#untilResult > 0) return;
    this.#presenter.eventEffects.captions.dropBanner();
    if (app.top === this && !isReplay) this.#showResult(this.#result);
  }

  withView(state: PeggleState): PeggleState {
    return aimedAt(state, this.#presenter.aimAssist.angle);
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  /** A shared game does not wait for one player's window. */
  get #isRunning(): boolean {
    return this.#pointer.hasFocus || !this.#presenter.ownsTime;
  }

  get #isChoosing(): boolean {
    return this.state.phase === "choosing" && this.#presenter.mayAct;
  }

  get #actions(): PlayActions {
    const hint = (): void => {
      const refusal = this.#presenter.askForHint();
      if (refusal) this.app.notify(refusal, "bad");
    };
    return {
      fileCommands: this.controls.files?.commands() ?? [],
      hint,
      watch: () => this.#watch(),
      goBack: () => this.#goBack(),
    };
  }

  #offerPowers(): void {
    if (!this.#isChoosing) return;
    const { app, state: { isDuel, players } } = this;
    this.#dialog = new PowerDialog(app, {
      powers: isDuel || !this.controls.files ? POWER_WORDS : powersOf(app.storage),
      name: players.filter(({ isBot }) => !isBot).length > 1 ? players[this.#presenter.seat].name : undefined,
      commands: [...this.#actions.fileCommands, { keys: ["escape"], label: "Back", run: () => this.#goBack() }],
      choose: (power) => {
        this.#presenter.act({ type: "power", power });
        this.begin();
      },
    });
    app.push(this.#dialog);
  }

  #watch(): void {
    const { app } = this;
    if (this.#shotLog.shots.length > 0) app.push(new SlowShotScreen(app, this.#shotLog.shots));
    else app.notify("No shot has ended yet.", "bad");
  }

  #handleMouse(event: MouseEvent, viewport: Viewport): void {
    const meaning = this.#pointer.meaningOf(event, this.#presenter.canFlip);
    if (meaning === "aim") this.#presenter.aim(angleToward(this.state.level, viewport.placeOf(event)));
    if (meaning === "fire") this.#presenter.fire();
  }

  #restart(level: Level): void {
    const asBefore = this.state.players.map(({ name, isBot, strength }) => ({ name, isBot, strength }));
    this.controls.files?.restart(newState(level, this.options.seats ?? asBefore, this.app.storage.freshSeed()));
  }

  /** A master who is met for the first time has a word first. */
  #goOn({ level, newMaster }: Successor): void {
    const start = (): void => {
      this.options.follow?.(level);
      this.#restart(level);
    };
    if (newMaster && !this.state.isDuel) this.app.push(this.#dialog = greetingDialog(this.app, newMaster, start));
    else start();
  }

  /** The designer holds on to its test play, so an automatic save for each one would only pile up. */
  #goBack(): void {
    if (this.options.isTestPlay) this.app.close(this);
    else this.app.back(this);
  }

  #showResult(result: Result): void {
    const { app, state: { level, phase }, controls: { files } } = this;
    const next = files && phase === "cleared" && !this.options.isTestPlay ? levelAfter(app.storage, level) : undefined;
    this.#dialog = resultDialog(app, result, [
      { label: "OK", run: () => this.#goBack() },
      ...files ? [{ label: "Again", key: "a", run: () => this.#restart(level) }] : [],
      ...next ? [{ label: "Next", key: "n", run: () => this.#goOn(next) }] : [],
      ...this.#shotLog.shots.length > 0 ? [{ label: "Watch", key: "w", run: () => this.#watch() }] : [],
      ...files?.watchReplay ? [{ label: "Replay", key: "r", run: files.watchReplay }] : [],
    ]);
    app.push(this.#dialog);
  }
}
