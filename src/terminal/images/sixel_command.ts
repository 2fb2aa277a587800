import type { Colour } from "../../base/colour.ts";
import type { Bitmap } from "./bitmap.ts";
import { quantized, type Tolerance } from "./sixel_palette.ts";

const BAND_HEIGHT = 6;
const ALL_ROWS = 2 ** BAND_HEIGHT - 1;
const [REPEAT, COLOUR, RETURN, NEXT_BAND, NO_BITS] = [..."!#$-?"].map((character) => character.charCodeAt(0));
const ASCII = new TextDecoder();

let bytes = new Uint8Array(0);
let length = 0;

/** An opaque bitmap as one sixel command, which draws it at the cursor and touches no other pixel. */
export function sixelCommand(bitmap: Bitmap, tolerance: Tolerance, filter: (colour: Colour) => Colour): string {
  const { pixels, width, height } = bitmap;
  const { palette, indices } = quantized(bitmap, tolerance);
  // At the worst, each pixel has a colour to choose, a gap before it and a return after it.
  const mostBytes = pixels.length * 12 + height;
  if (bytes.length < mostBytes) bytes = new Uint8Array(mostBytes);
  length = 0;
  const band = new Band(width, palette.length);
  for (let top = 0; top < height; top += BAND_HEIGHT) {
    band.read(indices.subarray(top * width, (top + BAND_HEIGHT) * width));
    band.write();
    bytes[length - 1] = NEXT_BAND;
  }
  const percent = (value: number): number => Math.round((value & 255) / 2.55);
  const definitions = palette.map(filter).map((colour, register) =>
    `#${register};2;${percent(colour >> 16)};${percent(colour >> 8)};${percent(colour)}`
  );
  // Another band after the last could scroll the screen.
  return `\x1bP0;1q"1;1;${width};${height}${definitions.join("")}${ASCII.decode(bytes.subarray(0, length - 1))}\x1b\\`;
}

/** Six rows of pixels, which are sent colour by colour. */
class Band {
  /** For each register and column, a bit for each row that has that colour. */
  readonly #bits: Uint8Array;
  /** For each register, its number of pixels, its first column and the one after its last. */
  readonly #counts: Int32Array;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  /** For each column, the rows that have yet to get their own colour. Any other may be drawn there meanwhile. */
  readonly #open: Uint8Array;
  #used: number[] = [];

  constructor(private readonly width: number, registers: number) {
    this.#bits = new Uint8Array(registers * width);
    this.#counts = new Int32Array(registers);
    this.#starts = new Int32Array(registers);
    this.#ends = new Int32Array(registers);
    this.#open = new Uint8Array(width);
  }

  read(indices: Uint8Array): void {
    const [bits, counts, starts, ends, { width }] = [this.#bits, this.#counts, this.#starts, this.#ends, this];
    const used: number[] = this.#used = [];
    for (let bit = 1, at = 0; at < indices.length; bit <<= 1) {
      for (let x = 0; x < width; x++) {
        const register = indices[at++];
        bits[register * width + x] |= bit;
        if (counts[register]++ === 0) {
          used.push(register);
          starts[register] = ends[register] = x;
        }
        if (x < starts[register]) starts[register] = x;
        if (x >= ends[register]) ends[register] = x + 1;
      }
    }
    this.#open.fill(2 ** (indices.length / width) - 1);
  }

  /**
   * Each pass across the band begins with the commonest colour that is left, in long runs over pixels that later ones
   * will cover. It goes on with whichever colour begins next.
   */
  write(): void {
    const [starts, left] = [this.#starts, this.#used.sort((a, b) => this.#counts[b] - this.#counts[a])];
    while (left.length > 0) {
      for (let x = 0, next = 0; next >= 0;) {
        x = this.#writeColour(left.splice(next, 1)[0], x);
        next = -1;
        for (let at = 0; at < left.length; at++) {
          if (starts[left[at]] >= x && (next < 0 || starts[left[at]] < starts[left[next]])) next = at;
        }
      }
      bytes[length++] = RETURN;
    }
  }

  /** Makes each run as long as one pattern has all of the colour's rows and only open ones. Gives the next column. */
  #writeColour(register: number, from: number): number {
    const [bits, open, offset, last] = [this.#bits, this.#open, register * this.width, this.#ends[register]];
    bytes[length++] = COLOUR;
    writeNumber(register);
    for (let start = from, end = from; start < last; start = end) {
      let pattern = 0;
      for (let allowed = ALL_ROWS; end < last; end++) {
        const needed = bits[offset + end];
        allowed &= open[end];
        if (((pattern | needed) & ~allowed) !== 0) break;
        pattern |= needed;
        open[end] &= ~needed;
        bits[offset + end] = 0;
      }
      writeRun(pattern, end - start);
    }
    this.#counts[register] = 0;
    return last;
  }
}

function writeRun(pattern: number, columns: number): void {
  if (columns > 3) {
    bytes[length++] = REPEAT;
    writeNumber(columns);
  }
  for (let count = columns > 3 ? 1 : columns; count > 0; count--) bytes[length++] = NO_BITS + pattern;
}

function writeNumber(value: number): void {
  if (value >= 10) writeNumber(value / 10 | 0);
  bytes[length++] = 0x30 + value % 10;
}
