import { type Colour, darken, lighten, mix } from "../../../base/colour.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { keptCanvas } from "../../../ui/pixels/kept_canvas.ts";
import type { View } from "../../../ui/view.ts";
import type { Power } from "../rules/power_words.ts";
import { Brush } from "./brush.ts";
import { FACES } from "./faces.ts";
import { disc, hoop, lengthOf } from "./outline.ts";
import { BRASS, STEEL } from "./palette.ts";

/** Each master's own colour, for the ground of the portrait and for the name. */
export const MASTER_COLOURS: Readonly<Record<Power, Colour>> = {
  explosion: 0xff7848,
  spooky: 0xa888f8,
  guide: 0x68b8f8,
  multiball: 0x38c8d0,
  pyramid: 0xe08cc0,
  flippers: 0x88d8f0,
  flower: 0x78d878,
  wheel: 0xf8c050,
  fireball: 0xc078f0,
  zen: 0x80c8b0,
};

/** With fewer pixels a portrait has no room for a frame, and is painted finely and then reduced. */
const LEAST_FRAMED = 48;

/** A master who has not been met yet is only a shadow. */
export function portraitOf(power: Power, side: number, isMet = true): Canvas {
  return keptCanvas(`portrait ${power} ${isMet}`, side, side, (canvas) => {
    if (side >= LEAST_FRAMED) return paintPortrait(canvas, power, isMet, 11);
    const fine = new Canvas(3 * canvas.width, 3 * canvas.height);
    paintPortrait(fine, power, isMet, 8.6);
    canvas.stamp(fine.resized(canvas.width, canvas.height), 0, 0);
  });
}

/** As large as fits, in the middle. Letters have no portraits. */
export function drawPortrait(view: View, power: Power, isMet = true): void {
  if (!view.showsPixels) return;
  view.picture((picture) => {
    const side = Math.min(picture.width, picture.height);
    if (side > 0) picture.centre(portraitOf(power, side, isMet), picture.width / 2, picture.height / 2);
  });
}

/** `reach` is how much of the face's circle fits on the canvas. */
function paintPortrait(canvas: Canvas, power: Power, isMet: boolean, reach: number): void {
  const middle = canvas.width / 2;
  const brushOn = (target: Canvas): Brush => new Brush(target, { x: middle, y: middle }, middle / reach);
  const [brush, face] = [brushOn(canvas), new Canvas(canvas.width, canvas.height)];
  const colour = isMet ? MASTER_COLOURS[power] : STEEL.dark;
  brush.flat(disc(0, 0, 10.2), (x, y) => mix(lighten(colour, 0.05), darken(colour, 0.7), lengthOf(x, y + 1) / 11));
  FACES[power](brushOn(face));
  face.pixels.forEach((_, index) => {
    const out = lengthOf(index % face.width - middle, Math.floor(index / face.width) - middle);
    if (out > 10.2 * brush.scale) face.pixels[index] = TRANSPARENT;
  });
  canvas.stamp(face, 0, 0, { recolour: isMet ? undefined : () => 0x10131f });
  if (reach > 10) brush.solid(hoop(0, 0, 10.35, 1.1), isMet ? BRASS : STEEL.dark, { gloss: 0.8 });
}
