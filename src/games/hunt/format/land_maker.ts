/** Turns a world into the land that the rules play on. Whatever a world lacks or gets wrong has a default. */

import { statesByTile } from "../../../world/flood.ts";
import { allMaps, headerOf } from "../../../world/maps.ts";
import { type Entity, type Item, labelledField, textOf, wholeOf } from "../../../world/schema.ts";
import type { TileTable } from "../../../world/tiles.ts";
import { inFileOrder, lineOf, type World } from "../../../world/world.ts";
import type { Area, Land, Place, Region, TileChange } from "../rules/land.ts";
import { type LandMap, type Position, positionOn, squareOf } from "../rules/positions.ts";
import type { RuleTable } from "../rules/rule_table.ts";
import { NO_SCRIPT } from "../rules/script.ts";
import { placeOf, regionOf, type Site, sizeOf } from "./place_makers.ts";
import { PLACE_WORDS } from "./script_fields.ts";
import { namesInAll, ScriptMaker } from "./scripts.ts";
import { changesOf, conversationsOf, exitsOf, questFor, questsOf } from "./story_items.ts";

const HUNT_WORDS = new Set<string>([...PLACE_WORDS, "region", "patch"]);
const USUAL_TITLE = "An Adventure";
const USUAL_ENDING = "The last of the great monsters has fallen, and the land is quiet.";

/** What stands on the maps, each with its entity, in the order of the file. */
interface Survey {
  readonly maps: Map<string | undefined, LandMap>;
  readonly places: Map<Place, Entity>;
  readonly regions: Map<Region, Entity>;
  readonly patches: Map<Area, Entity>;
  readonly obstacles: Set<number>;
}

/** With the entity of each place, for those who report on lines. */
export function makeLand(world: World, table: RuleTable, tiles: TileTable): [Land, ReadonlyMap<Place, Entity>] {
  const scripts = new ScriptMaker();
  const survey = surveyOf(world, table, tiles, scripts);
  const { maps, obstacles } = survey;
  const places = [...survey.places.keys()];
  const records = world.recordList;
  const placesByName = firstByName(places, (place) => survey.places.get(place)?.name ?? "");
  const lairs = places.filter((place) => place.type === "boss");
  const opened = namesInAll(
    "open",
    survey.places.values(),
    records.where((kind) => labelledField(kind, "open") !== undefined),
  );
  const [firstQuest] = records.of("quest");
  const quests = firstQuest
    ? questsOf(records.of("quest"), placesByName, opened, scripts)
    : lairs.filter(({ isOptional }) => !isOptional).map(questFor);
  const doors = new Map(places.filter(({ type }) => type === "door").map((door) => [door, survey.places.get(door)!]));
  const bySquare = new Map<number, Place>();
  for (const place of places) bySquare.set(squareOf(survey, place), place);
  const exits = exitsOf(doors, placesByName);
  const conversations = conversationsOf(records.of("say", "reply"), placesByName, scripts);
  const changes = changesIn(survey, [...records.of("change")], tiles, scripts);
  const ending = Array.from(records.of("ending"), (item) => ({ text: item.name, script: scripts.of(item) }));
  const words = allMaps(world).flatMap(({ tileWords }) => tileWords);
  const land: Land = {
    ...{ world, table, maps, obstacles, placesByName, lairs, quests, exits, conversations, changes },
    title: records.lastOf("title")?.name ?? USUAL_TITLE,
    intro: Array.from(records.of("intro"), ({ name }) => name),
    ending: ending.length > 0 ? ending : [{ text: USUAL_ENDING, script: NO_SCRIPT }],
    start: startOf(world, places, tiles),
    places: bySquare,
    questsByName: firstByName(quests, ({ name }) => name),
    keepsakes: firstByName(
      Array.from(records.of("keepsake"), (item) => ({ name: item.name, text: textOf(item, "text") })),
      ({ name }) => name,
    ),
    patrols: places.filter((place) => place.type === "patrol"),
    triggers: places.filter((place) => place.type === "trigger"),
    bars: places.filter(({ type }) => type === "bars"),
    regions: [...survey.regions.keys()],
    scripts: scripts.all,
    hasEndEffect: scripts.all.some(({ does }) => does !== undefined && does.end !== ""),
    mayShutIn: exits.size > 0 || scripts.all.length > 0,
    tiles: [...new Set([...words.map((word) => tiles.get(word)), ...changes.map(({ to }) => to)])],
  };
  return [land, survey.places];
}

