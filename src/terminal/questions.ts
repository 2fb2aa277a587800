import type { Size } from "../base/geometry.ts";

/** Every terminal answers this, and in order, so it marks the end of a round of questions. */
export const LAST_QUESTION = "\x1b[c";

/** The terminal's name, and its older number. No terminal prints these. */
export const ASK_NAME = "\x1b[>q\x1b[>c";

/** The window's and a cell's size in pixels. */
export const ASK_SIZE = "\x1b[14t\x1b[16t";

/** How many colours a sixel image may have, and how large it may be. */
export const ASK_SIXEL = "\x1b[?1;1;0S\x1b[?2;1;0S";

export const PIXEL_MOUSE = 1016;
/** Without it, xterm turns Alt and a key into an accented letter. */
export const ALT_SENDS_ESCAPE = 1036;

export function askMode(mode: number): string {
  return `\x1b[?${mode}$p`;
}

/**
 * Sets a true colour and asks it back, and offers an image of one pixel in kitty's protocol. PuTTY and GNU screen print
 * these, and tmux takes one for a title, so they wait until the terminal has said what it is.
 */
export const ASK_FEATURES = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\" +
  askMode(PIXEL_MOUSE) + askMode(ALT_SENDS_ESCAPE);

const SIXEL_ROWS = 6;

/** An image that surely fits in the window, given the largest that the terminal takes. */
export function rulerFor({ width, height }: Size): Size {
  return { width: Math.floor(width * 0.9), height: Math.floor(height * 0.9 / SIXEL_ROWS) * SIXEL_ROWS };
}

/** Draws an almost empty sixel image, and asks where the cursor stands beside its last row: that measures a cell. */
export function askWithRuler({ width, height }: Size): string {
  const image = `\x1bP0;1q"1;1;${width};${height}#0;2;7;7;12#0${"-".repeat(height / SIXEL_ROWS - 1)}!${width}_\x1b\\`;
  return `\x1b[H\x1b[?8452h${image}\x1b[6n\x1b[?8452l`;
}
