import { suggestion } from "../../base/near_miss.ts";
import { inQuotes } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import type { Kind } from "../schema.ts";

/** The fields after the known ones. After numbers they are another program's; after words, more likely a slip. */
export function readExtra(kind: Kind, line: Line, source: Source): string[] | undefined {
  if (!line.hasMore) return undefined;
  const extra = line.rest();
  if (kind.isText || kind.fields.some(({ type }) => type !== "whole")) {
    const labels = kind.fields.filter((field) => field.isLabelled).map(({ key }) => key);
    const hint = suggestion(extra[0], labels) || " Text with spaces goes in double quotes.";
    source.warn(line.number, `${inQuotes(extra[0])} is past the fields of "${kind.word}", and is unused.${hint}`);
  }
  return extra;
}
