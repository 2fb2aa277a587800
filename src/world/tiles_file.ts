import text from "../../worlds/tiles.sav" with { type: "text" };
import { counted, inQuotes } from "../base/words.ts";
import { readColour } from "../files/colour_field.ts";
import type { BuiltIn, FileKind } from "../files/kind.ts";
import type { Line } from "../files/line.ts";
import type { Source } from "../files/source.ts";
import { GROUNDS, type Tile, TileTable } from "./tiles.ts";

const MOST_TILES = 200;

export const TILES_FILE: FileKind<TileTable> = {
  word: "tiles",
  read: readTiles,
  describe: ({ all }) => counted(all.length, "tile"),
};

export const BUILT_IN_TILES: BuiltIn<TileTable> = { path: "worlds/tiles.sav", kind: TILES_FILE, text };

function readTiles(source: Source): TileTable {
  const tiles: Tile[] = [];
  source.readRecords({
    tile(line: Line): void {
      if (tiles.length === MOST_TILES) source.stop(line.number, `this is past the limit of ${MOST_TILES} tiles.`);
      const tile = readTile(line);
      source.once(line, `the tile ${inQuotes(tile.word)}`);
      tiles.push(tile);
    },
  });
  const table = new TileTable(tiles);
  if (!table.has("grass") && !source.hasErrors) {
    source.error(source.firstLine, "empty cells are grass, which is missing here; add: tile grass easy . 5faf5f");
  }
  return table;
}

function readTile(line: Line): Tile {
  const word = line.text("the tile's word").toLowerCase();
  if (!/^\S+$/.test(word)) line.fail(`the tile's word is ${inQuotes(word)}, but it should be one word.`);
  const ground = line.word("the ground", GROUNDS);
  const letter = line.text("the letter");
  if (!/^[!-~]$/.test(letter)) {
    line.fail(`the letter is ${inQuotes(letter)}, but it should be one ASCII letter, digit or sign.`);
  }
  const colour = readColour(line, "the colour");
  return { word, ground, letter, colour, phrase: line.hasMore ? line.text("the phrase") : word };
}
