import type { Line } from "../files/line.ts";
import type { FieldDescription } from "../files/field_facts.ts";
import type { KnownName, ReadingObserver, RecordReader, RecordReaders } from "../files/records.ts";

/** What a reader made of one line. Fields are counted with the keyword as 0. */
export interface ReadLine {
  readonly keyword: string;
  readonly record: RecordReader<unknown> | undefined;
  /** Where the reader took a field, its text. */
  readonly texts: string[];
  readonly taken: (FieldDescription | undefined)[];
}

/** A field in a line, of which the keyword is field 0. */
export interface FieldPlace {
  readonly lineNumber: number;
  readonly index: number;
}

/** Notes what the readers of a file do, on the lines that `isWatched` picks by their numbers. */
export class Reading implements ReadingObserver {
  readonly lines = new Map<number, ReadLine>();
  /** All that could have stood at the place that was asked about. */
  readonly expected: FieldDescription[] = [];
  /** By the number of the line after which they hold, since each section of a replay has its own. */
  readonly #sections = new Map<number, RecordReaders<unknown>>();
  #lastLine = 0;
  readonly #lists: (() => Iterable<KnownName>)[] = [];
  #known: KnownName[] | undefined;

  constructor(private readonly isWatched: (lineNumber: number) => boolean, private readonly asked?: FieldPlace) {}

  get known(): readonly KnownName[] {
    return this.#known ??= this.#lists.flatMap((list) => [...list()]);
  }

  /** The records that a line could be, and the numbers of the lines between which that holds. */
  sectionAt(lineNumber: number): { records: RecordReaders<unknown>; after: number; before: number } {
    const starts = [...this.#sections.keys()];
    const after = starts.findLast((start) => start < lineNumber) ?? starts[0];
    return {
      records: this.#sections.get(after) ?? {},
      after,
      before: starts.find((start) => start > after) ?? Infinity,
    };
  }

  records(records: RecordReaders<unknown>): void {
    this.#sections.set(this.#lastLine, { ...this.#sections.get(this.#lastLine), ...records });
  }

  line(line: Line, record: RecordReader<unknown> | undefined): Line {
    this.#lastLine = line.number;
    if (!this.isWatched(line.number)) return line;
    const read: ReadLine = { keyword: line.keyword, record, texts: [], taken: [] };
    this.lines.set(line.number, read);
    const askedIndex = line.number === this.asked?.lineNumber ? this.asked.index : undefined;
    line.observer = (index, field, isTaken) => {
      if (index === askedIndex) this.expected.push(field);
      if (!isTaken) return;
      read.taken[index] = field;
      read.texts[index] = line.fieldAt(index) ?? "";
    };
    return line;
  }

  names(list: () => Iterable<KnownName>): void {
    this.#lists.push(list);
  }
}
