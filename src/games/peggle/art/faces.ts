/** The ten masters, from the shoulders up. Each fills a circle of radius 10 around the brush's origin. */

import { type Colour, darken } from "../../../base/colour.ts";
import type { Power } from "../rules/power_words.ts";
import type { Brush } from "./brush.ts";
import { curve, disc, hoop, oval, polygon, slab, star, stroke, within, without } from "./outline.ts";
import { BRASS, STEEL } from "./palette.ts";

const SIDES = [-1, 1];
const INK = 0x1c1424;
const CREAM = 0xfff4e4;
const MATT = { gloss: 0 };
const SHINY = { gloss: 0.9 };

export const FACES: Readonly<Record<Power, (brush: Brush) => void>> = {
  explosion: mole,
  spooky: ghost,
  guide: puffin,
  multiball: octopus,
  pyramid: fennec,
  flippers: penguin,
  flower: bee,
  wheel: raccoon,
  fireball: robot,
  zen: frog,
};

function eyes(brush: Brush, apart: number, y: number, radius: number, hasWhites = true): void {
  for (const side of SIDES) {
    const eye = brush.at(side * apart, y, radius);
    if (hasWhites) eye.solid(oval(0, 0, 1, 1.15), { dark: 0x8890b0, base: 0xffffff, light: 0xffffff });
    eye.flat(hasWhites ? oval(-0.12 * side, 0.12, 0.62, 0.74) : oval(0, 0, 0.85, 1.05), INK);
    eye.flat(disc(-0.28, -0.25, 0.27), 0xffffff);
    eye.flat(disc(0.18, 0.42, 0.11), 0xffffff, 0.7);
  }
}

function smile(brush: Brush, y: number, half: number, colour: Colour = INK): void {
  brush.flat(stroke(curve(-half, y, 0, y + half * 0.7 + 0.5, half, y), 0.2), colour);
}

function cheeks(brush: Brush, apart: number, y: number): void {
  for (const side of SIDES) brush.soft(oval(side * apart, y, 1, 0.65), 0xff6080, 0.45, 0.55);
}

function shoulders(brush: Brush, colour: Colour): void {
  brush.solid(oval(0, 10.5, 7, 5.5), colour, MATT);
}

function mole(brush: Brush): void {
  shoulders(brush, 0x3860a8);
  brush.solid(oval(0, 1.4, 6.2, 5.6), 0x80604c, MATT);
  brush.solid(slab(0, 5.6, 1.9, 1.8, 0.4), CREAM, { bevel: 0.4 });
  brush.solid(oval(0, 3.3, 3.2, 2.1), 0xd8b090, MATT);
  smile(brush, 3.8, 1.8);
  brush.solid(oval(0, 2.2, 1.6, 1.15), 0xff8098, SHINY);
  eyes(brush, 2.7, 0.2, 0.75, false);
  for (const side of SIDES) brush.solid(hoop(side * 2.7, 0.2, 1.55, 0.35), BRASS);
  brush.solid(within(oval(0, -2, 5.8, 5.6), slab(0, -6, 20, 8)), 0xffc428, { bevel: 3, gloss: 0.8 });
  brush.solid(slab(0, -2.2, 14, 1.3, 0.65), 0xf0a818);
  brush.solid(disc(0, -4.9, 1.9), STEEL);
  brush.flat(disc(0, -4.9, 1.3), 0xfffbe0);
  brush.glow(0, -4.9, 4.5, 0xfff8c0, 0.9);
}

