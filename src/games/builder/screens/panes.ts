import type { Size } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { LEAST_SIZE } from "../../../ui/notices.ts";
import type { View } from "../../../ui/view.ts";

/** The parts of the window, which are the same while editing and while the colony runs. */
export interface Panes {
  readonly top: View;
  readonly map: View;
  readonly minimap: View;
  readonly side: View;
  readonly status: View;
  readonly hint: View;
}

/** The tool bar, the status line and the hint. */
const OTHER_ROWS = 3;
/** The most of the height that the minimap takes from the palette. */
const MINIMAP_SHARE = 0.23;
const USUAL_MINIMAP_ROWS = 5;

function sideWidth(width: number): number {
  if (width >= 140) return 40;
  return width >= 100 ? 28 : 20;
}

/** The cells of the map on a page of this size. */
function mapSizeIn({ width, height }: Size): Size {
  return { width: width - sideWidth(width), height: height - OTHER_ROWS };
}

/** The same for a whole window, which counts as at least the least one. */
export function mapSize(size: Size): Size {
  const bottomLine = 1;
  const height = Math.max(size.height, LEAST_SIZE.height) - bottomLine;
  return mapSizeIn({ width: Math.max(size.width, LEAST_SIZE.width), height });
}

export function layOut(view: View, world: Size): Panes {
  const size = mapSizeIn(view);
  const [map, column] = view.part(0, 1, view.width, size.height).splitAtColumn(size.width);
  const fittingRows = Math.ceil(Math.min(world.width, column.width - 2) * world.height / world.width / 2);
  const mostRows = Math.max(USUAL_MINIMAP_ROWS, Math.floor(size.height * MINIMAP_SHARE));
  const [minimap, side] = column.splitAtRow(2 + clamp(fittingRows, 2, mostRows));
  return { top: view.row(0), map, minimap, side, status: view.row(view.height - 2), hint: view.row(view.height - 1) };
}
