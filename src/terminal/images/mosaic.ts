import type { Rect, Size } from "../../base/geometry.ts";
import { type CellBuffer, COLOUR_BITS } from "../cell_buffer.ts";
import { type Colour, distance, mix } from "../../base/colour.ts";
import { HALF_BLOCK, sextantGlyph, sextantMask } from "../glyphs.ts";
import { cellsOfPixels, compose, pixelsOfCells, type Placement } from "./placement.ts";

/** Colours nearer than this, by their squared distance, are left to a half block: sextants of them look like noise. */
const LEAST_CONTRAST = 300;
const LOWER_HALF = 0b111100;

/** Draws placements into some cells as half blocks, or as sextants if a cell has two pixels across. */
export function drawMosaic(frame: CellBuffer, cells: Rect, cell: Size, placements: readonly Placement[]): void {
  const area = pixelsOfCells(cells, cell);
  const { width, height } = area;
  const pixels = new Int32Array(width * height);
  const covered = coveredCells(cells, cell, placements);
  const indexOf = (at: number): number => (cells.y + (at / cells.width | 0)) * frame.width + cells.x + at % cells.width;
  const firstOf = (at: number): number => (at / cells.width | 0) * cell.height * width + at % cells.width * cell.width;
  const read = cell.width === 1 ? readHalves : readSextants;
  const write = cell.width === 1 ? writeHalves : writeSextants;
  for (let at = 0; at < covered.length; at++) if (covered[at]) read(frame, indexOf(at), pixels, firstOf(at), width);
  compose({ width, height, pixels }, area, placements);
  for (let at = 0; at < covered.length; at++) {
    if (!covered[at]) continue;
    const index = indexOf(at);
    frame.cutAround(index, index + 1);
    write(frame, index, pixels, firstOf(at), width);
  }
}

/** For each of some cells, row by row, whether a placement touches it. */
function coveredCells(cells: Rect, cell: Size, placements: readonly Placement[]): Uint8Array {
  const covered = new Uint8Array(cells.width * cells.height);
  for (const placement of placements) {
    const { x, y, width, height } = cellsOfPixels(placement.area, cell);
    for (let row = y - cells.y; row < y - cells.y + height; row++) {
      const start = row * cells.width + x - cells.x;
      covered.fill(1, start, start + width);
    }
  }
  return covered;
}

function readHalves(frame: CellBuffer, index: number, pixels: Int32Array, first: number, stride: number): void {
  pixels[first] = frame.papers[index];
  pixels[first + stride] = frame.glyphs[index] === HALF_BLOCK ? frame.inks[index] & COLOUR_BITS : frame.papers[index];
}

function writeHalves(frame: CellBuffer, index: number, pixels: Int32Array, first: number, stride: number): void {
  frame.glyphs[index] = HALF_BLOCK;
  frame.papers[index] = pixels[first];
  frame.inks[index] = pixels[first + stride];
}

function readSextants(frame: CellBuffer, index: number, pixels: Int32Array, first: number, stride: number): void {
  const isHalves = frame.glyphs[index] === HALF_BLOCK;
  const mask = isHalves ? LOWER_HALF : sextantMask(frame.glyphs[index]);
  for (let pixel = 0; pixel < 8; pixel++) {
    const bit = pixel < (isHalves ? 4 : 2) ? pixel % 2 : pixel < 4 ? pixel : pixel - 2;
    const colour = mask >> bit & 1 ? frame.inks[index] & COLOUR_BITS : frame.papers[index];
    pixels[first + (pixel >> 1) * stride + pixel % 2] = colour;
  }
}

const sixths = new Int32Array(6);

/** Four rows of square pixels become three, and their six colours the two that are furthest apart. */
function writeSextants(frame: CellBuffer, index: number, pixels: Int32Array, first: number, stride: number): void {
  for (let sixth = 0; sixth < 6; sixth++) {
    const above = first + (sixth >> 1) * stride + sixth % 2;
    sixths[sixth] = mix(pixels[above], pixels[above + stride], ((sixth >> 1) + 1) / 4);
  }
  let [one, other, furthest] = [0, 0, 0];
  for (let a = 0; a < 5; a++) {
    for (let b = a + 1; b < 6; b++) {
      const apart = distance(sixths[a], sixths[b]);
      if (apart > furthest) [one, other, furthest] = [sixths[a], sixths[b], apart];
    }
  }
  let mask = 0;
  for (let sixth = 0; sixth < 6 && furthest >= LEAST_CONTRAST; sixth++) {
    if (distance(sixths[sixth], other) < distance(sixths[sixth], one)) mask |= 1 << sixth;
  }
  frame.glyphs[index] = mask === 0 ? HALF_BLOCK : sextantGlyph(mask);
  frame.papers[index] = averageOf(mask === 0 ? 0b001111 : ~mask);
  frame.inks[index] = averageOf(mask || LOWER_HALF);
}

function averageOf(mask: number): Colour {
  let [average, count] = [0, 0];
  for (let sixth = 0; sixth < 6; sixth++) if (mask >> sixth & 1) average = mix(average, sixths[sixth], 1 / ++count);
  return average;
}
