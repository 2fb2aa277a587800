import { clamp } from "../../base/numbers.ts";
import { imageOf } from "../../terminal/images/bitmap.ts";
import { Canvas, TRANSPARENT } from "./canvas.ts";
import { keptCanvas } from "./kept_canvas.ts";

/** Each halves the steps of a slanting edge. A third would round off the eyes and the fingers. */
const DOUBLINGS = 2;

/** A sprite enlarged by any factor, with its staircases turned into slopes and no colour added. */
export function smoothed(sprite: Canvas, scale: number): Canvas {
  const { fingerprint, x, y } = imageOf(sprite);
  const [width, height] = [Math.round(sprite.width * scale), Math.round(sprite.height * scale)];
  return keptCanvas(`smoothed ${fingerprint} ${x} ${y} ${scale}`, width, height, ({ pixels }) => {
    let fine = sprite;
    for (let count = 0; count < DOUBLINGS && fine.width < width; count++) fine = doubled(fine);
    for (let row = 0; row < height; row++) {
      const start = Math.floor((row + 0.5) * fine.height / height) * fine.width;
      for (let column = 0; column < width; column++) {
        pixels[row * width + column] = fine.pixels[start + Math.floor((column + 0.5) * fine.width / width)];
      }
    }
  });
}

/** Scale2x: a corner takes the colour of the two neighbours that meet there, unless a line runs on through it. */
function doubled(sprite: Canvas): Canvas {
  const large = new Canvas(2 * sprite.width, 2 * sprite.height);
  // Beyond its edge a figure is empty, and a backdrop goes on.
  const isBackdrop = !sprite.pixels.includes(TRANSPARENT);
  const at = (x: number, y: number): number =>
    isBackdrop ? sprite.get(clamp(x, 0, sprite.width - 1), clamp(y, 0, sprite.height - 1)) : sprite.get(x, y);
  for (let row = 0; row < large.height; row++) {
    for (let column = 0; column < large.width; column++) {
      const [x, y, dx, dy] = [column >> 1, row >> 1, column % 2 * 2 - 1, row % 2 * 2 - 1];
      const beside = at(x + dx, y);
      const isCorner = beside === at(x, y + dy) && beside !== at(x - dx, y) && beside !== at(x, y - dy);
      large.pixels[row * large.width + column] = isCorner ? beside : at(x, y);
    }
  }
  return large;
}

/** How much of a shape lies around a point, from 0 to 1. Its contours are the shape with round corners. */
export function densityAt(shape: Canvas, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  let density = 0;
  for (let down = row - 1; down <= row + 1; down++) {
    for (let across = column - 1; across <= column + 1; across++) {
      if (shape.get(across, down) !== TRANSPARENT) density += weightAt(x - across - 0.5) * weightAt(y - down - 0.5);
    }
  }
  return density;
}

/** The quadratic B-spline. */
function weightAt(distance: number): number {
  return Math.abs(distance) < 0.5 ? 0.75 - distance ** 2 : (1.5 - Math.abs(distance)) ** 2 / 2;
}
