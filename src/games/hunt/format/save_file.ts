import { counted, grouped } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type KnownName, type RecordReaders, wrapped } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { Writer } from "../../../files/writer.ts";
import { givesPlace } from "../../../world/format/entity_reader.ts";
import { itemNames } from "../../../world/format/kind_records.ts";
import { WorldReader } from "../../../world/format/reader.ts";
import { writeWorld } from "../../../world/format/writer.ts";
import { packedArt } from "../../../world/packing.ts";
import { entityKinds } from "../../../world/registry.ts";
import type { World } from "../../../world/world.ts";
import { partyLevel } from "../rules/attributes.ts";
import type { Hunt } from "../rules/state.ts";
import { CAMPAIGN, landUnder } from "./adventure.ts";
import { type Bookmark, writeBookmark } from "./bookmark.ts";
import { type Terrain, terrainReaders, tilesUnder, writeHouseRules } from "./house_rules.ts";
import { lockOf } from "./place_makers.ts";
import { DRAFT_KEYWORDS, RulesDraft } from "./rules_draft.ts";
import { BUILT_IN_RULES, checkDraft, standardRules, withDraft } from "./rules_file.ts";
import { PARTY_KEYWORDS, SaveReader } from "./save_reader.ts";
import { writeHunt } from "./save_writer.ts";
import { classItem } from "./table_kinds.ts";

export interface SavedHunt extends Hunt {
  readonly bookmark?: Bookmark;
}

const SAVE_KEYWORDS = [...PARTY_KEYWORDS, ...DRAFT_KEYWORDS, "terrain"];

const LATER_KEYWORDS = ["difficulty", "seed", "met", "charm", "skills"];

const worldTexts = new WeakMap<World, string>();

export const HUNT_FILE: SavedKind<SavedHunt> = {
  word: "hunt",
  read: readSave,

  write(hunt, out): void {
    writeHunt(hunt, out);
    if (hunt.bookmark) writeBookmark(hunt.bookmark, out);
    writeHouseRules(hunt.land, out);
    out.text(worldText(hunt.land.world));
  },

  describe: (hunt) =>
    `${counted(hunt.heroes.length, "hero", "heroes")} of level ${partyLevel(hunt)}, ${grouped(hunt.gold)} gold`,
};

/** Play never changes the world, and a large one takes several frames to write. */
function worldText(world: World): string {
  if (!worldTexts.has(world)) {
    const out = Object.assign(new Writer("hunt"), { hasFormatLine: false });
    writeWorld(world, out, { form: "rows", reserved: SAVE_KEYWORDS });
    worldTexts.set(world, out.finish().trimEnd());
  }
  return worldTexts.get(world) ?? "";
}

/**
 * A save with a map takes nothing from the data folder but the looks of its tiles. One without is in the campaign,
 * as a new game would be.
 */
function readSave(source: Source): SavedHunt {
  const { defaults } = source;
  const draft = new RulesDraft(source, () => standardRules().settings);
  const terrains = new Map<string, Terrain>();
  const party = new SaveReader(source);
  const { setting, isOwn } = readWorldBeside(source, draft, { ...party.records, ...terrainReaders(terrains) });
  const rules = withDraft(isOwn ? standardRules() : defaults.builtIn(BUILT_IN_RULES), draft);
  if (!isOwn) setting.art = packedArt(setting, defaults);
  const land = landUnder(setting, rules, tilesUnder(setting, terrains));
  source.knows(() => [...itemNames(rules.items.held), ...isOwn ? [] : campaignNames(setting)]);
  checkDraft(draft, land.table, source);
  return party.read(land);
}

/** What a save in the campaign can name, though no line of its own defines it. */
function campaignNames(campaign: World): KnownName[] {
  const locks = [...campaign.all("key"), ...campaign.all("boss")].map(lockOf).filter((lock) => lock !== "");
  return [
    ...itemNames([...campaign.all("region"), ...campaign.recordList.held]),
    ...locks.map((name) => ({ sort: "lock", name })),
  ];
}

/** Reads the whole file. Only the lines of a map make another world: any others add to the campaign. */
function readWorldBeside(source: Source, draft: RulesDraft, own: RecordReaders): { setting: World; isOwn: boolean } {
  const reader = new WorldReader(source, SAVE_KEYWORDS);
  const mapWords = ["size", "background", "row", "map", ...entityKinds().map(({ word }) => word)];
  let isOwn = false;
  const worldRecords = wrapped(reader.records, (line, read) => {
    isOwn ||= mapWords.includes(line.keyword);
    read(line);
  });
  const ownRecords = wrapped({ ...own, ...draft.records }, (line, read) => {
    // The first release kept another program's entities under these words.
    if (LATER_KEYWORDS.includes(line.keyword) && givesPlace(line)) reader.other(line);
    else read(line);
  });
  source.readRecords({ ...worldRecords, ...ownRecords }, reader.other);
  reader.knowOf([...draft.classes.keys()].map(classItem));
  return { setting: isOwn ? reader.finish() : reader.finishOver(source.defaults.builtIn(CAMPAIGN)), isOwn };
}
