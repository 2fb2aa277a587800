import { intersection, type Rect, type Size } from "../../base/geometry.ts";
import { cellsOfPixels, pixelsOfCells, type Placement } from "./placement.ts";
import { eachCell, rectanglesWhere } from "./rectangles.ts";

/** The images of one frame, and the cells in which they show. What is drawn later in a cell hides them there. */
export class ImageLayers {
  /** For each cell, the first placement that shows in it, counted from 1. With 0 none does. */
  readonly firsts: Int32Array;
  readonly #placements: Placement[] = [];

  constructor(private readonly columns: number, rows: number) {
    this.firsts = new Int32Array(columns * rows);
  }

  get isEmpty(): boolean {
    return this.#placements.length === 0;
  }

  /** Shows an image over all that is in its cells. `cover` is told each of them. */
  add(placement: Placement, cell: Size, cover: (index: number) => void): void {
    const number = this.#placements.push(placement);
    eachCell(cellsOfPixels(placement.area, cell), this.columns, (index) => {
      this.firsts[index] ||= number;
      cover(index);
    });
  }

  /** Shows an image only in the cells that show one already. */
  overlay(placement: Placement): void {
    this.#placements.push(placement);
  }

  hide(start: number, end: number): void {
    if (!this.isEmpty) this.firsts.fill(0, start, end);
  }

  clear(): void {
    this.hide(0, this.firsts.length);
    this.#placements.length = 0;
  }

  /** All that show in a cell, from back to front, and others that lie elsewhere. */
  stackAt(index: number): Placement[] {
    return this.#placements.slice(this.firsts[index] - 1);
  }

  /** From back to front. */
  get placements(): readonly Placement[] {
    return this.#placements;
  }

  /** The placements, or a stand-in for each, cut into the parts that nothing hides. */
  visible(cell: Size, placements = this.placements): Placement[] {
    const { firsts, columns } = this;
    const parts: Placement[] = [];
    placements.forEach((placement, before) => {
      const cells = cellsOfPixels(placement.area, cell);
      if (this.#showsInAll(cells, before + 1)) return void parts.push(placement);
      for (const part of rectanglesWhere(cells, columns, (at) => firsts[at] > 0 && firsts[at] <= before + 1)) {
        parts.push({ ...placement, area: intersection(placement.area, pixelsOfCells(part, cell)) });
      }
    });
    return parts;
  }

  /** Most placements do, and need no cutting. */
  #showsInAll({ x, y, width, height }: Rect, number: number): boolean {
    const { firsts, columns } = this;
    for (let row = y * columns + x; row < (y + height) * columns + x; row += columns) {
      for (let at = row; at < row + width; at++) if (!(firsts[at] > 0 && firsts[at] <= number)) return false;
    }
    return width > 0 && height > 0;
  }
}
