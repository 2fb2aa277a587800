/** The parts of a backdrop. They stay dark and mostly flat: pegs must stand out, and flat colour is cheap to send. */

import { Random } from "../../../base/random.ts";
import { type Colour, darken, lighten, mix } from "../../../base/colour.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { type Backdrop, SCENERY, type Scenery } from "../rules/level.ts";
import { drawGlow, drawRing, drawSphere } from "./shading.ts";

interface Sky {
  readonly top: Colour;
  readonly horizon: Colour;
  readonly random: Random;
}

const PAINTERS: Readonly<Record<Scenery, (canvas: Canvas, sky: Sky) => void>> = {
  stars,
  aurora,
  moon,
  sun,
  planet,
  clouds,
  rays,
  bubbles,
  mountains,
  hills,
  city,
  pines,
  sea,
  weeds,
};

/** Paints from the back to the front, whatever the order in the file. */
export function paintBackdrop(canvas: Canvas, { sky: [top, horizon], scenery }: Backdrop): void {
  for (let y = 0; y < canvas.height; y++) {
    canvas.rectangle(0, y, canvas.width, 1, mix(top, horizon, (y / canvas.height * 1.12) ** 1.7));
  }
  SCENERY.forEach((part, stream) => {
    if (scenery.includes(part)) PAINTERS[part](canvas, { top, horizon, random: Random.fromSeed(horizon, stream) });
  });
}

/** Fills all below a skyline, whose height is given in the canvas's heights for a place counted in them too. */
function silhouette(canvas: Canvas, colour: Colour, skyline: (across: number) => number): void {
  for (let x = 0; x < canvas.width; x++) {
    const edge = skyline((x - canvas.width / 2) / canvas.height) * canvas.height;
    for (let y = Math.max(0, Math.floor(edge)); y < canvas.height; y++) canvas.set(x, y, colour, y + 1 - edge);
  }
}

/** A wave from -1 to 1 with corners. */
function zigzag(turns: number): number {
  return 4 * Math.abs(turns - Math.round(turns)) - 1;
}

function stars(canvas: Canvas, { random }: Sky): void {
  for (let count = canvas.width * canvas.height / 110; count > 0; count--) {
    const [x, depth] = [random.integer(0, canvas.width), random.fraction()];
    // Where a pixel is as large as the ball, a bright star would be taken for it.
    const strength = (0.08 + Math.min(0.36, canvas.height / 300) * random.fraction() ** 3) * (1 - 0.6 * depth);
    canvas.set(x, Math.floor(depth * canvas.height * 0.8), 0xffffff, strength);
  }
}

function aurora(canvas: Canvas, { random }: Sky): void {
  for (const [colour, level] of [[0x8a4cff, 0.26], [0x2cffb0, 0.42]]) {
    const phase = random.between(0, 6);
    for (let x = 0; x < canvas.width; x++) {
      const across = x / canvas.height;
      const hem = (level + 0.07 * Math.sin(4 * across + phase) + 0.025 * Math.sin(11 * across)) * canvas.height;
      const length = (0.24 + 0.04 * Math.sin(37 * across + phase)) * canvas.height;
      for (let y = Math.floor(hem - length); y < hem; y++) {
        canvas.set(x, y, colour, Math.round(6 * (1 - (hem - y) / length) ** 2) / 30 * Math.min(1, hem - y));
      }
    }
  }
}

function moon(canvas: Canvas, { top }: Sky): void {
  const radius = canvas.height * 0.075;
  const [x, y] = [canvas.width / 2 + canvas.height * 0.5, canvas.height * 0.14];
  const face = mix(top, 0xe8ecff, 0.5);
  drawGlow(canvas, { x, y }, radius * 3.6, mix(top, face, 0.6), 0.8);
  canvas.disc(x, y, radius, face);
  for (const [dx, dy, size] of [[-0.35, -0.2, 0.24], [0.3, 0.35, 0.3], [0.3, -0.45, 0.14]]) {
    canvas.disc(x + dx * radius, y + dy * radius, size * radius, darken(face, 0.16));
  }
}

function sun(canvas: Canvas, { horizon }: Sky): void {
  const centre = { x: canvas.width / 2, y: canvas.height * 0.86 };
  for (const share of [0.62, 0.46, 0.33]) {
    canvas.disc(centre.x, centre.y, canvas.height * share, mix(horizon, 0xff5c7a, 0.4), 0.14);
  }
  canvas.disc(centre.x, centre.y, canvas.height * 0.22, mix(horizon, 0xff7c7a, 0.4), 0.8);
}

function planet(canvas: Canvas, { top, horizon }: Sky): void {
  const radius = canvas.height * 0.62;
  const centre = { x: canvas.width / 2 + canvas.height * 0.5, y: canvas.height * 1.28 };
  drawRing(canvas, centre, radius, canvas.height * 0.08, lighten(horizon, 0.3), 0.14);
  drawSphere(canvas, centre, radius, { dark: top, base: darken(horizon, 0.3), light: lighten(horizon, 0.12) });
}

