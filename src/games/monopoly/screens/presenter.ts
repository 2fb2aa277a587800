import { insist } from "../../../play/playthrough.ts";
import { type Beat, Timeline } from "../../../play/timeline.ts";
import { inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { Log } from "../../../ui/widgets/log.ts";
import type { MovingToken } from "../art/board.ts";
import { colourOf } from "../art/tokens.ts";
import { botMove, botToAct, dealOutOfTurn } from "../bot/bot.ts";
import type { MonopolyControls } from "../format/game_format.ts";
import type { Card } from "../rules/board.ts";
import type { EventType, MonopolyEvent } from "../rules/events.ts";
import { actorOf, BANK, type PublicState } from "../rules/state.ts";
import { narrate } from "../text/narration.ts";

/** An event, and the state as it stood just after. */
interface Moment {
  readonly event: MonopolyEvent;
  readonly state: PublicState;
}

/** How long an event stays, and its ink in the log: news for everybody stands out, and routine stands back. */
const STYLES: Readonly<Partial<Record<EventType, { readonly seconds?: number; readonly ink?: number }>>> = {
  turn: { seconds: 0.25 },
  rolled: { seconds: 0.55, ink: THEME.muted },
  moved: { ink: THEME.muted },
  drew: { seconds: 1.7 },
  jailed: { seconds: 0.8, ink: THEME.orange },
  bought: { seconds: 0.6, ink: THEME.accent },
  paid: { seconds: 0.6 },
  owes: { ink: THEME.red },
  proposed: { seconds: 1.4 },
  traded: { seconds: 0.8, ink: THEME.accent },
  objected: { seconds: 1.6, ink: THEME.orange },
  shortage: { seconds: 1.2, ink: THEME.orange },
  "time-up": { seconds: 1.5, ink: THEME.orange },
  bankrupt: { seconds: 1.5, ink: THEME.red },
  built: { seconds: 0.2 },
  sold: { seconds: 0.2 },
  won: { ink: THEME.accent },
};
const USUAL_SECONDS = 0.4;
const SECONDS_A_SQUARE = 0.11;
const LONGEST_WALK_SECONDS = 1.4;

/**
 * Shows the events of each move one after another, each with the state as it then stood, so that no rent is seen to be
 * paid before the token has arrived. A bot moves when the last move has been shown.
 */
export class Presenter {
  readonly log = new Log();
  readonly timeline = new Timeline<Beat & Moment>();
  /** The card that was drawn last, until its player moves on. */
  card: Card | undefined;
  /** What each seat has gained or lost since the dice were last thrown. */
  readonly changes = new Map<number, number>();
  #cash: readonly number[];

  /** While `isDealing`, no bot deals out of turn: it would take the houses just freed, and the chance to undo. */
  constructor(private readonly controls: MonopolyControls, private readonly isDealing: () => boolean) {
    const { state, isReplay } = controls;
    this.#cash = state.players.map(({ cash }) => cash);
    const advice = `Point at a square${isReplay ? "" : ", or use the arrow keys,"} for its deed and odds.`;
    this.log.add(inked(`${state.board.name}, ${state.rules.name} rules. ${advice}`, THEME.muted));
    const moments: Moment[] = [];
    controls.watch({
      event: (event) => moments.push({ event, state: snapshot(state) }),
      afterMove: ({ seat }) => this.#show(seat, moments.splice(0)),
    });
  }

  /** What the screen shows, which is the game itself once the events have caught up. */
  get shown(): PublicState {
    return this.timeline.current?.state ?? this.controls.state;
  }

  /** Whether events are being shown, or a bot is about to move. */
  get isBusy(): boolean {
    return this.timeline.current !== undefined || this.#isBotDue;
  }

  /** Whether the game runs on here with no person left in it. */
  get hasOnlyBots(): boolean {
    return this.#isBotDue && this.controls.state.players.every(({ bot, isOut }) => bot || isOut);
  }

  /** How far the dice have rolled, from 0 to 1. */
  get rolling(): number {
    return this.timeline.current?.event.type === "rolled" ? Math.min(1, this.timeline.progress * 1.3) : 1;
  }

  get moving(): MovingToken | undefined {
    const { current, progress } = this.timeline;
    const event = current?.event;
    return event?.type === "moved" ? { seat: event.seat, place: event.from + event.steps * progress } : undefined;
  }

  tick(seconds: number): void {
    if (!this.timeline.current) this.#moveBot();
    this.timeline.tick(seconds);
  }

  /** Goes on at once until a person has to answer, or the game is over. */
  skip(): void {
    do this.timeline.skip(); while (this.#moveBot());
  }

  get #isBotDue(): boolean {
    const { state } = this.controls;
    if (botToAct(state) !== undefined) return this.controls.mayAct(actorOf(state));
    if (this.isDealing()) return false;
    return state.players.some((_, seat) => this.controls.mayAct(seat) && dealOutOfTurn(state, seat) !== undefined);
  }

  #isPersonHere(seat: number): boolean {
    return this.controls.mayAct(seat) && !this.controls.state.players[seat].bot;
  }

  #moveBot(): boolean {
    const move = this.#isBotDue ? botMove(this.controls.state) : undefined;
    if (move) insist(this.controls.act(move.seat, move.action));
    return move !== undefined;
  }

  /** A person needs no pause to read their own move, nor one before a question that waits for them. */
  #show(seat: number, moments: readonly Moment[]): void {
    const { state } = this.controls;
    const isAsked = !state.isOver && this.#isPersonHere(actorOf(state));
    this.timeline.add(...moments.map((moment, place) => {
      const isKnown = (place === 0 && this.#isPersonHere(seat)) || (place === moments.length - 1 && isAsked);
      return {
        ...moment,
        seconds: isKnown && !isMotion(moment.event) ? 0 : secondsOf(moment.event),
        begin: () => this.#begin(moment),
        end: () => isMotion(moment.event) && this.#record(moment),
      };
    }));
  }

  #begin({ event, state }: Moment): void {
    if (event.type === "rolled") this.changes.clear();
    if (event.type === "drew") this.card = event.card;
    else if (isMotion(event) || event.type === "auction" || event.type === "shortage") this.card = undefined;
    const cash = state.players.map((player) => player.cash);
    cash.forEach((amount, seat) => this.changes.set(seat, (this.changes.get(seat) ?? 0) + amount - this.#cash[seat]));
    this.#cash = cash;
    if (!isMotion(event) && event.type !== "turn") this.#record({ event, state });
  }

  #record({ event, state }: Moment): void {
    const marker = inked("▌", event.seat === BANK ? THEME.faint : colourOf(event.seat));
    this.log.add([marker, inked(narrate(state, event), STYLES[event.type]?.ink ?? THEME.text)]);
  }
}

/** These are told when they end, so that the log does not give away the roll. */
function isMotion({ type }: MonopolyEvent): boolean {
  return type === "rolled" || type === "moved";
}

function secondsOf(event: MonopolyEvent): number {
  if (event.type === "moved") return Math.min(LONGEST_WALK_SECONDS, Math.abs(event.steps) * SECONDS_A_SQUARE);
  return STYLES[event.type]?.seconds ?? USUAL_SECONDS;
}

function snapshot(state: PublicState): PublicState {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player, properties: [...player.properties] })),
    deeds: state.deeds.map((deed) => ({ ...deed })),
    stock: { ...state.stock },
    debts: [...state.debts],
    auction: state.auction && { ...state.auction },
  };
}
