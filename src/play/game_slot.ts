import { uniqueFileName } from "../files/automatic.ts";
import { FileError } from "../files/problems.ts";
import { fingerprint } from "../files/fingerprint.ts";
import { type Replace, SaveRefused, type Storage } from "../files/storage.ts";
import { type Origin, SaveSlot } from "../ui/saving/save_slot.ts";
import { comparableText, type GameFormat } from "./game_format.ts";
import type { Playthrough } from "./playthrough.ts";
import { recordFileOf } from "./record_file.ts";
import { Recording } from "./recording.ts";

export const REPLAYS_FOLDER = ["saves", "replays"] as const;

/**
 * A game and all its files: its save, its automatic save, the FILE of `--record`, and its replay once it is over. The
 * moves that led to a save are in `saves/unfinished/`, under a name made from the state, where Continue finds them.
 */
export class GameSlot<State, Action, Event> extends SaveSlot<State> {
  /** The replay of the finished game. */
  replayPath: string | undefined;
  readonly #recording: Recording<State, Action, Event>;
  /** The files of moves that belong to the player's save, and to the automatic one. The last of those is current. */
  #savedMoves: string | undefined;
  #automaticMoves: string[] = [];
  #recordedAt: string | undefined;

  /** `withView` adds what a save holds of the player's view. */
  constructor(
    storage: Storage,
    private readonly format: GameFormat<State, Action, Event>,
    private readonly playthrough: Playthrough<State, Action, Event>,
    origin: Origin,
    withView: (state: Readonly<State>) => State = (state) => state,
  ) {
    const { state, isOver: wasOver } = playthrough;
    super(storage, {
      kind: format.saveKind,
      current: () => withView(state),
      // Time that passes while nothing is under way is not worth a write.
      revision: () =>
        `${playthrough.moves} ${
          playthrough.isUnderWay || format.isContinuous ? playthrough.stepCount : playthrough.isOver
        }`,
      isWorthKeeping: () => format.isWorthKeeping?.(state) ?? !(wasOver || this.replayPath !== undefined),
    }, origin);
    const isAutomatic = origin.automaticPath !== undefined;
    const moves = isAutomatic || origin.path !== undefined ? this.#movesPath() : undefined;
    if (moves && isAutomatic) this.#automaticMoves = [moves];
    else this.#savedMoves = moves;
    const earlier = moves && (isAutomatic || origin.isContinued) ? textOrNothing(storage, moves) : undefined;
    this.#recording = new Recording(format, playthrough, earlier);
    if (!wasOver) this.#keepReplayWhenOver();
  }

  override save(path: string, replace: Replace): string[] {
    const outdated = path === this.path ? this.#savedMoves : undefined;
    const remarks = super.save(path, replace);
    this.#record("flushed");
    this.#savedMoves = this.#writeReplay(this.#movesPath());
    if (outdated !== undefined && outdated !== this.#savedMoves) this.storage.discard(outdated);
    return remarks;
  }

  override writeAutomatic(): string | undefined {
    const path = super.writeAutomatic();
    this.#discardMoves(this.#automaticMoves.length - 1);
    this.#record("flushed");
    return path;
  }

  override discardAutomatic(): void {
    super.discardAutomatic();
    this.#discardMoves(this.#automaticMoves.length);
  }

  /** The moves go first, so that whenever the program is killed, the save that it leaves has them. */
  protected override beforeAutomatic(): void {
    const path = this.#writeReplay(this.#movesPath(), true);
    if (path !== undefined) this.#automaticMoves = [...this.#automaticMoves.filter((other) => other !== path), path];
  }

  protected override async writeInBackground(): Promise<boolean> {
    const writing = super.writeInBackground();
    this.#record("hasty");
    if (await writing) this.#discardMoves(this.#automaticMoves.length - 1);
    return writing;
  }

  #keepReplayWhenOver(): void {
    const keep = (): void => {
      if (!this.playthrough.isOver) return;
      stopWatching();
      const name = uniqueFileName(this.format.saveKind.word);
      this.replayPath = this.#writeReplay(this.storage.path(...REPLAYS_FOLDER, name));
      this.format.keepResult?.(this.storage, this.playthrough.state, this.replayPath);
    };
    const stopWatching = this.playthrough.watch({ afterMove: keep, afterStep: keep });
  }

  #record(manner: "hasty" | "flushed"): void {
    const file = recordFileOf(this.storage);
    const point = `${this.options.revision?.()} ${manner}`;
    const isOnlyBegun = this.playthrough.moves === 0 && !this.format.isContinuous;
    // A game that is only begun does not displace the one that was played before it.
    if (!file || point === this.#recordedAt || (file.isWritten && !this.#recordedAt && isOnlyBegun)) {
      return;
    }
    file.write(this.#replayText(), manner === "hasty");
    this.#recordedAt = point;
  }

  /** Gives the path, unless it could not be written: the game itself is safe without it. */
  #writeReplay(path: string, isHasty = false): string | undefined {
    try {
      this.storage.write(path, new TextEncoder().encode(this.#replayText()), { backup: false, isHasty });
      return path;
    } catch (error) {
      if (error instanceof SaveRefused) return undefined;
      throw error;
    }
  }

  #replayText(): string {
    return this.#recording.text(this.options.current());
  }

  #discardMoves(count: number): void {
    for (const path of this.#automaticMoves.splice(0, count)) if (path !== this.#savedMoves) this.storage.discard(path);
  }

  #movesPath(): string {
    const state = new TextEncoder().encode(comparableText(this.format, this.playthrough.state));
    return this.storage.path("saves", "unfinished", `${this.format.saveKind.word}-${fingerprint(state)}.sav`);
  }
}

function textOrNothing(storage: Storage, path: string): string | undefined {
  try {
    return new TextDecoder().decode(storage.input(path).content);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
