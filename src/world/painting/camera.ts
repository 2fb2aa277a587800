import { intersection, type Point, type Rect, rect, type Size } from "../../base/geometry.ts";
import { HALF_BLOCK_PIXELS } from "../../terminal/look.ts";
import type { Pointer } from "../../ui/surface.ts";

/** Its point is the tile at the top left of the view, and may be fractional or outside the world. */
export interface Camera extends Point {
  /** Columns a tile: 8, 4, 2, 1, or any fraction below 1. With images any number will do. */
  readonly zoom: number;
  /** The view's `cell`. Left out, the map is drawn in half blocks. */
  readonly cell?: Size;
}

export const ZOOMS: readonly number[] = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];

/** The side of a tile's finest sprite. */
export const FULL_DETAIL = 8;

/** The pixels that a tile takes each way. They are rounded down, so that its sprite is scaled by a whole number. */
export function sideOf({ zoom, cell = HALF_BLOCK_PIXELS }: Pick<Camera, "zoom" | "cell">): number {
  const side = zoom * cell.width;
  if (side >= FULL_DETAIL) return side - side % FULL_DETAIL;
  return Math.min(side, FULL_DETAIL / 2);
}

/** How many tiles fit into a view of so many cells. */
export function tilesAcross(view: Size, zoom: number, cell = HALF_BLOCK_PIXELS): Size {
  const side = sideOf({ zoom, cell });
  return { width: view.width * cell.width / side, height: view.height * cell.height / side };
}

/** The pixel of the whole painted world that lies at the top left of the view. */
export function originOf(camera: Camera): Point {
  const side = sideOf(camera);
  return { x: Math.round(camera.x * side), y: Math.round(camera.y * side) };
}

/** The tile under the mouse, or the one that a cell of the view shows. It may lie outside the world. */
export function tileUnder(camera: Camera, { x, y, inCell }: Pointer): Point {
  const [origin, side, { width, height }] = [originOf(camera), sideOf(camera), camera.cell ?? HALF_BLOCK_PIXELS];
  const within = inCell ?? { x: (width - 1) / 2 / width, y: Math.floor((height - 1) / 2) / height };
  return {
    x: Math.floor((origin.x + (x + within.x) * width) / side),
    y: Math.floor((origin.y + (y + within.y) * height) / side),
  };
}

/** The cells of the view that show a tile, or most of it: at least one. */
export function cellsOf(camera: Camera, tile: Point): Rect {
  const [origin, side, { width, height }] = [originOf(camera), sideOf(camera), camera.cell ?? HALF_BLOCK_PIXELS];
  const span = (pixel: number, cell: number): [first: number, count: number] => {
    if (side < cell) return [Math.floor((pixel + Math.floor(side / 2)) / cell), 1];
    return [Math.round(pixel / cell), Math.round((pixel + side) / cell) - Math.round(pixel / cell)];
  };
  const [x, columns] = span(Math.floor(tile.x * side) - origin.x, width);
  const [y, rows] = span(Math.floor(tile.y * side) - origin.y, height);
  return rect(x, y, columns, rows);
}

/** Shows the whole world in the middle of a view. */
export function cameraToFit(world: Size, view: Size, mostZoom = 8, cell = HALF_BLOCK_PIXELS): Camera {
  const [columns, rows] = [Math.max(1, view.width), Math.max(1, view.height)];
  const room = Math.min(mostZoom, columns / world.width, rows * cell.height / cell.width / world.height);
  const zoom = room * cell.width < 1 || cell.width > 2 ? room : 2 ** Math.floor(Math.log2(room));
  const side = sideOf({ zoom, cell });
  const margin = (cells: number, tiles: number, pixels: number): number =>
    0 - Math.floor(Math.max(0, cells - tiles * side / pixels) / 2) * pixels / side;
  return {
    x: margin(view.width, world.width, cell.width),
    y: margin(view.height, world.height, cell.height),
    zoom,
    cell,
  };
}

/** The tiles of a world that show, wholly or in part, on a canvas of so many pixels. */
export function tilesInView(camera: Camera, canvas: Size, world: Size): Rect {
  const [origin, side] = [originOf(camera), sideOf(camera)];
  const [left, top] = [Math.floor(origin.x / side), Math.floor(origin.y / side)];
  const [right, bottom] = [Math.ceil((origin.x + canvas.width) / side), Math.ceil((origin.y + canvas.height) / side)];
  return intersection(rect(left, top, right - left, bottom - top), rect(0, 0, world.width, world.height));
}
