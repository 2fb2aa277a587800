/** Turns each kind of entity into the place that the rules know. */

import { range } from "../../../base/numbers.ts";
import { capitalized } from "../../../base/words.ts";
import { usualName } from "../../../world/new_items.ts";
import { type Entity, listOf, textOf, wholeOf } from "../../../world/schema.ts";
import type { Lair, Patrol, Place, Region, Spot } from "../rules/land.ts";
import { findNamed } from "../rules/loot.ts";
import { type Position, positionOn } from "../rules/positions.ts";
import { type Good, named, type RuleTable, type Species } from "../rules/rule_table.ts";
import type { ScriptMaker } from "./scripts.ts";

const USUAL_BOSS = "Guardian";

/** What the places of one map are made with. */
export interface Site {
  readonly map: string | undefined;
  readonly table: RuleTable;
  readonly scripts: ScriptMaker;
  readonly stocks: Map<string, readonly Good[]>;
  isWalkable(x: number, y: number): boolean;
}

type PlaceMaker = (entity: Entity, site: Site) => Place;

const PLACE_MAKERS = new Map<string, PlaceMaker>(Object.entries(
  {
    start: (entity, site) => ({ type: "start", ...spotOf(entity, site) }),
    camp: (entity, site) => ({ type: "camp", ...spotOf(entity, site) }),
    market: (entity, site) => ({
      type: "market",
      ...spotOf(entity, site),
      stock: stockOf(site, wholeOf(entity, "lowest"), wholeOf(entity, "highest")),
    }),
    blacksmith: (entity, site) => ({
      type: "market",
      ...spotOf(entity, site),
      stock: stockOf(site, 1, Infinity),
    }),
    sign: signOf,
    person: signOf,
    chest: (entity, site) => ({
      type: "chest",
      ...spotOf(entity, site),
      gold: wholeOf(entity, "gold"),
      // The copy has no spare room, which would add up over a million chests.
      goods: listOf(entity, "goods").flatMap((name) => findNamed(site.table, name) ?? []).slice(),
    }),
    key: (entity, site) => ({ type: "key", ...spotOf(entity, site, `${lockOf(entity)} key`), lock: lockOf(entity) }),
    gate: (entity, site) => ({ type: "gate", ...withText(entity, site), lock: lockOf(entity) }),
    boss: lairOf,
    door: (entity, site) => ({ type: "door", ...withText(entity, site) }),
    bars: (entity, site) => ({ type: "bars", ...withText(entity, site) }),
    lever: (entity, site) => ({ type: "lever", ...withText(entity, site) }),
    trap: (entity, site) => ({ type: "trap", ...withText(entity, site) }),
    secret: (entity, site) => ({ type: "secret", ...withText(entity, site) }),
    trigger: (entity, site) => ({ type: "trigger", ...withText(entity, site), ...sizeOf(entity) }),
    patrol: patrolOf,
  } satisfies Record<string, PlaceMaker>,
));

export function placeOf(entity: Entity, site: Site): Place | undefined {
  return PLACE_MAKERS.get(entity.kind.word)?.(entity, site);
}

export function regionOf(entity: Entity, { map, table }: Site): Region {
  return {
    name: nameOf(entity, "the wilds"),
    ...positionOn(map, entity),
    ...sizeOf(entity),
    lowest: wholeOf(entity, "lowest"),
    highest: wholeOf(entity, "highest"),
    species: speciesOf(table, listOf(entity, "monsters")),
    text: textOf(entity, "text"),
  };
}

export function sizeOf(entity: Entity): { width: number; height: number } {
  return { width: wholeOf(entity, "width"), height: wholeOf(entity, "height") };
}

/** Locks match in any letter case. */
export function lockOf(entity: Pick<Entity, "kind" | "name" | "values">): string {
  return textOf(entity, "lock").toLowerCase();
}

/** A name that the builder made up, such as `market_3_4`, is not for the player. */
function nameOf({ kind, name }: Entity, usual: string): string {
  const isMadeUp = name === "" || name.replace(/(_\d+){2,3}$/, "_0_0") === usualName(kind, 0, 0);
  return isMadeUp ? capitalized(usual) : name;
}

function spotOf(entity: Entity, { map, scripts }: Site, usual: string = entity.kind.word): Spot {
  const look = String(entity.values.look ?? "").toLowerCase();
  return { name: nameOf(entity, usual), ...positionOn(map, entity), look, script: scripts.of(entity) };
}

function withText(entity: Entity, site: Site): Spot & { text: string } {
  return { ...spotOf(entity, site), text: textOf(entity, "text") };
}

function signOf(entity: Entity, site: Site): Place {
  return { type: "sign", ...withText(entity, site), look: textOf(entity, "look").toLowerCase() || "man" };
}

/** Markets of the same levels share their list, since a world may have a million. */
function stockOf({ table: { goods }, stocks }: Site, lowest: number, highest: number): readonly Good[] {
  const stock = stocks.get(`${lowest} ${highest}`) ??
    [...goods.values()].filter((good) =>
      !good.isTreasure && good.level <= highest && (good.level >= lowest || !["weapon", "armour"].includes(good.type))
    );
  stocks.set(`${lowest} ${highest}`, stock);
  return stock;
}

function speciesOf(table: RuleTable, names: readonly string[]): Species[] {
  return names.flatMap((name) => named(table.species, name) ?? []);
}

function lairOf(entity: Entity, site: Site): Lair {
  const [species] = speciesOf(site.table, [textOf(entity, "monster") || entity.name, USUAL_BOSS]);
  return {
    type: "boss",
    ...spotOf(entity, site, species.name),
    species,
    level: wholeOf(entity, "level"),
    lock: lockOf(entity),
    before: textOf(entity, "before"),
    after: textOf(entity, "after"),
    isOptional: textOf(entity, "role") === "optional",
  };
}

function patrolOf(entity: Entity, site: Site): Patrol {
  const given = speciesOf(site.table, listOf(entity, "monsters"));
  const monsters = given.length > 0 ? given : speciesOf(site.table, [entity.name, USUAL_BOSS]).slice(0, 1);
  const spot = spotOf(entity, site, monsters[0].name);
  return { type: "patrol", ...spot, monsters, level: wholeOf(entity, "level"), beat: beatOf(entity, site) };
}

/** Round its rectangle, which may be a line. Where a wall is in the way it turns back. */
function beatOf(entity: Entity, { map, isWalkable }: Site): Position[] {
  const [across, down] = [wholeOf(entity, "across"), wholeOf(entity, "down")];
  const beat = [positionOn(map, entity)];
  for (const [east, south] of [[across, 0], [0, down], [-across, 0], [0, -down]]) {
    for (const _ of range(Math.abs(east + south))) {
      const { x, y } = beat[beat.length - 1];
      const next = positionOn(map, { x: x + Math.sign(east), y: y + Math.sign(south) });
      if (next.x === entity.x && next.y === entity.y) return beat;
      if (!isWalkable(next.x, next.y)) return [...beat, ...beat.slice(1, -1).reverse()];
      beat.push(next);
    }
  }
  return beat;
}