function clouds(canvas: Canvas, { top, horizon, random }: Sky): void {
  const unit = canvas.height * 0.05;
  for (let cloud = 0; cloud < 5; cloud++) {
    const [x, depth] = [(cloud + random.fraction()) / 5 * canvas.width, 0.14 + (cloud * 0.37) % 0.55];
    const [y, colour] = [depth * canvas.height, lighten(mix(top, horizon, (depth * 1.12) ** 1.7), 0.07)];
    for (const [offset, size] of [[-2.3, 0.6], [-1.2, 1], [0.2, 1.35], [1.6, 0.9], [2.6, 0.55]]) {
      canvas.disc(x + offset * unit, y - size * unit, size * unit, colour);
    }
    canvas.rectangle(x - 2.3 * unit, y - unit * 0.8, 4.9 * unit, unit * 0.8, colour);
  }
}

function rays(canvas: Canvas): void {
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const beam = Math.sin(26 * Math.atan2(x - canvas.width * 0.4, y + canvas.height * 0.5));
      canvas.set(x, y, 0xbfefff, Math.min(1, beam * 3) * 0.075 * (1 - y / canvas.height));
    }
  }
}

function bubbles(canvas: Canvas, { random }: Sky): void {
  for (let count = 0; count < 16; count++) {
    const centre = { x: random.between(0, canvas.width), y: random.between(0, canvas.height) };
    drawRing(canvas, centre, canvas.height * random.between(0.008, 0.03), 0.6, 0xcff4ff, 0.11);
  }
}

function mountains(canvas: Canvas, { top, horizon, random }: Sky): void {
  for (const [level, shade] of [[0.72, 0.4], [0.83, 0.7]]) {
    const phase = random.fraction();
    const skyline = (x: number): number => level + 0.085 * zigzag(1.7 * x + phase) + 0.025 * zigzag(5.3 * x - phase);
    silhouette(canvas, mix(horizon, top, shade), skyline);
  }
}

function hills(canvas: Canvas, { top, horizon, random }: Sky): void {
  for (const [level, shade] of [[0.8, 0.3], [0.87, 0.6], [0.94, 0.9]]) {
    const phase = random.between(0, 6);
    silhouette(
      canvas,
      mix(horizon, top, shade),
      (x) => level + 0.04 * Math.sin(5 * x + phase) + 0.01 * Math.sin(13 * x),
    );
  }
}

function city(canvas: Canvas, { top, horizon, random }: Sky): void {
  for (const [tallest, shade] of [[0.36, 0.4], [0.22, 0.9]]) {
    for (let left = 0; left < canvas.width;) {
      const width = Math.max(3, Math.round(canvas.height * random.between(0.06, 0.12)));
      const roof = Math.round(canvas.height * (1 - tallest * random.between(0.4, 1)));
      canvas.rectangle(left, roof, width, canvas.height, mix(horizon, top, shade));
      for (let y = roof + 2; y < canvas.height; y += 3) {
        for (let x = left + 1; x < left + width - 1; x += 2) {
          canvas.set(x, y, 0xffe2a0, random.chance(0.2) ? shade / 4 : 0);
        }
      }
      left += width;
    }
  }
}

function pines(canvas: Canvas, { top, random }: Sky): void {
  const colour = darken(top, 0.25);
  for (let x = 0; x < canvas.width; x += Math.max(2, canvas.height * random.between(0.04, 0.11))) {
    const fromMiddle = Math.abs(x / canvas.width - 0.5);
    const height = canvas.height * (0.07 + fromMiddle * 0.42) * random.between(0.7, 1.1);
    for (let row = 0; row < height; row++) {
      const half = 0.4 + row * 0.2 + (row / height * 4 % 1) * height * 0.07;
      canvas.rectangle(x - half, canvas.height - height + row, 2 * half, 1, colour);
    }
  }
}

function sea(canvas: Canvas, { top, horizon, random }: Sky): void {
  const shore = Math.round(canvas.height * 0.84);
  for (let y = shore; y < canvas.height; y++) {
    const depth = (y - shore) / (canvas.height - shore);
    canvas.rectangle(0, y, canvas.width, 1, mix(horizon, top, 0.45 + depth / 2));
    for (let glint = 0; glint < 3; glint++) {
      const x = canvas.width * (0.5 + random.between(-1, 1) ** 3 * (0.25 + depth / 3));
      const length = canvas.height * random.between(0.03, 0.12);
      canvas.rectangle(x - length / 2, y, length, 1, lighten(horizon, 0.2), 0.35);
    }
  }
}

function weeds(canvas: Canvas, { top, horizon, random }: Sky): void {
  const colour = mix(darken(mix(top, horizon, 0.5), 0.3), 0x1c8a5a, 0.22);
  for (let root = 0; root < canvas.width; root += Math.max(2, canvas.height * random.between(0.03, 0.14))) {
    const height = canvas.height * (0.08 + Math.abs(root / canvas.width - 0.5) * random.between(0.2, 0.8));
    for (let up = 0; up < height; up += 0.5) {
      const sway = Math.sin(up / canvas.height * 28 + root) * canvas.height * 0.014;
      canvas.disc(root + sway, canvas.height - up, canvas.height * 0.016 * (1 - 0.8 * up / height), colour);
    }
  }
  silhouette(canvas, darken(colour, 0.35), (x) => 0.96 + 0.015 * Math.sin(9 * x));
}
