import { grouped } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import { LineList } from "../../files/line_list.ts";
import type { Source } from "../../files/source.ts";
import { type KindTest, type PackedRecords, RecordList } from "../record_list.ts";
import type { Item, Kind } from "../schema.ts";
import { readFields, readName } from "./item_reader.ts";
import { wordsIn } from "./kept_fields.ts";

/** Past so many records, or so many words in them, they are packed. */
const MOST_HELD_RECORDS = 250_000;
const MOST_HELD_WORDS = 3_000_000;
/** These are never packed, since their game holds them too. */
const MOST_VERBATIM_WORDS = 1_500_000;

/** Gathers the records without a place as a file is read. */
export class RecordKeeper {
  #held: Item[] = [];
  readonly #lines: LineList;
  /** In the order of the tags of `#lines`. */
  readonly #kinds: Kind[] = [];
  #words = 0;
  #verbatimWords = 0;
  #isPacked = false;

  constructor(private readonly source: Source) {
    this.#lines = new LineList(source.text);
  }

  keep(item: Item, line: Line): void {
    if (!this.#kinds.includes(item.kind)) this.#kinds.push(item.kind);
    this.#lines.add(line, this.#kinds.indexOf(item.kind));
    if (this.#isPacked) return;
    this.#held.push(item);
    this.#words += wordsIn(item);
    this.#isPacked = this.#lines.length > MOST_HELD_RECORDS || this.#words > MOST_HELD_WORDS;
    if (this.#isPacked) this.#held = this.#held.filter(({ kind }) => kind.isVerbatim);
  }

  keepVerbatim(item: Item): void {
    this.#held.push(item);
    if ((this.#verbatimWords += wordsIn(item)) <= MOST_VERBATIM_WORDS) return;
    this.source.stop(item.line, `this is past the limit of ${grouped(MOST_VERBATIM_WORDS)} words in a world's rules.`);
  }

  get list(): RecordList {
    return new RecordList(this.#held, this.#isPacked ? new RecordLines(this.#lines, this.#kinds) : undefined);
  }

  /** The lines of the packed records, if they are just those of `saved`, whose records can then stand for them. */
  linesSharedWith({ packed }: RecordList): Uint8Array | undefined {
    const areSame = this.#isPacked && packed instanceof RecordLines && packed.lines.isTypedAs(this.#lines);
    return areSame ? this.#lines.marks() : undefined;
  }
}

class RecordLines implements PackedRecords {
  constructor(readonly lines: LineList, private readonly kinds: readonly Kind[]) {}

  get length(): number {
    return this.lines.length;
  }

  *where(accepts: KindTest): Generator<Item> {
    const isAccepted = this.kinds.map((kind) => accepts(kind));
    if (!isAccepted.includes(true)) return;
    for (const [line, tag] of this.lines.lines((tag) => isAccepted[tag])) {
      const kind = this.kinds[tag];
      const name = readName(kind, line);
      const { values, extra } = readFields(kind, line);
      yield { kind, name, values, extra, line: line.number };
    }
  }
}
