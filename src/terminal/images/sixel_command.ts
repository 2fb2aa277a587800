import type { Colour } from "../../base/colour.ts";
import type { Bitmap } from "./bitmap.ts";
import { quantized } from "./sixel_palette.ts";

const BAND_HEIGHT = 6;
const [REPEAT, COLOUR, RETURN, NEXT_BAND, NO_BITS] = [..."!#$-?"].map((character) => character.charCodeAt(0));
const ASCII = new TextDecoder();

let bytes = new Uint8Array(0);
let length = 0;

/** An opaque bitmap as one sixel command, which draws it at the cursor and touches no other pixel. */
export function sixelCommand({ pixels, width, height }: Bitmap, filter: (colour: Colour) => Colour): string {
  const { palette, indices } = quantized(pixels);
  // At the worst, each pixel has a colour to choose, a gap before it and a return after it.
  const mostBytes = pixels.length * 12 + height;
  if (bytes.length < mostBytes) bytes = new Uint8Array(mostBytes);
  length = 0;
  const bits = new Uint8Array(palette.length * width);
  const ends = new Int32Array(palette.length);
  for (let top = 0; top < height; top += BAND_HEIGHT) {
    for (let row = 0; row < BAND_HEIGHT && top + row < height; row++) {
      for (let x = 0, at = (top + row) * width; x < width; x++) {
        const register = indices[at + x];
        bits[register * width + x] |= 1 << row;
        if (x >= ends[register]) ends[register] = x + 1;
      }
    }
    // One colour can fill the whole band as a single run, since the others are drawn over it.
    const ground = indices[top * width + (width >> 1)];
    bits.fill(2 ** Math.min(BAND_HEIGHT, height - top) - 1, ground * width, (ground + 1) * width);
    ends[ground] = width;
    writeColour(ground, bits, ends, width);
    for (let register = 0; register < palette.length; register++) writeColour(register, bits, ends, width);
    bytes[length - 1] = NEXT_BAND;
  }
  const percent = (value: number): number => Math.round((value & 255) / 2.55);
  const definitions = palette.map(filter).map((colour, register) =>
    `#${register};2;${percent(colour >> 16)};${percent(colour >> 8)};${percent(colour)}`
  );
  // Another band after the last could scroll the screen.
  return `\x1bP0;1q"1;1;${width};${height}${definitions.join("")}${ASCII.decode(bytes.subarray(0, length - 1))}\x1b\\`;
}

/** Writes one colour's pixels of a band, if it has any, and clears them. */
function writeColour(register: number, bits: Uint8Array, ends: Int32Array, width: number): void {
  const start = register * width;
  const end = start + ends[register];
  if (start === end) return;
  bytes[length++] = COLOUR;
  writeNumber(register);
  for (let at = start, next = at; at < end; at = next) {
    while (next < end && bits[next] === bits[at]) next++;
    const isRun = next - at > 3;
    if (isRun) {
      bytes[length++] = REPEAT;
      writeNumber(next - at);
    }
    for (let count = isRun ? 1 : next - at; count > 0; count--) bytes[length++] = NO_BITS + bits[at];
  }
  bytes[length++] = RETURN;
  bits.fill(0, start, end);
  ends[register] = 0;
}

function writeNumber(value: number): void {
  if (value >= 10) writeNumber(value / 10 | 0);
  bytes[length++] = 0x30 + value % 10;
}
