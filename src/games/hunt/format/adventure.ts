import campaignText from "../../../../worlds/hunt/campaign.sav" with { type: "text" };
import type { BuiltIn, Defaults } from "../../../files/kind.ts";
import { tileTableOf } from "../../../world/format/tiles_file.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { packedArt } from "../../../world/packing.ts";
import type { TileTable } from "../../../world/tiles.ts";
import type { World } from "../../../world/world.ts";
import type { Land } from "../rules/land.ts";
import { houseItems } from "./house_rules.ts";
import { makeLand } from "./land_maker.ts";
import { BUILT_IN_RULES, type RuleSet } from "./rules_file.ts";
import { withWorld } from "./world_rules.ts";

export const CAMPAIGN: BuiltIn<World> = { path: "worlds/hunt/campaign.sav", kind: WORLD_FILE, text: campaignText };

/** Under the rule table and the tiles of the data folder, where it has any. The art that it uses becomes its own. */
export function landFrom(world: World, defaults: Defaults): Land {
  const packed = Object.assign(world.clone(), { art: packedArt(world, defaults) });
  return landUnder(packed, defaults.builtIn(BUILT_IN_RULES), tileTableOf(defaults, world.art));
}

/** The monsters and goods of a player's own table become the world's, and so are saved with it. The world's classes
 * and settings go the other way, since a save carries those as it carries the table's. */
export function landUnder(given: World, rules: RuleSet, tiles: TileTable): Land {
  const [world, { recordList }] = [given.clone(), given];
  world.recordList = recordList.holding([
    ...houseItems(rules),
    ...recordList.held.filter(({ kind }) => !kind.isVerbatim),
  ]);
  const table = withWorld(rules, recordList);
  return makeLand(world, table, tiles)[0];
}
