import text from "../../../worlds/tiles.sav" with { type: "text" };
import { counted } from "../../base/words.ts";
import type { BuiltIn, Defaults, FileKind } from "../../files/kind.ts";
import { embeddedDefaults } from "../../files/parse.ts";
import type { Source } from "../../files/source.ts";
import { mergedTiles, type TileSet, TileTable } from "../tiles.ts";
import { floorText, tileText } from "./art_writer.ts";
import { TileSetReader } from "./tile_set_reader.ts";

/** Where in the data folder a table of tiles or a sheet of sprites, under any name, adds to the built-in ones. */
export const ART_FOLDERS = ["worlds", "worlds/sprites", "worlds/builder", "worlds/hunt", "worlds/hunt/sprites"];

export const TILES_FILE: FileKind<TileTable> = {
  word: "tiles",
  read: (source) => readTable(source, standardTiles().set),
  describe: ({ all }) => counted(all.length, "tile"),
};

export const BUILT_IN_TILES: BuiltIn<TileTable> = {
  path: "worlds/tiles.sav",
  kind: { ...TILES_FILE, read: (source) => readTable(source, mergedTiles()) },
  text,
};

let standard: TileTable | undefined;

/** The tiles inside the program, whatever the data folder holds. */
export function standardTiles(): TileTable {
  return standard ??= embeddedDefaults().builtIn(BUILT_IN_TILES);
}

/** Without what only repeats a built-in line, so that a copy of that table overrules no other. */
export function folderTiles(defaults: Defaults): TileSet {
  const sets = defaults.additions(TILES_FILE, ART_FOLDERS, [BUILT_IN_TILES]).map(({ value }) => value.set);
  if (sets.length === 0) return mergedTiles();
  const usual = standardTiles().set;
  const usualLines = new Set([...usual.tiles.map(tileText), ...usual.floors.map(floorText)]);
  return mergedTiles(...sets.map(({ tiles, floors }) => ({
    tiles: tiles.filter((tile) => !usualLines.has(tileText(tile))),
    floors: floors.filter((floor) => !usualLines.has(floorText(floor))),
  })));
}

/** The built-in tiles, then those of the data folder, and then a world's `own`. */
export function tileTableOf(defaults: Defaults, own: TileSet = mergedTiles()): TileTable {
  return new TileTable(mergedTiles(standardTiles().set, folderTiles(defaults), own));
}

function readTable(source: Source, base: TileSet): TileTable {
  const reader = new TileSetReader(source);
  source.readRecords(reader.records);
  const { floors } = mergedTiles(base, reader.set);
  reader.checkFloors(floors, (line, message) => source.error(line, message));
  source.knows(() => base.floors.map(({ name }) => ({ sort: "floor", name })));
  return new TileTable(reader.set, floors);
}
