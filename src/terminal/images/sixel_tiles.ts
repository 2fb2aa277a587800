import { type Rect, rect, type Size } from "../../base/geometry.ts";
import { eachCell } from "./rectangles.ts";

/** In pixels. xterm drops an image over 1000 wide, and a smaller one has fewer colours to share 256 registers. */
const LONGEST_SIDE = 400;

export interface Changes {
  /** The width of the screen, by which cells are indexed. */
  readonly stride: number;
  readonly cell: Size;
  isChanged(index: number): boolean;
  /** The unchanged cells that may go along with so many changed ones, for the cost of beginning another image. */
  spareCells(changed: number): number;
}

/** The first and the last changed cell of each row, or of each column. */
class Spans {
  readonly firsts: number[];
  readonly lasts: number[];

  constructor(count: number) {
    this.firsts = Array(count).fill(Infinity);
    this.lasts = Array(count).fill(-Infinity);
  }

  add(line: number, at: number): void {
    this.firsts[line] = Math.min(this.firsts[line], at);
    this.lasts[line] = at;
  }

  /** The line before which a cut leaves the fewest cells to send. Of equal cuts, the nearest to the middle. */
  bestCut(from: number, to: number): { at: number; cells: number } {
    const [before, after] = [this.#growingBoxes(from, to, 1), this.#growingBoxes(to - 1, from - 1, -1)];
    let best = { at: from, cells: Infinity };
    for (let at = from + 1; at < to; at++) {
      const cells = before[at - from - 1] + after[to - at - 1] + Math.abs(2 * at - from - to) / (to - from);
      if (cells < best.cells) best = { at, cells };
    }
    return best;
  }

  /** The size of the box round the changed cells of the first line, of the first two, and so on. */
  #growingBoxes(start: number, end: number, step: number): number[] {
    const sizes: number[] = [];
    for (let line = start, first = Infinity, last = -Infinity, size = 0; line !== end; line += step) {
      first = Math.min(first, this.firsts[line]);
      last = Math.max(last, this.lasts[line]);
      if (this.lasts[line] >= 0) size = (sizes.length + 1) * (last - first + 1);
      sizes.push(size);
    }
    return sizes;
  }
}

/** Covers the changed cells of an area, cutting it in two until each part is small enough and nearly all changed. */
export function tilesOf(area: Rect, changes: Changes): Rect[] {
  const { stride, cell, isChanged, spareCells } = changes;
  const [rows, columns] = [new Spans(area.y + area.height), new Spans(area.x + area.width)];
  let [left, top, right, bottom, changed] = [Infinity, Infinity, 0, 0, 0];
  eachCell(area, stride, (index, x, y) => {
    if (!isChanged(index)) return;
    rows.add(y, x);
    columns.add(x, y);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
    changed++;
  });
  if (changed === 0) return [];
  const [width, height] = [right - left, bottom - top];
  const [across, down] = [width > 1 ? width * cell.width : 0, height > 1 ? height * cell.height : 0];
  const isTight = width * height <= changed + spareCells(changed);
  if (isTight && Math.max(across, down) <= LONGEST_SIDE) return [rect(left, top, width, height)];
  const [x, y] = [columns.bestCut(left, right), rows.bestCut(top, bottom)];
  const parts = (isTight ? across > down : x.cells < y.cells)
    ? [rect(left, top, x.at - left, height), rect(x.at, top, right - x.at, height)]
    : [rect(left, top, width, y.at - top), rect(left, y.at, width, bottom - y.at)];
  return parts.flatMap((part) => tilesOf(part, changes));
}
