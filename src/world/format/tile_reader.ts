import { grouped, inQuotes } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReaders } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { NO_VALUES } from "../schema.ts";
import { cellKey, DEFAULT_TILE, type FileLayout, type Legend, UNSTATED, type World } from "../world.ts";
import { CellLines } from "./cell_lines.ts";
import { cellShortcut } from "./cell_shortcut.ts";
import type { KeptFields } from "./kept_fields.ts";
import type { Overruled } from "./overruled.ts";
import type { SizeReader } from "./size_reader.ts";
import type { TileLines } from "./tile_lines.ts";
import { TileWords } from "./tile_words.ts";

const MOST_PICTURE_LINES = 100_000;
const TILE = { refers: ["tile"] };

interface Row {
  readonly y: number;
  readonly text: string;
  readonly line: number;
}

/** Reads the background layer, as cell lines and as a picture. Nothing is placed until the size is known. */
export class TileReader {
  readonly records: RecordReaders = {
    background: record("The tile of one cell. It overrides a `row`, and a cell without a tile is grass.", (line) => {
      this.#readCell(line);
    }),
    legend: record("The tile that a symbol stands for in the `row` lines.", (line) => this.#readLegend(line)),
    row: record("One row of the map as a picture, from column 0. A space is grass.", (line) => this.#readRow(line)),
  };
  readonly lines: Omit<TileLines, "format" | "size"> & { rows: Map<number, number>; legends: number[] };
  readonly #words: TileWords;
  readonly #cellExtras = new Map<number, readonly string[]>();
  readonly #legends: Legend[] = [];
  readonly #rows: Row[] = [];
  #firstLine = 0;

  constructor(
    private readonly source: Source,
    private readonly size: SizeReader,
    overruled: Overruled,
    private readonly kept: KeptFields,
  ) {
    this.#words = new TileWords(source);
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

  /** Lays the tiles, and tells how they were written. */
  finish(world: World): FileLayout {
    this.#layRows(world);
    this.#layCells(world);
    return {
      form: this.#rows.length + this.#legends.length > 0 ? "rows" : "cells",
      firstTileLine: this.#firstLine,
      legends: this.#legends,
      cellExtras: this.#cellExtras,
    };
  }

  #readCell(line: Line): void {
    const spelling = line.text("the tile", TILE);
    const [x, y] = [this.size.readX(line), this.size.readY(line)];
    this.lines.cells.note(x, y, this.#words.indexOf(spelling, line.number), line.number);
    this.#firstLine ||= line.number;
    if (!line.hasMore) return;
    this.#cellExtras.set(cellKey(x, y), this.kept.keep({ values: NO_VALUES, extra: line.rest() }, line).extra ?? []);
  }

  #readLegend(line: Line): void {
    const symbol = line.text("the symbol");
    if ([...symbol].length !== 1) {
      line.fail(`the symbol is ${inQuotes(symbol)}, but it should be one character, as in "legend ~ water".`);
    }
    const tile = this.#words.words[this.#words.indexOf(line.text("the tile", TILE), line.number)];
    this.source.once(line, `the symbol ${inQuotes(symbol)}`);
    this.#legends.push({ symbol, tile });
    this.lines.legends.push(line.number);
    this.#notePictureLine(line);
  }

  #readRow(line: Line): void {
    const y = this.size.readY(line);
    const text = line.picture("the row's symbols");
    this.size.coverWidth([...text].length, line);
    this.#rows.push({ y, text, line: line.number });
    const earlier = this.lines.rows.get(y);
    if (earlier) this.lines.overruled.note(line.number, earlier);
    this.lines.rows.set(y, line.number);
    this.#notePictureLine(line);
  }

  #notePictureLine({ number }: Line): void {
    this.#firstLine ||= number;
    if (this.#rows.length + this.#legends.length <= MOST_PICTURE_LINES) return;
    this.source.stop(number, `this is past the limit of ${grouped(MOST_PICTURE_LINES)} rows and legends.`);
  }

  #layRows(world: World): void {
    const numbers = new Map([[" ", UNSTATED]]);
    for (const { symbol, tile } of this.#legends) {
      numbers.set(symbol, tile === DEFAULT_TILE ? UNSTATED : world.tileNumber(tile));
    }
    for (const { y, text, line } of this.#rows) {
      const symbols = [...text];
      if (!this.size.admits(Math.max(0, symbols.length - 1), y, line)) continue;
      symbols.forEach((symbol, x) => {
        if (!numbers.has(symbol)) {
          this.source.error(line, `${inQuotes(symbol)} has no legend; add a line such as "legend ${symbol} water".`);
          numbers.set(symbol, UNSTATED);
        }
        world.tiles[y * world.width + x] = numbers.get(symbol) ?? UNSTATED;
      });
    }
  }

  #layCells(world: World): void {
    const numbers = this.#words.words.map((word) => world.tileNumber(word));
    this.lines.cells.forEach((x, y, word, line) => {
      if (this.size.admits(x, y, line)) world.tiles[y * world.width + x] = numbers[word];
    });
  }
}
