/** What the quest log holds, and where it points. */

import { isVisible } from "./ground.ts";
import type { Place, Quest } from "./land.ts";
import { squareOf } from "./positions.ts";
import { holds, isOpen } from "./requirements.ts";
import type { Hunt } from "./state.ts";

export function openQuests(hunt: Hunt): Quest[] {
  return hunt.land.quests.filter((quest) => isOpen(hunt, quest));
}

export function doneQuests({ land, journal }: Hunt): Quest[] {
  return land.quests.filter((quest) => journal.get(quest) === "done");
}

/** Its goal, and after that its giver. */
export function aimOf({ journal }: Hunt, quest: Quest): Place {
  return journal.get(quest) === "returning" ? quest.giver ?? quest.goal : quest.goal;
}

/**
 * The place that the log points to. On the first map that is the aim, seen or not. What lies on another map has to be
 * found, and until then the mark is on the last known door toward it.
 */
export function markOf(hunt: Hunt, quest: Quest): Place | undefined {
  const aim = aimOf(hunt, quest);
  if (!quest.isMarked && aim !== quest.giver) return undefined;
  const { land, seen, position } = hunt;
  const isKnown = (place: Place): boolean =>
    (place.map === undefined || seen[squareOf(land, place)] === 1) && isVisible(hunt, place);
  if (isKnown(aim)) return aim;
  const maps = new Set([aim.map]);
  for (const map of maps) {
    if (map === position.map) return undefined;
    const doors = [...land.exits].filter(([door, exit]) => exit.map === map && !maps.has(door.map)).map(([door]) =>
      door
    );
    const known = doors.find(isKnown);
    if (known) return known;
    for (const door of doors) maps.add(door.map);
  }
  return undefined;
}

/** Of the open quests, in their order. */
export function marks(hunt: Hunt): Place[] {
  return [...new Set(openQuests(hunt).flatMap((quest) => markOf(hunt, quest) ?? []))];
}

export function endingOf(hunt: Hunt): string[] {
  return hunt.land.ending.filter(({ script }) => holds(hunt, script)).map(({ text }) => text);
}
