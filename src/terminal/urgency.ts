import type { CellBuffer } from "./cell_buffer.ts";
import { glyphWidth, HALF_BLOCK, isSextant, WIDE_TAIL } from "./glyphs.ts";

/** On a slow link words come first, then what moves, such as a ball, and last of all glows and shadows. */
export const URGENCIES = [0, 1, 2] as const;
export const [TEXT, STRONG, ANY] = URGENCIES;

export type Urgency = typeof URGENCIES[number];

/** Summed over red, green and blue. */
const STRONG_CHANGE = 150;

export function urgencyOf(frame: CellBuffer, before: CellBuffer, index: number): Urgency {
  const [glyph, old] = [frame.glyphs[index], before.glyphs[index]];
  const isPixels = glyph === HALF_BLOCK || isSextant(glyph);
  // The halves of a wide character that pixels replace have to go together, and so are text too.
  if (glyph !== old) return !isPixels || old === WIDE_TAIL || glyphWidth(old) === 2 ? TEXT : STRONG;
  const change = Math.max(gap(frame.inks[index], before.inks[index]), gap(frame.papers[index], before.papers[index]));
  return change >= STRONG_CHANGE ? STRONG : ANY;
}

function gap(a: number, b: number): number {
  const channel = (shift: number): number => Math.abs((a >> shift & 255) - (b >> shift & 255));
  return channel(16) + channel(8) + channel(0);
}
