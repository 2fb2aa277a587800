/**
 * How a record is defined, once, for loading, `check` and the language server alike: a sentence on what it means, and
 * a reader. What its fields are is learnt by watching that reader take them from a `Line`.
 */

import type { FieldDescription } from "./field_facts.ts";
import type { Line } from "./line.ts";

/** A field in the list of all that a record has. */
export interface ListedField extends FieldDescription {
  readonly isOptional?: boolean;
  readonly repeats?: boolean;
  /** The fields that follow a label. */
  readonly parts?: readonly ListedField[];
}

/** Something that a field can refer to, whether or not the file defines it. */
export interface KnownName {
  readonly sort: string;
  readonly name: string;
  /** What it can be called besides, as a square is by its number. */
  readonly alias?: string;
  /** Its figures: "price 400, rent 50 200 600". */
  readonly about?: string;
}

export interface RecordReader<T = void> {
  /** A sentence or two on what the record means, and on any label that has no field after it. */
  readonly about: string;
  readonly read: (line: Line) => T;
  /** A second such line is an error. */
  readonly isSingle?: boolean;
  /** Only for a reader that works from a table of fields, and so has the list already. */
  readonly fields?: () => readonly ListedField[];
}

/** The record for each keyword. Tables can be spread into one, which is how a save holds its level or board. */
export type RecordReaders<T = void> = Readonly<Record<string, RecordReader<T>>>;

export function record<T>(about: string, read: (line: Line) => T): RecordReader<T> {
  return { about, read };
}

/** A record that a file has at most once. */
export function single<T>(about: string, read: (line: Line) => T): RecordReader<T> {
  return { about, read, isSingle: true };
}

/** The same records, each read through `around`. */
export function wrapped<T, U>(
  records: RecordReaders<T>,
  around: (line: Line, read: (line: Line) => T) => U,
): RecordReaders<U> {
  return Object.fromEntries(
    Object.entries(records).map(([keyword, each]) => [keyword, { ...each, read: (line) => around(line, each.read) }]),
  );
}

/** Looks on while a file is read. */
export interface ReadingObserver {
  /** The records that the file may have. */
  records(records: RecordReaders<unknown>): void;
  /** Called before a line is read. It gives the line to read in its place, which is mostly the same. */
  line(line: Line, record: RecordReader<unknown> | undefined): Line;
  names(list: () => Iterable<KnownName>): void;
}
