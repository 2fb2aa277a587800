import text from "../../../worlds/tiles.sav" with { type: "text" };
import { suggestion } from "../../base/near_miss.ts";
import { counted, inQuotes } from "../../base/words.ts";
import { readColour } from "../../files/colour_field.ts";
import type { BuiltIn, FileKind } from "../../files/kind.ts";
import type { Line } from "../../files/line.ts";
import { record } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import type { Colour } from "../../base/colour.ts";
import { type Floor, GROUNDS, type Tile, TileTable } from "../tiles.ts";

const MOST_TILES = 200;

const TILE_MEANING = "A kind of tile. One that `blends` takes a neighbour's floor, and of one that `clumps`, four " +
  "in a square may be drawn as one.";
const INNER_FLOOR = { refers: ["floor"], about: "where all eight neighbours are the same tile" };

export const TILES_FILE: FileKind<TileTable> = {
  word: "tiles",
  read: readTiles,
  describe: ({ all }) => counted(all.length, "tile"),
};

export const BUILT_IN_TILES: BuiltIn<TileTable> = { path: "worlds/tiles.sav", kind: TILES_FILE, text };

/** A tile whose floors are still names, since they may be given further down. */
interface Draft extends Omit<Tile, "floor" | "innerFloor"> {
  readonly line: Line;
  readonly on?: string;
  readonly inner?: string;
}

function readTiles(source: Source): TileTable {
  const drafts: Draft[] = [];
  const floors = new Map<string, Floor>();
  source.readRecords({
    tile: record(TILE_MEANING, (line) => {
      if (drafts.length === MOST_TILES) source.stop(line.number, `this is past the limit of ${MOST_TILES} tiles.`);
      const draft = readDraft(line);
      source.once(line, `the tile ${inQuotes(draft.word)}`);
      drafts.push(draft);
    }),
    floor: record("What lies under tiles. A later floor laps over an earlier one where they meet.", (line) => {
      const name = line.text("the floor's name", { defines: "floor" }).toLowerCase();
      source.once(line, `the floor ${inQuotes(name)}`);
      floors.set(name, readFloor(line, floors.size));
    }),
  });
  const table = new TileTable(drafts.flatMap((draft) => source.attempt(draft.line, () => finish(draft, floors)) ?? []));
  if (!table.has("grass") && !source.hasErrors) {
    source.error(source.firstLine, "empty cells are grass, which is missing here; add: tile grass easy . 5faf5f");
  }
  return table;
}

function readFloor(line: Line, level: number): Floor {
  const colour = readColour(line, "the colour");
  const edges: { rim?: Colour; bank?: Colour } = {};
  line.labelled({
    rim: () => edges.rim = readColour(line, "the rim's colour"),
    bank: () => edges.bank = readColour(line, "the bank's colour"),
  });
  return { colour, level, ...edges };
}

function readDraft(line: Line): Draft {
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
  return { line, word, ground, letter, colour, ...parts };
}

function finish({ line, on, inner, ...tile }: Draft, floors: ReadonlyMap<string, Floor>): Tile {
  const named = (name: string): Floor =>
    floors.get(name) ??
      line.fail(() => `no "floor" line gives the floor ${inQuotes(name)}.${suggestion(name, floors.keys())}`);
  return {
    ...tile,
    floor: on === undefined ? { colour: tile.colour, level: floors.size } : named(on),
    innerFloor: inner === undefined ? undefined : named(inner),
  };
}
