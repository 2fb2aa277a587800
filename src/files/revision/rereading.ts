import { collectIfHuge } from "../../base/memory.ts";
import type { Defaults, FileKind, Grid, Reading } from "../kind.ts";
import { type Input, kindOf, LARGE_FILE, readAny, readings, textOf } from "../parse.ts";
import { Source } from "../source.ts";
import type { Draft } from "./draft.ts";
import { changedStretch } from "./stretch.ts";

export function readWithGrid<T>(input: Input, kind: FileKind<T>, defaults: Defaults, saved: T): Reading<T> {
  const kept = typeof input.content === "string" ? undefined : readings.get(input.content);
  if (kept) return kept as Reading<T>;
  collectIfHuge(input.content.length);
  const reading = readAny(input, [kind], sourceForSaving(defaults), true, saved);
  collectIfHuge(input.content.length);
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
  const source = sourceForSaving(defaults);
  source.begin(textOf({ name: "", content: stretch.content }, source));
  const reading = grid.withStretch?.(stretch, source);
  if (!reading || source.hasErrors) return undefined;
  readings.set(content, reading);
  return reading;
}

/** Nobody sees its warnings. */
function sourceForSaving(defaults: Defaults): Source {
  return Object.assign(new Source("", defaults, false), { search: () => {} });
}
