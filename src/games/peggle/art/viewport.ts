import type { Point, Rect, Size } from "../../../base/geometry.ts";
import { HALF_BLOCK_PIXELS } from "../../../terminal/look.ts";
import type { Pointer } from "../../../ui/surface.ts";

/** Where a board lies in a view: as large as fits, in the middle. */
export class Viewport {
  /** Pixels to a unit of the board. */
  readonly scale: number;
  /** The board, in whole pixels. */
  readonly area: Rect;

  /** `cell` is in pixels, and so is `wall`, the room that is kept at the top and the sides. */
  constructor(readonly board: Size, cells: Size, readonly cell: Size = HALF_BLOCK_PIXELS, readonly wall = 0) {
    const [across, down] = [cells.width * cell.width, cells.height * cell.height - wall];
    this.scale = Math.max(1e-3, Math.min((across - 2 * wall) / board.width, down / board.height));
    const [width, height] = [Math.round(board.width * this.scale), Math.round(board.height * this.scale)];
    const y = wall + cell.height * Math.floor((down - height) / 2 / cell.height);
    this.area = { x: Math.floor((across - width) / 2), y, width, height };
  }

  pixelOf({ x, y }: Point): Point {
    return { x: this.area.x + x * this.scale, y: this.area.y + y * this.scale };
  }

  cellOf(place: Point): Point {
    const { x, y } = this.pixelOf(place);
    return { x: Math.floor(x / this.cell.width), y: Math.floor(y / this.cell.height) };
  }

  /** The place on the board under the pointer. Without the pixel mouse that is the middle of its cell. */
  placeOf({ x, y, inCell = { x: 0.5, y: 0.5 } }: Pointer): Point {
    const { area, cell, scale } = this;
    return { x: ((x + inCell.x) * cell.width - area.x) / scale, y: ((y + inCell.y) * cell.height - area.y) / scale };
  }

  /** A length in units, but no less than can be seen. */
  pixels(length: number, least = 0): number {
    return Math.max(least, length * this.scale);
  }
}
