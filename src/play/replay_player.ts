import { clamp } from "../base/numbers.ts";
import type { Controls, GameScreen } from "./controls.ts";
import { stateFrom } from "./game_format.ts";
import { type Replay, ReplayCursor } from "./replay.ts";

/** The least time between two moves, for those that a screen shows at once. */
const PAUSE_SECONDS = 0.1;
/** While the player only thought, time runs faster and faster after so long. */
const PATIENCE_SECONDS = 0.6;
const FASTEST_IDLING = 400;

/** A replay as it runs on a game's screen: it makes each move when the one before has been shown. */
export class ReplayPlayer {
  screen!: GameScreen<unknown>;
  isPaused = false;
  speed = 1;
  #cursor!: ReplayCursor<unknown, unknown, unknown>;
  #idleSeconds = 0;
  #secondsSinceMove = 0;
  /** A paused replay still plays out the move that was asked for. */
  #finishesMove = false;

  constructor(
    readonly replay: Replay,
    private readonly screenFor: (controls: Controls<unknown, unknown, unknown>) => GameScreen<unknown>,
  ) {
    this.seekMove(0);
  }

  get moves(): number {
    return this.#cursor.moves;
  }

  get state(): unknown {
    return this.#cursor.playthrough.state;
  }

  get isAtEnd(): boolean {
    return this.#cursor.isAtEnd;
  }

  /** How far it has come, from 0 to 1: by its moves, or by its time if it has few. */
  get share(): number {
    const { moves, keyframes: [{ step: first }], lastStep } = this.replay;
    if (this.isAtEnd) return 1;
    return this.#goesByTime
      ? (this.#cursor.playthrough.stepCount - first) / (lastStep - first)
      : this.moves / (moves.length + Number(this.#hasTime));
  }

  get isMoving(): boolean {
    if (!this.isPaused && !this.isAtEnd) return true;
    return this.isAtEnd || !this.#hasTime ? this.screen.isBusy() || this.#isSettling : this.#finishesMove;
  }

  tick(seconds: number): void {
    const cursor = this.#cursor;
    this.#secondsSinceMove += seconds * this.speed;
    const isIdle = !this.screen.isBusy() && !cursor.playthrough.isUnderWay;
    this.#idleSeconds = isIdle ? this.#idleSeconds + seconds * this.speed : 0;
    if (isIdle || (cursor.isMoveDue && !this.screen.isBusy())) this.#finishesMove = false;
    const impatience = this.#hasTime && !this.isAtEnd ? Math.max(0, this.#idleSeconds - PATIENCE_SECONDS) : 0;
    const haste = Math.min(FASTEST_IDLING, 1 + 40 * impatience * impatience);
    if (this.screen.isMoving?.()) this.screen.tick?.(seconds * this.speed * haste);
    else if (!this.isPaused) { while (cursor.step()); }
    if (this.isPaused || !cursor.isMoveDue || this.screen.isBusy()) return;
    if (this.#hasTime || this.#secondsSinceMove >= PAUSE_SECONDS) this.#playMove();
  }

  /** Pausing stops even a move that is half shown. At the end, it begins again. */
  togglePause(): void {
    this.isPaused = !this.isPaused && !this.isAtEnd;
    this.#finishesMove = false;
    if (this.isAtEnd) this.seekMove(0);
  }

  /** Pauses, and shows the next move or the one before. */
  stepBy(by: -1 | 1): void {
    this.isPaused = true;
    if (this.#goesByTime) return this.seekShare(this.share + by / 50);
    const isInPlace = by === 1 && this.#cursor.isMoveDue && !this.screen.isBusy();
    if (isInPlace) this.#playMove();
    else this.seekMove(this.moves + by);
  }

  /** Shows that move being made. Past the last move lies the end. */
  seekMove(moves: number): void {
    const { replay } = this;
    if (moves > replay.moves.length) return this.#seekEnd();
    const step = replay.moves[moves - 1]?.step ?? replay.keyframes[0].step;
    this.#show(new ReplayCursor(replay, { moves: Math.max(0, moves - 1), step }));
    if (moves > 0) this.#playMove();
  }

  seekShare(wanted: number): void {
    const { replay } = this;
    const { moves, keyframes: [{ step: first }], lastStep } = replay;
    const share = clamp(wanted, 0, 1);
    if (share === 1) return this.#seekEnd();
    if (!this.#goesByTime) return this.seekMove(Math.round(share * moves.length));
    const step = Math.round(first + share * (lastStep - first));
    this.#show(new ReplayCursor(replay, { moves: moves.findLastIndex((move) => move.step <= step) + 1, step }));
  }

  get #hasTime(): boolean {
    return this.replay.format.rules.step !== undefined;
  }

  get #goesByTime(): boolean {
    const { format, moves, keyframes: [first], lastStep } = this.replay;
    return this.#hasTime && lastStep > first.step && (moves.length === 0 || format.isContinuous === true);
  }

  /** The last sparks of a game that is over. */
  get #isSettling(): boolean {
    return this.#cursor.playthrough.isOver && this.screen.isMoving?.() === true;
  }

  #seekEnd(): void {
    const { replay } = this;
    const { format, end, defaults } = replay;
    const step = format.rules.stepCount?.(stateFrom(format.saveKind, end, defaults)) ?? 0;
    const last = { moves: replay.moves.length, step, save: end };
    this.#show(new ReplayCursor({ ...replay, keyframes: [last], lastStep: step }, last));
  }

  #playMove(): void {
    this.#cursor.playMove();
    [this.#idleSeconds, this.#secondsSinceMove, this.#finishesMove] = [0, 0, true];
  }

  #show(cursor: ReplayCursor<unknown, unknown, unknown>): void {
    [this.#cursor, this.#idleSeconds, this.#finishesMove] = [cursor, 0, false];
    this.screen = this.screenFor({
      state: cursor.playthrough.state,
      isReplay: true,
      get upcoming() {
        return cursor.upcoming;
      },
      mayAct: () => false,
      act: () => "This is a replay. Take it over to play on from here.",
      step: () => cursor.step(),
      watch: (watcher) => cursor.playthrough.watch(watcher),
    });
    this.screen.begin?.();
  }
}
