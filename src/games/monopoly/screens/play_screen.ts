import { wrapAround } from "../../../base/numbers.ts";
import type { GameScreen } from "../../../play/controls.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, ScreenEvent, Work } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { drawBoard } from "../art/board.ts";
import { drawCentre } from "../art/board_centre.ts";
import { drawDrawnCard, drawSquareCard } from "../art/cards.ts";
import { Pictures } from "../art/pictures.ts";
import type { MonopolyControls } from "../format/game_format.ts";
import type { Action } from "../rules/action_types.ts";
import { refusal, refusalOfType } from "../rules/actions.ts";
import { isProperty, type Property } from "../rules/board.ts";
import { actorOf, BANK, hasTrades, type MonopolyState, phaseOf, type PublicState } from "../rules/state.ts";
import { BETWEEN_ROLLS } from "../rules/timing.ts";
import { questionOf } from "../text/questions.ts";
import { rulesHelp } from "../text/rules_help.ts";
import { confirmation } from "./confirmations.ts";
import { OutOfTurn } from "./out_of_turn.ts";
import { Presenter } from "./presenter.ts";
import { AuctionPrompt } from "./prompts/auction.ts";
import { ManagePrompt } from "./prompts/manage.ts";
import {
  commandsOf,
  manageButton,
  type Prompt,
  type PromptButton,
  type PromptContext,
  tradeButton,
} from "./prompts/prompt.ts";
import { SquareChoicePrompt } from "./prompts/square_choice.ts";
import { tradeOfferPrompt } from "./prompts/trade_offer.ts";
import { outOfTurnPrompt, turnPrompt } from "./prompts/turn.ts";
import { WaitingPrompt } from "./prompts/waiting.ts";
import { ResultScreen } from "./result_screen.ts";
import { afterGameButtons, openResult, tableCommands } from "./table_commands.ts";
import { TradeScreen } from "./trade_screen.ts";

/** These are about the moment at which they are pressed, so the bots must not play on first. */
const KEYS_THAT_SKIP_NOTHING = [WaitingPrompt.SPEED_KEY, "g", "h", "o", "z"];

/** The game itself: the board, with everything else in its middle. */
export class PlayScreen implements GameScreen<MonopolyState>, PromptContext {
  readonly state: PublicState;
  readonly work: Work | undefined;
  readonly #waiting = new WaitingPrompt();
  readonly #bidding = new AuctionPrompt();
  readonly #choosing = new SquareChoicePrompt();
  readonly #outOfTurn: OutOfTurn;
  readonly #pictures: Pictures;
  readonly #presenter: Presenter;
  #managing: ManagePrompt | undefined;
  /** The square under the pointer, and the one that the arrow keys have reached. */
  #hovered: number | undefined;
  #cursor: number | undefined;
  #hasOfferedFinish = false;

  constructor(private readonly app: App, private readonly controls: MonopolyControls) {
    this.state = controls.state;
    this.work = controls.files?.work;
    this.#pictures = new Pictures(app.storage);
    this.#outOfTurn = new OutOfTurn(app, controls);
    this.#presenter = new Presenter(controls, () => this.#isDealing);
  }

  get seat(): number {
    return this.#outOfTurn.seat ?? actorOf(this.state);
  }

