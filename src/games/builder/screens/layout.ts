import type { Size } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { View } from "../../../ui/view.ts";

/** The parts of the window, which are the same while editing and while the colony runs. */
export interface Layout {
  readonly top: View;
  readonly map: View;
  readonly minimap: View;
  readonly side: View;
  readonly status: View;
  readonly hint: View;
}

/** The tool bar, the status line and the hint. */
const OTHER_ROWS = 3;

function sideWidth(width: number): number {
  return width < 100 ? 20 : width < 140 ? 28 : 40;
}

/** The cells of the map on a page of this size. */
export function mapSizeIn({ width, height }: Size): Size {
  return { width: width - sideWidth(width), height: height - OTHER_ROWS };
}

export function layOut(view: View, world: Size): Layout {
  const size = mapSizeIn(view);
  const [map, column] = view.part(0, 1, view.width, size.height).splitAtColumn(size.width);
  const fittingRows = Math.ceil(Math.min(world.width, column.width - 2) * world.height / world.width / 2);
  const [minimap, side] = column.splitAtRow(2 + clamp(fittingRows, 2, Math.floor(size.height * 0.28)));
  return { top: view.row(0), map, minimap, side, status: view.row(view.height - 2), hint: view.row(view.height - 1) };
}
