import type { Emit } from "./events.ts";
import { isVisible } from "./ground.ts";
import { marks } from "./journal.ts";
import { type Place, regionAt } from "./land.ts";
import { PLACE_TRAITS } from "./place_traits.ts";
import { isInside, mapOf, type Position, positionOn, squareOf, stepsBetween } from "./positions.ts";
import { isOffered } from "./requirements.ts";
import type { Hunt } from "./state.ts";

export function isSeen({ land, seen }: Hunt, position: Position): boolean {
  return isInside(land, position) && seen[squareOf(land, position)] === 1;
}

/** In squares, on the map where the party is. */
function sightOf({ land, position }: Hunt): number {
  return mapOf(land, position).light || land.table.settings.sight;
}

export function isInSight(hunt: Hunt, { x, y, map }: Position): boolean {
  const [across, down, radius] = [x - hunt.position.x, y - hunt.position.y, sightOf(hunt) + 0.5];
  return map === hunt.position.map && across * across + down * down <= radius * radius;
}

/** Lifts the fog in a circle round the party. */
export function lookAround(hunt: Hunt, emit: Emit): void {
  const { land, position, seen } = hunt;
  const { width, height, firstSquare } = mapOf(land, position);
  const sight = sightOf(hunt);
  const radius = sight + 0.5;
  for (let y = Math.max(0, position.y - sight); y <= Math.min(height - 1, position.y + sight); y++) {
    const down = y - position.y;
    const reach = Math.floor(Math.sqrt(radius * radius - down * down));
    for (let x = Math.max(0, position.x - reach); x <= Math.min(width - 1, position.x + reach); x++) {
      const square = firstSquare + y * width + x;
      if (seen[square]) continue;
      seen[square] = 1;
      const place = land.places.get(square);
      if (place && place.type !== "start" && stepsBetween(place, position) > 0 && isVisible(hunt, place)) {
        emit({ type: "sighted", place, from: position });
      }
    }
  }
}

export function noticeRegion(hunt: Hunt, left: string | undefined, emit: Emit): void {
  const region = regionAt(hunt.land, hunt.position);
  if (!region || region.name === left) return;
  emit({ type: "region-entered", region, isFirst: !hunt.entered.has(region.name) });
  hunt.entered.add(region.name);
}

/** Puts the party on a square without a step, and without setting off what is there. */
export function carryTo(hunt: Hunt, { x, y, map }: Position, emit: Emit): void {
  const from = hunt.position;
  hunt.position = hunt.cameFrom = positionOn(map, { x, y });
  hunt.topic = undefined;
  emit({ type: "carried", from, to: hunt.position });
  lookAround(hunt, emit);
  noticeRegion(hunt, regionAt(hunt.land, from)?.name, emit);
}

/** It has nothing more to give or to say. */
export function isSpent(hunt: Hunt, place: Place): boolean {
  if (place.type === "trap") return true;
  if (!hunt.done.has(place) || PLACE_TRAITS[place.type].repeats) return false;
  return !hunt.land.conversations.get(place)?.replies.some(({ script }) => isOffered(hunt, script));
}

/** Where the party may want to go: the marks of its quests, then what it has seen and not used up. */
export function knownPlaces(hunt: Hunt): Place[] {
  const known: Place[] = marks(hunt);
  for (const [square, place] of hunt.land.places) {
    if (hunt.seen[square] && place.type !== "start" && isVisible(hunt, place) && !isSpent(hunt, place)) {
      known.push(place);
    }
  }
  return [...new Set(known)];
}
