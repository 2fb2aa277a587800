import { collectGarbage } from "../garbage.ts";
import type { Defaults, FileKind, Grid, Reading } from "../kind.ts";
import { type Input, kindOf, LARGE_FILE, readAny, readings, textOf } from "../parse.ts";
import { Source } from "../source.ts";
import type { Draft } from "./draft.ts";
import { changedStretch } from "./stretch.ts";

export function readWithGrid<T>(input: Input, kind: FileKind<T>, defaults: Defaults, saved: T): Reading<T> {
  const kept = typeof input.content === "string" ? undefined : readings.get(input.content);
  if (kept) return kept as Reading<T>;
  collectGarbage(input.content.length);
  const reading = readAny(input, [kind], new Source(input.name, defaults, false), true, saved);
  collectGarbage(input.content.length);
  return reading;
}

/** Reads no more of a large file than the stretch in which it differs from that of `grid`, where that is enough. */
export function readChanges<T>(
  content: Uint8Array,
  before: Draft,
  grid: Grid<T>,
  defaults: Defaults,
): Reading<T> | undefined {
  const stretch = content.length > LARGE_FILE ? changedStretch(before, content) : undefined;
  if (!stretch || kindOf({ name: "", content }) !== kindOf({ name: "", content: before.original })) return undefined;
  const source = new Source("", defaults, false);
  source.begin(textOf({ name: "", content: stretch.content }, source));
  const reading = grid.withStretch?.(stretch, source);
  if (!reading || source.hasErrors) return undefined;
  readings.set(content, reading);
  return reading;
}
