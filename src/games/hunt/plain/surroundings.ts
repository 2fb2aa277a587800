/** The map, told in words. */

import { capitalized, counted } from "../../../base/words.ts";
import { groundAt, stepRefusal, tileAt, visibleAt } from "../rules/ground.ts";
import { patrolMet, postOf } from "../rules/places/patrol.ts";
import { beside, type Direction, DIRECTION_WORDS, directionOf, isInside, type Position } from "../rules/positions.ts";
import { isSeen } from "../rules/sight.ts";
import type { Hunt } from "../rules/state.ts";
import { patrolsInSight } from "../rules/walking.ts";
import { bearing } from "../text/phrases.ts";
import { placeLabel, placeLine, placesByDistance } from "../text/reports.ts";

export const MOST_PLACES_TOLD = 40;

/** Of like squares in one direction. */
const MOST_STRETCHES_TOLD = 4;

interface Stretch {
  readonly phrase: string;
  length: number;
}

export function surroundings(hunt: Hunt): string[] {
  const places = placesByDistance(hunt).slice(0, MOST_PLACES_TOLD);
  return [
    ...DIRECTION_WORDS.map((direction) => `${capitalized(direction)}: ${outlook(hunt, direction)}.`),
    places.length > 0 ? "Places known:" : "You know of no places yet.",
    ...places.map((place) => `  ${placeLine(hunt, place)}.`),
  ];
}

/** What lies one step away. */
export function neighbour(hunt: Hunt, direction: Direction): string {
  const to = beside(hunt.position, direction);
  const patrol = groundAt(hunt, to) === "inaccessible" ? undefined : patrolMet(hunt, to);
  return squarePhrase(hunt, to) + (patrol ? `, and a battle with ${patrol.name}` : "");
}

export function patrolLines(hunt: Hunt): string[] {
  return patrolsInSight(hunt).map((patrol) => {
    const [now, then] = [postOf(patrol, hunt.deeds.steps), postOf(patrol, hunt.deeds.steps + 1)];
    const heading = patrol.beat.length > 1 ? `walks ${directionOf(now, then)}` : "stands guard";
    return `${placeLabel(hunt, patrol)}, ${bearing(hunt.position, now)}, ${heading}.`;
  });
}

/** What lies in a straight line, as far as the party has seen and could walk. */
function outlook(hunt: Hunt, direction: Direction): string {
  const stretches: Stretch[] = [];
  for (let at = beside(hunt.position, direction); isKnown(hunt, at); at = beside(at, direction)) {
    const [last, phrase] = [stretches.at(-1), squarePhrase(hunt, at)];
    if (last?.phrase === phrase) last.length++;
    else if (stretches.length === MOST_STRETCHES_TOLD) break;
    else stretches.push({ phrase, length: 1 });
    if (groundAt(hunt, at) === "inaccessible" || stepRefusal(hunt, at)) break;
  }
  return stretches.map(({ phrase, length }) => length > 1 ? `${phrase} for ${counted(length, "square")}` : phrase)
    .join(", then ");
}

function isKnown(hunt: Hunt, point: Position): boolean {
  return isSeen(hunt, point) || !isInside(hunt.land, point);
}

function squarePhrase(hunt: Hunt, point: Position): string {
  const { land } = hunt;
  if (!isInside(land, point)) return "the end of the world";
  const [place, ground] = [visibleAt(hunt, point), groundAt(hunt, point)];
  if (place && place.type !== "start") return placeLabel(hunt, place);
  const tile = tileAt(hunt, point);
  if (ground !== "inaccessible") return `${tile.phrase} (${ground === "plain" ? "safe" : ground})`;
  return `${tile.ground === "inaccessible" ? tile.phrase : "an obstacle"} (no way through)`;
}
