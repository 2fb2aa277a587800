/** What is built or planted in a backdrop. It keeps to the sides and the foot, where the fewest pegs are. */

import { darken, lighten, mix } from "../../../../base/colour.ts";
import { range } from "../../../../base/numbers.ts";
import { curve, disc, hoop, oval, polygon, slab, stroke } from "../outline.ts";
import { type BackdropPainter, billows, eased } from "./backdrop_painter.ts";

const LAMP = 0xffd890;

export function pyramids(painter: BackdropPainter): void {
  for (
    const [share, size, nearness] of [[0.78, 0.15, 0.2], [-0.2, 0.1, 0.15], [0.5, 0.23, 0.35], [-0.62, 0.32, 0.45]]
  ) {
    const near = painter.brush.at(share * painter.side, 0.87 - size, size);
    const [shadow, ridge] = [painter.land(nearness + 0.25), -0.3 * Math.sign(share)];
    const lit = mix(painter.land(nearness), 0xf0a860, 0.36);
    near.flat(polygon([0, 0, 1.15, 1, -1.15, 1]), (x, y) => {
      const face = mix(shadow, lit, eased((x - ridge * y) * Math.sign(ridge) * 90 + 0.5));
      return darken(face, y * 0.2 + (painter.isFine && y * 16 % 1 < 0.14 ? 0.14 : 0));
    });
  }
}

export function castle(painter: BackdropPainter): void {
  const [stone, middle] = [painter.land(0.85), -painter.side * 0.6];
  const near = painter.brush.at(middle, 0.8, 0.1);
  near.flat(slab(0, -0.2, 2.4, 1.2), stone);
  for (const tooth of range(9)) near.flat(slab(tooth * 0.28 - 1.12, -0.85, 0.16, 0.2), stone);
  for (const [x, height, width] of [[-1.25, 1.5, 0.45], [-0.45, 2.7, 0.55], [0.3, 1.9, 0.7], [1.25, 1.3, 0.45]]) {
    near.flat(slab(x, -height / 2 + 0.3, width, height + 0.6), stone);
    near.flat(polygon([x - width * 0.72, -height, x, -height - width * 1.7, x + width * 0.72, -height]), stone);
    near.glow(x, 0.4 - height, 0.4, LAMP, 0.3);
    near.flat(slab(x, 0.4 - height, 0.12, 0.26, 0.06), LAMP, 0.7);
  }
  painter.ground((x) => 0.8 + 0.22 * eased(Math.abs(x - middle) * 2 - 0.25) + 0.02 * billows(14 * x, 1), () => stone);
}

export function fair(painter: BackdropPainter): void {
  const { brush, side, isFine } = painter;
  const [iron, lamps] = [lighten(painter.land(0.3), 0.1), [0xff70a0, LAMP, 0x70d8ff]];
  const wheel = brush.at(side * 0.55, 0.62, 0.27);
  wheel.glow(0, 0, 1.5, 0xff60a0, 0.25);
  for (const radius of [1, 0.9, 0.45]) wheel.flat(hoop(0, 0, radius, 0.016), iron);
  for (const spoke of range(14)) {
    const [x, y] = [Math.cos(spoke * Math.PI / 7), Math.sin(spoke * Math.PI / 7)];
    wheel.flat(stroke([0, 0, x, y], 0.006), iron);
    wheel.flat(slab(x, y + 0.09, 0.15, 0.12, 0.04), mix(iron, lamps[spoke % 3], 0.25));
    for (const out of isFine ? [0.45, 0.68, 0.9] : []) wheel.glow(x * out, y * out, 0.035, lamps[spoke % 3], 1.3);
  }
  wheel.flat(stroke([-0.45, 1.4, 0, 0, 0.45, 1.4], 0.025), painter.land(0.8));
  for (const [share, size] of [[-0.15, 0.09], [-0.66, 0.17]]) {
    const tent = brush.at(share * side, 0.96, size);
    const [red, cream] = [mix(painter.land(0.6), 0xe03858, 0.4), mix(painter.land(0.6), 0xffe8d0, 0.3)];
    const stripes = (across: number): number => mix(red, cream, 0.5 + 6 * Math.sin(14 * across));
    tent.flat(slab(0, -0.3, 2, 0.7), (x) => darken(stripes(x), 0.3));
    const roof = [...curve(-1.15, -0.6, -0.3, -0.9, 0, -1.5), ...curve(0, -1.5, 0.3, -0.9, 1.15, -0.6)];
    tent.flat(polygon(roof), (x, y) => stripes(x / (y + 1.6)));
    tent.flat(polygon([0, -1.5, 0, -1.85, 0.3, -1.75, 0.02, -1.65], 0.01), red);
    tent.flat(polygon([-0.25, 0, 0, -0.52, 0.25, 0]), LAMP, 0.45);
  }
  painter.ground((x) => 0.95 + 0.006 * Math.sin(9 * x), () => painter.land(1));
}

export function city(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  for (const [tallest, nearness] of [[0.42, 0.35], [0.26, 0.9]]) {
    for (let left = -side, width = 0; left < side; left += width) {
      width = random.between(0.05, 0.11);
      const [roof, x] = [1 - tallest * random.between(0.4, 1), left + width / 2];
      brush.flat(slab(x, roof + 0.5, width, 1), (_, y) => painter.land(nearness - (y - roof) * 0.6));
      if (random.chance(0.3)) brush.flat(stroke([x, roof, x, roof - 0.04], 0.002, 0.0006), painter.land(nearness));
      for (let y = roof + 0.018; y < 1; y += 0.022) {
        for (let across = left + 0.013; across < left + width - 0.008; across += 0.015) {
          if (random.chance(0.28)) brush.flat(slab(across, y, 0.007, 0.01), LAMP, 0.12 + nearness * 0.35);
        }
      }
    }
  }
}

