import { isWide } from "./wide_characters.ts";

/** What one cell shows: a code point, or a number past Unicode's for a letter with combining marks. */
export type Glyph = number;

export const SPACE: Glyph = 0x20;
/** The lower half block. The upper one leaves hairlines in xterm. */
export const HALF_BLOCK: Glyph = 0x2584;
/** The right half of a wide character. */
export const WIDE_TAIL: Glyph = 0;
/** A space that an image is sent over. Any other glyph in its place erases that image. */
export const UNDER_IMAGE: Glyph = 1;

/** Unicode's 60 sextants are in the order of their masks, without the four that were blocks already. */
const [FIRST_SEXTANT, SEXTANT_COUNT] = [0x1fb00, 60];
const [LEFT_HALF, LEFT_HALF_MASK, RIGHT_HALF_MASK] = [0x258c, 0b010101, 0b101010];
const RIGHT_HALF = 0x2590;

const REPLACEMENT: Glyph = 0xfffd;
const FIRST_CLUSTER: Glyph = 0x110000;
const MOST_CLUSTERS = 4096;
const LONGEST_CLUSTER = 8;

const clusters: string[] = [];
const clusterGlyphs = new Map<string, Glyph>();

export function glyphText(glyph: Glyph): string {
  if (glyph === WIDE_TAIL) return "";
  return glyph < FIRST_CLUSTER ? String.fromCodePoint(glyph) : clusters[glyph - FIRST_CLUSTER];
}

export function isSextant(glyph: Glyph): boolean {
  return glyph >= FIRST_SEXTANT && glyph < FIRST_SEXTANT + SEXTANT_COUNT;
}

/** The cell with ink in the sixths whose bits are set, row by row from the lowest bit. `mask` is from 1 to 62. */
export function sextantGlyph(mask: number): Glyph {
  if (mask === LEFT_HALF_MASK) return LEFT_HALF;
  if (mask === RIGHT_HALF_MASK) return RIGHT_HALF;
  return FIRST_SEXTANT + mask - 1 - Number(mask > LEFT_HALF_MASK) - Number(mask > RIGHT_HALF_MASK);
}

/** The reverse of `sextantGlyph`, and 0 for any other glyph. */
export function sextantMask(glyph: Glyph): number {
  if (!isSextant(glyph)) return glyph === LEFT_HALF ? LEFT_HALF_MASK : glyph === RIGHT_HALF ? RIGHT_HALF_MASK : 0;
  const count = glyph - FIRST_SEXTANT + 1;
  return count + Number(count >= LEFT_HALF_MASK) + Number(count + 1 >= RIGHT_HALF_MASK);
}

export function glyphWidth(glyph: Glyph): 1 | 2 {
  if (glyph < 0x1100 || (glyph >= 0x2500 && glyph < 0x25fd)) return 1;
  if (glyph < FIRST_CLUSTER) return isWide(glyph) ? 2 : 1;
  const [first, second] = Array.from(glyphText(glyph), (character) => character.codePointAt(0) ?? SPACE);
  return isFlagLetter(first) && isFlagLetter(second) || isWide(first) ? 2 : 1;
}

/** Splits text into what its cells will show. No control character comes through. */
export function glyphsOf(text: string): Glyph[] {
  const glyphs: Glyph[] = [];
  if (isPlain(text)) {
    for (let index = 0; index < text.length; index++) glyphs.push(text.charCodeAt(index));
    return glyphs;
  }
  for (const character of /[\u200d\ud83c]/.test(text) ? withSingleEmoji(text) : text) {
    const code = character.codePointAt(0) ?? SPACE;
    if (code < 0x300 && code !== 0xad) glyphs.push(code < SPACE || (code >= 0x7f && code < 0xa0) ? REPLACEMENT : code);
    else if ((code >= 0x2190 && code < 0x2700) || (code >= 0x2010 && code < 0x2028)) glyphs.push(code);
    else addRareCharacter(glyphs, character, code);
  }
  return glyphs;
}

/** Whether each character is one cell that shows itself, as in ASCII and the lines and blocks of panels. */
export function isPlain(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if ((code < SPACE || code > 0x7e) && (code < 0x2500 || code >= 0x25fd)) return false;
  }
  return true;
}

/** Most terminals draw each part of a joined emoji, and a skin tone, in cells of its own. So only the first is shown. */
function withSingleEmoji(text: string): string {
  return text.replace(
    /(\p{Extended_Pictographic})(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic})+/gu,
    "$1",
  );
}

/** Apart from `glyphsOf`, since compiling Unicode's properties would delay the first frame. */
function addRareCharacter(glyphs: Glyph[], character: string, code: number): void {
  const last = glyphs.length - 1;
  if (/[\p{Cf}\p{Variation_Selector}]/u.test(character)) return;
  if (/[\p{Cs}\p{Zl}\p{Zp}]/u.test(character)) glyphs.push(REPLACEMENT);
  else if (isFlagLetter(code) && isFlagLetter(glyphs[last])) glyphs[last] = withMark(glyphs[last], character);
  else if (!/[\p{Mn}\p{Me}\u1160-\u11ff]/u.test(character)) glyphs.push(code);
  else if (last >= 0) glyphs[last] = withMark(glyphs[last], character);
}

function isFlagLetter(code: number): boolean {
  return code >= 0x1f1e6 && code <= 0x1f1ff;
}

export function textWidth(text: string): number {
  if (isPlain(text)) return text.length;
  return glyphsOf(text).reduce((width, glyph) => width + glyphWidth(glyph), 0);
}

function withMark(base: Glyph, mark: string): Glyph {
  const text = glyphText(base) + mark;
  const known = clusterGlyphs.get(text);
  if (known !== undefined) return known;
  if (text.length > LONGEST_CLUSTER || clusters.length >= MOST_CLUSTERS) return base;
  clusterGlyphs.set(text, FIRST_CLUSTER + clusters.length);
  return FIRST_CLUSTER + clusters.push(text) - 1;
}
