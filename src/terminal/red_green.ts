import { type Colour, hueOf, mix } from "../base/colour.ts";

/**
 * What each twelfth of the colour wheel becomes, from red round through yellow and blue. Greens turn teal and reds
 * vermilion, so that they differ in blue against yellow. Fitted to keep the games' colours apart under simulated
 * protanopia and deuteranopia.
 */
// deno-fmt-ignore
const HUES: readonly Colour[] = [
  0xff5500, 0xff7700, 0xffff00, 0x1180cc, 0x007788, 0x22bbcc, 0x00ffff, 0x0066ff, 0x0000ff, 0x6600cc, 0xff11ff, 0xff66bb,
];

/** The colour to show to someone who confuses red and green. Greys stay as they are. */
export function forRedGreen(colour: Colour): Colour {
  const [red, green, blue] = [colour >> 16 & 255, colour >> 8 & 255, colour & 255];
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const chroma = most - least;
  if (chroma === 0) return colour;
  const place = hueOf(colour) * 2;
  const hue = mix(HUES[Math.floor(place)], HUES[Math.ceil(place) % HUES.length], place % 1);
  return least * 0x010101 + mix(0, hue, chroma / 255);
}
