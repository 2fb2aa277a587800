import type { Card } from "../rules/board.ts";
import type { EventType, MonopolyEvent } from "../rules/events.ts";
import type { MonopolyState, PublicState } from "../rules/state.ts";
import type { MovingToken } from "../art/board.ts";

/** An event, and the state as it stood just after. */
interface Beat {
  readonly event: MonopolyEvent;
  readonly state: PublicState;
}

/** How long each event stays before the next, in seconds. */
const PAUSES: Readonly<Partial<Record<EventType, number>>> = {
  turn: 0.25,
  rolled: 0.55,
  drew: 1.7,
  jailed: 0.8,
  bought: 0.6,
  paid: 0.6,
  proposed: 1.4,
  traded: 0.8,
  bankrupt: 1.5,
  built: 0.2,
  sold: 0.2,
};
const USUAL_PAUSE = 0.4;
const SECONDS_A_SQUARE = 0.11;
const LONGEST_WALK_SECONDS = 1.4;

/**
 * The rules settle a move at once. This shows its events one after another, each with the state as it then stood, so
 * that no rent is seen to be paid before the token has arrived.
 */
export class Playback {
  /** What the screen shows, which is the game itself once the events have caught up. */
  state: PublicState;
  /** The card that was drawn last, until its player moves on. */
  card: Card | undefined;
  /** What each seat has gained or lost since the dice were last thrown. */
  readonly changes = new Map<number, number>();
  readonly #queue: Beat[] = [];
  #current: Beat | undefined;
  #elapsed = 0;
  #cash: readonly number[];

  /** `show` is told of each event when its time has come. */
  constructor(
    private readonly live: MonopolyState,
    private readonly show: (event: MonopolyEvent, state: PublicState) => void,
  ) {
    this.state = live;
    this.#cash = live.players.map(({ cash }) => cash);
  }

  add(event: MonopolyEvent): void {
    this.#queue.push({ event, state: snapshot(this.live) });
  }

  get isBusy(): boolean {
    return this.#current !== undefined || this.#queue.length > 0;
  }

  /** How far the dice have rolled, from 0 to 1. */
  get rolling(): number {
    return this.#current?.event.type === "rolled" ? Math.min(1, this.#progress * 1.3) : 1;
  }

  get moving(): MovingToken | undefined {
    const event = this.#current?.event;
    return event?.type === "moved" ? { seat: event.seat, place: event.from + event.steps * this.#progress } : undefined;
  }

  /** With `isAwaited`, somebody waits to answer, so the last event has no pause after it. */
  advance(seconds: number, isAwaited: boolean): void {
    this.#elapsed += seconds;
    while (this.isBusy) {
      const beat = this.#current ?? this.#begin();
      const isPointless = isAwaited && this.#queue.length === 0 && !isMotion(beat.event);
      if (this.#elapsed < durationOf(beat.event) && !isPointless) return;
      this.#elapsed -= durationOf(beat.event);
      if (isMotion(beat.event)) this.show(beat.event, beat.state);
      this.#current = undefined;
    }
    this.#elapsed = 0;
    this.state = this.live;
  }

  /** Drops the pause after the next event, which the person who caused it needs no time to read. */
  hasten(): void {
    const event = this.#queue[0]?.event;
    if (event && !isMotion(event)) this.#elapsed += durationOf(event);
  }

  skip(): void {
    this.advance(Infinity, true);
  }

  #begin(): Beat {
    const [beat] = this.#queue.splice(0, 1);
    const { event, state } = this.#current = beat;
    this.state = state;
    if (event.type === "rolled") this.changes.clear();
    if (event.type === "drew") this.card = event.card;
    else if (isMotion(event) || event.type === "auction") this.card = undefined;
    state.players.forEach(({ cash }, seat) =>
      this.changes.set(seat, (this.changes.get(seat) ?? 0) + cash - this.#cash[seat])
    );
    this.#cash = state.players.map(({ cash }) => cash);
    if (!isMotion(event)) this.show(event, state);
    return beat;
  }

  get #progress(): number {
    return this.#current ? this.#elapsed / durationOf(this.#current.event) : 1;
  }
}

/** These are told when they end, so that the log does not give away the roll. */
function isMotion({ type }: MonopolyEvent): boolean {
  return type === "rolled" || type === "moved";
}

function durationOf(event: MonopolyEvent): number {
  if (event.type === "moved") return Math.min(LONGEST_WALK_SECONDS, Math.abs(event.steps) * SECONDS_A_SQUARE);
  return PAUSES[event.type] ?? USUAL_PAUSE;
}

function snapshot(state: PublicState): PublicState {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    deeds: state.deeds.map((deed) => ({ ...deed })),
    stock: { ...state.stock },
    debts: [...state.debts],
    auction: state.auction && { ...state.auction },
  };
}
