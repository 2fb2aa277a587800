import type { Size } from "../base/geometry.ts";
import { ALT_SENDS_ESCAPE, PIXEL_MOUSE } from "./questions.ts";

/** What a terminal has said of itself. Whatever it has not answered is left out. */
export interface Answers {
  /** Such as "kitty(0.26.5)". */
  readonly name?: string;
  readonly family?: "tmux" | "GNU screen" | "VTE" | "PuTTY";
  /** From 62 up it claims to be a VT220 or later, which skips the strings that it does not know. */
  readonly level?: number;
  readonly hasTrueColour?: boolean;
  readonly hasKittyImages?: boolean;
  readonly hasSixel?: boolean;
  readonly sixelColours?: number;
  /** The window's size in pixels, or less if that is past the terminal's limit. */
  readonly largestSixel?: Size;
  readonly window?: Size;
  readonly cell?: Size;
  readonly cursor?: { readonly row: number; readonly column: number };
  /** Left out where the terminal lacks the mode. */
  readonly isPixelMouseOn?: boolean;
  readonly doesAltSendEscape?: boolean;
}

/** The first that draws sextants itself. */
const LEAST_VTE = 6000;

const READERS: readonly (readonly [RegExp, (...fields: string[]) => Answers])[] = [
  [/^P>\|([ -~]+)$/, (name) => ({ name })],
  [/^\[>(\d+);(\d+);?\d*c$/, (model, version) => ({ family: familyOf(+model, +version) })],
  [/^\[\?(\d*)([\d;]*)c$/, (level, features) => ({ level: +level, hasSixel: features.split(";").includes("4") })],
  [/^P[01]\$r(.+)m$/, (style) => ({ hasTrueColour: /48[:;]2[:;]+(0:|1:)?1[:;]2[:;]3\b/.test(style) })],
  [/^_Gi=31;(.*)$/, (result) => ({ hasKittyImages: result === "OK" })],
  [/^\[\?1;0;(\d+)S$/, (count) => ({ sixelColours: +count })],
  [/^\[\?2;0;(\d{1,5});(\d{1,5})S$/, (width, height) => ({ largestSixel: { width: +width, height: +height } })],
  [/^\[4;(\d+);(\d+)t$/, (height, width) => ({ window: { width: +width, height: +height } })],
  [/^\[6;(\d+);(\d+)t$/, (height, width) => ({ cell: { width: +width, height: +height } })],
  [/^\[(\d+);(\d+)R$/, (row, column) => ({ cursor: { row: +row, column: +column } })],
  [new RegExp(`^\\[\\?${PIXEL_MOUSE};([12])\\$y$`), (state) => ({ isPixelMouseOn: state === "1" })],
  [new RegExp(`^\\[\\?${ALT_SENDS_ESCAPE};([12])\\$y$`), (state) => ({ doesAltSendEscape: state === "1" })],
];

/** What one sequence says, given without its `ESC` and its terminator. A strange one says nothing. */
export function readAnswer(sequence: string): Answers | undefined {
  for (const [pattern, read] of READERS) {
    const match = pattern.exec(sequence);
    if (match) return read(...match.slice(1));
  }
  return undefined;
}

function familyOf(model: number, version: number): Answers["family"] {
  if (model === 83) return "GNU screen";
  if (model === 84) return "tmux";
  if ((model === 61 || model === 65) && version >= LEAST_VTE) return "VTE";
  return model === 0 && version === 136 ? "PuTTY" : undefined;
}
