import { asciiGlyph } from "./ascii.ts";
import { BOLD, COLOUR_BITS, type Ink, REVERSE } from "./cell_buffer.ts";
import { brightness, type Colour, mix } from "../base/colour.ts";
import { consoleGlyph, fitToConsole } from "./console.ts";
import { type Glyph, HALF_BLOCK, SPACE, UNDER_IMAGE } from "./glyphs.ts";
import type { ColourMode, Look } from "./look.ts";
import { ANSI, nearestOf16, nearestOf256, remembering } from "./palettes.ts";
import { forRedGreen } from "./red_green.ts";

/** The ink of a cell that shows none, so that no bytes are spent on it. */
export const NO_INK: Ink = -1;

const NEAREST: Readonly<Record<ColourMode, () => (colour: Colour) => number>> = {
  truecolor: () => (colour) => colour,
  256: () => remembering(nearestOf256),
  16: () => remembering(nearestOf16),
  none: () => () => 0,
};

const SHADES = " ░▒▓█";
const ASCII_SHADES = " .:-=+*#%@";
const UPPER_HALF_BLOCK: Glyph = 0x2580;

/** Turns a drawn cell into one that the terminal can show. The result is left in the fields, to spare an allocation. */
export class CellAdapter {
  glyph: Glyph = SPACE;
  /** Holds a palette index in place of the colour, unless the mode is true colour. */
  ink: Ink = NO_INK;
  paper = 0;
  readonly #nearest: (colour: Colour) => number;
  readonly #hasColour: boolean;

  constructor(private readonly look: Look) {
    const nearest = NEAREST[look.colours]();
    this.#nearest = look.isRedGreen ? (colour) => nearest(forRedGreen(colour)) : nearest;
    this.#hasColour = look.colours !== "none";
  }

  adapt(glyph: Glyph, ink: Ink, paper: Colour): void {
    if (glyph === HALF_BLOCK) this.#adaptPixels(paper, ink & COLOUR_BITS);
    else this.#adaptText(this.look.ascii ? asciiGlyph(glyph) : glyph, ink & COLOUR_BITS, ink & ~COLOUR_BITS, paper);
    if (this.look.isConsole) this.#adaptToConsole();
    if ((this.glyph === SPACE || glyph === UNDER_IMAGE) && this.ink <= COLOUR_BITS) this.ink = NO_INK;
  }

  #adaptToConsole(): void {
    this.glyph = consoleGlyph(this.glyph);
    if (this.look.colours === "16") fitToConsole(this);
  }

  #adaptPixels(upper: Colour, lower: Colour): void {
    if (!this.#hasColour) {
      this.glyph = shadeFor(brightness(upper), brightness(lower), this.look.ascii);
      this.ink = this.paper = 0;
    } else if (this.look.ascii) {
      this.glyph = SPACE;
      this.ink = this.paper = this.#nearest(mix(upper, lower, 0.5));
    } else {
      this.ink = this.#nearest(lower);
      this.paper = this.#nearest(upper);
      this.glyph = this.ink === this.paper ? SPACE : HALF_BLOCK;
    }
  }

  #adaptText(glyph: Glyph, colour: Colour, attributes: Ink, paper: Colour): void {
    let ink = this.#nearest(colour);
    this.glyph = glyph;
    this.paper = this.#nearest(paper);
    if (!this.#hasColour) {
      // Dark text on a light ground marks what is chosen, and reverse video says the same.
      if (brightness(paper) > brightness(colour) + 32) attributes |= REVERSE;
    } else if (this.look.colours === "16" && ink === this.paper && colour !== paper) {
      ink = ink === ANSI.black
        ? ANSI.bright
        : brightness(colour) < brightness(paper)
        ? ANSI.black
        : ANSI.white + ANSI.bright;
    }
    // Many terminals show bold black as grey, which is unreadable on the light ground of a chosen row.
    if (this.look.colours === "16" && ink === ANSI.black) attributes &= ~BOLD;
    this.ink = ink | attributes;
  }
}

/** The backgrounds of the theme are darker than this, and stay empty. */
const DARKEST_SHADE = 44;

function shadeFor(upper: number, lower: number, ascii: boolean): Glyph {
  if (!ascii && Math.abs(upper - lower) > 80) return upper > lower ? UPPER_HALF_BLOCK : HALF_BLOCK;
  const shades = ascii ? ASCII_SHADES : SHADES;
  const share = ((upper + lower) / 2 - DARKEST_SHADE) / (230 - DARKEST_SHADE);
  return shades.charCodeAt(Math.max(0, Math.min(shades.length - 1, Math.ceil(share * (shades.length - 1)))));
}
