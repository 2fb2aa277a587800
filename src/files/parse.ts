import { listed } from "../base/words.ts";
import { CATALOGUE, type KindWord } from "./catalogue.ts";
import { decode, firstLook } from "./decode.ts";
import type { BuiltIn, Defaults, FileKind, Reading, SavedKind } from "./kind.ts";
import { MOST_LINE_BYTES } from "./limits.ts";
import { fileError } from "./problems.ts";
import { Source } from "./source.ts";
import { NOT_UTF_8 } from "./survey.ts";
import { Writer } from "./writer.ts";

export interface Parsed<T> {
  readonly kind: FileKind<T>;
  readonly value: T;
  readonly warnings: readonly string[];
}

export interface Input {
  /** What messages call the file. */
  readonly name: string;
  readonly content: Uint8Array | string;
}

const FIRST_LOOK = 4096;
export const LARGE_FILE = 1_000_000;

/** What large files were read as, for as long as their bytes are kept. A save then need not read them again. */
export const readings = new WeakMap<Uint8Array, Reading<unknown>>();

const sharedValues = new WeakMap<BuiltIn<unknown>, unknown>();

/** Defaults from the program alone, with no data folder to stand in for them. */
export function embeddedDefaults(seed = 0): Defaults {
  const defaults: Defaults = {
    seed,
    builtIn: (content) => readEmbedded(content, defaults),
    additions: () => [],
  };
  return defaults;
}

export function readEmbedded<T>(content: BuiltIn<T>, defaults: Defaults): T {
  if (sharedValues.has(content)) return sharedValues.get(content) as T;
  const { value } = parse({ name: content.path, content: content.text }, [content.kind], defaults);
  if (content.isShared) sharedValues.set(content, value);
  return value;
}

/** Reads a file of any of `kinds`, or throws a `FileError` that lists all that is wrong. */
export function parse<T>(input: Input, kinds: readonly FileKind<T>[], defaults = embeddedDefaults()): Parsed<T> {
  return read(input, kinds, new Source(input.name, defaults, false));
}

export function serialize<T>(kind: SavedKind<T>, value: T): string {
  const out = new Writer(kind.word);
  kind.write(value, out);
  return out.finish();
}

/** Reads no further than the `format` line. */
export function kindOf({ name, content }: Input): KindWord | "json" {
  // Decoding all of a large file would take as long again as reading it does.
  for (let length = FIRST_LOOK;; length *= 16) {
    const source = new Source(name, embeddedDefaults(), false);
    const isWhole = length >= content.length;
    const start = typeof content === "string" ? content.slice(0, length) : content.subarray(0, length);
    const head = textOf({ name, content: start }, source);
    if (isJson(head)) return "json";
    const end = Math.max(head.lastIndexOf("\n"), head.lastIndexOf("\r"), 0);
    // A last line that is cut short is left out, unless it is too long as it is.
    const word = source.begin(isWhole || head.length - end > 2 * MOST_LINE_BYTES ? head : head.slice(0, end));
    if (isWhole || source.hasRecords) return word;
  }
}

export function read<T>(input: Input, kinds: readonly FileKind<T>[], source: Source): Parsed<T> {
  const { kind, value } = readAny(input, kinds, source, false);
  return { kind, value, warnings: source.warnings.sentences };
}

export function readAny<T>(
  input: Input,
  kinds: readonly FileKind<T>[],
  source: Source,
  needsGrid: boolean,
  saved?: T,
): Reading<T> & { readonly kind: FileKind<T> } {
  const word = begin(input, kinds, source);
  const kind = kinds.find((candidate) => candidate.word === word) ?? refuseKind(input.name, word, kinds);
  const large = typeof input.content !== "string" && input.content.length > LARGE_FILE && input.content;
  const reading: Reading<T> = ((needsGrid || large) && kind.readWithGrid?.(source, saved)) ||
    { value: kind.read(source) };
  if (source.hasErrors) source.stop();
  const copy = large && reading.grid?.copy?.();
  if (large && copy) readings.set(large, copy);
  return { ...reading, kind };
}

/** A large file of lines in UTF-8 is never decoded as a whole. */
function begin(input: Input, kinds: readonly FileKind<unknown>[], source: Source): KindWord {
  const { name, content } = input;
  if (typeof content !== "string" && content.length > LARGE_FILE) {
    const { text, encoding } = firstLook(name, content);
    if (encoding === "utf-8" && /^\s*[^\s{<]/.test(text)) return source.begin(content);
  }
  const text = textOf(input, source);
  if (isTiledMap(text)) throw fileError(name, `is a map of Tiled's. "quartet import" makes a world of it.`);
  return isJson(text) ? beginJson(text, kinds, source) : source.begin(text);
}

function textOf({ name, content }: Input, source: Source): string {
  if (typeof content === "string") return content;
  const { text, guessedFromLine } = decode(name, content);
  if (guessedFromLine) source.warn(guessedFromLine, NOT_UTF_8);
  return text;
}

export function isJson(text: string): boolean {
  return /^\s*\{/.test(text);
}

function isTiledMap(text: string): boolean {
  return isJson(text)
    ? /"orientation"\s*:/.test(text) && /"layers"\s*:/.test(text)
    : /^\s*(?:<[?!][^>]*>\s*){0,3}<map\s/.test(text);
}

function beginJson(text: string, kinds: readonly FileKind<unknown>[], source: Source): KindWord {
  const kind = kinds.find((candidate) => candidate.fromJson) ?? refuseKind(source.name, "level", kinds);
  const lines = [{ line: 1, text: `format ${kind.word}` }, ...kind.fromJson?.(text, source) ?? []];
  return source.begin(lines.map(({ text }) => text).join("\n"), lines.map(({ line }) => line));
}

export function refuseKind(name: string, found: KindWord, wanted: readonly FileKind<unknown>[]): never {
  const { noun, command } = CATALOGUE[found];
  const nouns = listed(wanted.map((kind) => CATALOGUE[kind.word].noun), "or");
  const hint = found === "world" ? ' (A file without a "format" line is a world.)' : "";
  throw fileError(name, `is ${noun}, not ${nouns}. "${command}" opens it.${hint}`);
}
