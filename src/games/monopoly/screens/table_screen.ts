import { wrapAround } from "../../../base/numbers.ts";
import type { App } from "../../../ui/app.ts";
import { Keeper } from "../../../ui/saving/keeper.ts";
import type { Origin } from "../../../ui/saving/save_slot.ts";
import type { Command, HelpSection, Screen, ScreenEvent } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { SAVE_FILE } from "../format/save_file.ts";
import { type Action, refusalOf, refusalOfType } from "../rules/actions.ts";
import { isProperty, type Property } from "../rules/board.ts";
import { actorOf, BANK, type Game, phaseOf, type Table } from "../rules/state.ts";
import { questionOf } from "../words/questions.ts";
import { ruleBook } from "../words/rule_book.ts";
import { drawBoard } from "./board/board.ts";
import { drawDrawnCard, drawSquareCard } from "./centre/cards.ts";
import { drawCentre } from "./centre/centre.ts";
import { confirmation } from "./confirmations.ts";
import { Bidding } from "./desks/auction.ts";
import { commandsOf, type Desk, type Host } from "./desks/desk.ts";
import { Managing } from "./desks/manage.ts";
import { offerDesk } from "./desks/offer.ts";
import { turnDesk } from "./desks/turn.ts";
import { Watching } from "./desks/watching.ts";
import { Match } from "./match.ts";
import { Pictures } from "./pictures.ts";
import { ResultScreen } from "./result_screen.ts";
import { TradeScreen } from "./trade_screen.ts";

/** The game itself: the board, with everything else in its middle. */
export class TableScreen implements Screen, Host {
  readonly work: Keeper<Game>;
  readonly #watching = new Watching();
  readonly #bidding = new Bidding();
  readonly #pictures: Pictures;
  #match: Match;
  #managing: Managing | undefined;
  /** The square under the pointer, and the one that the arrow keys have reached. */
  #hovered: number | undefined;
  #cursor: number | undefined;
  #hasOfferedFinish = false;

  /** `playAgain` takes this screen's place with the setup of another game. */
  constructor(
    private readonly app: App,
    game: Game,
    origin: Origin,
    private readonly playAgain: (screen: Screen) => void,
  ) {
    this.#pictures = new Pictures(app.storage);
    this.#match = new Match(game);
    this.work = new Keeper(app, {
      kind: SAVE_FILE,
      role: "game",
      current: () => this.#match.game,
      isWorthKeeping: () => !this.table.isOver,
      adopt: (loaded) => {
        this.#match = new Match(loaded);
        this.#managing = this.#hovered = this.#cursor = undefined;
        this.#hasOfferedFinish = false;
      },
    }, origin);
  }

  get table(): Table {
    return this.#match.game;
  }

