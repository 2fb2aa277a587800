import type { Value } from "../schema.ts";
import type { Fields } from "./item_reader.ts";

const MOST_KEPT_WORDS = 1_000_000;
/** A list takes about as much memory as so many words in it. */
const WORDS_A_LIST = 4;
/** Sharing begins after so many lines, since it takes time, and knows so many different ones. */
const MANY = 30_000;

/** Holds down the memory that the fields of a world's entities take. */
export class KeptFields {
  readonly #shared = new Map<string, Fields>();
  #lines = 0;
  #words = 0;

  get isFull(): boolean {
    return this.#words > MOST_KEPT_WORDS;
  }

  /** Gives these fields, or equal ones to keep in their place, or `undefined` once there is no room for more. */
  keep(fields: Fields): Fields | undefined {
    const words = wordsIn(fields);
    if (words === 0) return fields;
    const key = ++this.#lines > MANY ? JSON.stringify(fields) : undefined;
    const equal = key && this.#shared.get(key);
    if (equal) return equal;
    if (key && this.#shared.size < MANY && key.length < 200) this.#shared.set(key, fields);
    this.#words += words;
    return this.isFull ? undefined : fields;
  }
}

export function wordsIn({ values, extra }: Fields): number {
  let count = weightOf(extra);
  for (const key in values) count += weightOf(values[key]);
  return count;
}

function weightOf(value: Value | undefined): number {
  return typeof value === "object" ? WORDS_A_LIST + value.length : typeof value === "string" ? 1 : 0;
}
