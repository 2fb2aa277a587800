import { grouped } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import type { Item } from "../schema.ts";

const MOST_KEPT_FIELDS = 3_000_000;

/** Counts the fields in lists and after the known ones, each of which is a string for as long as its world lives. */
export class KeptFields {
  #count = 0;

  constructor(private readonly source: Source) {}

  count({ number }: Line, fields: number): void {
    if ((this.#count += fields) <= MOST_KEPT_FIELDS) return;
    this.source.stop(number, `this is past the limit of ${grouped(MOST_KEPT_FIELDS)} listed or further fields.`);
  }

  countIn({ values, extra }: Item, line: Line): void {
    let fields = extra?.length ?? 0;
    for (const key in values) if (typeof values[key] === "object") fields += values[key].length;
    this.count(line, fields);
  }
}
