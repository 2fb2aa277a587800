import type { Point, Rect, Size } from "../base/geometry.ts";
import { type CellBuffer, COLOUR_BITS } from "../terminal/cell_buffer.ts";
import { type Colour, mix } from "../base/colour.ts";
import { HALF_BLOCK, isSextant, SPACE } from "../terminal/glyphs.ts";
import { type Bitmap, TRANSPARENT } from "../terminal/images/bitmap.ts";
import { averageAt } from "../terminal/images/flatten.ts";
import { filling, pixelsOfCells, type Placement } from "../terminal/images/placement.ts";

/** In a half block, a pixel that is more transparent than this does not show. */
const MOST_TRANSPARENCY = 128;
/** For fewer cells, a loop is quicker than the calls. */
const SHORTEST_NATIVE_FILL = 48;

/** Filling all the cells begins a new frame. */
export function fillCells(cells: CellBuffer, area: Rect, paper: Colour, ink: Colour): void {
  if (area.width * area.height === cells.glyphs.length) {
    cells.images.clear();
    cells.scrolling = [];
  }
  const { glyphs, inks, papers } = cells;
  eachRow(cells, area, (start, end) => {
    cells.cutAround(start, end);
    if (end - start >= SHORTEST_NATIVE_FILL) {
      glyphs.fill(SPACE, start, end);
      inks.fill(ink, start, end);
      papers.fill(paper, start, end);
    } else {
      for (let index = start; index < end; index++) {
        glyphs[index] = SPACE;
        inks[index] = ink;
        papers[index] = paper;
      }
    }
    cells.images.hide(start, end);
  });
}

export function tintCells(cells: CellBuffer, area: Rect, cell: Size, colour: Colour, share: number): void {
  const { inks, papers, images } = cells;
  eachRow(cells, area, (start, end) => {
    for (let index = start; index < end; index++) {
      inks[index] = mix(inks[index] & COLOUR_BITS, colour, share) | inks[index] & ~COLOUR_BITS;
      if (images.firsts[index] === 0) papers[index] = mix(papers[index], colour, share);
    }
  });
  if (!images.isEmpty) filling(pixelsOfCells(area, cell), colour, share).forEach((square) => images.overlay(square));
}

/** Shows a bitmap as half blocks in an area. Its top left lies in the cell `corner`. */
export function paintCells(cells: CellBuffer, area: Rect, corner: Point, bitmap: Bitmap): void {
  eachRow(
    cells,
    area,
    (start, end, row) => paintRow(cells, start, end, bitmap, area.x - corner.x, 2 * (row - corner.y)),
  );
}

function paintRow(cells: CellBuffer, start: number, end: number, bitmap: Bitmap, x: number, y: number): void {
  const { glyphs, inks, papers, images: { firsts } } = cells;
  const { pixels, width, height } = bitmap;
  const hasLowerRow = y + 1 < height;
  let [index, pixel] = [start, y * width + x];
  // Most rows of a large picture are opaque, and need nothing of what they cover.
  if (hasLowerRow && (pixels[pixel] | pixels[pixel + width]) >>> 24 === 0) {
    for (; index < end && (pixels[pixel] | pixels[pixel + width]) >>> 24 === 0; index++, pixel++) {
      papers[index] = pixels[pixel];
      inks[index] = pixels[pixel + width];
    }
    cells.cutAround(start, index);
    glyphs.fill(HALF_BLOCK, start, index);
    cells.images.hide(start, index);
  }
  for (; index < end; index++, pixel++) {
    const upper = pixels[pixel];
    const lower = hasLowerRow ? pixels[pixel + width] : TRANSPARENT;
    const showsUpper = upper >>> 24 <= MOST_TRANSPARENCY;
    const showsLower = lower >>> 24 <= MOST_TRANSPARENCY;
    if (!showsUpper && !showsLower) continue;
    if (glyphs[index] !== HALF_BLOCK) cells.cutAround(index, index + 1);
    inks[index] = showsLower ? lower & COLOUR_BITS : glyphs[index] === HALF_BLOCK ? inks[index] : papers[index];
    if (showsUpper) papers[index] = upper & COLOUR_BITS;
    glyphs[index] = HALF_BLOCK;
    firsts[index] = 0;
  }
}

/** Covers an area with other cells, whose top left lies in the cell `corner`. */
export function copyCells(cells: CellBuffer, area: Rect, corner: Point, source: CellBuffer): void {
  eachRow(cells, area, (start, end, row) => {
    cells.cutAround(start, end);
    for (let index = start, from = (row - corner.y) * source.width + area.x - corner.x; index < end; index++, from++) {
      cells.glyphs[index] = source.glyphs[from];
      cells.inks[index] = source.inks[from];
      cells.papers[index] = source.papers[from];
    }
    cells.images.hide(start, end);
  });
}

/** An image takes the place of any text in the cells that it touches. */
export function placeImages(cells: CellBuffer, cell: Size, placements: readonly Placement[]): void {
  const blank = (index: number): void => {
    if (cells.glyphs[index] === SPACE) return;
    cells.papers[index] = mosaicColourOf(cells, index);
    cells.cutAround(index, index + 1);
    cells.glyphs[index] = SPACE;
    cells.inks[index] &= COLOUR_BITS;
  };
  for (const placement of placements) cells.images.add(placement, cell, blank);
}

/** The paper for a letter that is written into a cell. */
export function backgroundOf(cells: CellBuffer, index: number, cell: Size): Colour {
  return cells.images.firsts[index] > 0 ? averageAt(cells, index, cell) : mosaicColourOf(cells, index);
}

function mosaicColourOf({ glyphs, inks, papers }: CellBuffer, index: number): Colour {
  const isPixels = glyphs[index] === HALF_BLOCK || isSextant(glyphs[index]);
  return isPixels ? mix(papers[index], inks[index] & COLOUR_BITS, 0.5) : papers[index];
}

function eachRow(cells: CellBuffer, area: Rect, visit: (start: number, end: number, row: number) => void): void {
  for (let row = area.y; row < area.y + area.height && area.width > 0; row++) {
    const start = row * cells.width + area.x;
    visit(start, start + area.width, row);
  }
}
