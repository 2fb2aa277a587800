import { suggestion } from "../../base/near_miss.ts";
import { inQuotes } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import { type Kind, labelsOf } from "../schema.ts";

/** The fields after the known ones. After numbers they are another program's; after words, more likely a slip. */
export function readExtra(kind: Kind, line: Line, source: Source): string[] | undefined {
  if (!line.hasMore) return undefined;
  const extra = line.rest();
  if (kind.isText || kind.fields.some(({ type }) => type !== "whole")) {
    const hint = source.warnings.shows(line.number) && suggestion(extra[0], labelsOf(kind));
    const advice = hint || " Text with spaces goes in double quotes.";
    source.warn(line.number, `${inQuotes(extra[0])} is past the fields of "${kind.word}", and is unused.${advice}`);
  }
  return extra;
}
