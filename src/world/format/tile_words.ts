import { suggestion } from "../../base/near_miss.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import type { KnownName } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import type { TileTable } from "../tiles.ts";
import { MOST_TILE_WORDS } from "../world.ts";
import { standardTiles } from "./tiles_file.ts";

/** In a world of several maps, each of which may take over those of the first. One map may have any number. */
const MOST_LEGENDS = 100_000;

export function knownTiles({ all, set }: TileTable): KnownName[] {
  return [
    ...all.map(({ word, ground, phrase }) => ({ sort: "tile", name: word, about: `${phrase}; ${ground} ground` })),
    ...set.floors.map(({ name }) => ({ sort: "floor", name })),
  ];
}

/** Counts the tiles and legends of all maps of a file, and warns once of each unknown tile. */
export class TileCensus {
  readonly #warnedAbout = new Set<string>();
  #count = standardTiles().words.length;
  #legends = 0;
  #hasMaps = false;

  constructor(private readonly source: Source) {}

  get tileCount(): number {
    return this.#count;
  }

  count(line: number): void {
    if (this.#count++ < MOST_TILE_WORDS) return;
    this.source.stop(line, `this is past the limit of ${grouped(MOST_TILE_WORDS)} different tiles.`);
  }

  countLegend(line: number): void {
    this.#legends++;
    this.#checkLegends(line);
  }

  countFurtherMap(line: number): void {
    this.#hasMaps = true;
    this.#checkLegends(line);
  }

  #checkLegends(line: number): void {
    if (!this.#hasMaps || this.#legends <= MOST_LEGENDS) return;
    this.source.stop(line, `this is past the limit of ${grouped(MOST_LEGENDS)} legends for a world of several maps.`);
  }

  /** An unknown tile keeps its spelling. */
  wordFor(spelling: string, line: number, table: TileTable): string {
    const word = spelling.toLowerCase();
    if (table.has(word)) return word;
    if (this.#warnedAbout.has(word)) return spelling;
    this.#warnedAbout.add(word);
    const hint = this.source.warnings.shows(line) ? suggestion(spelling, table.words) : "";
    this.source.warn(line, `${inQuotes(spelling)} is not a known tile; it is kept, with a stand-in.${hint}`);
    return spelling;
  }
}

/** The tiles that one map names, each with a number. What they are is settled last, since a `tile` line may follow. */
export class TileWords {
  readonly indexBySpelling = new Map<string, number>();
  readonly #firstLines: number[] = [];

  constructor(private readonly census: TileCensus) {}

  indexOf(spelling: string, line: number): number {
    const known = this.indexBySpelling.get(spelling);
    if (known !== undefined) return known;
    this.census.count(line);
    this.indexBySpelling.set(spelling, this.#firstLines.length);
    return this.#firstLines.push(line) - 1;
  }

  /** The word for each number. */
  finish(table: TileTable): string[] {
    return [...this.indexBySpelling.keys()].map((each, at) => this.census.wordFor(each, this.#firstLines[at], table));
  }
}
