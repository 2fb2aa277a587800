import { collectIfHuge } from "../../base/memory.ts";
import type { Defaults, FileKind, Reading } from "../kind.ts";
import { type Input, readAny, readings } from "../parse.ts";
import { Source } from "../source.ts";

/** What a file that is being saved over reads as. Nobody sees its warnings. */
export function readWithGrid<T>(input: Input, kind: FileKind<T>, defaults: Defaults, saved: T): Reading<T> {
  const kept = typeof input.content === "string" ? undefined : readings.get(input.content);
  if (kept) return kept as Reading<T>;
  collectIfHuge(input.content.length);
  const source = new Source(input.name, defaults, false);
  source.search = () => {};
  const reading = readAny(input, [kind], source, true, saved);
  collectIfHuge(input.content.length);
  return reading;
}
