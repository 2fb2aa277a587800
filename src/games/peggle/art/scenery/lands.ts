/** The ground of a backdrop. What is far is pale, and what is near is dark. */

import { darken, lighten, mix } from "../../../../base/colour.ts";
import { range } from "../../../../base/numbers.ts";
import { curve, oval, polygon, stroke } from "../outline.ts";
import { type BackdropPainter, billows, eased, noise } from "./backdrop_painter.ts";

/** A wave from -1 to 1 with corners. */
function zigzag(turns: number): number {
  return 4 * Math.abs(turns - Math.round(turns)) - 1;
}

export function mountains(painter: BackdropPainter): void {
  for (const [level, nearness] of [[0.68, 0.3], [0.78, 0.55], [0.88, 0.85]]) {
    const [phase, rock] = [painter.random.between(0, 9), painter.land(nearness)];
    const [lit, mist] = [lighten(mix(rock, painter.horizon, 0.6), 0.16 * (1 - nearness)), painter.land(nearness - 0.3)];
    painter.ground(
      (x) => level + 0.06 * zigzag(1.9 * x + phase) + 0.09 * (billows(7 * x + phase, phase) - 0.5),
      (x, y, below) => {
        const face = Math.sin(
          2 * Math.PI * (1.9 * x + phase + below * (0.7 * zigzag(9 * y + phase) + 0.25 * zigzag(37 * y) - 0.3)),
        );
        return mix(mix(rock, lit, eased(0.5 - 30 * face) * (1 - 5 * below)), mist, (y - level) * 4);
      },
    );
  }
}

export function volcano(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  const [middle, rock] = [side * 0.42, painter.land(0.9)];
  painter.wash(0xff5a20, 0.1, 0.9, (x, y) => 0.5 * Math.max(0, 1 - Math.hypot(x - middle, y - 0.56) / 0.4) ** 2);
  painter.wash(mix(painter.horizon, 0x8a6a68, 0.4), 0, 0.58, (x, y) => {
    const rise = 0.6 - y;
    const off = Math.abs(x - middle + rise * rise * 1.1) / (0.05 + rise * 0.5);
    return 0.6 * eased((billows(9 * x, 9 * y) + 0.35 - off * 0.8) * 2.4) * (1 - rise);
  });
  const slope = (off: number): number => 0.56 + 0.5 * (1 - Math.exp(-2.6 * Math.max(0, off - 0.05)));
  painter.ground(
    (x) => slope(Math.abs(x - middle)) + 0.016 * billows(30 * x, 2),
    (x, y) => mix(rock, 0x8a2a14, noise(9 * (x - middle) / (y - 0.46) + 20, 5 * y) * (0.95 - y) * 1.5),
  );
  for (const lean of [-0.75, -0.25, 0.2, 0.7]) {
    const length = random.between(0.18, 0.36);
    const flow = range(9).flatMap((part) => {
      const fall = length * part / 8;
      return [middle + lean * (0.045 + fall * (0.5 + fall)) + random.between(-0.007, 0.007), 0.572 + fall];
    });
    brush.soft(stroke(flow, 0.008, 0.002), 0xe83810, 0.012, 0.55);
    brush.flat(stroke(flow, 0.0032, 0.0006), 0xff9a38, 0.8);
  }
  brush.soft(oval(middle, 0.566, 0.045, 0.005), 0xffb050, 0.008, 0.9);
}

export function dunes(painter: BackdropPainter): void {
  for (const [level, nearness] of [[0.82, 0.2], [0.88, 0.45], [0.95, 0.7]]) {
    const [phase, shadow] = [painter.random.between(0, 6), painter.land(nearness + 0.15)];
    const sand = mix(painter.land(nearness), 0xe09858, 0.36 - nearness * 0.2);
    painter.ground(
      (x) => level + 0.03 * Math.sin(6 * x + phase) + 0.008 * Math.sin(12 * x + 2 * phase),
      (x, _, below) => {
        const lee = eased(0.5 + 14 * Math.cos(6 * x + phase + 12 * below + 0.4 * Math.sin(70 * below)));
        return mix(sand, shadow, 0.55 * lee + 4 * below);
      },
    );
  }
}

export function hills(painter: BackdropPainter): void {
  for (const [level, nearness] of [[0.77, 0.25], [0.85, 0.55], [0.93, 0.9]]) {
    const [phase, colour] = [painter.random.between(0, 6), painter.land(nearness)];
    const skyline = (x: number): number => level + 0.04 * Math.sin(5 * x + phase) + 0.01 * Math.sin(13 * x);
    for (const x of painter.across(0.035).filter((x) => painter.isFine && noise(6 * x + 20, phase) > 0.62)) {
      const size = (0.006 + 0.012 * nearness) * painter.random.between(0.7, 1.3);
      painter.brush.flat(oval(x, skyline(x) - size * 0.8, size * 0.8, size * 1.3), darken(colour, 0.12));
    }
    const [crest, foot] = [lighten(mix(colour, painter.horizon, 0.5), 0.06), darken(colour, 0.2)];
    painter.ground(skyline, (_x, _y, below) => mix(crest, foot, Math.sqrt(below * 9)));
  }
}

