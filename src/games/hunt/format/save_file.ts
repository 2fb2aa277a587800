import { counted, grouped } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import type { Line } from "../../../files/line.ts";
import type { RecordReaders, Source } from "../../../files/source.ts";
import { WorldReader } from "../../../world/format/reader.ts";
import { writeWorld } from "../../../world/format/writer.ts";
import type { World } from "../../../world/world.ts";
import { adventureOf, CAMPAIGN } from "../adventure.ts";
import { partyLevel } from "../rules/attributes.ts";
import type { Hunt } from "../rules/state.ts";
import { SAVE_KEYWORDS, SaveReader } from "./save_reader.ts";
import { writeHunt } from "./save_writer.ts";

export interface SavedHunt {
  readonly world: World;
  readonly hunt: Hunt;
}

export const HUNT_FILE: SavedKind<SavedHunt> = {
  word: "hunt",
  read: readSave,

  write({ world, hunt }, out): void {
    writeHunt(hunt, out);
    writeWorld(world, out, { form: "rows", reserved: SAVE_KEYWORDS });
  },

  describe: ({ hunt }) =>
    `${counted(hunt.heroes.length, "hero", "heroes")} of level ${partyLevel(hunt)}, ${grouped(hunt.gold)} gold`,
};

/** The party's lines wait until the world is known, since it may define their goods. No world means the campaign. */
function readSave(source: Source): SavedHunt {
  const worldReader = new WorldReader(source, SAVE_KEYWORDS);
  const own: Line[] = [];
  let hasWorld = false;
  const ownReaders: RecordReaders = Object.fromEntries(SAVE_KEYWORDS.map((keyword) => [keyword, (line: Line): void => {
    line.isPostponed = true;
    own.push(line);
  }]));
  const worldReaders = new Map(Object.entries(worldReader.records));
  source.readRecords(ownReaders, (line) => {
    const read = worldReaders.get(line.keyword);
    hasWorld ||= read !== undefined;
    (read ?? worldReader.other)(line);
  });
  const { world, land } = adventureOf(
    hasWorld ? worldReader.finish() : source.defaults.builtIn(CAMPAIGN),
    source.defaults,
  );
  return { world, hunt: new SaveReader(source, land, own).read() };
}
