import { NO_INK } from "./adapter.ts";
import { BOLD, COLOUR_BITS, type Ink, REVERSE, UNDERLINE } from "./cell_buffer.ts";
import { type Glyph, glyphText, isSextant, SPACE, UNDER_IMAGE } from "./glyphs.ts";
import type { ColourMode } from "./look.ts";

const UNKNOWN = -2;
/** More than a cursor move, a change of both colours and the longest glyph take. */
const MOST_BYTES_A_CELL = 128;
const ATTRIBUTES = [
  { bit: BOLD, on: 1, off: 22 },
  { bit: UNDERLINE, on: 4, off: 24 },
  { bit: REVERSE, on: 7, off: 27 },
];
const INK_BASE = 30;
const PAPER_BASE = 40;
const ZERO = 0x30;
const SEMICOLON = 0x3b;
const UTF8 = new TextEncoder();

/** Each of "0;" to "255;" as one little-endian word, since colours are most of what a frame sends. */
const PARAMETERS = new Int32Array(256).map((_, value) => parameterWord(value));

/** Writes escape sequences as bytes. It knows the terminal's cursor and colours, and leaves out what they make needless. */
export class Pen {
  length = 0;
  #bytes = new Uint8Array(16 * 1024);
  #words = new DataView(this.#bytes.buffer);
  #x = UNKNOWN;
  #y = UNKNOWN;
  #colour = UNKNOWN;
  #paper = UNKNOWN;
  #attributes = 0;

  constructor(private readonly mode: ColourMode) {}

