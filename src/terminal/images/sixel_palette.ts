import { type Colour, distance } from "../../base/colour.ts";
import type { Bitmap } from "./bitmap.ts";

/** How near a register has to be for another colour to take it, by squared distance. */
export interface Tolerance {
  readonly near: number;
  /** The same for a colour that one pixel has. It falls toward `near` as more pixels have it. */
  readonly nearForOne: number;
  /** Where a flat area keeps its exact colour. Another would show at the border, as a seam between two images. */
  readonly exact: "everywhere" | "at the border" | "nowhere";
}

/** For what stays on the screen; for what the next frame replaces; and for scenery, in about a dozen colours. */
export const FINE: Tolerance = { near: 3 * 10 ** 2, nearForOne: 0, exact: "everywhere" };
export const ROUGH: Tolerance = { near: 3 * 7 ** 2, nearForOne: 3 * 26 ** 2, exact: "at the border" };
export const POSTER: Tolerance = { near: 3 * 24 ** 2, nearForOne: 0, exact: "nowhere" };

const REGISTERS = 256;
/** A colour in a run so long is part of a flat area. */
const FLAT_RUN = 8;
const FLAT = 1 << 30;

/** Indexed by a colour's key: how many pixels have it, and the bit `FLAT`. Zero between calls. */
const counts = new Int32Array(1 << 18);
/** A colour that has the key, so that a flat area matches the paper of the cells beside it. */
const samples = new Int32Array(1 << 18);
const registers = new Uint8Array(1 << 18);

/** Six bits a channel. Sixel's own colours are percentages, which is hardly finer. */
function keyOf(colour: Colour): number {
  return colour >> 6 & 0x3f000 | colour >> 4 & 0xfc0 | colour >> 2 & 0x3f;
}

/** At most 256 colours for an opaque bitmap. There is no dithering, which would spoil the runs. */
export function quantized({ pixels, width }: Bitmap, tolerance: Tolerance): { palette: Colour[]; indices: Uint8Array } {
  const keys = countColours(pixels, width, tolerance);
  keys.sort((a, b) => counts[b] - counts[a]);
  let palette: Colour[] | undefined;
  for (let { near } = tolerance; !palette; near *= 2) palette = assignRegisters(keys, { ...tolerance, near });
  for (const key of keys) counts[key] = 0;
  const indices = new Uint8Array(pixels.length);
  for (let index = 0; index < pixels.length; index++) indices[index] = registers[keyOf(pixels[index])];
  return { palette, indices };
}

/** Fills in `counts` and `samples`, and gives the keys that it met. */
function countColours(pixels: Int32Array, width: number, { exact }: Tolerance): number[] {
  const keys: number[] = [];
  for (let first = 0, last = width; first < pixels.length; first = last, last += width) {
    for (let start = first, end = first; start < last; start = end) {
      const key = keyOf(pixels[start]);
      while (end < last && keyOf(pixels[end]) === key) end++;
      if (counts[key] === 0) keys.push(key);
      if (counts[key] < FLAT) samples[key] = pixels[start];
      counts[key] += end - start;
      if (end - start < FLAT_RUN || exact === "nowhere") continue;
      const isAtBorder = first === 0 || last === pixels.length || start === first || end === last;
      if (isAtBorder || exact === "everywhere") counts[key] |= FLAT;
    }
  }
  return keys;
}

/** Gives nothing if the registers run out. Flat colours may take half of them. */
function assignRegisters(keys: readonly number[], { near, nearForOne }: Tolerance): Colour[] | undefined {
  const palette: Colour[] = [];
  for (const key of keys) {
    const colour = samples[key];
    const isKept = counts[key] >= FLAT && palette.length < REGISTERS / 2;
    let [register, least] = [palette.length, Math.max(near, nearForOne / Math.sqrt(counts[key]))];
    for (let other = 0; other < palette.length && !isKept; other++) {
      const apart = distance(colour, palette[other]);
      if (apart >= least) continue;
      least = apart;
      register = other;
    }
    if (register === REGISTERS) return undefined;
    palette[register] ??= colour;
    registers[key] = register;
  }
  return palette;
}