export function sea(painter: BackdropPainter): void {
  const [far, near, glint] = [painter.land(0.25), painter.land(0.9), mix(painter.horizon, 0xffe0c0, 0.55)];
  painter.ground(() => 0.82, (x, _, below) => {
    const ripple = noise(x / (0.012 + 0.3 * below) + 40, 9 * Math.log(0.008 + below) + 400 * below + 60);
    const path = Math.max(0.14, 1 - Math.abs(x) / (0.14 + 1.3 * below));
    return mix(mix(far, near, below * 5), glint, eased((ripple - 0.5) * 3) * path * (painter.isFine ? 0.8 : 0.35));
  });
}

export function ice(painter: BackdropPainter): void {
  const { brush, random, horizon } = painter;
  const [pale, shadow] = [mix(horizon, 0xc8f0ff, 0.4), mix(horizon, 0x3070b0, 0.35)];
  painter.ground(
    () => 0.88,
    (x, y, below) => mix(shadow, painter.land(0.9), 6 * below + 0.4 * noise(9 * x + 9, 200 * y)),
  );
  for (const x of painter.across(0.17)) {
    const size = random.between(0.04, 0.07) + 0.2 * (x / painter.side) ** 4 * random.between(0.4, 0.8);
    const [berg, peak] = [brush.at(x, 0.89 + size * 0.35, size), random.between(-0.3, 0.3)];
    berg.flat(polygon([-0.9, 0, peak, 0.6, 0.9, 0]), pale, 0.14);
    berg.flat(polygon([-0.9, 0, -0.6, -0.55, -0.4, -0.45, peak, -1.1, 0.55, -0.6, 0.9, 0]), shadow);
    berg.flat(
      polygon([-0.9, 0, -0.6, -0.55, -0.4, -0.45, peak, -1.1, peak + 0.12, -0.5, -0.1, 0]),
      (_, y) => mix(shadow, pale, 0.3 - y),
    );
  }
}

export function pines(painter: BackdropPainter): void {
  for (const [nearness, tallest] of [[0.6, 0.2], [1, 0.4]]) {
    for (const x of painter.across(0.05 * (1 + nearness / 2))) {
      const height = (0.1 + tallest * (x / painter.side) ** 2) * painter.random.between(0.7, 1.1);
      const tree = painter.brush.at(x, 1 - height - 0.05 * (1 - nearness), height);
      for (const tier of range(7)) {
        const [y, half] = [0.16 * tier, 0.05 + 0.036 * tier];
        tree.flat(polygon([0, y - 0.03 * tier, half, y + 0.2, 0, y + 0.17, -half, y + 0.2]), painter.land(nearness));
      }
    }
  }
}

export function weeds(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  const bed = mix(painter.land(0.7), 0x1c6a5a, 0.2);
  for (const x of painter.across(0.05)) {
    const height = 0.08 + Math.abs(x / side) * random.between(0.1, 0.42);
    const frond = range(13).flatMap((
      part,
    ) => [x + 0.014 * Math.sin(part * height * 2.6 + 40 * x), 1 - height * part / 12]);
    brush.flat(stroke(frond, 0.012, 0.002), mix(bed, 0x28a070, random.between(0, 0.25)), 0.85);
  }
  painter.ground((x) => 0.955 + 0.015 * Math.sin(9 * x), (_x, _y, below) => darken(bed, 0.2 + 9 * below));
}

export function coral(painter: BackdropPainter): void {
  const { brush, random, side } = painter;
  const branch = (x: number, y: number, lean: number, length: number, colour: number): void => {
    const [endX, endY] = [x + length * Math.sin(lean), y - length * Math.cos(lean)];
    brush.flat(stroke(curve(x, y, endX, (y + endY) / 2, endX, endY, 3), length * 0.13, length * 0.1), colour);
    for (const turn of length > 0.026 ? [-0.55, 0.55] : []) {
      branch(endX, endY, lean * 0.7 + turn, length * random.between(0.6, 0.8), lighten(colour, 0.03));
    }
  };
  [-0.86, -0.5, 0.12, 0.58, 0.9].forEach((share, index) => {
    const colour = mix(painter.land(0.5), [0xe85880, 0xa060e0, 0xf09060][index % 3], 0.36);
    branch(share * side, 1, 0, 0.04 + 0.05 * Math.abs(share), colour);
  });
  for (const fish of range(11)) {
    const near = brush.at(side * random.between(-0.9, -0.3), random.between(0.2, 0.42), 0.014 + fish % 3 * 0.003, -10);
    near.flat(oval(0, 0, 1, 0.4), painter.land(0.2), 0.6);
    near.flat(polygon([-0.9, 0, -1.6, -0.45, -1.6, 0.45]), painter.land(0.2), 0.6);
  }
}
