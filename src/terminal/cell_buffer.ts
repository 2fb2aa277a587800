import type { Point, Rect } from "../base/geometry.ts";
import type { Colour } from "../base/colour.ts";
import { type Glyph, glyphText, SPACE, WIDE_TAIL } from "./glyphs.ts";
import { ImageLayers } from "./images/layers.ts";

/** A text colour, with any of the attribute bits above it. */
export type Ink = number;

export const BOLD: Ink = 1 << 24;
export const UNDERLINE: Ink = 1 << 25;
export const REVERSE: Ink = 1 << 26;
export const COLOUR_BITS = 0xffffff;

/** Cells that show a part of something larger. `origin` is the cell of that at their top left. */
export interface ScrollingArea {
  readonly area: Rect;
  readonly origin: Point;
}

/** One frame: a glyph, its ink and the paper behind it for each cell, row by row, and the images over them. */
export class CellBuffer {
  readonly glyphs: Int32Array;
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  readonly images: ImageLayers;
  scrolling: readonly ScrollingArea[] = [];

  constructor(readonly width: number, readonly height: number) {
    this.glyphs = new Int32Array(width * height).fill(SPACE);
    this.inks = new Int32Array(width * height);
    this.papers = new Int32Array(width * height);
    this.images = new ImageLayers(width, height);
  }

  /** Sets a cell to a glyph that is one column wide. Outside the buffer it does nothing. */
  set(x: number, y: number, glyph: Glyph, ink: Ink, paper: Colour): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    // A cell that holds this narrow glyph already is no half of a wide one.
    if (this.glyphs[index] !== glyph) this.cutAround(index, index + 1);
    this.glyphs[index] = glyph;
    this.inks[index] = ink;
    this.papers[index] = paper;
  }

  setWide(x: number, y: number, glyph: Glyph, ink: Ink, paper: Colour): void {
    this.set(x, y, SPACE, ink, paper);
    this.set(x + 1, y, SPACE, ink, paper);
    if (x < 0 || y < 0 || x + 1 >= this.width || y >= this.height) return;
    this.glyphs[y * this.width + x] = glyph;
    this.glyphs[y * this.width + x + 1] = WIDE_TAIL;
  }

  /** Copies a cell into those after it, up to `end`. */
  repeat(index: number, end: number): void {
    this.glyphs.fill(this.glyphs[index], index, end);
    this.inks.fill(this.inks[index], index, end);
    this.papers.fill(this.papers[index], index, end);
  }

  /** Blanks the outer half of any wide character that is cut by overwriting the cells from `start` up to `end`. */
  cutAround(start: number, end: number): void {
    if (this.glyphs[start] === WIDE_TAIL) this.glyphs[start - 1] = SPACE;
    if (end < this.glyphs.length && this.glyphs[end] === WIDE_TAIL) this.glyphs[end] = SPACE;
  }

  /** The first cell from `start` on that differs from the one in `other`, or `end` if none before it does. */
  firstDifference(other: CellBuffer, start: number, end: number): number {
    const { glyphs, inks, papers } = this;
    const { glyphs: otherGlyphs, inks: otherInks, papers: otherPapers } = other;
    for (let at = start; at < end; at++) {
      if ((glyphs[at] ^ otherGlyphs[at] | inks[at] ^ otherInks[at] | papers[at] ^ otherPapers[at]) !== 0) return at;
    }
    return end;
  }

  /** The glyphs alone, without spaces at the line ends. */
  lines(): string[] {
    return Array.from(
      { length: this.height },
      (_, y) => Array.from(this.glyphs.subarray(y * this.width, (y + 1) * this.width), glyphText).join("").trimEnd(),
    );
  }
}
