import { type Colour, darken, lighten, mix, rgb } from "../../../base/colour.ts";
import type { PieceKind } from "../rules/level.ts";

/** The three tones of something round. */
export interface Tones {
  readonly dark: Colour;
  readonly base: Colour;
  readonly light: Colour;
}

/** What tells the kinds of peg apart where colour does not: a bright core, a cross, a hole, a star. */
export type Mark = "core" | "cross" | "hole" | "star";

export interface MarkedTones extends Tones {
  readonly mark?: Mark;
}

export interface Paint extends MarkedTones {
  /** Stands for it where there are no pixels. */
  readonly letter: string;
}

export const PAINTS: Readonly<Record<PieceKind, Paint>> = {
  blue: { dark: 0x1238a8, base: 0x2a72f8, light: 0xb5dcff, letter: "o" },
  orange: { dark: 0xd03800, base: 0xff8014, light: 0xfff0b4, mark: "core", letter: "@" },
  green: { dark: 0x0a7a2c, base: 0x2fdc58, light: 0xd2ffc8, mark: "cross", letter: "+" },
  grey: { dark: 0x596070, base: 0xa4abba, light: 0xeef1f8, mark: "hole", letter: "=" },
  block: { dark: 0x5a3a20, base: 0xa87c4c, light: 0xecd0a0, letter: "#" },
  wall: { dark: 0x343c54, base: 0x76829e, light: 0xd8e0f4, letter: "%" },
};

/** What a blue peg looks like while it is the purple one. */
export const PURPLE: Paint = { dark: 0x7a10a8, base: 0xd840f0, light: 0xffdcff, mark: "star", letter: "$" };

export const LIT_LETTER = "*";
export const BALL: Tones = { dark: 0xaab4cc, base: 0xf2f5ff, light: 0xffffff };
export const SPOOKY_BALL: Tones = { dark: 0x4fd8a0, base: 0xbfffe0, light: 0xffffff };
export const BRASS: Tones = { dark: 0x7a4a12, base: 0xe0a838, light: 0xfff0b8 };
export const STEEL: Tones = { dark: 0x3c4868, base: 0x93a4c8, light: 0xeef4ff };
export const ROSE: Tones = { dark: 0x7c1f4a, base: 0xe8609a, light: 0xffd0e4 };
export const SCARLET: Tones = { dark: 0x801420, base: 0xe83c48, light: 0xffd0c8 };
export const SANDSTONE: Tones = { dark: 0x8a5424, base: 0xe0b068, light: 0xfff0c8 };
export const FIREBALL: Tones = { dark: 0xff7818, base: 0xffd860, light: 0xffffff };
/** The colour of the cannon tells whose turn it is. */
export const SEAT_TONES: readonly Tones[] = [BRASS, ROSE];
export const MISFIT: Colour = 0xff2038;
export const MISFIT_PAINT: Paint = {
  dark: darken(MISFIT, 0.4),
  base: MISFIT,
  light: lighten(MISFIT, 0.3),
  letter: "X",
};

/** The colour that lies `turn` (0 to 1, and round again) along the rainbow. */
export function rainbow(turn: number): Colour {
  const channel = (shift: number): number => Math.round(160 + 95 * Math.cos(2 * Math.PI * (turn - shift)));
  return rgb(channel(0), channel(1 / 3), channel(2 / 3));
}

export function tonesOf(base: Colour): Tones {
  return { dark: darken(mix(base, 0x301860, 0.15), 0.45), base, light: lighten(base, 0.6) };
}

/** From dark at 0 through the base at a half to light at 1. */
export function toneAt({ dark, base, light }: Tones, share: number): Colour {
  return share < 0.5 ? mix(dark, base, 2 * share) : mix(base, light, 2 * share - 1);
}
