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
import { Stage } from "../art/stage.ts";
import type { Viewport } from "../art/viewport.ts";
import { MATCH_FILE } from "../files/match_file.ts";
import { bestOn, bestScores, recordScore } from "../files/scores.ts";
import type { Level } from "../rules/level.ts";
import { angleToward } from "../rules/machine.ts";
import { Match, type Mode, modeOf, playersFor } from "../rules/match.ts";
import type { Power } from "../rules/shot.ts";
import { panelAndBoard } from "./layout.ts";
import { LiveMatch } from "./live_match.ts";
import { matchScene } from "./match_scene.ts";
import { PointerControl } from "./pointer_control.ts";
import { powerPopup } from "./power_popup.ts";
import { resultPopup } from "./result_popup.ts";
import { RULES_HELP } from "./rules_help.ts";
import { drawPausedSign, drawScoreboard } from "./scoreboard.ts";

export interface PlayOptions {
  readonly origin?: Origin;
  /** A trial from the designer sets no best score, and on going back it waits in the designer. */
  readonly isTrial?: boolean;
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

export function newMatch(app: App, level: Level, mode: Mode): Match {
  return new Match(level, playersFor(mode), Random.fromSeed(app.storage.freshSeed()));
}

/** Throws a `FileError` before anything is shown. */
export function openSavedMatch(app: App, path: string): void {
  const { value, warnings, ...origin } = openFile(app.storage, path, MATCH_FILE);
  new PlayScreen(app, value, { origin }).open();
  showWarnings(app, warnings);
}

/** `l` on a page where no game is running. */
export function loadCommand(app: App): Command {
  const run = (): void => chooseSave(app, [MATCH_FILE.word], (path) => openSavedMatch(app, path));
  return { keys: ["l"], label: "Load", detail: "Load a saved game", run };
}

/** A game being played. */
export class PlayScreen implements Screen {
  readonly work: Keeper<Match>;
  #live!: LiveMatch;
  #stage = new Stage();
  #best: number | undefined;
  #popup: Screen | undefined;
  /** Set once the game is over and its score is recorded. */
  #ending: { readonly isNewBest: boolean; secondsLeft: number } | undefined;
  #pointer = new PointerControl();

  constructor(private readonly app: App, match: Match, private readonly options: PlayOptions = {}) {
    this.#adopt(match);
    this.work = new Keeper(app, {
      kind: MATCH_FILE,
      role: "game",
      current: () => this.match,
      // The bucket never rests, and neither its place nor the cannon's angle alone is worth an automatic save.
      revision: () => [this.match.power, this.match.shotsFired, this.match.shot?.steps].join(),
      isWorthKeeping: () => !this.match.isOver && (this.match.shotsFired > 0 || this.work.path !== undefined),
      adopt: (loaded) => this.#switchTo(loaded),
    }, options.origin);
  }

  get match(): Match {
    return this.#live.match;
  }

  /** Shows the game, for the first time or again. */
  open(): void {
    this.#popup = undefined;
    this.#pointer = new PointerControl();
    this.app.push(this);
    this.#offerPowers();
  }

