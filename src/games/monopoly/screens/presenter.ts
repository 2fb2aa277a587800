import { inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { Log } from "../../../ui/widgets/log.ts";
import { botAction, botToAct } from "../bot/bot.ts";
import { type Action, apply, refusal } from "../rules/actions.ts";
import type { EventType, MonopolyEvent } from "../rules/events.ts";
import { actorOf, BANK, type MonopolyState, type PublicState } from "../rules/state.ts";
import { narrate } from "../text/narration.ts";
import { Playback } from "./playback.ts";
import { colourOf } from "../art/tokens.ts";

/** News for everybody stands out in the log, and the routine of a turn stands back. */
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
export class Presenter {
  readonly log = new Log();
  readonly playback: Playback;

  constructor(readonly state: MonopolyState) {
    this.playback = new Playback(state, (event, state) => this.#record(event, state));
    this.log.add(
      inked(
        `${state.board.name}, ${state.rules.name} rules. Point at a square, or use the arrow keys, for its deed and odds.`,
        THEME.muted,
      ),
    );
  }

  /** Whether events are being shown, or a bot is about to move. */
  get isBusy(): boolean {
    return this.playback.isBusy || botToAct(this.state) !== undefined;
  }

  get hasPeople(): boolean {
    return this.state.players.some(({ bot, isOut }) => !bot && !isOut);
  }

  /** A person's move. Returns the reason if it is refused. */
  play(action: Action): string | undefined {
    const reason = this.#act(action);
    this.playback.hasten();
    this.#show(0);
    return reason;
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
    this.playback.advance(seconds, !this.state.isOver && botToAct(this.state) === undefined);
  }

  #act(action: Action): string | undefined {
    const seat = actorOf(this.state);
    const reason = refusal(this.state, seat, action);
    if (reason === undefined) apply(this.state, seat, action, (event) => this.playback.add(event));
    return reason;
  }

  #moveBot(): boolean {
    const level = botToAct(this.state);
    const reason = level && this.#act(botAction(this.state, actorOf(this.state), level));
    if (reason) throw new Error(`A bot's move was refused: ${reason}`);
    return level !== undefined;
  }

  #record(event: MonopolyEvent, state: PublicState): void {
    if (event.type === "turn") return;
    const marker = inked("▌", event.seat === BANK ? THEME.faint : colourOf(event.seat));
    this.log.add([marker, inked(narrate(state, event), INKS[event.type] ?? THEME.text)]);
  }
}
