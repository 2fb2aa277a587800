import type { Defaults } from "../files/kind.ts";
import { type GameFormat, stateFrom } from "./game_format.ts";
import { Playthrough } from "./playthrough.ts";
import type { Move } from "./rules.ts";

/** A point in a replay: after so many moves, at a step of the game's time. */
export interface Position {
  readonly moves: number;
  readonly step: number;
}

export interface TimedMove<Action> extends Move<Action> {
  readonly step: number;
}

/** The save at a position, from which seeking goes on. */
export interface Keyframe extends Position {
  readonly save: string;
}

/** A replay that has been played through once. It holds the moves that fit today's rules. */
export interface Replay<State = unknown, Action = unknown, Event = unknown> {
  readonly format: GameFormat<State, Action, Event>;
  readonly defaults: Defaults;
  readonly title: string;
  readonly moves: readonly TimedMove<Action>[];
  /** In order. The first is the start. */
  readonly keyframes: readonly Keyframe[];
  readonly lastStep: number;
  /** The save at the end: the stored one if the file has it, even where the moves no longer lead there. */
  readonly end: string;
  /** `FILE:LINE: ...`, for the first move or check that does not fit. */
  readonly misfit?: string;
}

/** Plays a replay on from some position. */
export class ReplayCursor<State, Action, Event> {
  readonly playthrough: Playthrough<State, Action, Event>;
  readonly #firstMove: number;

  /** A move that is due at the very step is left unplayed, unless `moves` counts it. */
  constructor(private readonly replay: Replay<State, Action, Event>, { moves, step }: Position) {
    const { format, keyframes, defaults } = replay;
    const from = keyframes.findLast((frame) => frame.moves <= moves && frame.step <= step) ?? keyframes[0];
    this.playthrough = new Playthrough(format.rules, stateFrom(format.saveKind, from.save, defaults));
    this.#firstMove = from.moves;
    while (this.moves < moves && this.upcoming) this.playMove();
    while (this.playthrough.stepCount < step && this.step());
  }

  /** Just after a number of moves, before any time has passed. */
  static after<S, A, E>(replay: Replay<S, A, E>, moves: number): ReplayCursor<S, A, E> {
    return new ReplayCursor(replay, { moves, step: replay.moves[moves - 1]?.step ?? replay.keyframes[0].step });
  }

  get moves(): number {
    return this.#firstMove + this.playthrough.moves;
  }

  get upcoming(): TimedMove<Action> | undefined {
    return this.replay.moves[this.moves];
  }

  get isMoveDue(): boolean {
    return this.upcoming !== undefined && this.upcoming.step <= this.playthrough.stepCount;
  }

  get isAtEnd(): boolean {
    return this.upcoming === undefined && this.playthrough.stepCount >= this.replay.lastStep;
  }

  /** Time stands still while a move is due, and at the end. */
  step(): boolean {
    return !this.isMoveDue && !this.isAtEnd && this.playthrough.step();
  }

  /** Lets whatever is under way play out, as far as the next move. */
  settle(): void {
    while (this.playthrough.isUnderWay && this.step());
  }

  /** Goes on to the next move and makes it, or else to the end. */
  playMove(): void {
    while (this.step());
    if (this.upcoming) this.playthrough.act(this.upcoming.seat, this.upcoming.action);
  }
}
