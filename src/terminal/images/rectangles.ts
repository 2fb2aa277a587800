import type { Rect } from "../../base/geometry.ts";

/** Covers exactly the cells of an area that pass a test, with few rectangles. The test gets `y * stride + x`. */
export function rectanglesWhere(area: Rect, stride: number, isIn: (index: number) => boolean): Rect[] {
  const rectangles: { x: number; y: number; width: number; height: number }[] = [];
  const right = area.x + area.width;
  let above: typeof rectangles = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    const row: typeof rectangles = [];
    for (let x = area.x; x < right; x++) {
      const start = x;
      while (x < right && isIn(y * stride + x)) x++;
      if (x === start) continue;
      let growing = above.find((each) => each.x === start && each.width === x - start);
      if (!growing) rectangles.push(growing = { x: start, y, width: x - start, height: 0 });
      growing.height++;
      row.push(growing);
    }
    above = row;
  }
  return rectangles;
}

export function eachCell(area: Rect, stride: number, visit: (index: number, x: number, y: number) => void): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) visit(y * stride + x, x, y);
  }
}