  draw(view: View): void {
    const { playback, log, isBusy } = this.#match;
    const { table, changes, rolling, hop, card } = playback;
    const { prompt, buttons, sheet, square } = this.#desk;
    const marked = this.#hovered ?? this.#cursor ?? square;
    const passing = hop && wrapAround(Math.round(hop.place), table.board.squares.length);
    const shown = table.board.squares[marked ?? passing ?? table.players[table.turn].at];
    const pictures = this.#pictures;
    const drawCard = (slot: View): void =>
      card && marked === undefined
        ? drawDrawnCard(slot, table, card, pictures)
        : drawSquareCard(slot, table, shown, pictures);
    const primary = buttons.findIndex(({ isPrimary }) => isPrimary);
    drawBoard(view, table, {
      pictures,
      marked,
      hop,
      point: (square) => this.#hovered = square,
      pick: (square) => isBusy ? this.#hurry() : this.#pick(square),
      drawCentre: (centre) => {
        if (isBusy) centre.onClick(() => this.#hurry());
        drawCentre(centre, {
          table,
          changes,
          rolling,
          prompt,
          buttons,
          primary,
          sheet,
          drawCard,
          drawLog: (slot) => log.draw(slot),
        });
      },
    });
  }

  commands(): Command[] {
    return [
      ...commandsOf(this.#desk),
      ...this.work.commands(),
      {
        keys: ["left", "right", "up", "down"],
        keyLabel: "←→",
        label: "Deeds",
        detail: "The deed of the square before, or of the next",
        run: (key) => this.#look(key),
      },
      {
        keys: ["w"],
        label: "Worth",
        detail: "The standing, and the chart of net worth",
        run: () => this.#showResult(),
      },
      this.#watching.speedCommand(this.app),
      ...this.#match.log.commands(),
    ];
  }

  /** Any key skips what is being shown. Enter and Space do only that, so that hurrying never answers a question. */
  handle(event: ScreenEvent): boolean {
    if (event.type !== "key") return false;
    this.#hovered = undefined;
    if (this.#managing && event.key !== "left" && event.key !== "right") this.#cursor = undefined;
    if (!this.#match.isBusy || event.key === Watching.SPEED_KEY) return false;
    if (!this.#match.hasPeople && !this.table.isOver) {
      this.#match.playback.skip();
      return false;
    }
    this.#hurry();
    return event.key === "enter" || event.key === "space" || (this.app.top !== this && event.key !== "q");
  }

  isMoving(): boolean {
    return this.#match.isBusy && !this.#watching.isPaused(this.#match);
  }

  tick(seconds: number): void {
    this.#match.advance(seconds * this.#watching.speed);
    this.#onceShown();
  }

  help(): HelpSection[] {
    return ruleBook(this.table);
  }

  play(action: Action): void {
    const phase = phaseOf(this.table);
    const refusal = this.#match.play(action);
    if (refusal !== undefined) return this.app.notify(refusal, "bad");
    this.#cursor = undefined;
    if (phaseOf(this.table) !== phase || this.#managing?.seat !== actorOf(this.table)) this.#managing = undefined;
    this.#onceShown();
  }

  manage(square: number | undefined = this.#cursor): void {
    const seat = actorOf(this.table);
    const { name, properties } = this.table.players[seat];
    if (properties.length === 0) return this.app.notify(`${name} owns nothing yet.`, "bad");
    this.#managing = new Managing(this, seat, () => this.#managing = undefined, square);
    this.#cursor = undefined;
  }

  trade(wanted: Property | undefined = this.#rivalProperty(this.#cursor)): void {
    this.app.push(
      new TradeScreen(this.app, this.table, (action) => this.play(action), this.table.trade ? undefined : wanted),
    );
  }

  confirm(action: Action<"bankrupt" | "finish">): void {
    this.app.push(confirmation(this.app, this.table, action.type, () => this.play(action)));
  }

  get #desk(): Desk {
    const { table } = this;
    if (this.#match.isBusy) return this.#watching.desk(this, this.#match, () => this.#onceShown());
    if (table.isOver) {
      const result = { key: "w", label: "Result", isPrimary: true, run: () => this.#showResult() };
      return {
        prompt: questionOf(table),
        buttons: [result, { key: "n", label: "New game", run: () => this.#playAgain() }],
      };
    }
    if (this.#managing) return this.#managing.desk();
    if (table.trade) return offerDesk(this, table.trade);
    return table.auction ? this.#bidding.desk(this, table.auction) : turnDesk(this);
  }

  #hurry(): void {
    if (this.#match.hasPeople) this.#match.skip();
    else this.#match.playback.skip();
    this.#onceShown();
  }

  /** What waits until the last event has been seen: the result, or the offer to end a game that cannot end. */
  #onceShown(): void {
    if (this.#match.isBusy || this.app.top !== this) return;
    if (this.table.isOver) return this.#showResult();
    if (this.#hasOfferedFinish || refusalOf(this.table, { type: "finish" }) !== undefined) return;
    this.#hasOfferedFinish = true;
    this.confirm({ type: "finish" });
  }

  #look(key: string): void {
    const { board, players, turn } = this.table;
    const from = this.#cursor ?? this.#desk.square ?? players[turn].at;
    this.#cursor = wrapAround(from + (key === "right" || key === "down" ? 1 : -1), board.squares.length);
  }

  /** A click on one's own property manages it, and on a rival's asks for it in a trade. */
  #pick(square: number): void {
    const { table } = this;
    const wanted = this.#rivalProperty(square);
    const isOwn = table.deeds[square].owner === actorOf(table);
    if (isOwn && refusalOfType(table, "mortgage") === undefined) this.manage(square);
    else if (wanted && !table.trade && refusalOfType(table, "trade") === undefined) this.trade(wanted);
    else this.#cursor = square;
  }

  #rivalProperty(index: number | undefined): Property | undefined {
    if (index === undefined) return undefined;
    const [square, { owner }] = [this.table.board.squares[index], this.table.deeds[index]];
    return isProperty(square) && owner !== BANK && owner !== actorOf(this.table) ? square : undefined;
  }

  #showResult(): void {
    const result: Screen = new ResultScreen(this.table, [
      { key: "escape", label: "Board", run: () => this.app.close(result) },
      ...this.table.isOver ? [{ key: "n", label: "New game", run: () => this.#playAgain() }] : [],
    ]);
    this.app.push(result);
  }

  #playAgain(): void {
    this.work.confirmLeaving(() => this.playAgain(this));
  }
}
