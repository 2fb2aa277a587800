import { intersection, type Point, type Rect, rect, type Size } from "../../base/geometry.ts";

/** Its point is the tile at the top left of the view, and may be fractional or outside the world. */
export interface Camera extends Point {
  /** Pixels a tile: 8, 4, 2, 1, or any fraction below 1. */
  readonly zoom: number;
}

export const ZOOMS: readonly number[] = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];

/** How many tiles fit into a view of so many cells. */
export function tilesAcross(view: Size, zoom: number): Size {
  return { width: view.width / zoom, height: view.height * 2 / zoom };
}

/** The pixel of the whole painted world that lies at the top left of the view. */
export function originOf({ x, y, zoom }: Camera): Point {
  return { x: Math.round(x * zoom), y: Math.round(y * zoom) };
}

/** The tile that a cell of the view shows. It may lie outside the world. */
export function tileUnder(camera: Camera, cell: Point): Point {
  const origin = originOf(camera);
  return { x: Math.floor((origin.x + cell.x) / camera.zoom), y: Math.floor((origin.y + cell.y * 2) / camera.zoom) };
}

/** The cells of the view that show a tile: at least one. */
export function cellsOf(camera: Camera, tile: Point): Rect {
  const { zoom } = camera;
  const origin = originOf(camera);
  const top = (Math.floor(tile.y * zoom) - origin.y) / 2;
  const row = zoom < 2 ? Math.floor(top) : Math.ceil(top);
  return rect(Math.floor(tile.x * zoom) - origin.x, row, Math.max(1, zoom), Math.max(1, zoom / 2));
}

/** Shows the whole world in the middle of a view. */
export function cameraToFit(world: Size, view: Size, mostZoom = 8): Camera {
  const room = Math.min(mostZoom, Math.max(1, view.width) / world.width, Math.max(1, view.height) * 2 / world.height);
  const zoom = room < 1 ? room : 2 ** Math.floor(Math.log2(room));
  const spareColumns = Math.max(0, view.width - world.width * zoom);
  const spareRows = Math.max(0, view.height - world.height * zoom / 2);
  return { x: 0 - Math.floor(spareColumns / 2) / zoom, y: 0 - Math.floor(spareRows / 2) * 2 / zoom, zoom };
}

/** The tiles of a world that show, wholly or in part, on a canvas of so many pixels. */
export function tilesInView(camera: Camera, canvas: Size, world: Size): Rect {
  const origin = originOf(camera);
  const first = tileUnder(camera, { x: 0, y: 0 });
  const right = Math.ceil((origin.x + canvas.width) / camera.zoom);
  const bottom = Math.ceil((origin.y + canvas.height) / camera.zoom);
  return intersection(rect(first.x, first.y, right - first.x, bottom - first.y), rect(0, 0, world.width, world.height));
}
