import { quoted } from "../../files/fields.ts";
import type { Writer } from "../../files/writer.ts";
import { cellKey, type Legend, MOST_SIDE, UNSTATED, type World } from "../world.ts";
import { commentsOf } from "./notes.ts";

export function writeCells(world: World, out: Writer): void {
  const { width, height, tiles, tileWords, layout: { legends, rowNotes, cellExtras } } = world;
  for (const { notes } of legends) out.comments(commentsOf(notes));
  for (let y = 0; y < height; y++) {
    out.comments(commentsOf(rowNotes.get(y)));
    for (let x = 0; x < width; x++) {
      const number = tiles[y * width + x];
      const remark = cellExtras.size > 0 ? cellExtras.get(cellKey(x, y)) : undefined;
      if (remark) out.noted(remark.notes, "background", [tileWords[number], x, y, ...remark.extra ?? []]);
      else if (number !== UNSTATED) out.record("background", tileWords[number], x, y);
    }
  }
}

export function writeRows(world: World, out: Writer): void {
  const { width, height, tiles, tileWords, layout } = world;
  const legends = completeLegends(world);
  const symbolOf = new Map(legends.toReversed().map(({ symbol, tile }) => [tile, symbol]));
  const symbols = tileWords.map((word) => symbolOf.get(word));
  for (const { symbol, tile, notes } of legends) out.noted(notes, "legend", [symbol, tile]);
  for (let y = 0; y < height; y++) {
    const text = Array.from(tiles.subarray(y * width, (y + 1) * width), (number) => symbols[number]).join("");
    out.noted(layout.rowNotes.get(y), "row", [y, quoted(text)]);
  }
  // A picture has no room for one cell's comment or further fields, so such a cell keeps its line.
  for (const [key, { notes, extra = [] }] of [...layout.cellExtras].sort(([a], [b]) => a - b)) {
    const [x, y] = [key % MOST_SIDE, Math.floor(key / MOST_SIDE)];
    if (world.contains(x, y)) out.noted(notes, "background", [world.tileAt(x, y), x, y, ...extra]);
  }
}

/** The file's own legends, and one more for each tile in use that has none. */
function completeLegends(world: World): Legend[] {
  const legends = [...world.layout.legends];
  const taken = new Set(legends.map(({ symbol }) => symbol));
  const explained = new Set(legends.map(({ tile }) => tile));
  const spares = spareSymbols();
  for (const number of new Set(world.tiles)) {
    const tile = world.tileWords[number];
    if (explained.has(tile)) continue;
    let symbol = likelySymbols(tile).find((candidate) => !taken.has(candidate));
    while (symbol === undefined || taken.has(symbol)) symbol = spares.next().value;
    taken.add(symbol);
    explained.add(tile);
    legends.push({ symbol, tile });
  }
  return legends;
}

const CUSTOMARY_SYMBOLS = new Map([["grass", "."], ["water", "~"], ["rocks", "%"], ["mountain", "^"], ["road", "="]]);

function likelySymbols(tile: string): string[] {
  const initial = tile.match(/[a-z]/i)?.[0] ?? "?";
  return [CUSTOMARY_SYMBOLS.get(tile) ?? initial.toLowerCase(), initial.toUpperCase()];
}

function* spareSymbols(): Generator<string, never> {
  yield* ":;,+*&@$!-_|/<>()[]{}0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  // This plane of Unicode has a letter for each of the most tiles that a world can hold.
  for (let code = 0x20000;; code++) yield String.fromCodePoint(code);
}
