import { counted } from "../../base/words.ts";
import type { SavedKind } from "../../files/kind.ts";
import type { FileLayout, World } from "../world.ts";
import { WorldReader } from "./reader.ts";
import { writeWorld } from "./writer.ts";

export const WORLD_FILE: SavedKind<World> = {
  word: "world",
  tidiesByWriting: true,

  read(source) {
    const reader = new WorldReader(source);
    source.readRecords(reader.records, reader.other);
    return reader.finish();
  },

  write(world, out) {
    out.margins = world.layout.margins;
    writeWorld(world, out);
  },

  describe({ width, height, entityCount, records }) {
    const unplaced = records.length > 0 ? `, ${counted(records.length, "record")}` : "";
    return `${width} x ${height}, ${counted(entityCount, "entity", "entities")}${unplaced}`;
  },
};

/** The same kind, for converting: it writes the tiles in one form, whichever they were read in. */
export function worldFileIn(form: FileLayout["form"]): SavedKind<World> {
  return {
    ...WORLD_FILE,
    write(world, out) {
      out.margins = world.layout.margins;
      writeWorld(world, out, { form });
    },
  };
}