  /** What was written since the last call. It stays valid until the pen writes again. */
  take(): Uint8Array {
    const bytes = this.#bytes.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }

  /** Assumes nothing more about the terminal. */
  reset(): void {
    this.ascii("\x1b[0m");
    this.forgetCursor();
    this.#colour = this.#paper = UNKNOWN;
    this.#attributes = 0;
  }

  forgetCursor(): void {
    this.#x = this.#y = UNKNOWN;
  }

  /** Moves the rows from `top` up to `bottom` upward, by deleting or inserting lines, which every terminal can. */
  scrollRows(top: number, bottom: number, by: number): void {
    this.ascii(`\x1b[${top + 1};${bottom}r\x1b[${top + 1}H`);
    this.#control(Math.abs(by), by > 0 ? "M" : "L");
    this.ascii("\x1b[r");
    this.forgetCursor();
  }

  /** Moves a row's cells from `left` up to `right` leftward, by deleting at one end and inserting at the other. */
  scrollColumns(y: number, left: number, right: number, by: number): void {
    const count = Math.abs(by);
    this.moveTo(by > 0 ? left : right - count, y);
    this.#control(count, "P");
    this.moveTo(by > 0 ? right - count : left, y);
    this.#control(count, "@");
  }

  ascii(text: string): void {
    this.#reserve();
    for (let at = 0; at < text.length; at++) this.#bytes[this.length++] = text.charCodeAt(at);
  }

  moveTo(x: number, y: number): void {
    if (y === this.#y && x === this.#x) return;
    if (y === this.#y + 1 && x === 0) this.ascii("\r\n");
    else if (y === this.#y + 1 && x === this.#x) this.ascii("\x1b[B");
    else if (y === this.#y && this.#x !== UNKNOWN && x === this.#x - 1) this.ascii("\b");
    else if (y === this.#y && this.#x !== UNKNOWN && x > this.#x) this.#control(x - this.#x, "C");
    else if (y === this.#y) this.#control(x + 1, "G");
    else {
      this.#control(y + 1, ";");
      this.#number(x + 1);
      this.ascii("H");
    }
    this.#x = x;
    this.#y = y;
  }

  /** Takes a cell as `CellAdapter` gives it. */
  write(glyph: Glyph, ink: Ink, paper: number, isLastColumn: boolean): void {
    this.#reserve();
    this.#style(ink, paper);
    const bytes = this.#bytes;
    if (glyph < 0x80) {
      bytes[this.length++] = glyph === UNDER_IMAGE ? SPACE : glyph;
    } else if (glyph >= 0x2500 && glyph < 0x25a0) {
      bytes[this.length++] = 0xe0 | glyph >> 12;
      bytes[this.length++] = 0x80 | glyph >> 6 & 0x3f;
      bytes[this.length++] = 0x80 | glyph & 0x3f;
    } else {
      this.length += UTF8.encodeInto(glyphText(glyph), bytes.subarray(this.length)).written;
    }
    this.#x = isLastColumn || !isSurelyNarrow(glyph) ? UNKNOWN : this.#x + 1;
  }

  /** Follows a space with more of them, short of the last column. */
  repeatSpace(count: number): void {
    this.#reserve(count);
    this.#bytes.fill(SPACE, this.length, this.length += count);
    this.#x += count;
  }

  #style(ink: Ink, paper: number): void {
    const attributes = ink === NO_INK ? 0 : ink & ~COLOUR_BITS;
    const colour = ink === NO_INK ? this.#colour : ink & COLOUR_BITS;
    const hasColour = this.mode !== "none";
    const isSame = !hasColour || (colour === this.#colour && paper === this.#paper);
    if (isSame && attributes === this.#attributes) return;
    this.#bytes[this.length++] = 0x1b;
    this.#bytes[this.length++] = 0x5b;
    if (attributes !== this.#attributes) {
      for (const { bit, on, off } of ATTRIBUTES) {
        if ((attributes ^ this.#attributes) & bit) this.#parameter(attributes & bit ? on : off);
      }
    }
    if (hasColour && colour !== this.#colour) this.#colourParameters(INK_BASE, colour);
    if (hasColour && paper !== this.#paper) this.#colourParameters(PAPER_BASE, paper);
    this.#bytes[this.length - 1] = 0x6d; // The last semicolon becomes the closing "m".
    this.#attributes = attributes;
    this.#colour = colour;
    this.#paper = paper;
  }

  #colourParameters(base: number, colour: number): void {
    if (this.mode === "16") return this.#parameter(colour < 8 ? base + colour : base + 52 + colour);
    this.#parameter(base + 8);
    if (this.mode === "256") {
      this.#parameter(5);
    } else {
      this.#parameter(2);
      this.#parameter(colour >> 16);
      this.#parameter(colour >> 8 & 255);
    }
    this.#parameter(colour & 255);
  }

  #control(count: number, final: string): void {
    this.ascii("\x1b[");
    if (count !== 1 || final === ";") this.#number(count);
    this.ascii(final);
  }

  #parameter(value: number): void {
    this.#words.setInt32(this.length, PARAMETERS[value], true);
    this.length += value < 10 ? 2 : value < 100 ? 3 : 4;
  }

  #number(value: number): void {
    const bytes = this.#bytes;
    if (value >= 1000) this.#number(value / 1000 | 0);
    if (value >= 100) bytes[this.length++] = ZERO + (value / 100 | 0) % 10;
    if (value >= 10) bytes[this.length++] = ZERO + (value / 10 | 0) % 10;
    bytes[this.length++] = ZERO + value % 10;
  }

  #reserve(count = MOST_BYTES_A_CELL): void {
    if (this.length + count <= this.#bytes.length) return;
    const larger = new Uint8Array(this.#bytes.length * 2 + count);
    larger.set(this.#bytes);
    this.#bytes = larger;
    this.#words = new DataView(larger.buffer);
  }
}

function parameterWord(value: number): number {
  let word = SEMICOLON << 8 | ZERO + value % 10;
  for (let rest = value / 10 | 0; rest > 0; rest = rest / 10 | 0) word = word << 8 | ZERO + rest % 10;
  return word;
}

/** Terminals disagree on the widths of rarer characters. After one, an absolute move keeps the row from shifting. */
function isSurelyNarrow(glyph: Glyph): boolean {
  return glyph < 0x300 || (glyph >= 0x2500 && glyph < 0x25fd) || (glyph >= 0x2010 && glyph < 0x2300) ||
    isSextant(glyph);
}