  draw(view: View): void {
    const rolling = this.app.prefersLessMotion ? 1 : this.#presenter.rolling;
    const { shown: state, changes, moving, card, log, isBusy } = this.#presenter;
    if (this.controls.isReplay && state.isOver && !isBusy) return new ResultScreen(state, []).draw(view);
    const { square, ...prompt } = this.#prompt;
    const marked = this.#hovered ?? this.#cursor ?? square;
    const passing = moving && wrapAround(Math.round(moving.place), state.board.squares.length);
    const shown = state.board.squares[marked ?? passing ?? state.players[state.turn].at];
    const pictures = this.#pictures;
    const drawCard = (slot: View): void =>
      card && marked === undefined
        ? drawDrawnCard(slot, state, card, pictures)
        : drawSquareCard(slot, state, shown, pictures);
    const primary = prompt.buttons.findIndex(({ isPrimary }) => isPrimary);
    drawBoard(view, state, {
      pictures,
      marked,
      moving,
      point: (square) => this.#hovered = square,
      pick: (square) => this.#isAsking ? this.#pick(square) : this.#hurry(),
      drawCentre: (centre) => {
        if (isBusy) centre.onClick(() => this.#hurry());
        drawCentre(centre, {
          ...prompt,
          state,
          changes,
          rolling,
          primary,
          drawCard,
          drawLog: (slot) => log.draw(slot),
        });
      },
    });
  }

  commands(): Command[] {
    return [
      ...commandsOf(this.#prompt),
      ...this.#tableCommands(),
      ...this.controls.files?.commands() ?? [],
      {
        keys: ["left", "right", "up", "down"],
        keyLabel: "←→",
        label: "Deeds",
        detail: "The deed of the square before, or of the next",
        run: (key) => this.#look(key),
      },
      { keys: ["w"], label: "Worth", detail: "The standing and the chart of net worth", run: () => this.#showResult() },
      this.#waiting.speedCommand(this.app),
      ...this.#presenter.log.commands(),
    ];
  }

  /** Any key skips what is being shown. Enter and Space do only that, so that hurrying never answers a question. */
  handle(event: ScreenEvent): boolean {
    if (event.type !== "key") return false;
    this.#hovered = undefined;
    if (this.#managing && event.key !== "left" && event.key !== "right") this.#cursor = undefined;
    const isAboutNow = KEYS_THAT_SKIP_NOTHING.includes(event.key) ||
      this.#interruptions().some(({ key }) => key === event.key);
    if (!this.#presenter.isBusy || isAboutNow || this.#isAsking) return false;
    this.#hurry();
    if (this.#presenter.hasOnlyBots) return false;
    return event.key === "enter" || event.key === "space" || (this.app.top !== this && event.key !== "q");
  }

  isBusy(): boolean {
    return this.#presenter.isBusy;
  }

  isMoving(): boolean {
    return this.#presenter.isBusy && !this.#waiting.isPaused(this.#presenter);
  }

  tick(seconds: number): void {
    this.#presenter.tick(seconds * this.#waiting.speed);
    this.#onceShown();
  }

  help(): HelpSection[] {
    return rulesHelp(this.state);
  }

  play(action: Action, seat: number = this.seat): void {
    const phase = phaseOf(this.state);
    this.#outOfTurn.endIfOwnTurn();
    const reason = this.controls.act(seat, action);
    if (reason !== undefined) return this.app.notify(reason, "bad");
    this.#cursor = undefined;
    if (phaseOf(this.state) !== phase || this.#managing?.seat !== this.seat) this.#managing = undefined;
    this.#onceShown();
  }

  manage(square: number | undefined = this.#cursor): void {
    const seat = this.seat;
    const { name, properties } = this.state.players[seat];
    if (properties.length === 0) return this.app.notify(`${name} owns nothing yet.`, "bad");
    this.#managing = new ManagePrompt(this, seat, () => this.#managing = undefined, square);
    this.#cursor = undefined;
  }

  trade(wanted: Property | undefined = this.#rivalProperty(this.#cursor)): void {
    const { app, state, seat } = this;
    app.push(new TradeScreen(app, state, seat, (action) => this.play(action, seat), state.trade ? undefined : wanted));
  }

  goOn(): void {
    this.#managing = undefined;
    this.#outOfTurn.end();
  }

  confirm(action: Action<"bankrupt" | "finish">): void {
    const { app, state, seat } = this;
    app.push(confirmation(app, state, seat, action.type, () => this.play(action, seat)));
  }

  /** Whether the next word is with a person at this screen. One who deals out of turn does not wait for the events. */
  get #isAsking(): boolean {
    const { controls, state } = this;
    if (this.#outOfTurn.seat !== undefined) return controls.isShared || !this.#presenter.isBusy;
    return !this.#presenter.isBusy && (state.isOver ? !controls.isReplay : controls.mayAct(this.seat));
  }

  get #isDealing(): boolean {
    return this.#managing?.seat === this.seat || this.#outOfTurn.seat !== undefined;
  }

  get #prompt(): Prompt {
    const { state } = this;
    if (!this.#isAsking) return this.#waiting.prompt(this, this.#presenter, () => this.#skip(), this.#interruptions());
    if (state.isOver) {
      const result = { key: "w", label: "Result", isPrimary: true, run: () => this.#showResult() };
      return { question: questionOf(state), buttons: [result, ...afterGameButtons(this.app, this.controls)] };
    }
    if (state.trade) return tradeOfferPrompt(this, state.trade);
    if (state.choice === "move" || phaseOf(state) === "site") return this.#choosing.prompt(this);
    if (this.#managing?.seat === this.seat) return this.#managing.prompt();
    if (this.#outOfTurn.seat !== undefined) return outOfTurnPrompt(this);
    return state.auction ? this.#bidding.prompt(this, state.auction) : turnPrompt(this);
  }

  /** While the game waits for nobody here, `m` and `t` stop it before the next roll. */
  #interruptions(): PromptButton[] {
    const { state } = this;
    const isForOthers = state.players[actorOf(state)].bot !== undefined || !this.controls.mayAct(actorOf(state));
    if (!isForOthers || this.#outOfTurn.candidates.length === 0) return [];
    return [manageButton(this), ...hasTrades(state) ? [tradeButton(this)] : []]
      .map((button) => ({ ...button, run: () => this.#interrupt(button.run) }));
  }

  #interrupt(then?: () => void): void {
    this.#outOfTurn.begin(() => {
      this.#managing = undefined;
      this.#presenter.skip();
      if (this.#isAsking && BETWEEN_ROLLS.includes(phaseOf(this.state))) then?.();
      else if (!this.state.isOver) this.app.notify("You can deal as soon as this is settled.");
    });
  }

  #tableCommands(): Command[] {
    const act = (seat: number, action: Action): void => this.play(action, seat);
    const interrupt = this.#outOfTurn.candidates.length > 0 ? () => this.#interrupt() : undefined;
    return tableCommands(this.app, this.controls, act, interrupt);
  }

  #hurry(): void {
    if (this.#presenter.hasOnlyBots) this.#presenter.timeline.skip();
    else this.#skip();
  }

  #skip(): void {
    this.#presenter.skip();
    this.#onceShown();
  }

  /** What waits until the last event has been seen: the result, or the offer to end a game that cannot end. */
  #onceShown(): void {
    if (!this.#isAsking || this.app.top !== this) return;
    if (this.state.isOver) return this.#showResult();
    if (this.#hasOfferedFinish || refusal(this.state, this.seat, { type: "finish" }) !== undefined) return;
    this.#hasOfferedFinish = true;
    this.confirm({ type: "finish" });
  }

  #look(key: string): void {
    const { board, players, turn } = this.state;
    const from = this.#cursor ?? this.#prompt.square ?? players[turn].at;
    this.#cursor = wrapAround(from + (key === "right" || key === "down" ? 1 : -1), board.squares.length);
  }

  /** A click on one's own property manages it, and on a rival's asks for it in a trade. */
  #pick(square: number): void {
    const { state } = this;
    if (this.#prompt.pick?.(square)) return;
    const wanted = this.#rivalProperty(square);
    const isOwn = state.deeds[square].owner === this.seat;
    if (isOwn && refusalOfType(state, this.seat, "mortgage") === undefined) this.manage(square);
    else if (wanted && !state.trade && refusalOfType(state, this.seat, "trade") === undefined) this.trade(wanted);
    else this.#cursor = square;
  }

  #rivalProperty(index: number | undefined): Property | undefined {
    if (index === undefined) return undefined;
    const [square, { owner }] = [this.state.board.squares[index], this.state.deeds[index]];
    return isProperty(square) && owner !== BANK && owner !== this.seat ? square : undefined;
  }

  #showResult(): void {
    openResult(this.app, this.controls);
  }
}
