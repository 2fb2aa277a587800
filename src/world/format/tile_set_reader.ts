import type { Colour } from "../../base/colour.ts";
import { suggestion } from "../../base/near_miss.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import { readColour } from "../../files/colour_field.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReaders } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { type FloorDefinition, GROUNDS, MOST_TILES, type TileDefinition } from "../tiles.ts";

const TILE_MEANING = "A kind of tile. One that `blends` takes a neighbour's floor, and of one that `clumps`, four " +
  "in a square may be drawn as one.";
const INNER_FLOOR = { refers: ["floor"], about: "where all eight neighbours are the same tile" };

/** Reads `tile` and `floor` lines, in a table of tiles or in a world. */
export class TileSetReader {
  readonly set: { readonly tiles: TileDefinition[]; readonly floors: FloorDefinition[] } = { tiles: [], floors: [] };
  readonly records: RecordReaders = {
    tile: record(TILE_MEANING, (line) => {
      const tile = readTile(line);
      this.source.once(line, `the tile ${inQuotes(tile.word)}`);
      this.#limit(this.set.tiles.push(tile), "tiles", line);
    }),
    floor: record("What lies under tiles. A later floor laps over an earlier one where they meet.", (line) => {
      const floor = readFloor(line);
      this.source.once(line, `the floor ${inQuotes(floor.name)}`);
      this.#limit(this.set.floors.push(floor), "floors", line);
    }),
  };

  constructor(private readonly source: Source) {}

  /** Reports each tile on a floor that is none of `floors`. */
  checkFloors(floors: readonly FloorDefinition[], report: (line: number, message: string) => void): void {
    const names = new Set(floors.map(({ name }) => name));
    for (const { on, inner, line = 0 } of this.set.tiles) {
      const name = [on, inner].find((each) => each !== undefined && !names.has(each));
      if (name === undefined) continue;
      const hint = this.source.warnings.shows(line) ? suggestion(name, names) : "";
      report(line, `no "floor" line gives the floor ${inQuotes(name)}.${hint}`);
    }
  }

  #limit(count: number, what: string, { number }: Line): void {
    if (count > MOST_TILES) this.source.stop(number, `this is past the limit of ${grouped(MOST_TILES)} ${what}.`);
  }
}

function readFloor(line: Line): FloorDefinition {
  const name = line.text("the floor's name", { defines: "floor" }).toLowerCase();
  const colour = readColour(line, "the colour");
  const edges: { rim?: Colour; bank?: Colour } = {};
  line.labelled({
    rim: () => edges.rim = readColour(line, "the rim's colour"),
    bank: () => edges.bank = readColour(line, "the bank's colour"),
  });
  return { name, colour, ...edges, line: line.number };
}

function readTile(line: Line): TileDefinition {
  const word = line.text("the tile's word", { defines: "tile" }).toLowerCase();
  if (!/^\S+$/.test(word)) line.fail(`the tile's word is ${inQuotes(word)}, but it should be one word.`);
  const ground = line.word("the ground", GROUNDS, { about: "how it is to walk on; plain is safe in Hunt" });
  const letter = line.text("the letter", { about: "shown where there is no colour" });
  if (!/^[!-~]$/.test(letter)) {
    line.fail(`the letter is ${inQuotes(letter)}, but it should be one ASCII letter, digit or sign.`);
  }
  const colour = readColour(line, "the colour");
  const parts: { phrase: string; on?: string; inner?: string; blends?: boolean; clumps?: boolean } = { phrase: word };
  line.labelled({
    phrase: () => parts.phrase = line.text("the phrase", { about: "the tile in a sentence", default: "its word" }),
    on: () => parts.on = line.text("the floor", { refers: ["floor"], default: "its own colour" }).toLowerCase(),
    inner: () => parts.inner = line.text("the inner floor", INNER_FLOOR).toLowerCase(),
    blends: () => parts.blends = true,
    clumps: () => parts.clumps = true,
  });
  return { word, ground, letter, colour, ...parts, line: line.number };
}
