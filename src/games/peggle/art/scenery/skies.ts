/** What hangs in a backdrop's sky or water. */

import { darken, lighten, mix } from "../../../../base/colour.ts";
import { range } from "../../../../base/numbers.ts";
import { disc, hoop, lengthOf, oval, star, without } from "../outline.ts";
import { type BackdropPainter, billows, eased, noise } from "./backdrop_painter.ts";

export function stars({ canvas, brush, random, side, isFine }: BackdropPainter): void {
  for (let count = Math.min(520 * side, canvas.width * canvas.height / 110); count > 0; count--) {
    const [x, y, size] = [random.between(-side, side), random.fraction() ** 1.3 * 0.8, random.fraction() ** 4];
    const colour = mix(0xbcd4ff, 0xffe8c8, random.fraction());
    if (!isFine) {
      canvas.set(Math.floor((x + side) * canvas.height), Math.floor(y * canvas.height), colour, 0.06 + 0.16 * size);
      continue;
    }
    brush.flat(disc(x, y, 0.0007 + 0.0012 * size), colour, (0.45 + 0.5 * size) * (1 - y));
    if (size < 0.85) continue;
    brush.glow(x, y, 0.014, colour, 0.3 * (1 - y));
    brush.flat(star(x, y, 0.011, 4, 0.12), colour, 0.6 * (1 - y));
  }
}

export function nebula(painter: BackdropPainter): void {
  for (const [colour, shift, lean] of [[0x7a2cc8, 0, 0.42], [0xe0407a, 11, 0.5], [0x20a0c0, 23, 0.3]]) {
    painter.wash(colour, 0, 1, (x, y) => {
      const band = 1 - Math.abs(y - lean + 0.4 * x) / 0.45;
      return band > 0 ? 0.5 * eased(band) * eased((billows(4 * x + shift, 4 * y + shift) - 0.35) * 1.9) : 0;
    });
  }
}

export function aurora(painter: BackdropPainter): void {
  for (const [colour, level] of [[0x8a4cff, 0.28], [0x2cffb0, 0.46]]) {
    const phase = painter.random.between(0, 6);
    painter.wash(colour, 0, level + 0.14, (x, y) => {
      const above = level + 0.07 * Math.sin(4 * x + phase) + 0.025 * Math.sin(11 * x) - y;
      const length = 0.16 + 0.24 * billows(22 * x + 3 * y + phase, phase);
      return 0.34 * eased(above / 0.03 + 0.6) * Math.max(0, 1 - above / length) ** 2;
    });
  }
}

export function moon({ brush, top, side, isFine }: BackdropPainter): void {
  const face = mix(top, 0xf0f0ff, isFine ? 0.8 : 0.5);
  const near = brush.at(Math.min(0.47, side * 0.72), 0.17, 0.08);
  near.glow(0, 0, 4.5, face, 0.4);
  near.flat(disc(0, 0, 1), (x, y) => {
    const seas = eased((billows(2.2 * x + 5, 2.2 * y + 2) - 0.42) * 5);
    return mix(face, top, 0.2 * seas + 0.35 * eased(lengthOf(x + 0.35, y + 0.3) - 0.65));
  });
}

export function sun(painter: BackdropPainter): void {
  const { brush, horizon, isFine } = painter;
  painter.wash(mix(horizon, 0xff7a50, 0.7), 0.15, 1, (x, y) => {
    const beam = 1 + 0.14 * Math.sin(17 * Math.atan2(x, y - 0.8));
    return Math.max(0, 1 - lengthOf(0.7 * x, y - 0.8) / 0.64) ** 2 * beam * (isFine ? 0.85 : 0.45);
  });
  const [upper, lower] = isFine ? [0xffd9a0, 0xf0605c] : [mix(horizon, 0xff7c7a, 0.45), horizon];
  brush.flat(disc(0, 0.8, 0.13), (_, y) => mix(upper, lower, (y - 0.66) * 5), 0.72);
}

export function planet({ brush, top, horizon, side }: BackdropPainter): void {
  const near = brush.at(side * 0.6, 0.86, 0.27, -18);
  const [pale, deep, ball] = [mix(horizon, 0xe0a890, 0.5), mix(horizon, 0x7040a0, 0.45), disc(0, 0, 1)];
  const rings = without(oval(0, 0, 2, 0.46), oval(0, 0, 1.3, 0.28));
  const grooves = (x: number, y: number): number => mix(deep, pale, noise(22 * lengthOf(x / 2, y / 0.46), 3));
  near.glow(0, 0, 1.6, pale, 1.6);
  near.flat(rings, grooves, 0.6);
  near.flat(ball, (x, y) => {
    const belts = noise(1.5 * x + 9, 7 * y / Math.sqrt(1.3 - x * x * 0.5) + noise(5 * x, 9 * y));
    return mix(mix(deep, pale, belts), darken(top, 0.3), eased(lengthOf(x + 0.5, y + 0.55) / 1.5));
  });
  near.flat({ ...rings, distance: (x, y) => Math.max(rings.distance(x, y), -y, ball.distance(x, y)) }, grooves, 0.6);
  brush.solid(disc(-side * 0.72, 0.2, 0.035), { dark: top, base: deep, light: pale }, { gloss: 0 });
}

export function clouds(painter: BackdropPainter): void {
  const { top, horizon, random, isFine } = painter;
  const shift = random.between(0, 40);
  const density = (x: number, y: number): number =>
    billows(2.6 * x + shift, 8 * y + shift) - 0.5 - 1.6 * (y - 0.38) ** 2;
  painter.wash(lighten(mix(top, horizon, 0.6), 0.08), 0.02, 0.76, (x, y) => 0.7 * eased(density(x, y) * 7));
  painter.wash(lighten(horizon, isFine ? 0.42 : 0.15), 0.02, 0.76, (x, y) => {
    const here = density(x, y);
    return here > 0 ? 0.5 * eased(here * 12) * eased((here - density(x + 0.008, y - 0.022)) * 7 + 0.1) : 0;
  });
}

export function rays(painter: BackdropPainter): void {
  painter.wash(0x9fe8ff, 0, 0.9, (x, y) => {
    const beam = eased(noise(22 * Math.atan2(x + 0.2, y + 0.5) + 30, 1) * 1.8 - 0.6);
    return (0.2 * beam + 0.12 * (1 - y) ** 6) * (1 - y / 0.9) ** 1.5 * (painter.isFine ? 1 : 0.5);
  });
}

export function bubbles({ brush, random, side }: BackdropPainter): void {
  for (const column of range(7)) {
    const [x, y] = [((column + random.fraction()) / 3.5 - 1) * side, random.between(0.3, 0.9)];
    for (const rise of range(5)) {
      const near = brush.at(x + random.between(-0.02, 0.02), y - 0.055 * rise, random.between(0.004, 0.013));
      near.flat(hoop(0, 0, 1, 0.2), 0xcff4ff, 0.22);
      near.flat(disc(-0.35, -0.35, 0.22), 0xffffff, 0.35);
    }
  }
}

export function snow({ brush, random, side, isFine }: BackdropPainter): void {
  for (let count = isFine ? 260 * side : 0; count > 0; count--) {
    const radius = 0.001 + 0.003 * random.fraction() ** 3;
    brush.soft(disc(random.between(-side, side), random.fraction(), radius), 0xe8f4ff, radius, 0.4);
  }
}
