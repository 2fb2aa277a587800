import type { Move, Rules } from "./rules.ts";

/** Is told of all that happens in a game, whoever caused it. It must not act while it is being told. */
export interface Watcher<Action, Event> {
  /** The state is still that before the move. */
  beforeMove?(move: Move<Action>): void;
  /** The state is as it stands at that moment of the move or step. */
  event?(event: Event): void;
  afterMove?(move: Move<Action>): void;
  afterStep?(): void;
}

/** One game being played. Nothing else changes a game's state. */
export class Playthrough<State, Action, Event> {
  /** How many moves have been made in it. */
  moves = 0;
  readonly #state: State;
  #watchers: readonly Watcher<Action, Event>[] = [];
  readonly #emit = (event: Event): void => {
    for (const watcher of this.#watchers) watcher.event?.(event);
  };

  constructor(readonly rules: Rules<State, Action, Event>, state: State) {
    this.#state = state;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  get isOver(): boolean {
    return this.rules.isOver(this.#state);
  }

  get stepCount(): number {
    return this.rules.stepCount?.(this.#state) ?? 0;
  }

  get isUnderWay(): boolean {
    return this.rules.isUnderWay?.(this.#state) ?? false;
  }

  /** Returns what ends the watching. */
  watch(watcher: Watcher<Action, Event>): () => void {
    this.#watchers = [...this.#watchers, watcher];
    return () => this.#watchers = this.#watchers.filter((other) => other !== watcher);
  }

  /** A refused action changes nothing, and the reason is returned. */
  act(seat: number, action: Action): string | undefined {
    const refusal = this.rules.refusal(this.#state, seat, action);
    if (refusal !== undefined) return refusal;
    const move = { seat, action };
    for (const watcher of this.#watchers) watcher.beforeMove?.(move);
    this.rules.apply(this.#state, seat, action, this.#emit);
    this.moves++;
    for (const watcher of this.#watchers) watcher.afterMove?.(move);
    return undefined;
  }

  /** Tells whether time went on. It does not in a game that has none, or that is over. */
  step(): boolean {
    if (!this.rules.step || this.isOver) return false;
    this.rules.step(this.#state, this.#emit);
    for (const watcher of this.#watchers) watcher.afterStep?.();
    return true;
  }

  /** Lets whatever is under way play out. */
  settle(): void {
    while (this.isUnderWay && this.step());
  }
}

/** For the move of a bot, whose refusal would be a fault of the program. */
export function insist(refusal: string | undefined): void {
  if (refusal !== undefined) throw new Error(`A bot's move was refused: ${refusal}`);
}

/** A watcher that is told of all the events of a move at once, when it is over. */
export function afterEachMove<Action, Event>(
  tell: (events: readonly Event[], move: Move<Action>) => void,
): Watcher<Action, Event> {
  const events: Event[] = [];
  return { event: (event) => events.push(event), afterMove: (move) => tell(events.splice(0), move) };
}
