/** The form of the later programs of the gaia.sav family: headers, each followed by its lines. */

import { counted, inQuotes, listed } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReaders } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { entityKinds } from "../registry.ts";
import { MOST_SIDE, World } from "../world.ts";
import { EntityMemory, EntityReader, givesPlace } from "./entity_reader.ts";
import { Overruled } from "./overruled.ts";
import { SizeReader } from "./size_reader.ts";
import { knownTiles, TileCensus, TileWords } from "./tile_words.ts";
import { tileTableOf } from "./tiles_file.ts";

export const HEADERS = ["Comment:", "Rows:", "Cols:", "Backgrounds:", "Entities:"] as const;
export type Header = typeof HEADERS[number];

/** A line of prose may begin with such a word, so only one that stands alone ends the prose. */
const HEADER_ALONE = new RegExp(String.raw`^[ \t]*(?:${HEADERS.join("|")})[ \t]*(?:#.*)?$`);
const OWN_KEYWORDS = ["size", "background", "legend", "row"];

export function isSectioned({ firstKeyword }: Source): boolean {
  return HEADERS.some((header) => header.toLowerCase() === firstKeyword);
}

/** Which lines of its file each part of a sectioned world came from. */
export interface SectionLines {
  /** The first of each. */
  readonly headers: Map<Header, number>;
  /** The lines with the two numbers. */
  readonly sides: Map<Header, number>;
  readonly prose: (readonly [first: number, last: number])[];
  readonly rows: number[];
  readonly overruled: Overruled;
}

export class SectionReader {
  readonly lines: SectionLines = {
    headers: new Map(),
    sides: new Map(),
    prose: [],
    rows: [],
    overruled: new Overruled(),
  };
  readonly #size: SizeReader;
  readonly #words: TileWords;
  readonly #entities: EntityReader;
  readonly #kinds = new Map(entityKinds().map((kind) => [kind.word, kind]));
  readonly #sides = new Map<Header, number>();
  readonly #rows: Uint16Array[] = [];
  #header: Header = "Comment:";

  constructor(private readonly source: Source) {
    this.#size = new SizeReader(source);
    this.#words = new TileWords(new TileCensus(source));
    source.knows(() => knownTiles(tileTableOf(source.defaults)));
    this.#entities = new EntityReader(source, this.#size, this.lines.overruled, new EntityMemory(), true);
  }

  read(): World {
    const header = (word: Header, about: string): RecordReaders => ({
      [word.toLowerCase()]: record(about, (line) => this.#begin(word, line)),
    });
    this.source.readRecords({
      ...header("Comment:", "Prose follows, up to the next header."),
      ...header("Rows:", "The height of the world follows, on a line of its own."),
      ...header("Cols:", "The width of the world follows, on a line of its own."),
      ...header("Backgrounds:", "A line of tile words follows for each row."),
      ...header("Entities:", "A line follows for each entity. Its name may be left out, and its times are seconds."),
    }, (line) => this.#readBody(line));
    return this.#finish();
  }

  #begin(header: Header, line: Line): void {
    this.#header = header;
    const { headers, prose } = this.lines;
    if (!headers.has(header)) headers.set(header, line.number);
    if (header === "Comment:") {
      const first = line.rest().length > 0 ? line.number : line.number + 1;
      if (prose.push([first, this.source.skipProse(HEADER_ALONE)]) <= MOST_SIDE) return;
      this.source.stop(line.number, `this is past the limit of ${MOST_SIDE} sections of prose.`);
    }
    if (header !== "Entities:") this.source.once(line, inQuotes(header));
    if (line.hasMore && (header === "Rows:" || header === "Cols:")) this.#readSide(line);
  }

  #readBody(line: Line): void {
    if (line.keyword.endsWith(":") && !line.hasMore) {
      line.fail(`${inQuotes(line.spelling)} is not a header; it should be ${listed(HEADERS, "or")}`);
    }
    if (this.#header === "Entities:") return this.#readEntity(line);
    line.rewind();
    if (this.#header === "Backgrounds:") this.#readRow(line);
    else this.#readSide(line);
  }

  #readSide(line: Line): void {
    const header = this.#header;
    if (this.lines.sides.has(header)) line.fail(`${inQuotes(header)} takes one number, and it has that already.`);
    this.lines.sides.set(header, line.number);
    const side = line.whole(header === "Rows:" ? "the number of rows" : "the number of columns", { least: 1 });
    this.#size.checkSide(side, line);
    this.#sides.set(header, side);
  }

  #readRow(line: Line): void {
    this.#size.checkSide(Math.max(this.#rows.length + 1, this.#sides.has("Cols:") ? 0 : line.remaining), line);
    const row = new Uint16Array(line.remaining);
    const width = this.#sides.get("Cols:") ?? MOST_SIDE;
    for (let x = 0; x < Math.min(width, row.length); x++) {
      row[x] = this.#words.indexOf(line.text("the tile", { refers: ["tile"] }), line.number);
    }
    line.rest();
    this.#rows.push(row);
    this.lines.rows.push(line.number);
  }

  #readEntity(line: Line): void {
    const kind = this.#kinds.get(line.keyword);
    if (kind) return this.#entities.read(kind, line);
    if (!givesPlace(line) || OWN_KEYWORDS.includes(line.keyword)) {
      line.fail(
        `${inQuotes(line.spelling)} is no entity with an x and a y, and a sectioned world holds nothing else. ` +
          `"quartet fmt --rows" converts one.`,
      );
    }
    const fact = "is not a known kind of entity; it is kept, with a stand-in.";
    this.#entities.readForeign(line, () => `${inQuotes(line.spelling)} ${fact}`);
  }

  #finish(): World {
    const [size, rows] = [this.#size, this.#rows];
    for (const header of ["Rows:", "Cols:"] as const) {
      const line = this.lines.headers.get(header);
      if (line && !this.lines.sides.has(header)) {
        this.source.error(line, `${inQuotes(header)} needs a number below it.`);
      }
    }
    size.state(
      this.#sides.get("Cols:") ?? (Math.max(0, ...rows.map(({ length }) => length)) || size.width),
      this.#sides.get("Rows:") ?? (rows.length || size.height),
    );
    const world = new World(size.width, size.height);
    const numbers = this.#words.finish(tileTableOf(this.source.defaults)).map((word) => world.tileNumber(word));
    rows.slice(0, world.height).forEach((row, y) => {
      world.tiles.set(row.subarray(0, world.width).map((word) => numbers[word]), y * world.width);
    });
    this.#warnOfSurplus(world);
    this.#entities.finish(world);
    return world;
  }

  #warnOfSurplus({ width, height }: World): void {
    const isTooLong = (row: Uint16Array, y: number): boolean => row.length > width || y >= height;
    const count = this.#rows.filter(isTooLong).length;
    if (count === 0) return;
    this.source.warn(
      this.lines.rows[this.#rows.findIndex(isTooLong)],
      `the grid goes past this ${width} x ${height} world in ${counted(count, "row")}; those words are kept, unused.`,
    );
  }
}
