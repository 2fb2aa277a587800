import { range } from "../../base/numbers.ts";
import { formatField, formatRecord, quoted } from "../../files/fields.ts";
import { MOST_LINE_BYTES } from "../../files/limits.ts";
import type { Draft } from "../../files/revision/draft.ts";
import { alignedWith, respelled, tokensOf } from "../../files/revision/tokens.ts";
import { DEFAULT_TILE, UNSTATED, type World } from "../world.ts";
import { Symbols } from "./legends.ts";
import { TileChanges } from "./tile_changes.ts";
import type { TileLines } from "./tile_lines.ts";

/** The `background`, `legend` and `row` lines that one map was read from. */
export class MapLines {
  #lastLine: number | undefined;
  /** 1 for each line that gives a cell. */
  #cellMarks: Uint8Array | undefined;

  constructor(readonly map: World, readonly lines: TileLines) {}

  /** Its `map` line, or 0. */
  get first(): number {
    return this.map.header?.line ?? 0;
  }

  /** Of its tiles, or 0. */
  get lastLine(): number {
    const { legends, rows, cells } = this.lines;
    return this.#lastLine ??= Math.max(cells.lastLine, legends.at(-1) ?? 0, ...rows.values());
  }

  isCellLine(line: number): boolean {
    this.#cellMarks ??= this.lines.cells.marks();
    return line < this.#cellMarks.length && this.#cellMarks[line] === 1;
  }

  hasTilesOf(world: World): boolean {
    return this.#changesIn(world).areNone;
  }

  /** Tells whether all that it did was to give some `background` lines another tile, by a plain word. */
  edit(world: World, draft: Draft): boolean {
    const before = draft.editCount;
    this.lines.overruled.commentOutBelow(this.map, world, draft);
    const changes = this.#changesIn(world);
    if (changes.areNone) return false;
    const repainted = this.#editCells(world, changes, draft);
    if (this.map.layout.form === "rows") this.#editRows(world, changes, draft);
    const isSameSize = world.width === this.map.width && world.height === this.map.height;
    return isSameSize && draft.editCount - before === repainted;
  }