  draw(view: View): void {
    const live = this.#live;
    const [panel, board] = panelAndBoard(view, this.match.level);
    const viewport = this.#stage.draw(board, this.match.level, matchScene(live));
    live.spectacle.captions.draw(board, viewport);
    view.onMouse((event) => this.#handleMouse({ ...event, x: event.x - panel.width }, viewport));
    drawScoreboard(panel, live, this.#best, this.#buttons());
    if ((live.isPaused || !this.#pointer.hasFocus) && !this.#popup) drawPausedSign(board);
  }

  commands(): Command[] {
    const live = this.#live;
    const turn = (key: string): void => this.#aim(this.match.angle + TURNS[key]);
    return [
      { keys: ["left", "right"], label: "Aim", detail: "Turn the cannon by 3 degrees; or drag", run: turn },
      { keys: ["space", "enter"], label: "Fire", detail: "Fire; or click", run: () => this.#fire() },
      { keys: [",", ".", "shift+left", "shift+right"], keyLabel: ", .", label: "Fine", detail: FINE_TURN, run: turn },
      { keys: ["h"], label: "Hint", detail: "Let the bot aim this shot", run: () => this.#hint() },
      ...this.work.commands(),
      { keys: ["p"], label: live.isPaused ? "Resume" : "Pause", run: () => live.isPaused = !live.isPaused },
      { keys: ["f"], label: "Fast", detail: "Fast-forward, on or off", run: () => live.isFast = !live.isFast },
      { keys: ["down"], label: "Point straight down", isMinor: true, run: () => this.#aim(0) },
      { keys: ["R"], label: "Begin this level again", isMinor: true, run: () => this.#restart(this.match.level) },
      { keys: ["escape"], label: "Back", isMinor: true, run: () => this.#goBack() },
    ];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type === "focus") {
      this.#pointer.noteFocus(event.focused);
    } else if (event.type === "key") {
      // Not every terminal says when the focus is back, but a key proves it.
      this.#pointer.hasFocus = true;
      this.#live.skipAnimation();
      if (this.#ending) this.#ending.secondsLeft = 0;
    }
    return false;
  }

  isMoving(): boolean {
    const awaitsResult = this.match.isOver && !this.#popup;
    return this.#pointer.hasFocus && (this.#live.isMoving || awaitsResult);
  }

  tick(seconds: number): void {
    this.#pointer.tick(seconds);
    this.#live.tick(seconds);
    if (!this.match.isOver || this.#popup) return;
    this.#ending ??= { isNewBest: this.#recordScore(), secondsLeft: RESULT_DELAY_SECONDS };
    this.#ending.secondsLeft -= seconds;
    if (this.#ending.secondsLeft <= 0 && this.app.top === this) this.#showResult(this.#ending.isNewBest);
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  #buttons(): Button[] {
    const live = this.#live;
    return [
      { label: "Hint", isDim: this.match.phase !== "aiming", run: () => this.#hint() },
      { label: live.isFast ? "Slow" : "Fast", run: () => live.isFast = !live.isFast },
      { label: live.isPaused ? "Go on" : "Pause", run: () => live.isPaused = !live.isPaused },
      { label: "Back", run: () => this.#goBack() },
    ];
  }

  #handleMouse(event: MouseEvent, viewport: Viewport): void {
    const meaning = this.#pointer.meaningOf(event);
    if (meaning === "aim") this.#aim(angleToward(this.match.level, viewport.placeOf(event)));
    if (meaning === "fire") this.#fire();
  }

  #aim(angle: number): void {
    if (this.#live.takesAim) this.match.angle = angle;
  }

  #fire(): void {
    if (this.#live.isPaused) this.#live.isPaused = false;
    else if (this.#live.takesAim) this.match.fire();
  }

  #hint(): void {
    if (this.#live.takesAim && this.match.phase === "aiming") this.#live.gunner.askForHint();
  }

  #adopt(match: Match): void {
    this.#live = new LiveMatch(match);
    this.#stage = new Stage();
    this.#best = bestOn(match.level, bestScores(this.app.storage))?.score;
    this.#ending = undefined;
  }

  #switchTo(match: Match): void {
    this.#closePopup();
    this.#adopt(match);
    this.#offerPowers();
  }

  #restart(level: Level): void {
    this.work.confirmLeaving(() => {
      this.#switchTo(newMatch(this.app, level, modeOf(this.match.players)));
      this.work.begin({});
    });
  }

  #offerPowers(): void {
    if (this.match.phase !== "choosing") return;
    const back = { keys: ["escape"], label: "Back", run: () => this.#goBack() };
    const choose = (power: Power): void => {
      this.match.choosePower(power);
      this.#pointer.hasFocus = true;
      this.#closePopup();
    };
    this.#showPopup(powerPopup(choose, [...this.work.commands(), back]));
  }

  /** The designer holds on to its trial, so an automatic save for each one would only pile up. */
  #goBack(): void {
    if (this.options.isTrial) this.app.close(this);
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
    const { level, player, phase, isDuel } = this.match;
    if (this.options.isTrial || isDuel || player.isBot) return false;
    const result = { score: player.score, isWon: phase === "cleared" };
    return this.app.attempt(() => recordScore(this.app.storage, level, result)) ?? false;
  }

  #showResult(isNewBest: boolean): void {
    const { level, phase } = this.match;
    const next = phase === "cleared" ? this.options.nextAfter?.(level) : undefined;
    this.#live.spectacle.captions.dropBanner();
    this.#showPopup(resultPopup(this.match, isNewBest, [
      { label: "OK", run: () => this.#goBack() },
      { label: "Again", key: "a", run: () => this.#restart(level) },
      ...next ? [{ label: "Next", key: "n", run: () => this.#restart(next) }] : [],
    ]));
  }
}
