/** Each writer pauses after a row, so that a large world can be written a little at a time. */

import { range } from "../../base/numbers.ts";
import { formatField, formatRecord, quoted } from "../../files/fields.ts";
import type { Writer } from "../../files/writer.ts";
import { cellKey, type Legend, UNSTATED, type World } from "../world.ts";
import { Symbols } from "./legends.ts";
import type { TileLines } from "./tile_lines.ts";

export function* writeCells(world: World, out: Writer, from?: TileLines): Generator<void> {
  const { width, height, tiles, tileWords } = world;
  const heads = tileWords.map((word) => `background ${formatField(word)} `);
  const columns = range(width).map((x) => `${x} `);
  for (const line of from?.legends ?? []) out.commentsOf(line);
  for (let y = 0; y < height; y++) {
    for (const line of withOverruled(from?.rows.get(y), from)) out.commentsOf(line);
    let plain: string[] = [];
    const flush = (): void => {
      if (plain.length > 0) out.text(plain.join(`${y}\n`) + y);
      plain = [];
    };
    for (let x = 0; x < width; x++) {
      const number = tiles[y * width + x];
      if (hasMoreThanTile(world, x, y, out, from)) {
        flush();
        writeCell(world, x, y, out, from);
      } else if (number !== UNSTATED) {
        plain.push(heads[number] + columns[x]);
      }
    }
    flush();
    yield;
  }
}

/** The `shared` legends are written above, and need no line here. */
export function* writeRows(world: World, out: Writer, shared: readonly Legend[], from?: TileLines): Generator<void> {
  const { width, height, tiles, tileWords, layout } = world;
  const symbols = new Symbols(layout.legends);
  const byNumber: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let at = y * width; at < (y + 1) * width; at++) byNumber[tiles[at]] ??= symbols.of(tileWords[tiles[at]]);
    yield;
  }
  const above = new Set(shared);
  [...layout.legends, ...symbols.added].forEach((legend, index) => {
    if (!above.has(legend)) out.text(formatRecord("legend", [legend.symbol, legend.tile]), from?.legends[index]);
  });
  for (let y = 0; y < height; y++) {
    let text = "";
    for (let x = 0; x < width; x++) text += byNumber[tiles[y * width + x]];
    for (const line of from?.overruled.by(from.rows.get(y) ?? 0) ?? []) out.commentsOf(line);
    out.text(formatRecord("row", [y, quoted(text)]), from?.rows.get(y));
    yield;
  }
  // A picture has no room for one cell's comment or further fields, so such a cell keeps its line.
  if (!from && layout.cellExtras.size === 0) return;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (hasMoreThanTile(world, x, y, out, from)) writeCell(world, x, y, out, from);
  }
}

function hasMoreThanTile(
  { layout: { cellExtras } }: World,
  x: number,
  y: number,
  out: Writer,
  from?: TileLines,
): boolean {
  if (cellExtras.size > 0 && cellExtras.has(cellKey(x, y))) return true;
  if (!from) return false;
  const line = from.cells.lineAt(x, y);
  return out.hasComments(line) || from.overruled.by(line).some((earlier) => out.hasComments(earlier));
}

function writeCell(world: World, x: number, y: number, out: Writer, from?: TileLines): void {
  const line = from?.cells.lineAt(x, y) ?? 0;
  for (const earlier of from?.overruled.by(line) ?? []) out.commentsOf(earlier);
  const extra = world.layout.cellExtras.get(cellKey(x, y));
  out.text(formatRecord("background", [world.tileAt(x, y), x, y]) + (extra === undefined ? "" : ` ${extra}`), line);
}

function withOverruled(line: number | undefined, from: TileLines | undefined): number[] {
  return line && from ? [...from.overruled.by(line), line] : [];
}
