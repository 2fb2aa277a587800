/** Round capitals and figures at any size, for real pixels. Each is a sprite of its own, so a new word costs no more. */

import { type Colour, darken, lighten, mix } from "../../../base/colour.ts";
import type { Point } from "../../../base/geometry.ts";
import { sum } from "../../../base/numbers.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { keptCanvas } from "../../../ui/pixels/kept_canvas.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import { Brush } from "./brush.ts";
import { curve, type Outline, stroke, widened } from "./outline.ts";

const RING = "30 ~00 04 ~08 38 ~68 64 ~60 30";
/** Strokes, parted by bars, through points of two digits on a grid 8 high. A stroke bends toward a point with a tilde. */
const STROKES: Readonly<Record<string, string>> = {
  A: "08 30 68|16 56",
  B: "08 00 30 ~50 52 ~54 34 04|34 ~64 66 ~68 38 08",
  C: "61 ~50 30 ~00 04 ~08 38 ~58 67",
  D: "00 08 28 ~68 64 ~60 20 00",
  E: "50 00 08 58|04 44",
  F: "50 00 08|04 44",
  G: "61 ~50 30 ~00 04 ~08 38 ~68 65 45",
  H: "00 08|60 68|04 64",
  I: "00 08",
  J: "40 46 ~48 28 ~08 06",
  K: "00 08|50 05|24 58",
  L: "00 08 58",
  M: "08 00 45 80 88",
  N: "08 00 68 60",
  O: RING,
  P: "08 00 30 ~60 62 ~65 35 05",
  Q: `${RING}|46 68`,
  R: "08 00 30 ~60 62 ~65 35 05|35 68",
  S: "51 ~40 30 ~00 02 ~03 34 ~65 66 ~68 38 ~18 07",
  T: "00 60|30 38",
  U: "00 05 ~08 38 ~68 65 60",
  V: "00 38 60",
  W: "00 28 43 68 80",
  X: "00 68|60 08",
  Y: "00 34 60|34 38",
  Z: "00 60 08 68",
  0: RING,
  1: "02 30 38",
  2: "02 ~00 30 ~60 62 ~64 35 08 68",
  3: "01 ~10 30 ~60 62 ~64 34 ~64 66 ~68 38 ~18 07",
  4: "58 50 06 66",
  5: "50 10 04 ~13 33 ~63 66 ~68 38 ~18 07",
  6: "50 ~00 05 ~08 38 ~68 66 ~63 33 ~03 05",
  7: "00 60 28",
  8: "34 ~04 02 ~00 30 ~60 62 ~64 34 ~04 06 ~08 38 ~68 66 ~64 34",
  9: "18 ~68 63 ~60 30 ~00 02 ~05 35 ~65 63",
  "+": "04 44|22 26",
  "-": "04 34",
  "×": "03 47|43 07",
  "!": "00 05|08 08",
  "'": "00 02",
  ",": "18 09",
  ".": "08 08",
};
const HEIGHT = 8;
const NARROWING = 0.85;
const WEIGHT = 1.05;
const EDGE = 0.55;
const GAP = 2.9;
const SPACE = 2.6;
const MARGIN = 2.6;

export interface Lettering {
  /** In pixels, with the weight of the strokes. */
  readonly height: number;
  readonly colour: Colour;
  readonly opacity?: number;
}

export function hasLetters(text: string): boolean {
  return [...text.toUpperCase()].every((letter) => letter === " " || letter in STROKES);
}

export function widthOfLetters(text: string, height: number): number {
  return sum([...text.toUpperCase()].map((letter) => widthOf(letter) + GAP)) * unitOf(height);
}

/** By their middle. A letter that has no strokes is left blank. */
export function placeLetters(picture: Pick<Picture, "place">, text: string, { x, y }: Point, style: Lettering): void {
  const height = Math.max(6, Math.round(style.height));
  const unit = unitOf(height);
  let left = x - widthOfLetters(text, height) / 2 + GAP / 2 * unit;
  for (const letter of text.toUpperCase()) {
    if (STROKES[letter]) {
      const sprite = spriteOf(letter, height, style.colour);
      picture.place(sprite, left - MARGIN * unit, y - (HEIGHT / 2 + MARGIN) * unit, { opacity: style.opacity });
    }
    left += (widthOf(letter) + GAP) * unit;
  }
}

function unitOf(height: number): number {
  return height / (HEIGHT + 2 * WEIGHT);
}

const WIDTHS = new Map(
  Object.entries(STROKES).map(([letter, strokes]) => {
    const lefts = strokes.split(/[ |~]+/).map((point) => Number(point[0]));
    return [letter, Math.max(...lefts) * NARROWING];
  }),
);

function widthOf(letter: string): number {
  return WIDTHS.get(letter) ?? SPACE;
}

function spriteOf(letter: string, height: number, colour: Colour): Canvas {
  const unit = unitOf(height);
  const [across, down] = [(widthOf(letter) + 2 * MARGIN) * unit, (HEIGHT + 2 * MARGIN + 1) * unit];
  return keptCanvas(`letter ${letter} ${height} ${colour}`, across, down, (canvas) => {
    const brush = new Brush(canvas, { x: MARGIN * unit, y: MARGIN * unit }, unit);
    const outlines = STROKES[letter].split("|").map(outlineOf);
    const [top, dark] = [lighten(colour, 0.75), darken(colour, 0.82)];
    for (const outline of outlines) brush.at(0, 0.2).flat(widened(outline, EDGE + 0.05), dark);
    for (const outline of outlines) {
      brush.flat(widened(outline, -0.08), (_, y) => mix(mix(top, colour, (y + 1) / 6.5), dark, (y - 6.5) / 9));
    }
  });
}

function outlineOf(text: string): Outline {
  const points: number[] = [];
  let bend: [number, number] | undefined;
  for (const word of text.split(" ")) {
    const point: [number, number] = [Number(word.at(-2)) * NARROWING, Number(word.at(-1))];
    const [x, y] = points.slice(-2);
    if (word.length === 2) points.push(...bend ? curve(x, y, ...bend, ...point, 5).slice(2) : point);
    bend = word.length === 2 ? undefined : point;
  }
  return stroke(points, WEIGHT);
}
