import type { FileKind } from "../files/kind.ts";
import type { Storage } from "../files/storage.ts";
import type { Page } from "../ui/page.ts";
import type { GameFormat } from "./game_format.ts";
import type { ValueReader } from "./option_values.ts";
import type { Playthrough } from "./playthrough.ts";

/** What the command line gives to a game's `simulate` and `export`. */
export interface Job {
  /** Its `seed` is that of `--seed`. */
  readonly storage: Storage;
  /** Reads a file of the command line, and prints its warnings. */
  read<T>(path: string, ...kinds: readonly FileKind<T>[]): T;
  /** Writes an OUT. It says what it replaced, and keeps that. */
  write(path: string, content: Uint8Array | string): void;
  /** Prints on standard error. */
  warn(sentences: readonly string[]): void;
}

export interface SimulationJob<Options> extends Job {
  readonly files: readonly string[];
  readonly options: Options;
  /** Moves the progress bar to a share, from 0 to 1. It is cheap to call. */
  progress(share: number): void;
  /**
   * With `--record`, the first call gives a playthrough that is recorded. Any other gives nothing, and that game may
   * call the rules directly.
   */
  recorded<S, A, E>(format: GameFormat<S, A, E>, state: S): Playthrough<S, A, E> | undefined;
  /**
   * Does the items from 0 up to `count` in batches, on every core if they take long enough, and shows the progress.
   * This thread calls `work`, from item 0 on. The others call the simulator's `work` with a copy of `task`. `take` gets
   * each batch's result, in any order.
   */
  spread<Result>(
    task: unknown,
    count: number,
    work: (from: number, to: number) => Result,
    take: (result: Result) => void,
  ): Promise<void>;
}

export interface SimulationOption<T> {
  /** As `--help` shows it: "--games <N>", or "-o, --output <OUT>". */
  readonly flags: string;
  /** With its default, if it has one. */
  readonly about: string;
  readonly read: ValueReader<T>;
}

export interface Report {
  /** For `--json`. */
  readonly json: unknown;
  print(page: Page): void;
}

/** A game's `quartet simulate`. `Options` has a field for each flag, which is absent unless the flag is given. */
export interface Simulator<Options = unknown> {
  readonly description: string;
  /** `name` is such as "[BOARD]" or "[LEVEL...]". */
  readonly argument: { readonly name: string; readonly about: string };
  readonly options: { readonly [Name in keyof Options]-?: SimulationOption<Options[Name]> };
  /** What another thread does for `job.spread`. */
  work?(task: unknown, from: number, to: number): unknown;
  run(job: SimulationJob<Options>): Report | Promise<Report>;
}
