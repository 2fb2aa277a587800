import { inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { Log } from "../../../ui/widgets/log.ts";
import { botAction, botToAct } from "../bots/bot.ts";
import { type Action, apply } from "../rules/actions.ts";
import type { EventType, GameEvent } from "../rules/events.ts";
import { BANK, type Game, type Table } from "../rules/state.ts";
import { narrate } from "../words/narration.ts";
import { Playback } from "./playback.ts";
import { colourOf } from "./tokens.ts";

/** News for the whole table stands out in the log, and the routine of a turn stands back. */
const INKS: Readonly<Partial<Record<EventType, number>>> = {
  rolled: THEME.muted,
  moved: THEME.muted,
  bought: THEME.accent,
  traded: THEME.accent,
  won: THEME.accent,
  jailed: THEME.orange,
  owes: THEME.red,
  bankrupt: THEME.red,
};

/** A game as it unfolds on the screen: the bots move when the last move has been shown, and the log follows. */
export class Match {
  readonly log = new Log();
  readonly playback: Playback;

  constructor(readonly game: Game) {
    this.playback = new Playback(game, (event, table) => this.#record(event, table));
    this.log.add(
      inked(
        `${game.board.name}, ${game.rules.name} rules. Point at a square, or use the arrow keys, for its deed and odds.`,
        THEME.muted,
      ),
    );
  }

  /** Whether events are being shown, or a bot is about to move. */
  get isBusy(): boolean {
    return this.playback.isBusy || botToAct(this.game) !== undefined;
  }

  get hasPeople(): boolean {
    return this.game.players.some(({ bot, isOut }) => !bot && !isOut);
  }

  /** A person's move. Returns the reason if it is refused. */
  play(action: Action): string | undefined {
    const refusal = apply(this.game, action);
    this.playback.hasten();
    this.#show(0);
    return refusal;
  }

  advance(seconds: number): void {
    if (!this.playback.isBusy) this.#moveBot();
    this.#show(seconds);
  }

  /** Goes on at once until a person has to answer, or the game is over. */
  skip(): void {
    do this.playback.skip(); while (this.#moveBot());
  }

  #show(seconds: number): void {
    this.playback.advance(seconds, !this.game.isOver && botToAct(this.game) === undefined);
  }

  #moveBot(): boolean {
    const level = botToAct(this.game);
    const refusal = level && apply(this.game, botAction(this.game, level));
    if (refusal) throw new Error(`A bot's move was refused: ${refusal}`);
    return level !== undefined;
  }

  #record(event: GameEvent, table: Table): void {
    if (event.type === "turn") return;
    const marker = inked("▌", event.seat === BANK ? THEME.faint : colourOf(event.seat));
    this.log.add([marker, inked(narrate(table, event), INKS[event.type] ?? THEME.text)]);
  }
}
