import { eastAsianWidth } from "east-asian-width";

/** What one cell shows: a code point, or a number past Unicode's for a letter with combining marks. */
export type Glyph = number;

export const SPACE: Glyph = 0x20;
/** The lower half block. The upper one leaves hairlines in xterm. */
export const HALF_BLOCK: Glyph = 0x2584;
/** The right half of a wide character. */
export const WIDE_TAIL: Glyph = 0;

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

export function glyphWidth(glyph: Glyph): 1 | 2 {
  if (glyph < 0x1100 || (glyph >= 0x2500 && glyph < 0x25fd)) return 1;
  return eastAsianWidth(glyph < FIRST_CLUSTER ? glyph : glyphText(glyph).codePointAt(0) ?? SPACE);
}

/** Splits text into what its cells will show. No control character comes through. */
export function glyphsOf(text: string): Glyph[] {
  const glyphs: Glyph[] = [];
  for (const character of text) {
    const code = character.codePointAt(0) ?? SPACE;
    if (code < 0x300 && code !== 0xad) glyphs.push(code < SPACE || (code >= 0x7f && code < 0xa0) ? REPLACEMENT : code);
    else if (code >= 0x2190 && code < 0x2700) glyphs.push(code);
    else if (/[\p{Cf}\p{Variation_Selector}]/u.test(character)) continue;
    else if (/[\p{Cs}\p{Zl}\p{Zp}]/u.test(character)) glyphs.push(REPLACEMENT);
    else if (!/[\p{Mn}\p{Me}\u1160-\u11ff]/u.test(character)) glyphs.push(code);
    else if (glyphs.length > 0) glyphs[glyphs.length - 1] = withMark(glyphs[glyphs.length - 1], character);
  }
  return glyphs;
}

export function textWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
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
