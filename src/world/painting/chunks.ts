import type { Size } from "../../base/geometry.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import type { Picture } from "../../ui/pixels/picture.ts";
import { type Camera, FULL_DETAIL, originOf, sideOf } from "./camera.ts";

/** In the picture's pixels. Larger chunks are dearer to send again, and smaller ones to move. */
const CHUNK_SIDE = 192;
/** With more in view a tile is one pixel of its colour, so that a frame is still painted in time. */
const MOST_SPRITES = 16_000;
/** And no more than so many of those pixels are painted. */
const MOST_SAMPLES = 80_000;

/** A frame costs the square of this more than with the built-in sprites. */
const MOST_REFINEMENT = 5;

/** How a map is painted for a picture: at `zoom` pixels a tile, each of which is `scale` of the picture's. */
export interface Detail {
  readonly zoom: number;
  readonly scale: number;
}

export function detailFor(picture: Size, world: Size, camera: Camera): Detail {
  const side = sideOf(camera);
  const pixels = Math.min(picture.width, world.width * side) * Math.min(picture.height, world.height * side);
  const hasSprites = side >= 2 && Number.isInteger(side) && side !== 3 && pixels / side ** 2 <= MOST_SPRITES;
  if (hasSprites) return { zoom: Math.min(side, FULL_DETAIL), scale: Math.max(1, side / FULL_DETAIL) };
  // From a zoom of 2 on, sprites would be painted.
  const least = side >= 2 ? 2 : 1;
  const scale = side >= FULL_DETAIL / 2 ? side : Math.max(least, Math.ceil(Math.sqrt(pixels / MOST_SAMPLES)));
  return { zoom: side / scale, scale };
}

/** The same size on the screen, with as near to `wanted` pixels a tile as whole numbers allow. */
export function refined(detail: Detail, wanted: number): Detail {
  if (detail.zoom !== FULL_DETAIL) return detail;
  let best = 1;
  for (let factor = 2; factor <= MOST_REFINEMENT && best * FULL_DETAIL < wanted; factor++) {
    if (detail.scale % factor === 0) best = factor;
  }
  return { zoom: FULL_DETAIL * best, scale: detail.scale / best };
}

/**
 * Covers a picture with squares of the world that keep their pixels as the view scrolls, so that a terminal which stores
 * images has only to move them. `paint` gets a camera whose zoom is in the canvas's pixels.
 */
export function placeChunks(
  picture: Picture,
  camera: Camera,
  { zoom, scale }: Detail,
  paint: (canvas: Canvas, camera: Camera) => void,
): void {
  const origin = originOf(camera);
  const wanted = Math.min(CHUNK_SIDE, picture.cell.width * 24) / scale;
  const side = Math.ceil(wanted / FULL_DETAIL) * FULL_DETAIL;
  const step = side * scale;
  for (let row = Math.max(0, Math.floor(origin.y / step)); row * step < origin.y + picture.height; row++) {
    for (let column = Math.max(0, Math.floor(origin.x / step)); column * step < origin.x + picture.width; column++) {
      const canvas = new Canvas(side, side);
      paint(canvas, { x: column * side / zoom, y: row * side / zoom, zoom });
      picture.place(canvas, column * step - origin.x, row * step - origin.y, { scale });
    }
  }
}
