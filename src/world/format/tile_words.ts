import { suggestion } from "../../base/near_miss.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import type { Source } from "../../files/source.ts";
import type { TileTable } from "../tiles.ts";
import { MOST_TILE_WORDS } from "../world.ts";
import { BUILT_IN_TILES } from "./tiles_file.ts";

/** The tiles that a file names, each with a number. An unknown one keeps its spelling, and is warned of once. */
export class TileWords {
  readonly words: string[] = [];
  readonly indexBySpelling = new Map<string, number>();
  readonly #table: TileTable;
  readonly #warnedAbout = new Set<string>();

  constructor(private readonly source: Source) {
    this.#table = source.defaults.builtIn(BUILT_IN_TILES);
    source.knows(() =>
      this.#table.all.map(({ word, ground, phrase }) => ({
        sort: "tile",
        name: word,
        about: `${phrase}; ${ground} ground`,
      }))
    );
  }

  indexOf(spelling: string, line: number): number {
    const known = this.indexBySpelling.get(spelling);
    if (known !== undefined) return known;
    if (this.words.length + this.#table.words.length >= MOST_TILE_WORDS) {
      this.source.stop(line, `this is past the limit of ${grouped(MOST_TILE_WORDS)} different tiles.`);
    }
    const isKnown = this.#table.has(spelling);
    if (!isKnown) this.#warnOfUnknown(spelling, line);
    this.indexBySpelling.set(spelling, this.words.length);
    return this.words.push(isKnown ? spelling.toLowerCase() : spelling) - 1;
  }

  #warnOfUnknown(spelling: string, line: number): void {
    if (this.#warnedAbout.has(spelling.toLowerCase())) return;
    this.#warnedAbout.add(spelling.toLowerCase());
    const hint = this.source.warnings.shows(line) ? suggestion(spelling, this.#table.words) : "";
    this.source.warn(line, `${inQuotes(spelling)} is not a known tile; it is kept, with a stand-in.${hint}`);
  }
}
