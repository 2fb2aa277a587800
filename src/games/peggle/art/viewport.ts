import type { Point, Rect, Size } from "../../../base/geometry.ts";

/** Where a board lies in a view: as large as fits, in the middle. A cell is one pixel wide and two high. */
export class Viewport {
  /** Pixels to a unit of the board. */
  readonly scale: number;
  /** The board, in whole pixels. */
  readonly area: Rect;

  constructor(readonly board: Size, cells: Size) {
    this.scale = Math.max(1e-3, Math.min(cells.width / board.width, cells.height * 2 / board.height));
    const [width, height] = [Math.round(board.width * this.scale), Math.round(board.height * this.scale)];
    const y = 2 * Math.floor((cells.height * 2 - height) / 4);
    this.area = { x: Math.floor((cells.width - width) / 2), y, width, height };
  }

  pixelOf({ x, y }: Point): Point {
    return { x: this.area.x + x * this.scale, y: this.area.y + y * this.scale };
  }

  cellOf(place: Point): Point {
    const { x, y } = this.pixelOf(place);
    return { x: Math.floor(x), y: Math.floor(y / 2) };
  }

  /** The place on the board at the middle of a cell. */
  placeOf(cell: Point): Point {
    return { x: (cell.x + 0.5 - this.area.x) / this.scale, y: (2 * cell.y + 1 - this.area.y) / this.scale };
  }

  /** A length in units, but no less than can be seen. */
  pixels(length: number, least = 0): number {
    return Math.max(least, length * this.scale);
  }
}