function surveyOf(world: World, table: RuleTable, tiles: TileTable, scripts: ScriptMaker): Survey {
  const survey: Survey = {
    maps: new Map(),
    places: new Map(),
    regions: new Map(),
    patches: new Map(),
    obstacles: new Set(),
  };
  let firstSquare = 0;
  for (const map of allMaps(world)) {
    const name = map === world ? undefined : map.name;
    if (survey.maps.has(name)) continue;
    survey.maps.set(name, landMapOf(map, name, firstSquare, tiles));
    const isWalkable = (x: number, y: number): boolean =>
      map.contains(x, y) && tiles.isPassable(map.tileAt(x, y)) && !map.entityAt(x, y)?.kind.isSolid;
    const site: Site = { map: name, table, scripts, stocks: new Map(), isWalkable };
    for (const { kind, x, y } of map.entities()) {
      if (kind.isSolid) survey.obstacles.add(firstSquare + y * map.width + x);
    }
    for (const entity of map.entitiesWhere(({ kind }) => HUNT_WORDS.has(kind.word)).sort(inFileOrder)) {
      const { kind } = entity;
      const place = placeOf(entity, site);
      if (place) survey.places.set(place, entity);
      else if (kind.word === "region") survey.regions.set(regionOf(entity, site), entity);
      else if (kind.word === "patch") survey.patches.set({ ...positionOn(name, entity), ...sizeOf(entity) }, entity);
    }
    firstSquare += map.tiles.length;
  }
  return survey;
}

function landMapOf(map: World, name: string | undefined, firstSquare: number, tiles: TileTable): LandMap {
  const [{ width, height, tileWords, tiles: numbers }, header] = [map, headerOf(map)];
  const byNumber = tileWords.map((word) => tiles.get(word));
  const [light, backdrop] = [wholeOf(header, "light"), textOf(header, "backdrop").toLowerCase()];
  return {
    name,
    width,
    height,
    firstSquare,
    light,
    backdrop,
    tileAt: (x, y) => byNumber[numbers[y * width + x]],
    floodStates: () => statesByTile({ tiles: numbers, tileWords }, (word) => tiles.get(word).ground !== "inaccessible"),
  };
}

/** In the order of the file. */
function changesIn(survey: Survey, records: readonly Item[], tiles: TileTable, scripts: ScriptMaker): TileChange[] {
  const regionsNamed = (name: string): Area[] =>
    [...survey.regions].filter(([, entity]) => entity.name.toLowerCase() === name.toLowerCase()).map(([area]) => area);
  return [
    ...[...survey.patches].map(([area, item]) => ({ item, areas: [area] })),
    ...records.map((item) => ({ item, areas: regionsNamed(item.name) })),
  ].sort((a, b) => lineOf(a.item) - lineOf(b.item)).flatMap(({ item, areas }) =>
    changesOf(item, areas, tiles, scripts)
  );
}

/** The `start` entity, or else the first free square of the first map, row by row. */
function startOf(world: World, places: readonly Place[], tiles: TileTable): Position {
  const start = places.find(({ type }) => type === "start");
  return positionOn(start?.map, start ?? firstFreeSquare(world, tiles) ?? { x: 0, y: 0 });
}

export function firstFreeSquare(world: World, tiles: TileTable): Position | undefined {
  const isPassable = world.tileWords.map((word) => tiles.isPassable(word));
  for (let cell = 0; cell < world.tiles.length; cell++) {
    if (!isPassable[world.tiles[cell]]) continue;
    const [x, y] = [cell % world.width, Math.floor(cell / world.width)];
    if (!world.entityAt(x, y)) return { x, y };
  }
  return undefined;
}

/** By names in lower case. */
function firstByName<T>(things: readonly T[], nameOf: (thing: T) => string): Map<string, T> {
  const byName = new Map<string, T>();
  for (const thing of things) {
    const name = nameOf(thing).toLowerCase();
    if (name !== "" && !byName.has(name)) byName.set(name, thing);
  }
  return byName;
}
