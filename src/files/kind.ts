import type { Draft } from "./revision/draft.ts";
import type { Source, SourceReader } from "./source.ts";
import type { Writer } from "./writer.ts";

export type { BuiltIn, Defaults } from "./source.ts";

/** How one kind of file becomes a value. */
export interface FileKind<T> extends SourceReader<T> {
  /** Turns this kind's JSON form into lines of the grammar, each to be reported at the JSON line that it names. */
  fromJson?(text: string, source: Source): Iterable<{ readonly line: number; readonly text: string }>;
  /**
   * In place of `read`, when a file with a grid is to be saved over or tidied. To spare memory, the reading may share
   * what is equal with the value that is being `saved`, and then serves for that save only.
   */
  readWithGrid?(source: Source, saved?: T): Required<Reading<T>>;
  write?(value: T, out: Writer): void;
}

/** A kind that the program also writes. */
export interface SavedKind<T> extends FileKind<T> {
  /** Writes all that tells this value from another. A save compares two such texts to find what has changed. */
  write(value: T, out: Writer): void;
  /** Only the order among the records of one keyword matters, so a new line may always go beside its kind. */
  readonly isUnordered?: boolean;
  /** The same kind, tidying into a form that can hold any value, for when the file's own form cannot. */
  plainForm?(): SavedKind<T>;
}

export interface Reading<T> {
  readonly value: T;
  /** For a kind that has one. */
  readonly grid?: Grid<T>;
}

/** Stands for the grid among the records that `writeRest` writes. */
export const GRID_RECORD = "(grid)";

/**
 * The tiles of a world as one file gives them. They may be a million, and one line may give many or overrule another,
 * so they are compared cell by cell and not as records.
 */
export interface Grid<T> {
  /** 0 if it has none. */
  readonly lastLine: number;
  /** A reading that shares nothing with this one that may change, unless it would take too much memory. */
  copy?(): Reading<T> | undefined;
  isProse(line: number): boolean;
  isAsIn(value: T): boolean;
  /**
   * Makes its lines give the grid of `value`. Where it has only put one tile's word for another's, it is certain what the
   * draft will read as, and gives a way to that reading.
   */
  edit(value: T, draft: Draft): (() => Reading<T>) | void;
  /**
   * Writes all but the grid, in the form of this file: of the value that was read to `own`, and of `value` to `wanted`.
   * It may leave out of both what they share. Gives a test for the lines that it has not written.
   */
  writeRest(value: T, own: Writer, wanted: Writer): (line: number) => boolean;
  /** Writes the value that was read, each record with the comments of its line. */
  writeTidy(value: T, out: Writer, textOf: (line: number) => string): void;
}