  #changesIn(world: World): TileChanges {
    return new TileChanges(this.map, world, this.map.layout.form === "cells");
  }

  /**
   * A new line goes after that of the cell before it. In a picture, only the cells that have a line are seen to. Gives the
   * number of lines that got another plain word.
   */
  #editCells(world: World, changes: TileChanges, draft: Draft): number {
    const { cells, overruled } = this.lines;
    const isPicture = this.map.layout.form === "rows";
    const [heads, oldHeads] = [world, this.map].map(({ tileWords }) => tileWords.map(plainHeadOf));
    let repainted = 0;
    if (world.width < this.map.width || world.height < this.map.height) {
      cells.forEach((x, y, _word, line) => {
        if (!world.contains(x, y)) [...overruled.by(line), line].forEach((each) => draft.remove(each));
      });
    }
    let model = cells.firstLine;
    let previous = model > 0 ? model - 1 : this.lines.end ?? draft.lineCount;
    let modelText: string | undefined;
    for (let y = 0; y < world.height; y++) {
      for (let x = 0; x < world.width; x++) {
        const line = cells.lineAt(x, y);
        if (line > 0) {
          previous = model = line;
          modelText = undefined;
        }
        if (!changes.has(x, y) || (isPicture && line === 0)) continue;
        const number = world.tiles[y * world.width + x];
        if (line === 0) {
          modelText ??= model > 0 ? draft.text(model) : "";
          draft.insertAfter(previous, alignedWith(modelText, `${headOf(world.tileWords[number])}${x} ${y}`));
        } else if (number === UNSTATED && !isPicture && this.#isOnlyTile(line, x, y, draft)) {
          draft.remove(line);
        } else {
          const old = oldHeads[this.map.tiles[y * this.map.width + x]];
          const fresh = heads[number];
          if (!old || !fresh || !draft.replaceStart(line, old, fresh)) {
            draft.replace(line, withField(draft.text(line), 1, formatField(world.tileWords[number])));
          }
          if (fresh && number !== UNSTATED && draft.lengthOf(line) < MOST_LINE_BYTES / 2) repainted++;
        }
      }
    }
    return repainted;
  }

  #isOnlyTile(line: number, x: number, y: number, draft: Draft): boolean {
    return this.lines.overruled.by(line).length === 0 &&
      draft.text(line) === `${headOf(this.map.tileAt(x, y))}${x} ${y}`;
  }

  #editRows(world: World, changes: TileChanges, draft: Draft): void {
    const { cells, rows, legends, overruled } = this.lines;
    const symbols = new Symbols(this.map.layout.legends);
    const symbolOf = (tile: string): string => tile === DEFAULT_TILE && !symbols.has(tile) ? " " : symbols.of(tile);
    const newRows: [after: number, text: string][] = [];
    let model = rows.get(Math.min(...rows.keys())) ?? 0;
    let previous = model > 0 ? model - 1 : legends[legends.length - 1];
    for (const y of range(Math.max(world.height, this.map.height))) {
      const line = rows.get(y);
      if (line) previous = model = line;
      if (y >= world.height) {
        if (line) [...overruled.by(line), line].forEach((each) => draft.remove(each));
        continue;
      }
      for (const earlier of overruled.by(line ?? 0)) editPicture(earlier, (old) => old.slice(0, world.width), draft);
      const changed = range(world.width).filter((x) => cells.lineAt(x, y) === 0 && changes.has(x, y));
      const painted = (old: string[], length: number): string[] => {
        const picture = old.slice(0, world.width);
        const ownSymbol = (x: number): string => symbolOf(cells.lineAt(x, y) > 0 ? DEFAULT_TILE : world.tileAt(x, y));
        while (picture.length < length) picture.push(ownSymbol(picture.length));
        for (const x of changed) picture[x] = ownSymbol(x);
        return picture;
      };
      if (line) editPicture(line, (old) => painted(old, (changed.at(-1) ?? -1) + 1), draft);
      else if (changed.length > 0) newRows.push([previous, rowLike(model, y, painted([], world.width), draft)]);
    }
    const lastLegend = legends.at(-1);
    for (const { symbol, tile } of symbols.added) {
      const text = alignedWith(lastLegend ? draft.text(lastLegend) : "", formatRecord("legend", [symbol, tile]));
      draft.insertAfter(lastLegend ?? Math.min(...rows.values()) - 1, text);
    }
    for (const [after, text] of newRows) draft.insertAfter(after, text);
  }
}

function headOf(tile: string): string {
  return `background ${formatField(tile)} `;
}

/** Only for a word that reads back as it is in any file. Whether one keeps its capitals depends on the `tile` lines. */
function plainHeadOf(tile: string): Uint8Array | undefined {
  return /^[a-z][a-z\d_-]{0,99}$/.test(tile) ? new TextEncoder().encode(headOf(tile)) : undefined;
}

function withField(text: string, index: number, field: string): string {
  return respelled(text, tokensOf(text), new Map([[index, field]]));
}

function editPicture(line: number, change: (symbols: string[]) => string[], draft: Draft): void {
  const text = draft.text(line);
  const { text: old, typed } = tokensOf(text)[2];
  const picture = change([...old]).join("");
  if (picture !== old) draft.replace(line, withField(text, 2, formatField(typed === old ? picture : quoted(picture))));
}

/** Its picture begins in the same column as its neighbour's, or the map would shear. */
function rowLike(model: number, y: number, symbols: readonly string[], draft: Draft): string {
  const neighbour = model > 0 ? draft.text(model) : "";
  const head = `${alignedWith(neighbour, `row ${y}`)} `;
  return head.padEnd(tokensOf(neighbour)[2]?.start ?? 0) + formatField(quoted(symbols.join("")));
}