export function lighthouse(painter: BackdropPainter): void {
  const [middle, rock] = [-painter.side * 0.74, painter.land(1)];
  painter.wash(LAMP, 0.25, 0.7, (x, y) => {
    const out = x - middle;
    return out > 0 ? 0.34 * eased(1 - Math.abs(y - 0.49 + 0.08 * out) / (0.014 + 0.13 * out)) * (1 - out) ** 2 : 0;
  });
  const tower = painter.brush.at(middle, 0.8, 0.1);
  const [red, white] = [mix(rock, 0xd04048, 0.55), mix(rock, 0xf0e0e0, 0.55)];
  tower.flat(
    polygon([-0.45, 0.2, -0.26, -2.8, 0.26, -2.8, 0.45, 0.2]),
    (x, y) => mix(mix(red, white, 0.5 + 20 * Math.sin(5 * y)), rock, 0.4 - x * 1.3),
  );
  tower.glow(0, -3.1, 1, LAMP, 0.8);
  tower.flat(slab(0, -3.08, 0.36, 0.42), LAMP, 0.85);
  tower.flat(slab(0, -2.82, 0.76, 0.12, 0.04), rock);
  tower.flat(polygon([-0.32, -3.28, 0, -3.62, 0.32, -3.28]), rock);
  painter.ground(
    (x) => 0.78 + 0.3 * eased((x - middle) * 3.2 - 0.15) + 0.04 * billows(20 * x + 30, 4),
    (x, y, below) => mix(rock, painter.horizon, (0.5 - 7 * below) * billows(30 * x + 40, 30 * y)),
  );
}

export function bamboo(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  for (const x of painter.across(0.04).filter((x) => Math.abs(x) > side * 0.66)) {
    const nearness = random.fraction();
    const colour = mix(painter.land(0.3 + 0.7 * nearness), 0x48a048, 0.2);
    const [cane, width] = [brush.at(x, 1, 1, random.between(-4, 4)), 0.01 + 0.014 * nearness];
    for (let y = random.between(0, 0.1); y > -1.1; y -= 0.15) {
      cane.flat(slab(0, y - 0.075, width, 0.147, 0.003), (across) => lighten(colour, 0.05 - across / width * 0.14));
      cane.flat(slab(0, y, width * 1.25, 0.005, 0.002), darken(colour, 0.25));
      const lean = random.chance(0.5) ? 25 : 155;
      for (const turn of y < -0.3 && random.chance(0.5) ? [-30, 0, 28] : []) {
        cane.at(0, y, 1, lean + turn).flat(oval(0.055, 0, 0.045, 0.006), colour);
      }
    }
  }
}

export function meadow(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  const grass = mix(painter.land(0.8), 0x2c8a40, 0.3);
  for (const x of painter.across(0.008)) {
    const [height, lean] = [random.between(0.03, 0.08), random.between(-0.025, 0.025)];
    const blade = stroke(curve(x, 1, x, 1 - height * 0.6, x + lean, 1 - height, 3), 0.004, 0.0005);
    brush.flat(blade, darken(grass, random.between(0, 0.4)));
  }
  painter.across(0.055).forEach((x, index) => {
    const height = (0.06 + 0.24 * (x / side) ** 4) * random.between(0.6, 1.2);
    const petal = mix(grass, [0xff90b8, 0xfff4e0, 0xc098ff][index % 3], painter.isFine ? 0.55 : 0.25);
    brush.flat(stroke(curve(x - 0.02, 1, x + 0.01, 1 - height / 2, x, 1 - height), 0.002), grass);
    const head = brush.at(x, 1 - height, 0.008 + height * 0.09, random.between(0, 60));
    for (const leaf of range(7)) head.at(0, 0, 1, leaf * 360 / 7).flat(oval(0.6, 0, 0.45, 0.22), petal);
    head.flat(disc(0, 0, 0.28), mix(grass, 0xffd040, 0.6));
  });
}

export function graves(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  const [dark, stone] = [painter.land(1), lighten(painter.land(0.6), 0.08)];
  painter.wash(
    lighten(painter.horizon, 0.35),
    0.74,
    1,
    (x, y) => 0.4 * eased((y - 0.74) * 6) * billows(4 * x + 9, 16 * y),
  );
  const bough = (x: number, y: number, lean: number, length: number): void => {
    const [endX, endY] = [x + length * Math.sin(lean), y - length * Math.cos(lean)];
    brush.flat(stroke(curve(x, y, x, endY, endX, endY, 4), length * 0.09, length * 0.06), dark);
    for (const turn of length > 0.03 ? [-0.6, 0.5] : []) {
      bough(endX, endY, lean + turn, length * random.between(0.55, 0.8));
    }
  };
  bough(side * 0.82, 1, -0.1, 0.19);
  for (const x of painter.across(0.13)) {
    const near = brush.at(x, 0.955, random.between(0.035, 0.055), random.between(-10, 10));
    near.solid(slab(0, -0.3, 0.8, 1.5, 0.38), { dark, base: stone, light: lighten(stone, 0.2) }, {
      bevel: 0.12,
      gloss: 0,
    });
    for (const y of [-0.6, -0.4]) near.flat(stroke([-0.18, y, 0.18, y], 0.03), dark, 0.6);
  }
  painter.ground((x) => 0.95 + 0.01 * Math.sin(11 * x), () => dark);
}
