import assert from "node:assert/strict";
import { Random } from "../../src/base/random.ts";
import type { FileKind, SavedKind } from "../../src/files/kind.ts";
import { parse, serialize } from "../../src/files/parse.ts";
import { FileError } from "../../src/files/problems.ts";
import { revise } from "../../src/files/revision/revise.ts";
import { tidy } from "../../src/files/tidy.ts";
import { mutated } from "./mutation.ts";
import "./world_kinds.ts";

const NAME = "test.sav";

export function read<T>(kind: FileKind<T>, content: string | Uint8Array): T {
  return parse({ name: NAME, content }, [kind]).value;
}

export function warningsOf(kind: FileKind<unknown>, content: string | Uint8Array): readonly string[] {
  return parse({ name: NAME, content }, [kind]).warnings;
}

/** The sentences of a file that must not load, each beginning "test.sav:LINE: ". */
export function errorsOf(kind: FileKind<unknown>, content: string | Uint8Array): readonly string[] {
  try {
    read(kind, content);
  } catch (error) {
    if (error instanceof FileError) return error.sentences;
    throw error;
  }
  assert.fail("the file loaded");
}

/** Writes and reads a value, checks that it is then written the same, and returns the copy. */
export function roundTrip<T>(kind: SavedKind<T>, value: T): T {
  const text = serialize(kind, value);
  const copy = read(kind, text);
  assert.equal(serialize(kind, copy), text);
  return copy;
}

/** The text of a file once `value` has been saved over it. */
export function savedOver<T>(kind: SavedKind<T>, text: string, value: T): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(revise(kind, value, new TextEncoder().encode(text)));
}

/** Checks that `fmt` twice is `fmt` once, and returns the tidy text. */
export function tidiedStably(kind: FileKind<unknown>, content: string | Uint8Array): string {
  const once = tidy({ name: NAME, content }, [kind]).text;
  assert.equal(tidy({ name: NAME, content: once }, [kind]).text, once);
  return once;
}

export interface MutationOptions<T> {
  readonly runs?: number;
  readonly seed?: number;
  /** Plays a little with a value that loaded; it must not throw. */
  play?(value: T, random: Random): void;
}

/** Each damaged copy of a file either gives errors with their lines, or loads, tidies stably, saves and plays. */
export function checkMutations<T>(
  kind: FileKind<T>,
  text: string,
  { runs = 200, seed = 1, play }: MutationOptions<T> = {},
): { loaded: number; refused: number } {
  const random = Random.fromSeed(seed);
  const counts = { loaded: 0, refused: 0 };
  for (let run = 0; run < runs; run++) {
    const content = mutated(text, random);
    try {
      counts[survives(kind, content, (value) => play?.(value, random.clone())) ? "loaded" : "refused"]++;
    } catch (cause) {
      throw new Error(`Run ${run} failed on:\n${new TextDecoder().decode(content).slice(0, 4000)}`, { cause });
    }
  }
  assert.ok(counts.loaded > 0 && counts.refused > 0, `both outcomes occur: ${JSON.stringify(counts)}`);
  return counts;
}

function survives<T>(kind: FileKind<T>, content: Uint8Array, play: (value: T) => void): boolean {
  let value: T;
  try {
    value = read(kind, content);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    assert.match(error.sentences[0], /^test\.sav(:\d+: \S| is an? )/);
    assert.doesNotMatch(error.message, /[^\P{Cc}\n]/u);
    return false;
  }
  tidiedStably(kind, content);
  if (kind.write) roundTrip({ ...kind, write: kind.write }, value);
  play(value);
  return true;
}
