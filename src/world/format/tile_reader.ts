import { inQuotes } from "../../base/words.ts";
import { formatField } from "../../files/fields.ts";
import type { Line } from "../../files/line.ts";
import { LineList } from "../../files/line_list.ts";
import type { Source } from "../../files/source.ts";
import type { TileTable } from "../tiles.ts";
import { cellKey, DEFAULT_TILE, type FileLayout, type Legend, UNSTATED, type World } from "../world.ts";
import { CellLines } from "./cell_lines.ts";
import { cellShortcut } from "./cell_shortcut.ts";
import type { Overruled } from "./overruled.ts";
import type { SizeReader } from "./size_reader.ts";
import type { TileLines } from "./tile_lines.ts";
import { type TileCensus, TileWords } from "./tile_words.ts";

const TILE = { refers: ["tile"] };

/** Reads the background layer, as cell lines and as a picture. Nothing is placed until the size is known. */
export class TileReader {
  readonly lines: Omit<TileLines, "format" | "size" | "tileCount"> & { rows: Map<number, number>; legends: number[] };
  readonly #words: TileWords;
  readonly #cellExtras = new Map<number, string>();
  /** With the numbers that `#words` gives. */
  readonly #legends: { readonly symbol: string; readonly word: number }[] = [];
  /** Those that later ones overrule too, since a longer row shows past a shorter. */
  readonly #rows: LineList;
  #firstLine = 0;

  constructor(
    private readonly source: Source,
    private readonly size: SizeReader,
    overruled: Overruled,
    private readonly census: TileCensus,
  ) {
    this.#rows = new LineList(source.text);
    this.#words = new TileWords(census);
    this.lines = { cells: new CellLines(overruled), rows: new Map(), legends: [], overruled };
  }

  offerShortcut(): void {
    this.source.offerShortcut(
      cellShortcut((spelling) => this.#words.indexBySpelling.get(spelling), (x, y, word, line) => {
        this.size.cover(x, y);
        this.lines.cells.note(x, y, word, line);
      }),
    );
  }

  /** Lays the tiles, and tells how they were written. `shared` are legends that serve unless the map has its own. */
  finish(world: World, table: TileTable, shared: readonly Legend[]): FileLayout {
    const words = this.#words.finish(table);
    const own = this.#legends.map(({ symbol, word }) => ({ symbol, tile: words[word] }));
    const symbols = new Set(own.map(({ symbol }) => symbol));
    const legends = [...own, ...this.#rows.length > 0 ? shared.filter(({ symbol }) => !symbols.has(symbol)) : []];
    this.#layRows(world, legends, own.length);
    this.#layCells(world, words);
    return {
      form: this.#rows.length + this.#legends.length > 0 ? "rows" : "cells",
      firstTileLine: this.#firstLine,
      legends,
      cellExtras: this.#cellExtras,
    };
  }

  readCell(line: Line): void {
    const spelling = line.text("the tile", TILE);
    const [x, y] = [this.size.readX(line), this.size.readY(line)];
    this.lines.cells.note(x, y, this.#words.indexOf(spelling, line.number), line.number);
    this.#firstLine ||= line.number;
    if (line.hasMore) this.#cellExtras.set(cellKey(x, y), line.rest().map(formatField).join(" "));
  }

  readLegend(line: Line): void {
    const symbol = line.text("the symbol");
    if ([...symbol].length !== 1) {
      line.fail(`the symbol is ${inQuotes(symbol)}, but it should be one character, as in "legend ~ water".`);
    }
    const word = this.#words.indexOf(line.text("the tile", TILE), line.number);
    this.source.once(line, `the symbol ${inQuotes(symbol)}${this.size.ofMap}`, `\n${symbol}${this.size.ofMap}`);
    this.#legends.push({ symbol, word });
    this.lines.legends.push(line.number);
    this.#firstLine ||= line.number;
    this.census.countLegend(line.number);
  }

  readRow(line: Line): void {
    const y = this.size.readY(line);
    const text = line.picture("the picture of the row");
    this.size.coverWidth([...text].length, line);
    this.#rows.add(line, y);
    const earlier = this.lines.rows.get(y);
    if (earlier) this.lines.overruled.note(line.number, earlier);
    this.lines.rows.set(y, line.number);
    this.#firstLine ||= line.number;
  }

  /** A shared legend gives its tile a number only if a row has its symbol. */
  #layRows(world: World, legends: readonly Legend[], ownCount: number): void {
    const numberOf = (tile: string): number => tile === DEFAULT_TILE ? UNSTATED : world.tileNumber(tile);
    const shared = new Map(legends.slice(ownCount).map(({ symbol, tile }) => [symbol, tile]));
    const numbers = new Map(shared.has(" ") ? [] : [[" ", UNSTATED]]);
    for (const { symbol, tile } of legends.slice(0, ownCount)) numbers.set(symbol, numberOf(tile));
    for (const [row, y] of this.#rows.lines()) {
      const [line, symbols] = [row.number, [...row.rest()[1]]];
      if (!this.size.admits(Math.max(0, symbols.length - 1), y, line)) continue;
      symbols.forEach((symbol, x) => {
        if (!numbers.has(symbol)) {
          const [tile, advice] = [shared.get(symbol), `add a line such as "legend ${symbol} water".`];
          if (tile === undefined) this.source.error(line, `${inQuotes(symbol)} has no legend; ${advice}`);
          numbers.set(symbol, numberOf(tile ?? DEFAULT_TILE));
        }
        world.tiles[y * world.width + x] = numbers.get(symbol) ?? UNSTATED;
      });
    }
  }

  #layCells(world: World, words: readonly string[]): void {
    const numbers = words.map((word) => world.tileNumber(word));
    this.lines.cells.forEach((x, y, word, line) => {
      if (this.size.admits(x, y, line)) world.tiles[y * world.width + x] = numbers[word];
    });
  }
}
