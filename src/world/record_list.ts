import type { Item, Kind } from "./schema.ts";

export type KindTest = (kind: Kind) => boolean;

export const ANY_KIND: KindTest = () => true;

/** Records that are made anew from the text of their file each time, in the order of their lines. */
export interface PackedRecords {
  readonly length: number;
  where(accepts: KindTest): Iterable<Item>;
}

/** A world's records without a place. A file may have millions, which would not fit in memory as objects. */
export class RecordList {
  #all: readonly Item[] | undefined;

  /** The `packed` ones follow those that are `held`. */
  constructor(readonly held: readonly Item[] = [], readonly packed?: PackedRecords) {}

  get length(): number {
    return this.held.length + (this.packed?.length ?? 0);
  }

  /** The same objects each time, for editing. What only looks at records should go through `where`. */
  get all(): readonly Item[] {
    return this.packed ? this.#all ??= [...this] : this.held;
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.where(ANY_KIND);
  }

  *where(accepts: KindTest): Generator<Item> {
    for (const item of this.held) if (accepts(item.kind)) yield item;
    yield* this.packed?.where(accepts) ?? [];
  }

  of(...words: readonly string[]): Generator<Item> {
    return this.where(({ word }) => words.includes(word));
  }

  lastOf(word: string): Item | undefined {
    let last: Item | undefined;
    for (const item of this.of(word)) last = item;
    return last;
  }

  withoutLines(): RecordList {
    const { held, packed } = this;
    const lineless = (item: Item): Item => ({ ...item, line: undefined });
    return new RecordList(
      held.map(lineless),
      packed && {
        length: packed.length,
        *where(accepts: KindTest): Generator<Item> {
          for (const item of packed.where(accepts)) yield lineless(item);
        },
      },
    );
  }

  /** With other records in place of those that are held. */
  holding(held: readonly Item[]): RecordList {
    return new RecordList(held, this.packed);
  }
}
