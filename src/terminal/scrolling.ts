import { type Point, type Rect, rect } from "../base/geometry.ts";
import type { CellBuffer, ScrollingArea } from "./cell_buffer.ts";
import { WIDE_TAIL } from "./glyphs.ts";
import type { Pen } from "./pen.ts";

/** The glyph of a cell that has to be sent, whatever the next frame holds there. */
export const NEVER_DRAWN = -1;

/** Moving a row costs about as many bytes as sending so many cells. */
const CELLS_A_ROW = 2;

/**
 * Has the terminal move the cells of an area that has scrolled, where that leaves less to send. `copies` are what the
 * terminal is known to show, first as it was drawn, and are moved along.
 */
export function scroll(pen: Pen, frame: CellBuffer, old: ScrollingArea, copies: readonly CellBuffer[]): void {
  const { area } = old;
  const now = frame.scrolling.find((each) => isSame(each.area, area));
  if (!now) return;
  const by = { x: now.origin.x - old.origin.x, y: now.origin.y - old.origin.y };
  const isPossible = Number.isInteger(by.x) && Number.isInteger(by.y) && (by.x !== 0 || by.y !== 0) &&
    Math.abs(by.x) < area.width && Math.abs(by.y) < area.height;
  // Few terminals can scroll a part of a row up or down, so what stands beside the area goes along and is sent again.
  const rows = rect(0, area.y, frame.width, area.height);
  if (!isPossible || !isWorthMoving(frame, copies[0], rows, area, by)) return;
  if (by.y !== 0) {
    pen.scrollRows(rows.y, rows.y + rows.height, by.y);
    for (const copy of copies) {
      shift(copy, rows.y * frame.width, (rows.y + rows.height) * frame.width, by.y * frame.width);
    }
  }
  for (let y = area.y + Math.max(0, -by.y); by.x !== 0 && y < area.y + area.height - Math.max(0, by.y); y++) {
    const start = y * frame.width;
    // Terminals differ in what they make of a wide character that is cut or pushed.
    if (copies[0].glyphs.subarray(start, start + frame.width).includes(WIDE_TAIL)) continue;
    pen.scrollColumns(y, area.x, area.x + area.width, by.x);
    for (const copy of copies) shift(copy, start + area.x, start + area.x + area.width, by.x);
  }
}

function isSame(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function isWorthMoving(frame: CellBuffer, shown: CellBuffer, rows: Rect, area: Rect, by: Point): boolean {
  const matches = (index: number, from: number): number =>
    Number(
      frame.glyphs[index] === shown.glyphs[from] && frame.inks[index] === shown.inks[from] &&
        frame.papers[index] === shown.papers[from],
    );
  let gain = by.x === 0 ? 0 : -CELLS_A_ROW * rows.height;
  for (let y = rows.y; y < rows.y + rows.height; y++) {
    const hasRow = y + by.y >= rows.y && y + by.y < rows.y + rows.height;
    for (let x = 0, index = y * rows.width; x < rows.width; x++, index++) {
      const isInside = x >= area.x && x < area.x + area.width;
      const hasCell = hasRow && (!isInside || (x + by.x >= area.x && x + by.x < area.x + area.width));
      if (hasCell) gain += matches(index, index + by.y * rows.width + (isInside ? by.x : 0));
      gain -= matches(index, index);
    }
  }
  return gain > 0;
}

/** Moves the cells from `start` up to `end` toward the start. */
function shift({ glyphs, inks, papers }: CellBuffer, start: number, end: number, by: number): void {
  for (const values of [glyphs, inks, papers]) {
    if (by > 0) values.copyWithin(start, start + by, end);
    else values.copyWithin(start - by, start, end + by);
  }
  if (by > 0) glyphs.fill(NEVER_DRAWN, end - by, end);
  else glyphs.fill(NEVER_DRAWN, start, start - by);
}
