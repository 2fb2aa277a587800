/** Whether an author's conditions hold, and whether the party can pay for their effects. */

import { grouped } from "../../../base/words.ts";
import { partyLevel } from "./attributes.ts";
import { worn } from "./belongings.ts";
import type { Land, Quest } from "./land.ts";
import type { Script } from "./script.ts";
import type { Hunt } from "./state.ts";

export function holds(hunt: Hunt, { needs }: Script): boolean {
  if (!needs) return true;
  const { all, none, some, during, has, lacks, gold, level } = needs;
  for (const name of all) if (!isSo(hunt, name)) return false;
  for (const name of none) if (isSo(hunt, name)) return false;
  return (some.length === 0 || some.some((name) => isSo(hunt, name))) &&
    during.every((name) => isOpen(hunt, hunt.land.questsByName.get(name))) &&
    has.every((name) => countOwned(hunt, name) >= countIn(has, name)) &&
    lacks.every((name) => countOwned(hunt, name) === 0) &&
    hunt.gold >= gold && (level === 0 || partyLevel(hunt) >= level);
}

/** A quest that is done, or else a place that is, or else a flag that is set. */
export function isSo({ land, journal, done, flags }: Hunt, name: string): boolean {
  const quest = land.questsByName.get(name);
  if (quest) return journal.get(quest) === "done";
  const place = land.placesByName.get(name);
  return place ? done.has(place) : flags.has(name);
}

/** Told of, not done, and not lapsed. */
export function isOpen(hunt: Hunt, quest: Quest | undefined): boolean {
  const stage = quest && hunt.journal.get(quest);
  return stage !== undefined && stage !== "done" && !quest?.script.needs?.none.some((name) => isSo(hunt, name));
}

/** Its conditions hold, and it is not used up. */
export function isOffered(hunt: Hunt, script: Script): boolean {
  return !hunt.told.has(script) && holds(hunt, script);
}

export function costRefusal(hunt: Hunt, { does }: Script): string | undefined {
  if (!does) return undefined;
  if (does.pay > hunt.gold) return `That takes ${grouped(does.pay)} gold, and the party has ${grouped(hunt.gold)}.`;
  const missing = does.take.find((name) => countCarried(hunt, name) < countIn(does.take, name));
  if (missing === undefined) return undefined;
  const count = countIn(does.take, missing);
  return `That takes ${thingName(hunt.land, missing)}${count > 1 ? ` x${count}` : ""}, from the party's packs.`;
}

/** Of a keepsake or a good, as its author spelled it. */
export function thingName({ keepsakes, table }: Land, name: string): string {
  return (keepsakes.get(name) ?? table.goods.get(name))?.name ?? name;
}

export function countIn(names: readonly string[], name: string): number {
  return names.filter((other) => other === name).length;
}

function countCarried({ keepsakes, heroes }: Hunt, name: string): number {
  return countIn(keepsakes, name) + countNamed(heroes.flatMap(({ pack }) => pack), name);
}

function countOwned(hunt: Hunt, name: string): number {
  const inUse = hunt.heroes.flatMap((hero) => [hero.heroClass, ...worn(hero), ...hero.spells]);
  return countCarried(hunt, name) + countNamed(inUse, name) + (hunt.keys.has(name) ? 1 : 0);
}

function countNamed(things: readonly { readonly name: string }[], name: string): number {
  return things.filter((thing) => thing.name.toLowerCase() === name).length;
}
