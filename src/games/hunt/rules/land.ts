import { contains, type Rect, type Size } from "../../../base/geometry.ts";
import { minBy } from "../../../base/numbers.ts";
import type { Tile } from "../../../world/tiles.ts";
import type { World } from "../../../world/world.ts";
import { isInside, mapOf, type Maps, type Position, squareOf } from "./positions.ts";
import type { Good, Loot, RuleTable, Species } from "./rule_table.ts";
import type { Conversation, Keepsake, Script } from "./script.ts";

export interface Spot extends Position {
  /** As the player sees it. */
  readonly name: string;
  /** Its picture, or "" for that of its type. */
  readonly look: string;
  readonly script: Script;
}

export type Place =
  | Spot & { readonly type: "start" | "camp" }
  | Spot & { readonly type: "market"; readonly stock: readonly Good[] }
  | Spot & { readonly type: "sign" | "bars" | "lever" | "trap" | "secret"; readonly text: string }
  | Spot & { readonly type: "chest"; readonly gold: number; readonly goods: readonly (Good | Loot)[] }
  | Spot & { readonly type: "key"; readonly lock: string }
  | Spot & { readonly type: "gate"; readonly lock: string; readonly text: string }
  | Spot & { readonly type: "door"; readonly text: string }
  | Spot & Size & { readonly type: "trigger"; readonly text: string }
  | Patrol
  | Lair;

export interface Lair extends Spot {
  readonly type: "boss";
  readonly species: Species;
  /** 0 for the party's level. */
  readonly level: number;
  /** The key that it leaves, or "". */
  readonly lock: string;
  readonly before: string;
  readonly after: string;
  readonly isOptional: boolean;
}

export interface Patrol extends Spot {
  readonly type: "patrol";
  readonly monsters: readonly Species[];
  /** 0 for what suits the party and the region. */
  readonly level: number;
  /** The squares that it stands on in turn. */
  readonly beat: readonly Position[];
}

export type PlaceOf<Type extends Place["type"]> = Place & { readonly type: Type };

export type Area = Rect & Position;

export interface Region extends Area {
  readonly name: string;
  readonly lowest: number;
  readonly highest: number;
  readonly species: readonly Species[];
  readonly text: string;
}

/** While its conditions hold, the tiles of an area, or those of one word, are another tile. */
export interface TileChange {
  readonly area: Area;
  readonly from: string | undefined;
  readonly to: Tile;
  readonly script: Script;
}

export interface Quest {
  readonly name: string;
  readonly goal: Place;
  readonly text: string;
  /** The name of the quest that must be done first, in lower case, or "". */
  readonly after: string;
  /** Where it opens, and where it leads back to. */
  readonly giver: Place | undefined;
  readonly thanks: string;
  /** If there are any, these count in place of the goal. */
  readonly until: readonly string[];
  readonly isMarked: boolean;
  /** Only an effect opens it. */
  readonly waits: boolean;
  readonly script: Script;
}

/** A world as the rules see it. Nothing here changes in play. */
export interface Land extends Maps {
  /** What it was made from, for a save to carry. */
  readonly world: World;
  readonly title: string;
  readonly intro: readonly string[];
  readonly ending: readonly { readonly text: string; readonly script: Script }[];
  /** The rule table, with the world's own monsters and goods. */
  readonly table: RuleTable;
  readonly start: Position;
  /** By square, whether or not their conditions hold. */
  readonly places: ReadonlyMap<number, Place>;
  /** These three go by names in lower case. */
  readonly placesByName: ReadonlyMap<string, Place>;
  readonly questsByName: ReadonlyMap<string, Quest>;
  readonly keepsakes: ReadonlyMap<string, Keepsake>;
  readonly obstacles: ReadonlySet<number>;
  readonly lairs: readonly Lair[];
  readonly patrols: readonly Patrol[];
  readonly triggers: readonly PlaceOf<"trigger">[];
  readonly bars: readonly Place[];
  /** Where each door leads. */
  readonly exits: ReadonlyMap<Place, Place>;
  readonly conversations: ReadonlyMap<Place, Conversation>;
  readonly regions: readonly Region[];
  readonly changes: readonly TileChange[];
  readonly quests: readonly Quest[];
  /** Of all lines that have conditions or effects, or are said. */
  readonly scripts: readonly Script[];
  /** Some effect ends the game, and so the bosses alone do not. */
  readonly hasEndEffect: boolean;
  /** It has doors, conditions or effects, and so a way that was open may close. */
  readonly mayShutIn: boolean;
  /** The kinds of tile in the world. */
  readonly tiles: readonly Tile[];
}

/** Whether or not it is there now: see `presentAt`. */
export function placeAt(land: Land, position: Position): Place | undefined {
  return isInside(land, position) ? land.places.get(squareOf(land, position)) : undefined;
}

export function covers(area: Area, { x, y, map }: Position): boolean {
  return area.map === map && contains(area, x, y);
}

/** The smallest region over a square. */
export function regionAt(land: Land, position: Position): Region | undefined {
  return minBy(land.regions.filter((region) => covers(region, position)), ({ width, height }) => width * height);
}

/** As far as the area lies on its map. */
export function* squaresOf(land: Land, area: Area): Generator<number> {
  const { firstSquare, width, height } = mapOf(land, area);
  for (let y = area.y; y < Math.min(height, area.y + area.height); y++) {
    for (let x = area.x; x < Math.min(width, area.x + area.width); x++) yield firstSquare + y * width + x;
  }
}
