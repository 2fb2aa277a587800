import { sum } from "../../base/numbers.ts";
import { counted } from "../../base/words.ts";
import type { Grid, SavedKind } from "../../files/kind.ts";
import type { Source } from "../../files/source.ts";
import { allMaps } from "../maps.ts";
import type { FileLayout, World } from "../world.ts";
import { LineGrid } from "./line_grid.ts";
import { WorldReader } from "./reader.ts";
import { SectionGrid } from "./section_grid.ts";
import { isSectioned, SectionReader } from "./section_reader.ts";
import { writeWorld } from "./writer.ts";

type Form = FileLayout["form"];

export const WORLD_FILE: SavedKind<World> = {
  word: "world",
  isUnordered: true,
  read: (source) => readWorld(source).value,
  readWithGrid: (source, saved) => withGrid(source, undefined, saved),
  write: (world, out) => writeWorld(world, out),
  plainForm: () => worldFileIn("rows"),

  describe(world) {
    const { width, height, recordList, maps, art } = world;
    const entities = sum(allMaps(world).map(({ entityCount }) => entityCount));
    const counts = { record: recordList.length, tile: art.tiles.length, sprite: art.sprites.length };
    return [
      `${width} x ${height}${maps.length > 0 ? ` and ${counted(maps.length, "more map")}` : ""}`,
      counted(entities, "entity", "entities"),
      ...Object.entries(counts).flatMap(([noun, count]) => count > 0 ? [counted(count, noun)] : []),
    ].join(", ");
  },
};

/** The same kind, for converting: it writes the tiles in one form, whichever they were read in. */
export function worldFileIn(form: Form): SavedKind<World> {
  return {
    ...WORLD_FILE,
    readWithGrid: (source) => withGrid(source, form),
    write: (world, out) => writeWorld(world, out, { form }),
  };
}

function withGrid(source: Source, form: Form | undefined, saved?: World): { value: World; grid: Grid<World> } {
  const { value, gridFor } = readWorld(source, saved);
  return { value, grid: gridFor(form) };
}

function readWorld(source: Source, saved?: World): { value: World; gridFor(form: Form | undefined): Grid<World> } {
  if (isSectioned(source)) {
    const reader = new SectionReader(source);
    const value = reader.read();
    return { value, gridFor: (form) => new SectionGrid(value, reader.lines, form) };
  }
  const reader = new WorldReader(source);
  reader.offerShortcut();
  if (saved) reader.shareWith(saved);
  source.readRecords(reader.records, reader.other);
  const value = reader.finish();
  return { value, gridFor: (form) => new LineGrid(value, reader.tileLines, form) };
}
