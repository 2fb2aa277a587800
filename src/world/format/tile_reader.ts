import { suggestion } from "../../base/near_miss.ts";
import type { Notes } from "../../base/notes.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReaders } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import type { TileTable } from "../tiles.ts";
import {
  type CellExtras,
  cellKey,
  DEFAULT_TILE,
  type FileLayout,
  type Legend,
  MOST_TILE_WORDS,
  UNSTATED,
  type World,
} from "../world.ts";
import { CellLines } from "./cell_lines.ts";
import { commentsOf, ReplacedComments } from "./notes.ts";
import type { SizeReader } from "./size_reader.ts";
import { BUILT_IN_TILES } from "./tiles_file.ts";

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
  readonly #table: TileTable;
  readonly #words: string[] = [];
  readonly #indexBySpelling = new Map<string, number>();
  readonly #warnedAbout = new Set<string>();
  #cellLines: CellLines | undefined;
  readonly #remarks = new Map<number, CellExtras>();
  readonly #overruledCells = new ReplacedComments<number>();
  readonly #legends: Legend[] = [];
  readonly #rows: Row[] = [];
  readonly #rowNotes = new Map<number, Notes>();
  readonly #overruledRows = new ReplacedComments<number>();
  #firstLine = 0;

  constructor(private readonly source: Source, private readonly size: SizeReader) {
    this.#table = source.defaults.builtIn(BUILT_IN_TILES);
    source.knows(() =>
      this.#table.all.map(({ word, ground, phrase }) => ({
        sort: "tile",
        name: word,
        about: `${phrase}; ${ground} ground`,
      }))
    );
  }

  /** Lays the tiles, and tells how they were written. */
  finish(world: World): Omit<FileLayout, "margins" | "sizeNotes"> {
    this.#layRows(world);
    this.#layCells(world);
    for (const [y, notes] of this.#rowNotes) this.#rowNotes.set(y, this.#overruledRows.above(y, notes) ?? notes);
    for (const key of this.#overruledCells.keys) {
      const remark = this.#remarks.get(key);
      this.#remarks.set(key, { ...remark, notes: this.#overruledCells.above(key, remark?.notes) });
    }
    return {
      form: this.#rows.length + this.#legends.length > 0 ? "rows" : "cells",
      firstTileLine: this.#firstLine,
      legends: this.#legends,
      rowNotes: this.#rowNotes,
      cellExtras: this.#remarks,
    };
  }

  #readCell(line: Line): void {
    const spelling = line.text("the tile", TILE);
    const [x, y] = [this.size.readX(line), this.size.readY(line)];
    this.#cellLines ??= new CellLines();
    this.#cellLines.note(x, y, this.#wordIndex(spelling, line), line.number);
    if (!line.notes && !line.hasMore) return;
    const key = cellKey(x, y);
    this.#overruledCells.add(key, commentsOf(this.#remarks.get(key)?.notes));
    this.#remarks.set(key, { notes: line.notes, extra: line.hasMore ? line.rest() : undefined });
  }

  #readLegend(line: Line): void {
    const symbol = line.text("the symbol");
    if ([...symbol].length !== 1) {
      line.fail(`the symbol is ${inQuotes(symbol)}, but it should be one character, as in "legend ~ water".`);
    }
    const tile = this.#words[this.#wordIndex(line.text("the tile", TILE), line)];
    this.source.once(line, `the symbol ${inQuotes(symbol)}`);
    this.#legends.push({ symbol, tile, notes: line.notes });
  }

  #readRow(line: Line): void {
    const y = this.size.readY(line);
    const text = line.picture("the row's symbols");
    this.size.coverWidth([...text].length, line);
    this.#rows.push({ y, text, line: line.number });
    this.#firstLine ||= line.number;
    if (!line.notes) return;
    this.#overruledRows.add(y, commentsOf(this.#rowNotes.get(y)));
    this.#rowNotes.set(y, line.notes);
  }

  #wordIndex(spelling: string, line: Line): number {
    const known = this.#indexBySpelling.get(spelling);
    if (known !== undefined) return known;
    if (this.#words.length + this.#table.words.length >= MOST_TILE_WORDS) {
      this.source.stop(line.number, `this is past the limit of ${grouped(MOST_TILE_WORDS)} different tiles.`);
    }
    const isKnown = this.#table.has(spelling);
    if (!isKnown) this.#warnOfUnknown(spelling, line.number);
    this.#firstLine ||= line.number;
    this.#indexBySpelling.set(spelling, this.#words.length);
    return this.#words.push(isKnown ? spelling.toLowerCase() : spelling) - 1;
  }

  #warnOfUnknown(spelling: string, line: number): void {
    if (this.#warnedAbout.has(spelling.toLowerCase())) return;
    this.#warnedAbout.add(spelling.toLowerCase());
    const hint = this.source.warnings.shows(line) ? suggestion(spelling, this.#table.words) : "";
    this.source.warn(line, `${inQuotes(spelling)} is not a known tile; it is kept, with a stand-in.${hint}`);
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
    const numbers = this.#words.map((word) => world.tileNumber(word));
    this.#cellLines?.forEach((x, y, word, line) => {
      if (this.size.admits(x, y, line)) world.tiles[y * world.width + x] = numbers[word];
    });
  }
}
