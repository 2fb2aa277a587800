import { type Rect, rect, type Size } from "../../base/geometry.ts";
import type { CellBuffer } from "../cell_buffer.ts";
import { type Colour, rgb } from "../../base/colour.ts";
import type { Bitmap } from "./bitmap.ts";
import { compose, pixelsOfCells, type Placement } from "./placement.ts";

/** Some cells of a frame as one opaque bitmap: their papers, and the placements over those. */
export function flattened(frame: CellBuffer, placements: readonly Placement[], cells: Rect, cell: Size): Bitmap {
  const area = pixelsOfCells(cells, cell);
  const { width, height } = area;
  const pixels = new Int32Array(width * height);
  for (let row = 0, at = 0; row < cells.height; row++) {
    const first = (cells.y + row) * frame.width + cells.x;
    for (let index = first; index < first + cells.width; index++) {
      pixels.fill(frame.papers[index], at, at += cell.width);
    }
    for (let copy = 1; copy < cell.height; copy++, at += width) pixels.copyWithin(at, at - width, at);
  }
  compose({ width, height, pixels }, area, placements);
  return { width, height, pixels };
}

/** The average colour of a cell that shows images. */
export function averageAt(frame: CellBuffer, index: number, cell: Size): Colour {
  const area = rect(index % frame.width, Math.floor(index / frame.width), 1, 1);
  const { pixels } = flattened(frame, frame.images.stackAt(index), area, cell);
  let [red, green, blue] = [0, 0, 0];
  for (let at = 0; at < pixels.length; at++) {
    red += pixels[at] >> 16;
    green += pixels[at] >> 8 & 255;
    blue += pixels[at] & 255;
  }
  return rgb(red / pixels.length, green / pixels.length, blue / pixels.length);
}
