import type { Point, Rect } from "../../../base/geometry.ts";
import { clamp, lerp, range } from "../../../base/numbers.ts";
import { type Colour, lighten, mix } from "../../../base/colour.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import { fineLettering, lettering } from "../../../ui/pixels/lettering.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import { scatter, sparkAt } from "../../../ui/pixels/particles.ts";
import { THEME } from "../../../ui/theme.ts";

/** Paints one frame of something that happens to the figure in `box`. `time` runs from 0 to 1. */
export type Effect = (canvas: Canvas, box: Rect, time: number, scale: number) => void;

function middleOf(box: Rect): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** How high a figure is in two hops, in pixels at scale 1. */
export function hopHeight(time: number): number {
  return 3 * Math.abs(Math.sin(time * 2 * Math.PI));
}

export function burst(colour: Colour): Effect {
  return (canvas, box, time, scale) => {
    const sparks = { ...middleOf(box), count: 14, reach: 12 * scale };
    for (const index of range(sparks.count)) {
      const { x, y } = sparkAt(sparks, index, time);
      canvas.rectangle(x, y, scale, scale, mix(THEME.white, colour, time * 2), 2 - time * 2);
    }
  };
}

export function rising(colour: Colour): Effect {
  return (canvas, box, time, scale) => {
    for (const index of range(12)) {
      const life = time * 1.6 - scatter(index, 2) * 0.6;
      if (life < 0 || life > 1) continue;
      const [x, y] = [box.x + scatter(index, 0) * box.width, box.y + box.height * (1 - life * 1.2)];
      canvas.rectangle(x, y, scale, 2 * scale, mix(colour, THEME.white, scatter(index, 3) * 0.8), 2.5 - life * 2);
    }
  };
}

export const slash: Effect = (canvas, box, time, scale) => {
  const { x, y } = middleOf(box);
  for (let step = Math.max(0, time * 2 - 0.8); step < Math.min(1, time * 4); step += 0.03) {
    const thickness = Math.max(1, Math.sin(step * Math.PI) * 2 * scale);
    const along = lerp(-7, 7, step) * scale;
    canvas.rectangle(x - along, y + along, thickness, thickness, THEME.white);
  }
  burst(THEME.accent)(canvas, box, time, scale);
};

export const flames: Effect = (canvas, box, time, scale) => {
  for (const index of range(26)) {
    const life = time * 1.5 - scatter(index, 2) * 0.5;
    if (life < 0 || life > 1) continue;
    const x = middleOf(box).x + (scatter(index, 0) - 0.5) * box.width * (1 - life * 0.6);
    const colour = life < 0.4 ? mix(0xfff5b0, 0xff9020, life / 0.4) : mix(0xff9020, 0xb82020, (life - 0.4) / 0.6);
    canvas.disc(x, box.y + box.height * (1 - life * 1.1), (2.6 - life * 2) * scale, colour, 0.9);
  }
};

export const icicles: Effect = (canvas, box, time, scale) => {
  const growth = Math.min(1, time * 4);
  for (const index of range(5)) {
    const x = box.x + box.width * (index + 0.5) / 5;
    const height = box.height * (1 - Math.abs(index - 2) * 0.22) * growth;
    for (let up = 0; up < height; up++) {
      const half = 2 * scale * (1 - up / height);
      const [middle, y] = [x + (index - 2) * up * 0.15, box.y + box.height - up];
      canvas.rectangle(middle - half, y, half, 1, 0xe8f8ff, 2.2 - time * 2.2);
      canvas.rectangle(middle, y, half, 1, 0x6fb8f5, 2.2 - time * 2.2);
    }
  }
  if (time > 0.5) burst(0xb8e6ff)(canvas, box, time * 2 - 1, scale);
};

export const lightning: Effect = (canvas, box, time, scale) => {
  const target = middleOf(box);
  const joint = (index: number): Point => ({
    x: target.x + (index % 2 ? -1 : 1) * scatter(index, Math.floor(time * 6)) * (9 - index) * scale,
    y: (box.y + box.height) * index / 6,
  });
  for (const index of time < 0.7 ? range(6) : []) {
    const [from, to] = [joint(index), joint(index + 1)];
    for (let offset = -scale; offset <= scale; offset++) {
      const colour = Math.abs(offset) === scale ? 0xffe14a : THEME.white;
      canvas.line({ x: from.x + offset, y: from.y }, { x: to.x + offset, y: to.y }, colour);
    }
  }
  burst(0xffe14a)(canvas, box, time, scale);
};

export function ring(colour: Colour): Effect {
  return (canvas, box, time, scale) => {
    const { x, y } = middleOf(box);
    const radius = Math.max(box.width, box.height) * lerp(0.9, 0.55, Math.min(1, time * 2));
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.08) {
      canvas.rectangle(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, scale, scale, colour, 1.2 - time);
    }
  };
}

/** A glowing ball on its arc from one figure to another. */
export function missile(from: Rect, colour: Colour): Effect {
  return (canvas, box, time, scale) => {
    const [start, end] = [middleOf(from), middleOf(box)];
    for (const lag of [4, 3, 2, 1, 0]) {
      const share = Math.max(0, time - lag * 0.045);
      const y = lerp(start.y, end.y, share) - Math.sin(share * Math.PI) * 6 * scale;
      const shade = lag === 0 ? mix(colour, THEME.white, 0.7) : colour;
      canvas.disc(lerp(start.x, end.x, share), y, (2.2 - lag * 0.35) * scale, shade, 1 - lag * 0.15);
    }
  };
}

/** Small letters with a dark edge, at `size` half blocks a pixel, centred on `at.x` as far as the picture allows. */
export function placeWords(picture: Picture, at: Point, text: string, colour: Colour, size: number): void {
  const words = picture.unit > 1
    ? fineLettering(text, "small", Math.round(size * picture.unit * 0.8), lighten(colour, 0.4), colour)
    : edgedLettering(text, colour, size);
  picture.place(words, clamp(at.x - words.width / 2, 0, picture.width - words.width), at.y - picture.unit);
}

function edgedLettering(text: string, colour: Colour, scale: number): Canvas {
  const face = lettering(text, "small", colour);
  const canvas = new Canvas(face.width * scale + 2, face.height * scale + 2);
  for (const at of range(9)) {
    canvas.stamp(face, at % 3, Math.floor(at / 3), {
      scale,
      recolour: () => THEME.background,
    });
  }
  canvas.stamp(face, 1, 1, { scale });
  return canvas;
}
