import { grouped } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import type { Item, Value } from "../schema.ts";

const MOST_KEPT_FIELDS = 3_000_000;
/** A list takes about as much memory as so many fields in it. */
const FIELDS_A_LIST = 4;
/** Sharing begins after so many lines, since it takes time, and knows so many different ones. */
const MANY = 30_000;

type Fields = Pick<Item, "values" | "extra">;

/** Holds down the memory that the words in a world's fields take: equal ones are shared, and the others have a limit. */
export class KeptFields {
  readonly #shared = new Map<string, Fields>();
  #lines = 0;
  #count = 0;

  constructor(private readonly source: Source) {}

  /** Gives these fields, or equal ones to keep in their place. */
  keep(fields: Fields, { number }: Line): Fields {
    const words = wordsIn(fields);
    if (++this.#lines > MANY && words > 0) {
      const key = JSON.stringify(fields);
      const equal = this.#shared.get(key);
      if (equal) return equal;
      if (this.#shared.size < MANY && key.length < 200) this.#shared.set(key, fields);
    }
    this.#count += words;
    if (this.#count <= MOST_KEPT_FIELDS) return fields;
    this.source.stop(number, `this is past the limit of ${grouped(MOST_KEPT_FIELDS)} words in the fields of a world.`);
  }
}

function wordsIn({ values, extra }: Fields): number {
  let count = weightOf(extra);
  for (const key in values) count += weightOf(values[key]);
  return count;
}

function weightOf(value: Value | undefined): number {
  return typeof value === "object" ? FIELDS_A_LIST + value.length : typeof value === "string" ? 1 : 0;
}
