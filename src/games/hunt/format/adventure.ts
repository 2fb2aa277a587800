/** Turns a world into the land that the rules play on. Whatever a world lacks or gets wrong has a default. */

import campaignText from "../../../../worlds/hunt/campaign.sav" with { type: "text" };
import { capitalized } from "../../../base/words.ts";
import type { BuiltIn, Defaults } from "../../../files/kind.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { lockOf } from "./world_checks.ts";
import { usualName } from "../../../world/new_items.ts";
import { startOf } from "./reach.ts";
import { type Entity, listOf, textOf, wholeOf } from "../../../world/schema.ts";
import type { TileTable } from "../../../world/tiles.ts";
import { tileTableOf } from "../../../world/format/tiles_file.ts";
import { packedArt } from "../../../world/packing.ts";
import { inFileOrder, type World } from "../../../world/world.ts";
import { houseItems } from "./house_rules.ts";
import { BUILT_IN_RULES, type RuleSet } from "./rules_file.ts";
import { withWorld } from "./world_rules.ts";
import { isGear } from "../rules/belongings.ts";
import { type Lair, type Land, type Place, type Quest, type Region, squareOf } from "../rules/land.ts";
import { findNamed } from "../rules/loot.ts";
import { type Good, named, type RuleTable } from "../rules/rule_table.ts";

export const CAMPAIGN: BuiltIn<World> = { path: "worlds/hunt/campaign.sav", kind: WORLD_FILE, text: campaignText };

const USUAL_BOSS = "Guardian";
const USUAL_TITLE = "An Adventure";
const USUAL_ENDING = "The last of the great monsters has fallen, and the land is quiet.";

type PlaceMaker = (entity: Entity, table: RuleTable) => Place;

const PLACE_MAKERS = new Map<string, PlaceMaker>(Object.entries(
  {
    start: (entity) => ({ type: "start", ...spotOf(entity) }),
    camp: (entity) => ({ type: "camp", ...spotOf(entity) }),
    market: (entity, table) => ({
      type: "market",
      ...spotOf(entity),
      stock: stockOf(table, wholeOf(entity, "lowest"), wholeOf(entity, "highest")),
    }),
    blacksmith: (entity, table) => ({ type: "market", ...spotOf(entity), stock: stockOf(table, 1, Infinity) }),
    sign: (entity) => ({ type: "sign", ...spotOf(entity), text: textOf(entity, "text"), look: textOf(entity, "look") }),
    chest: (entity, table) => ({
      type: "chest",
      ...spotOf(entity),
      gold: wholeOf(entity, "gold"),
      goods: listOf(entity, "goods").flatMap((name) => findNamed(table, name) ?? []),
    }),
    key: (entity) => ({ type: "key", ...spotOf(entity, `${lockOf(entity)} key`), lock: lockOf(entity) }),
    gate: (entity) => ({ type: "gate", ...spotOf(entity), lock: lockOf(entity), text: textOf(entity, "text") }),
    boss: lairOf,
  } satisfies Record<string, PlaceMaker>,
));

/** Under the rule table and the tiles of the data folder, where it has any. The art that it uses becomes its own. */
export function landFrom(world: World, defaults: Defaults): Land {
  const packed = Object.assign(world.clone(), { art: packedArt(world, defaults) });
  return landUnder(packed, defaults.builtIn(BUILT_IN_RULES), tileTableOf(defaults, world.art));
}

/** The monsters and goods of a player's own table become the world's, and so are saved with it. The world's classes
 * and settings go the other way, since a save carries those as it carries the table's. */
export function landUnder(given: World, rules: RuleSet, tiles: TileTable): Land {
  const world = given.clone();
  world.records = [...houseItems(rules), ...given.records.filter(({ kind }) => !kind.isVerbatim)];
  const table = withWorld(rules, given.records);
  const entities = [...world.entities()].sort(inFileOrder);
  const places = entities.flatMap((entity) => PLACE_MAKERS.get(entity.kind.word)?.(entity, table) ?? []);
  const lairs = places.filter((place) => place.type === "boss");
  const namesOf = (word: string): string[] => world.all(word).map(({ name }) => name);
  const tilesByNumber = world.tileWords.map((word) => tiles.get(word));
  const { x, y } = startOf(world, tiles) ?? { x: 0, y: 0 };
  return {
    world,
    width: world.width,
    height: world.height,
    title: namesOf("title").at(-1) ?? USUAL_TITLE,
    intro: namesOf("intro"),
    ending: namesOf("ending").length > 0 ? namesOf("ending") : [USUAL_ENDING],
    table,
    start: { x, y },
    places: new Map(places.map((place) => [squareOf(world, place), place])),
    obstacles: new Set(entities.filter(({ kind }) => kind.isSolid).map((entity) => squareOf(world, entity))),
    lairs,
    regions: world.entitiesOf("region").map((entity) => regionOf(entity, table)),
    quests: world.all("quest").length > 0 ? questsOf(world, places) : lairs.map(questFor),
    tiles: tilesByNumber,
    tileAt: (column, row) => tilesByNumber[world.tiles[row * world.width + column]],
  };
}

/** A name that the builder made up, such as `market_3_4`, is not for the player. */
function spotOf({ kind, name, x, y }: Entity, usual: string = kind.word): Pick<Place, "name" | "x" | "y"> {
  const isMadeUp = name === "" || name.replace(/_\d+_\d+$/, "_0_0") === usualName(kind, 0, 0);
  return { name: isMadeUp ? capitalized(usual) : name, x, y };
}

function stockOf({ goods }: RuleTable, lowest: number, highest: number): Good[] {
  return [...goods.values()].filter((good) =>
    !good.isTreasure && good.level <= highest && (good.level >= lowest || !isGear(good))
  );
}

function lairOf(entity: Entity, table: RuleTable): Lair {
  const names = [textOf(entity, "monster") || entity.name, USUAL_BOSS];
  const [species] = names.flatMap((name) => named(table.species, name) ?? []);
  return {
    type: "boss",
    ...spotOf(entity, species.name),
    species,
    level: wholeOf(entity, "level"),
    lock: lockOf(entity),
    before: textOf(entity, "before"),
    after: textOf(entity, "after"),
  };
}

function regionOf(entity: Entity, table: RuleTable): Region {
  return {
    ...spotOf(entity, "the wilds"),
    width: wholeOf(entity, "width"),
    height: wholeOf(entity, "height"),
    lowest: wholeOf(entity, "lowest"),
    highest: wholeOf(entity, "highest"),
    species: listOf(entity, "monsters").flatMap((name) => named(table.species, name) ?? []),
    text: textOf(entity, "text"),
  };
}

/** Of two entities with one name, the first in the file is the goal. */
function questsOf(world: World, places: readonly Place[]): Quest[] {
  const goals = new Map(
    places.toReversed().map((place) => [world.entityAt(place.x, place.y)?.name.toLowerCase() ?? "", place]),
  );
  goals.delete("");
  const records = world.all("quest");
  const goalsByQuest = new Map(records.map((quest) => [quest.name.toLowerCase(), named(goals, textOf(quest, "goal"))]));
  return records.flatMap((quest) => {
    const goal = named(goals, textOf(quest, "goal"));
    const after = named(goalsByQuest, textOf(quest, "after"));
    return goal ? { name: quest.name, goal, text: textOf(quest, "text"), after } : [];
  });
}

function questFor(lair: Lair): Quest {
  return { name: `Defeat ${lair.name}`, goal: lair, text: "", after: undefined };
}