function ghost(brush: Brush): void {
  const sheet = { dark: 0x7080c8, base: 0xe0ecff, light: 0xffffff };
  brush.glow(0, 1, 11, 0x90ffd8, 1.6);
  for (const side of SIDES) brush.solid(stroke([side * 4, 5.5, side * 7.4, 3], 1.5, 0.9), sheet);
  brush.solid(stroke([0, -0.2, 0, 11], 5.2, 5.9), sheet, MATT);
  eyes(brush, 2.1, 0.4, 1.1, false);
  for (const side of SIDES) brush.flat(stroke([side * 2.8, -0.2, side * 3.7, -0.8], 0.18), INK);
  cheeks(brush, 3.4, 2.3);
  brush.flat(oval(0, 3.1, 0.75, 0.95), 0x502858);
  for (let pearl = -4; pearl <= 4; pearl++) {
    brush.solid(disc(pearl * 1.2, 7 - pearl ** 2 * 0.11, 0.62), 0x80e8c8, SHINY);
  }
  const hat = brush.at(0.8, -4.4, 1, 14);
  hat.solid(slab(0, -1.5, 6, 3.6, 1.4), 0x8848c8);
  hat.flat(slab(0, -0.9, 5.9, 0.9), 0x60e0b0);
  hat.solid(oval(0, 0, 6.2, 1), 0x7038b0);
  hat.solid(star(2.2, -1.2, 1.4, 6, 0.6), 0xffa0d0);
}

function puffin(brush: Brush): void {
  shoulders(brush, 0x24407c);
  for (const side of SIDES) brush.solid(disc(side * 1.8, 8.2, 0.55), BRASS);
  brush.solid(oval(0, 1, 5.8, 5.6), 0x303448, MATT);
  for (const side of SIDES) brush.solid(oval(side * 2.4, 1.5, 2.8, 3.4, side * -12), CREAM, MATT);
  eyes(brush, 2.8, 0.5, 0.85, false);
  const beak = polygon([0, 0.9, 1.5, 3.2, 0, 6.2, -1.5, 3.2], 0.7);
  brush.solid(beak, 0xff5c28, { bevel: 1.8, gloss: 0.7 });
  brush.flat(within(slab(0, 2.2, 5, 0.7), beak), 0xffd840);
  brush.flat(within(slab(0, 0.9, 5, 1.9), beak), 0x5878a8);
  brush.solid(oval(0, -5.2, 6.3, 2.4), CREAM, MATT);
  brush.solid(slab(0, -3.3, 9.8, 1.8, 0.6), 0x24407c);
  brush.solid(oval(0, -2.2, 4.8, 0.95), 0x181c30, SHINY);
  brush.solid(star(0, -4.5, 1.5, 5, 0.5), BRASS);
}

function octopus(brush: Brush): void {
  for (const side of SIDES) {
    const raised = [...curve(side * 3, 4.5, side * 9, 6, side * 7.2, -0.6)];
    brush.solid(stroke(raised, 1.5, 0.55), 0xe05890);
    for (const x of [4, 1.4]) {
      brush.solid(stroke(curve(side * x * 0.8, 4, side * x, 10, side * (x + 2.6), 7.6), 1.5, 0.7), 0xe86098);
    }
  }
  brush.solid(oval(0, 0.4, 5.1, 5.3), 0xf070a8, { gloss: 0.5 });
  for (const [x, y] of [[2.2, -2.8], [3.4, -1.6], [0.9, -3.6]]) brush.flat(disc(x, y, 0.45), 0xc04080, 0.6);
  eyes(brush, 2, 0.9, 1.35);
  smile(brush, 3.3, 1.3);
  [0x2a72f8, 0xff8014, 0x2fdc58].forEach((colour, ball) => {
    brush.solid(disc((ball - 1) * 6, ball === 1 ? -7.2 : -4.2, 1.45), colour, SHINY);
  });
}

