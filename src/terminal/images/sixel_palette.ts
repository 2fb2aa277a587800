import { type Colour, distance } from "../../base/colour.ts";

const REGISTERS = 256;
/** A colour in a run so long is part of a flat area, where another colour would show as a seam between two images. */
const FLAT_RUN = 8;
/** Any other colour takes the register of one this near, by squared distance. Shading then costs half the bytes. */
const NEAR = 3 * 10 ** 2;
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

/** At most 256 colours for some pixels. There is no dithering, which would spoil the runs. */
export function quantized(pixels: Int32Array): { palette: Colour[]; indices: Uint8Array } {
  const used: number[] = [];
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const key = keyOf(pixels[start]);
    while (end < pixels.length && keyOf(pixels[end]) === key) end++;
    if (counts[key] === 0) used.push(key);
    if (counts[key] < FLAT) samples[key] = pixels[start];
    counts[key] = counts[key] + end - start | (end - start >= FLAT_RUN ? FLAT : 0);
  }
  used.sort((a, b) => counts[b] - counts[a]);
  let palette: Colour[] | undefined;
  for (let near = NEAR; !palette; near *= 2) palette = assignRegisters(used, near);
  for (const key of used) counts[key] = 0;
  const indices = new Uint8Array(pixels.length);
  for (let index = 0; index < pixels.length; index++) indices[index] = registers[keyOf(pixels[index])];
  return { palette, indices };
}

/** Gives nothing if the registers run out. Flat colours may take half of them. */
function assignRegisters(keys: readonly number[], near: number): Colour[] | undefined {
  const palette: Colour[] = [];
  for (const key of keys) {
    const colour = samples[key];
    const isKept = counts[key] >= FLAT && palette.length < REGISTERS / 2;
    let [register, least] = [palette.length, near];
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
