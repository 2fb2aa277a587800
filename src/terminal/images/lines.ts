import { intersection, rect } from "../../base/geometry.ts";
import type { CellBuffer } from "../cell_buffer.ts";
import { encodeAsLines } from "../encoder.ts";
import { type Look, pixelsPerCell } from "../look.ts";
import { flattened } from "./flatten.ts";
import { protocolFor } from "./image_encoder.ts";
import { rectanglesWhere } from "./rectangles.ts";

/** An image is drawn over lines that are printed already, so it must be no taller than a small window. */
const BAND_ROWS = 6;
/** xterm drops a sixel that is wider than 1000 pixels. */
const WIDEST = 600;

/** As `encodeAsLines`, with the images too. A line that holds images ends a row up, and so takes no room. */
export function encodeWithImages(cells: CellBuffer, look: Look): string[] {
  const [protocol, cell] = [protocolFor(look), pixelsPerCell(look)];
  const [text, placements] = [encodeAsLines(cells, look), cells.images.visible(cell)];
  const columns = Math.max(1, Math.floor(WIDEST / cell.width));
  const lines: string[] = [];
  for (let top = 0; top < cells.height; top += BAND_ROWS) {
    let commands = "";
    for (let left = 0; left < cells.width; left += columns) {
      const tile = intersection(rect(left, top, columns, BAND_ROWS), rect(0, 0, cells.width, cells.height));
      for (const area of rectanglesWhere(tile, cells.width, (index) => cells.images.firsts[index] > 0)) {
        const image = protocol.still(flattened(cells, placements, area, cell));
        commands += `\x1b7\x1b[${top + tile.height - area.y}A\x1b[${area.x + 1}G${image}\x1b8`;
      }
    }
    lines.push(...text.slice(top, top + BAND_ROWS), ...commands ? [`${commands}\x1b[A`] : []);
  }
  return lines;
}
