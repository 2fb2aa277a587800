import type { KindWord } from "./catalogue.ts";
import type { Source } from "./source.ts";
import type { Writer } from "./writer.ts";

/** How one kind of file becomes a value. */
export interface FileKind<T> {
  readonly word: KindWord;
  /** Reports what is wrong to `source`. After any error the result is thrown away, so it may be half built. */
  read(source: Source): T;
  /** A few words for `check`: "40 x 30, 12 entities". */
  describe(value: T): string;
  /** Turns this kind's JSON form into lines of the grammar, each to be reported at the JSON line that it names. */
  fromJson?(text: string, source: Source): Iterable<{ readonly line: number; readonly text: string }>;
  /** The tidy form is what `write` gives, in place of the file's own lines tidied one by one. */
  readonly tidiesByWriting?: boolean;
  write?(value: T, out: Writer): void;
}

/** A kind that the program also writes. */
export interface SavedKind<T> extends FileKind<T> {
  write(value: T, out: Writer): void;
}

/** Content inside the program. A file at `path` in the data folder stands in for it. */
export interface BuiltIn<T> {
  readonly path: string;
  readonly kind: FileKind<T>;
  readonly text: string;
}

/** Where the defaults come from for what a file leaves out. */
export interface Defaults {
  /** For a save without a `random` line, and for new games. */
  readonly seed: number;
  /** Reads afresh on each call, so the caller owns the value. */
  builtIn<T>(content: BuiltIn<T>): T;
}