function fennec(brush: Brush): void {
  shoulders(brush, 0x20a0a8);
  brush.solid(within(hoop(0, 3, 5, 1.1), slab(0, 9, 20, 6)), BRASS, SHINY);
  for (const side of SIDES) {
    brush.solid(oval(side * 4.5, -3.6, 2.7, 5, side * 30), 0xf0b868, MATT);
    brush.soft(oval(side * 4.6, -3.6, 1.4, 3.5, side * 30), 0xe07878, 0.4);
  }
  brush.solid(polygon([0, -0.9, 3, 0, 4.8, 3, 0, 5.6, -4.8, 3, -3, 0], 1.3), 0xf4c478, { bevel: 3.5, gloss: 0 });
  for (const side of SIDES) brush.soft(oval(side * 2.2, 4.2, 2.6, 1.2, side * -24), CREAM, 0.35);
  eyes(brush, 2.2, 1.9, 1, false);
  for (const side of SIDES) brush.flat(stroke([side * 2.8, 1.6, side * 3.9, 1], 0.22, 0.08), INK);
  brush.solid(oval(0, 4.1, 0.8, 0.55), INK, SHINY);
  smile(brush, 5, 0.9);
  brush.solid(polygon([0, -1.9, 1, -0.2, -1, -0.2], 0.15), 0x20c0c8, SHINY);
}

function penguin(brush: Brush): void {
  for (const side of SIDES) brush.solid(oval(side * 6.8, 4.6, 1.2, 3.4, side * 35), 0x303c60);
  shoulders(brush, 0x303c60);
  brush.solid(oval(0, 10.5, 4, 4.6), CREAM, MATT);
  brush.solid(oval(0, 0.6, 5.4, 5.3), 0x303c60, MATT);
  for (const side of SIDES) brush.soft(oval(side * 1.9, 1.6, 2.5, 3), CREAM, 0.12);
  eyes(brush, 2, 0.9, 0.9, false);
  cheeks(brush, 3.2, 2.7);
  brush.solid(polygon([-1.1, 2.3, 1.1, 2.3, 0, 3.7], 0.4), 0xffa020, SHINY);
  brush.solid(stroke(curve(-4, 5, 0, 7.4, 4, 5), 1.1), 0xe03848, MATT);
  brush.solid(stroke([2.6, 6.2, 3.4, 9.5], 1), 0xe03848, MATT);
  brush.solid(within(oval(0, -2.4, 4.8, 4.3), slab(0, -6.5, 20, 8)), 0xe03848, { bevel: 3, gloss: 0 });
  brush.solid(stroke(curve(-4.4, -2.2, 0, -3.6, 4.4, -2.2), 0.85), CREAM, MATT);
  brush.solid(disc(0, -7.3, 1.3), CREAM, MATT);
}

function bee(brush: Brush): void {
  for (const side of SIDES) {
    brush.solid(oval(side * 6, 3.6, 3.4, 1.9, side * -38), 0xc8e8ff, SHINY);
    brush.flat(stroke(curve(side * 1.5, -3.5, side * 1.8, -7.4, side * 4, -6.8), 0.22), INK);
    brush.solid(disc(side * 4, -6.8, 0.85), 0x483040);
  }
  const body = oval(0, 9.5, 5.2, 5.2);
  brush.solid(body, 0xffc428, MATT);
  brush.flat(within(hoop(0, 0, 8, 1.4), body), 0x382830);
  brush.solid(disc(0, 0.6, 5.2), 0xffd040, { gloss: 0.3 });
  brush.solid(without(disc(0, 0.5, 5.3), oval(0, 2, 6.4, 4.2)), 0x483040, { bevel: 1 });
  eyes(brush, 2, 0.8, 1.35);
  cheeks(brush, 3.4, 3);
  smile(brush, 3.3, 1.3);
  for (let petal = 0; petal < 5; petal++) brush.at(-4, -3, 1, 72 * petal).solid(oval(1.1, 0, 1, 0.75), 0xff90c0);
  brush.solid(disc(-4, -3, 0.65), CREAM);
}

