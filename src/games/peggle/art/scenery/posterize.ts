/** A backdrop in 256 colours. They have few dark ones, and the nearest for each pixel would be a garish patchwork. */

import { clamp, minBy } from "../../../../base/numbers.ts";
import { brightness, type Colour } from "../../../../base/colour.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import type { Backdrop } from "../../rules/level.ts";

interface Ramp {
  /** The sky that it suits best. */
  readonly sky: Colour;
  /** Of the 256, from dark to light. */
  readonly inks: readonly Colour[];
}

/** None has teal as its sky, since a blue peg is lost on it. */
const RAMPS: readonly Ramp[] = [
  { sky: 0x184060, inks: [0x000000, 0x00005f, 0x00005f, 0x000087, 0x5f5faf] },
  { sky: 0x40205c, inks: [0x000000, 0x00005f, 0x5f005f, 0x5f0087, 0x875faf] },
  { sky: 0x5c2048, inks: [0x000000, 0x00005f, 0x5f005f, 0x87005f, 0xaf005f] },
  { sky: 0x5c1820, inks: [0x000000, 0x121212, 0x5f0000, 0x870000, 0x875f5f] },
  { sky: 0x105c20, inks: [0x000000, 0x121212, 0x005f00, 0x005f5f, 0x5f8787] },
];
/** The place in a ramp of the sky's lighter end. What is above it is for a sun or a moon. */
const SKY_INK = 2.1;
/** Where two inks meet, rows take turns for this share of the way between them. */
const BLEND = 0.16;
/** A sky that is darker counts as this, or a faint star would come out as bright as a moon. */
const LEAST_SKY_BRIGHTNESS = 36;

/** Repaints a backdrop like a poster, in a few inks of the sky's own hue. */
export function posterize({ pixels, width }: Canvas, { sky: [top, horizon] }: Backdrop): void {
  const sky = brightness(top) > brightness(horizon) ? top : horizon;
  const { inks } = minBy(RAMPS, (ramp) => hueDistance(ramp.sky, sky)) ?? RAMPS[0];
  const inksPerShade = SKY_INK / Math.max(LEAST_SKY_BRIGHTNESS, brightness(sky));
  pixels.forEach((colour, index) => {
    const nudge = (Math.floor(index / width) % 2 - 0.5) * BLEND;
    pixels[index] = inks[clamp(Math.round(brightness(colour) * inksPerShade + nudge), 0, inks.length - 1)];
  });
}

/** How unlike two colours are, however light each is. */
function hueDistance(first: Colour, second: Colour): number {
  const [a, b] = [sharesOf(first), sharesOf(second)];
  return Math.hypot(...a.map((share, channel) => share - b[channel]));
}

function sharesOf(colour: Colour): number[] {
  const channels = [colour >> 16, colour >> 8 & 255, colour & 255];
  return channels.map((channel) => channel / Math.max(1, ...channels));
}
