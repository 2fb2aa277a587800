import { brightness, type Colour, distance, hueOf, rgb } from "../base/colour.ts";

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_CUBE_INDEX = 16;
const FIRST_GREY_INDEX = 232;

/** The colour of an entry from 16 up in xterm's palette. The first 16 are left out, since themes change them. */
export function colourOf256(index: number): Colour {
  if (index >= FIRST_GREY_INDEX) return (8 + (index - FIRST_GREY_INDEX) * 10) * 0x010101;
  const cube = index - FIRST_CUBE_INDEX;
  return rgb(CUBE_LEVELS[Math.floor(cube / 36)], CUBE_LEVELS[Math.floor(cube / 6) % 6], CUBE_LEVELS[cube % 6]);
}

export function nearestOf256(colour: Colour): number {
  const [red, green, blue] = [colour >> 16, colour >> 8 & 255, colour & 255];
  const level = (value: number): number => value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40);
  const cube = FIRST_CUBE_INDEX + 36 * level(red) + 6 * level(green) + level(blue);
  const grey = FIRST_GREY_INDEX + Math.min(23, Math.max(0, Math.round(((red + green + blue) / 3 - 8) / 10)));
  // Grey is often nearer by the numbers, but a muted green that turns grey is no longer grass.
  const greyPenalty = Math.max(red, green, blue) - Math.min(red, green, blue) > 40 ? 3 : 1;
  return distance(colour, colourOf256(cube)) <= distance(colour, colourOf256(grey)) * greyPenalty ? cube : grey;
}

export const ANSI = {
  black: 0,
  red: 1,
  green: 2,
  yellow: 3,
  blue: 4,
  magenta: 5,
  cyan: 6,
  white: 7,
  bright: 8,
} as const;

/** Where each of the six hues ends, in degrees. */
const HUES: readonly (readonly [number, number])[] = [
  [29, ANSI.red],
  [70, ANSI.yellow],
  [160, ANSI.green],
  [203, ANSI.cyan],
  [258, ANSI.blue],
  [338, ANSI.magenta],
  [361, ANSI.red],
];

/** By hue rather than by distance, which would turn most muted colours grey. */
export function nearestOf16(colour: Colour): number {
  const [red, green, blue] = [colour >> 16, colour >> 8 & 255, colour & 255];
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (most < 72) return ANSI.black;
  if (chroma < 44 || chroma < most * 0.3) {
    const light = brightness(colour);
    if (light < 140) return light < 56 ? ANSI.black : ANSI.black + ANSI.bright;
    return light < 215 ? ANSI.white : ANSI.white + ANSI.bright;
  }
  const hue = hueOf(colour) * 60;
  return (HUES.find(([end]) => hue < end)?.[1] ?? ANSI.red) + (most > 205 ? ANSI.bright : 0);
}

/** Remembers recent answers in a table of fixed size, since a frame asks thousands of times for a few colours. */
export function remembering(nearest: (colour: Colour) => number): (colour: Colour) => number {
  const asked = new Int32Array(4096).fill(-1);
  const answers = new Uint8Array(4096);
  return (colour) => {
    const slot = Math.imul(colour, 0x9e3779b1) >>> 20;
    if (asked[slot] !== colour) {
      asked[slot] = colour;
      answers[slot] = nearest(colour);
    }
    return answers[slot];
  };
}
