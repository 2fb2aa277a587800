import lettersText from "../../../worlds/sprites/letters.sav" with { type: "text" };
import type { Size } from "../../base/geometry.ts";
import { type Colour, darken, lighten, mix } from "../../base/colour.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { Canvas, TRANSPARENT } from "./canvas.ts";
import { keptCanvas } from "./kept_canvas.ts";
import type { Picture } from "./picture.ts";
import { densityAt } from "./smoothing.ts";
import { embeddedSprite } from "./sprites.ts";

/** Large letters are 7 pixels high, small ones 5. Both have capitals, digits and a few signs. */
export type LetterSize = "large" | "small";

/** Where a fine letter ends, and where its dark edge does. */
const FACE_DENSITY = 0.44;
const EDGE_DENSITY = 0.2;

/** Text as a sprite, shaded from `top` to `bottom`. */
export function lettering(text: string, size: LetterSize, top: Colour, bottom: Colour = top): Canvas {
  const space = new Canvas(2, size === "large" ? 7 : 5);
  const shapes = [...text.toLowerCase()].map((character) =>
    embeddedSprite(lettersText, `${size}-${character}`) ?? space
  );
  const canvas = new Canvas(Math.max(0, shapes.reduce((width, shape) => width + shape.width + 1, -1)), space.height);
  let x = 0;
  for (const shape of shapes) {
    canvas.stamp(shape, x, 0);
    x += shape.width + 1;
  }
  canvas.pixels.forEach((colour, index) => {
    const share = Math.floor(index / canvas.width) / (canvas.height - 1);
    if (colour !== TRANSPARENT) canvas.pixels[index] = mix(top, bottom, share);
  });
  return canvas;
}

/** In real pixels: rounded letters, `scale` times their size, with a dark edge and a shadow. */
export function fineLettering(text: string, size: LetterSize, scale: number, top: Colour, bottom: Colour): Canvas {
  const small = lettering(text, size, THEME.white);
  const [width, height] = [(small.width + 2) * scale, (small.height + 2) * scale];
  return keptCanvas(`lettering ${size} ${top} ${bottom} ${text}`, width, height, (canvas) => {
    const dark = darken(bottom, 0.78);
    const cover = (density: number, least: number): number => Math.min(1, (density - least) * scale + 0.5);
    for (let row = 0; row < canvas.height; row++) {
      const y = (row + 0.5) / scale - 1;
      const colour = mix(top, bottom, y / small.height);
      for (let column = 0; column < canvas.width; column++) {
        const x = (column + 0.5) / scale - 1;
        const density = densityAt(small, x, y);
        canvas.set(column, row, dark, cover(Math.max(density, densityAt(small, x - 0.2, y - 0.35)), EDGE_DENSITY));
        canvas.set(column, row, colour, cover(density, FACE_DENSITY));
      }
    }
  });
}

/**
 * A title in the middle of the view, as large as fits, with a shadow: the heading of every game. It takes four rows at
 * its smallest, and is plain text where it has less room or no pixels.
 */
export function drawTitle(view: View, text: string, colour: Colour = THEME.accent): void {
  const face = lettering(text, "large", lighten(colour, 0.45), darken(colour, 0.08));
  const scale = Math.floor(Math.min(view.width / (face.width + 1), view.height * 2 / (face.height + 1)));
  if (scale < 1 || view.look.ascii) {
    const spaced = [...text.toUpperCase()].join(text.length * 2 <= view.width ? " " : "");
    return view.line((view.height - 1) / 2, spaced, { ink: colour, bold: true, align: "centre" });
  }
  if (view.showsImages) return view.picture((picture) => drawFineTitle(picture, text, face, colour));
  const canvas = new Canvas((face.width + 1) * scale, (face.height + 1) * scale);
  if (view.showsPixels) canvas.stamp(face, 1, 1, { scale, recolour: () => darken(colour, 0.74) });
  canvas.stamp(face, 0, 0, { scale, recolour: view.showsPixels ? undefined : () => THEME.white });
  view.paint(canvas, (view.width - canvas.width + scale) / 2, (view.height - canvas.height / 2) / 2);
}

function drawFineTitle(picture: Picture, text: string, face: Size, colour: Colour): void {
  const scale = Math.floor(Math.min(picture.width / (face.width + 2), picture.height / (face.height + 1.5)));
  const title = fineLettering(text, "large", scale, lighten(colour, 0.6), darken(colour, 0.12));
  picture.centre(title, picture.width / 2, picture.height / 2 - scale / 4);
}
