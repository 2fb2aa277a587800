/**
 * What every game's rules offer. They give the same result on every runtime: chance comes from a generator in the
 * state, and time in fixed steps. An action is data: words, names and numbers.
 */
export interface Rules<State, Action, Event> {
  /** The seat whose move is awaited comes first, and then any that may move out of turn. */
  seatsToAct(state: State): readonly number[];
  legalActions(state: State, seat: number): Action[];
  /** Why the action is not allowed now, as a sentence. */
  refusal(state: State, seat: number, action: Action): string | undefined;
  /** Called only with an action that is not refused. */
  apply(state: State, seat: number, action: Action, emit: (event: Event) => void): void;
  isOver(state: State): boolean;
  /** One fixed step of time, in a game that has time. It adds one to `stepCount`. */
  step?(state: State, emit: (event: Event) => void): void;
  stepCount?(state: State): number;
  /** True while something plays out by itself, such as a shot. */
  isUnderWay?(state: State): boolean;
}

export interface Move<Action> {
  readonly seat: number;
  readonly action: Action;
}
