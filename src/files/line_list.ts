import type { FileText } from "./file_text.ts";
import type { Line } from "./line.ts";
import { lineFrom } from "./scanner.ts";

/** Room for the three numbers of a line. */
const MOST_BYTES_A_LINE = 15;

interface Place {
  tag: number;
  start: number;
  number: number;
}

/** Lines of a text that will be read again. It notes only where they are, since millions of objects would not fit. */
export class LineList {
  length = 0;
  /** For each line its tag, and how many characters and lines it is past the one before, seven bits to a byte. */
  #bytes = new Uint8Array(64);
  #size = 0;
  #lastStart = 0;
  #lastNumber = 0;

  constructor(private readonly text: FileText, private readonly tidying = false) {}

  /** From the top of the text down. `tag` is any whole number that the reader wants back with the line. */
  add({ start, number }: Line, tag = 0): void {
    if (this.#size + MOST_BYTES_A_LINE > this.#bytes.length) {
      const roomier = new Uint8Array(4 * this.#size);
      roomier.set(this.#bytes);
      this.#bytes = roomier;
    }
    this.#write(tag);
    this.#write(start - this.#lastStart);
    this.#write(number - this.#lastNumber);
    [this.#lastStart, this.#lastNumber] = [start, number];
    this.length++;
  }

  /** Each line with an accepted tag, none of its fields taken yet. */
  *lines(accepts: (tag: number) => boolean = () => true): Generator<[line: Line, tag: number]> {
    for (const { tag, start, number } of this.#places()) {
      if (accepts(tag)) yield [lineFrom(this.text, start, number, this.tidying), tag];
    }
  }

  /** 1 at the number of each of these lines. */
  marks(): Uint8Array {
    const marks = new Uint8Array(this.#lastNumber + 1);
    for (const { number } of this.#places()) marks[number] = 1;
    return marks;
  }

  /** Whether both have the same lines, wherever they stand. */
  isTypedAs(other: LineList): boolean {
    if (this.length !== other.length) return false;
    const theirs = other.#places();
    for (const { start } of this.#places()) {
      if (this.text.restOfLine(start) !== other.text.restOfLine(theirs.next().value.start)) return false;
    }
    return true;
  }

  #write(value: number): void {
    for (; value >= 0x80; value >>>= 7) this.#bytes[this.#size++] = value & 0x7f | 0x80;
    this.#bytes[this.#size++] = value;
  }

  /** It gives one object again and again. */
  *#places(): Generator<Place> {
    const [bytes, place] = [this.#bytes, { tag: 0, start: 0, number: 0 }];
    let at = 0;
    const read = (): number => {
      let value = 0;
      for (let shift = 0;; shift += 7) {
        value |= (bytes[at] & 0x7f) << shift;
        if (bytes[at++] < 0x80) return value;
      }
    };
    while (at < this.#size) {
      place.tag = read();
      place.start += read();
      place.number += read();
      yield place;
    }
  }
}