function raccoon(brush: Brush): void {
  shoulders(brush, 0xc82848);
  for (const side of SIDES) {
    brush.solid(oval(side * 4.7, -2.6, 1.7, 2.3, side * 28), 0x8890a0, MATT);
    brush.soft(oval(side * 4.8, -2.6, 0.8, 1.3, side * 28), INK, 0.3);
    brush.solid(polygon([0, 7.8, side * 2.4, 6.9, side * 2.4, 8.9], 0.3), BRASS);
  }
  brush.solid(polygon([-2.6, -1.4, 2.6, -1.4, 5.4, 3, 0, 5.2, -5.4, 3], 1.5), 0xa0a8b8, { bevel: 3.5, gloss: 0 });
  for (const side of SIDES) {
    brush.soft(oval(side * 2.8, 1, 2.7, 2.1, side * 22), CREAM, 0.2);
    brush.flat(oval(side * 2.9, 1.6, 2.6, 1.55, side * 22), 0x302c40);
  }
  eyes(brush, 2.3, 1.3, 0.95);
  brush.solid(oval(0, 4.2, 2.2, 1.7), CREAM, MATT);
  brush.solid(oval(0, 3.4, 0.9, 0.6), INK, SHINY);
  smile(brush, 4.5, 1.2);
  const hat = brush.at(-0.3, -2.8, 1, -8);
  hat.solid(polygon([-2.2, 0, 2.2, 0, 2.7, -4.6, -2.7, -4.6], 0.3), 0x48287c, { bevel: 1.6, gloss: 0.5 });
  hat.flat(slab(0, -1.2, 5.1, 1.1), BRASS.base);
  hat.solid(oval(0, 0, 4.3, 0.8), 0x38206c);
}

function robot(brush: Brush): void {
  shoulders(brush, 0x7888b0);
  brush.solid(disc(0, 7.8, 1.2), 0xff7020, SHINY);
  brush.solid(stroke([0, -3, 0, -6], 0.3), STEEL);
  brush.solid(polygon([-0.7, -6.8, 0.4, -8.7, 0.7, -6.8, 0, -6.3], 0.5), 0xff7020);
  brush.glow(0, -7, 3.4, 0xffc040, 1.1);
  for (const side of SIDES) brush.solid(slab(side * 6, 0.8, 2, 3.8, 0.9), 0xff7020, SHINY);
  brush.solid(slab(0, 0.7, 11.4, 9, 3), 0xd0d8ec, { bevel: 2, gloss: 0.8 });
  brush.solid(slab(0, 0.8, 8.8, 6.2, 2.1), 0x141c40, { bevel: 0.6 });
  for (const side of SIDES) {
    brush.glow(side * 2, 0, 2.4, 0x40e8ff, 1);
    brush.flat(slab(side * 2, 0, 1.3, 2.2, 0.65), 0xb0f8ff);
  }
  smile(brush, 2, 1.3, 0x70f0ff);
}

function frog(brush: Brush): void {
  const green = 0x68b848;
  shoulders(brush, 0xd87020);
  brush.solid(polygon([-2.6, 6, 2.6, 6, 0, 9.6], 0.2), 0xe8e8a8, MATT);
  for (const side of SIDES) brush.solid(disc(side * 3.5, -1.6, 2.4), green, MATT);
  brush.solid(oval(0, 2.4, 6.8, 4.3), green, { gloss: 0.2 });
  brush.soft(within(oval(0, 5.6, 4.6, 1.9), oval(0, 2.4, 6.3, 3.9)), 0xe8e8a8, 0.3);
  for (const side of SIDES) {
    brush.flat(stroke(curve(side * 2.3, -1.9, side * 3.5, -0.7, side * 4.7, -1.9), 0.22), INK);
    brush.solid(stroke(curve(side * 2.2, -3.3, side * 5.4, -4.6, side * 6.8, -0.8), 0.6, 0.2), CREAM, MATT);
    brush.flat(disc(side * 0.7, 0.9, 0.2), darken(green, 0.6));
  }
  brush.flat(stroke(curve(-4.2, 2.4, 0, 4.8, 4.2, 2.4), 0.2), INK);
  cheeks(brush, 5, 1.9);
  for (const lean of [-65, 65, -32, 32, 0]) brush.at(0, -3.6, 1, lean).solid(oval(0, -1.9, 0.85, 1.9), 0xffa8c8, MATT);
}
