/** Says why an adventure cannot be won. It is never wrong about that, though it does not find every dead end. */

import { sum } from "../../../base/numbers.ts";
import { inQuotes } from "../../../base/words.ts";
import { tileTableOf } from "../../../world/format/tiles_file.ts";
import { MOST_CELLS } from "../../../world/maps.ts";
import type { Reporter } from "../../../world/registry.ts";
import { type Item, wholeOf } from "../../../world/schema.ts";
import { World } from "../../../world/world.ts";
import type { Place, Quest } from "../rules/land.ts";
import { Prospects } from "../rules/prospects.ts";
import { named } from "../rules/rule_table.ts";
import type { Script } from "../rules/script.ts";
import { type Outlook, outlookOf } from "./reach.ts";
import { namesIn, ScriptMaker } from "./scripts.ts";

/** Each is tried with a search of the whole world. */
const MOST_SUSPECTS = 12;
const MOST_REPORTS = 5;
/** A world with more is not searched, so that any file is read in bounded time and memory. */
const MOST_ITEMS = 10_000;
const MOST_SQUARES_IN_AREAS = 4 * MOST_CELLS;

export function checkWinnable(world: World, items: readonly Item[], source: Reporter): void {
  if (!isWorthSearching(world, items)) return;
  const outlook = outlookOf(world, tileTableOf(source.defaults, world.art));
  const { hunt: { land }, prospects, entities } = outlook;
  const entrances = [
    land.start,
    ...land.exits.values(),
    ...land.scripts.flatMap(({ does }) => land.placesByName.get(does?.go ?? "") ?? []),
  ];
  for (const map of world.maps.filter(({ name }) => entrances.every((at) => at.map !== name))) {
    source.warn(
      map.header?.line ?? 0,
      `there is no way into ${inQuotes(map.name)}: no door and no "go" leads to a place on it.`,
    );
  }
  if (prospects.canWin) return checkQuests(world, outlook, source);
  const goals = land.hasEndEffect
    ? endsIn(world, outlook)
    : land.lairs.filter((lair) => !lair.isOptional && !prospects.visited.has(lair)).map((place) => ({
      place,
      item: entities.get(place),
    }));
  const reasons = new Map(
    goals.slice(0, MOST_REPORTS).reverse().map(({ place, item }) => [whyNot(outlook, place, item), item]),
  );
  for (const [reason, item] of reasons) source.warn(item?.line ?? 0, `the adventure cannot be won: ${reason}.`);
}

function isWorthSearching(world: World, items: readonly Item[]): boolean {
  if (items.length > MOST_ITEMS) return false;
  const of = (...words: string[]): Item[] => items.filter(({ kind }) => words.includes(kind.word));
  const squaresIn = (areas: readonly Item[]): number =>
    sum(areas.map((area) => wholeOf(area, "width") * wholeOf(area, "height")));
  const squares = squaresIn(of("patch", "trigger")) + squaresIn(of("region")) * of("change").length;
  const hasGoal = world.maps.length > 0 || of("boss", "quest").length > 0 ||
    items.some(({ values }) => "end" in values);
  return hasGoal && squares <= MOST_SQUARES_IN_AREAS;
}

function checkQuests(world: World, outlook: Outlook, source: Reporter): void {
  const { hunt: { land }, prospects } = outlook;
  const isLost = (quest: Quest | undefined): boolean => quest !== undefined && !prospects.questsDone.has(quest);
  const lost = land.quests.filter((quest) => isLost(quest) && !isLost(land.questsByName.get(quest.after)));
  for (const { name, goal, giver, script } of lost.slice(0, MOST_REPORTS)) {
    const item = world.records.find((record) => record.kind.word === "quest" && record.name === name);
    const missed = [giver, goal].find((place) => place && !prospects.visited.has(place));
    const reason = missed
      ? whyNot(outlook, missed)
      : whyUnmet(outlook, "it", script) ?? "what opens or ends it never comes about";
    if (item) source.warn(item.line ?? 0, `this quest can never be done: ${reason}.`);
  }
}

/** The lines with an `end`, and their places. */
function endsIn(world: World, { hunt: { land }, entities }: Outlook): { place: Place | undefined; item: Item }[] {
  const placeOf = ({ kind, name }: Item): Place | undefined =>
    kind.owner ? named(land.placesByName, name) : named(land.questsByName, name)?.goal;
  return [
    ...[...entities].map(([place, item]) => ({ place, item })),
    ...world.records.map((item) => ({ place: placeOf(item), item })),
  ]
    .filter(({ item }) => namesIn(item, "end").length > 0);
}

function whyNot(outlook: Outlook, place: Place | undefined, item?: Item): string {
  const { hunt, prospects } = outlook;
  if (!place || prospects.visited.has(place)) {
    return (item && whyUnmet(outlook, "this line", new ScriptMaker().of(item))) ?? "nothing leads to this line";
  }
  if (prospects.isAtHand(place)) return whyShut(outlook, place);
  const shut = [...hunt.land.places.values()].filter((each) =>
    !prospects.visited.has(each) && ["gate", "bars", "door", "secret"].includes(each.type)
  );
  const leadsThere = (forced: readonly Place[]): boolean => new Prospects(hunt, new Set(forced)).isAtHand(place);
  if (!leadsThere(shut)) return `no way leads to ${titleOf(outlook, place)}`;
  const suspects = shut.filter((each) => prospects.isAtHand(each));
  const isNeeded = (suspect: Place): boolean => !leadsThere(shut.filter((each) => each !== suspect));
  return whyShut(outlook, suspects.slice(0, MOST_SUSPECTS).find(isNeeded) ?? suspects[0]);
}

function whyShut(outlook: Outlook, place: Place): string {
  const title = titleOf(outlook, place);
  const unmet = whyUnmet(outlook, title, { ...place.script, does: undefined });
  if (unmet || place.type !== "gate") return unmet ?? `nothing opens ${title}`;
  const isBehind = new Prospects(outlook.hunt, new Set([place])).hasThing(place.lock);
  return `the ${inQuotes(place.lock)} key ${
    isBehind ? `lies behind its own gate, ${title}` : `for ${title} cannot be had`
  }`;
}

function whyUnmet({ hunt: { land }, prospects }: Outlook, subject: string, script: Script): string | undefined {
  const name = prospects.unmetIn(script);
  if (name === undefined) return undefined;
  const known = land.questsByName.get(name) ?? land.placesByName.get(name) ?? land.keepsakes.get(name);
  const isSet = known || !prospects.hasThing(name) || land.scripts.some(({ does }) => does?.set.includes(name));
  return isSet
    ? `${subject} needs ${inQuotes(known?.name ?? name)}, which cannot come first`
    : `${subject} needs the flag ${inQuotes(name)}, which nothing sets`;
}

function titleOf({ entities }: Outlook, place: Place): string {
  const line = entities.get(place)?.line;
  return inQuotes(place.name) + (line ? ` (line ${line})` : "");
}
