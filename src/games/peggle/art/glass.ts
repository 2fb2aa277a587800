/** Pegs and balls as real pixels show them. Each is painted with a radius of 1 around the brush's origin. */

import { darken, lighten, mix } from "../../../base/colour.ts";
import type { Brush } from "./brush.ts";
import { disc, hoop, lengthOf, oval, slab, star, within } from "./outline.ts";
import { type Mark, type MarkedTones, toneAt, type Tones } from "./palette.ts";

/** How far the shadow of a peg reaches, and the halo of a lit one. */
export const PEG_REACH = { unlit: 1.5, lit: 2.3 } as const;

const FACE = disc(0, 0, 1);

const MARKS: Readonly<Record<Mark, (brush: Brush, tones: Tones) => void>> = {
  core(brush, { light }): void {
    brush.glow(0, 0.05, 0.8, 0xffd040, 1.3);
    brush.soft(disc(0, 0.05, 0.22), light, 0.12);
  },
  cross(brush, { light }): void {
    for (const angle of [0, 90]) brush.flat(slab(0, 0.03, 1, 0.26, 0.1, angle), light, 0.95);
  },
  hole(brush, { dark, light }): void {
    brush.flat(disc(0.03, 0.05, 0.42), light, 0.8);
    brush.flat(disc(0, 0, 0.4), (_, y) => darken(dark, 0.6 - y));
  },
  star: (brush, { light }) => brush.flat(star(0, 0.04, 0.68, 5, 0.45), light, 0.95),
};

export function paintMark(brush: Brush, tones: MarkedTones): void {
  if (tones.mark) MARKS[tones.mark](brush, tones);
}

export function paintPeg(brush: Brush, tones: MarkedTones, isLit: boolean): void {
  const { dark, base, light } = tones;
  if (isLit) {
    brush.glow(0, 0, PEG_REACH.lit, lighten(base, 0.15), 2.6);
    brush.flat(FACE, (x, y) => mix(0xffffff, mix(light, base, 0.45), lengthOf(x, y) ** 2.5));
    return brush.flat(hoop(0, 0, 0.96, 0.1), 0xffffff, 0.9);
  }
  brush.soft(disc(0.12, 0.2, 0.98), 0, 0.26, 0.5);
  brush.flat(FACE, darken(dark, 0.6));
  // Glass is darkest under its highlight, and gathers the light again at the far side.
  brush.flat(disc(0, 0, 0.93), (x, y) => {
    const gathered = Math.max(0, 1 - lengthOf(x - 0.22, y - 0.5) / 0.75);
    return toneAt(tones, 0.5 - 0.5 * lengthOf(x, y) ** 5 + 0.1 * y + 0.4 * gathered);
  });
  paintMark(brush, tones);
  brush.soft(oval(-0.22, -0.48, 0.46, 0.24, -24), 0xffffff, 0.12, 0.4);
  brush.flat(oval(-0.36, -0.52, 0.22, 0.12, -35), 0xffffff, 0.92);
}

/** Polished steel, with the sky above and the ground below mirrored in it. */
export function paintBall(brush: Brush, tones: Tones): void {
  brush.soft(disc(0.08, 0.12, 1.08), 0, 0.25, 0.55);
  brush.solid(FACE, { ...tones, dark: darken(tones.dark, 0.35) }, { gloss: 1 });
  brush.soft(within(oval(0.1, 0.42, 0.8, 0.2, -14), disc(0, 0, 0.8)), darken(tones.dark, 0.55), 0.14, 0.6);
  brush.flat(oval(-0.32, -0.42, 0.26, 0.17, -35), 0xffffff);
}
