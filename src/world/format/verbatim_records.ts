import { type Line, Mistake } from "../../files/line.ts";
import type { RecordReaders } from "../../files/records.ts";
import { type Item, verbatimItem, verbatimKind } from "../schema.ts";
import { givesPlace } from "./entity_reader.ts";

/** A game's own readers, each of which also hands its line to `keep`. A line that is no such record is `foreign`. */
export function keptVerbatim(
  records: RecordReaders,
  keep: (item: Item) => void,
  foreign: (line: Line) => void,
): RecordReaders {
  return Object.fromEntries(
    Object.entries(records).map(([word, { about, read }]) => {
      const kind = verbatimKind(word, about);
      return [word, {
        about,
        read(line: Line): void {
          const extra = line.fork().rest();
          // Numbers that could be an x and a y are ours only if they fit.
          if (!givesPlace(line)) read(line);
          else if (fits(line.fork(), read)) line.rest();
          else return foreign(line);
          keep(verbatimItem(kind, extra, line.number));
        },
      }];
    }),
  );
}

function fits(line: Line, read: (line: Line) => void): boolean {
  try {
    read(line);
    line.end();
    return true;
  } catch (thrown) {
    if (thrown instanceof Mistake) return false;
    throw thrown;
  }
}
