import { brightness, type Colour } from "../base/colour.ts";

/** The palette that all four games share. */
export const THEME = {
  /** Behind everything. */
  background: 0x11131f,
  /** Inside a frame. */
  panel: 0x1a1d2e,
  /** A button or field on a panel. */
  raised: 0x2c3147,
  hovered: 0x434a6b,
  border: 0x565d7d,
  faint: 0x787f9c,
  muted: 0xa3a9c2,
  text: 0xe6e8f2,
  white: 0xffffff,
  /** Dark text, for use on any of the colours below. */
  onColour: 0x11131f,
  accent: 0xffc857,
  red: 0xff6b6b,
  orange: 0xff9440,
  green: 0x6fdc8c,
  cyan: 0x5fd7e6,
  blue: 0x6aa5ff,
  violet: 0xc792f5,
} as const satisfies Record<string, Colour>;

/** Dark or light text, whichever reads better on `paper`. */
export function inkOn(paper: Colour): Colour {
  return brightness(paper) > 125 ? THEME.onColour : THEME.white;
}
