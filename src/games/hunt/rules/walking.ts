import type { Point } from "../../../base/geometry.ts";
import { capitalized } from "../../../base/words.ts";
import { partyLevel } from "./attributes.ts";
import { beginBattle } from "./battle.ts";
import { lairLevel, rollEncounter } from "./encounters.ts";
import type { Emit } from "./events.ts";
import {
  beside,
  DIRECTION_WORDS,
  groundAt,
  isInside,
  type Lair,
  type Place,
  placeAt,
  type PlaceOf,
  regionAt,
  squareOf,
} from "./land.ts";
import { teach } from "./lessons.ts";
import { visit } from "./places.ts";
import { lookAround } from "./sight.ts";
import type { Hunt } from "./state.ts";

export function isLocked(hunt: Hunt, place: Place | undefined): place is PlaceOf<"gate"> {
  return place?.type === "gate" && !hunt.done.has(place) && !hunt.keys.has(place.lock);
}

export function lockedRefusal({ name, lock, text }: PlaceOf<"gate">): string {
  return `${name} is locked, and needs the ${lock} key. ${text}`.trimEnd();
}

/** Why the party cannot step onto a square. */
export function stepRefusal(hunt: Hunt, to: Point): string | undefined {
  const { land } = hunt;
  const place = placeAt(land, to);
  if (isLocked(hunt, place)) return lockedRefusal(place);
  if (groundAt(land, to) !== "inaccessible") return undefined;
  if (!isInside(land, to)) return "The world ends there.";
  const what = land.obstacles.has(squareOf(land, to)) ? "an obstacle" : land.tileAt(to.x, to.y).phrase;
  return `${capitalized(what)}: there is no way through.`;
}

/** A step onto a neighbouring square. In passing, the party does not stop at markets and signs that it knows. */
export function step(hunt: Hunt, to: Point, isPassing: boolean, emit: Emit): void {
  const from = hunt.position;
  [hunt.cameFrom, hunt.position, hunt.arrival] = [from, to, "calm"];
  hunt.deeds.steps++;
  emit({ type: "moved", from, to });
  lookAround(hunt, emit);
  noticeRegion(hunt, regionAt(hunt.land, from)?.name, emit);
  const place = placeAt(hunt.land, to);
  const lairs = lairsBeside(hunt);
  if (place && (!isPassing || place.type === "camp" || !hunt.done.has(place))) visit(hunt, place, emit);
  // No lesser monster comes so near a boss, which leaves the party a square on which to get ready.
  if (lairs.length === 0) riskBattle(hunt, emit);
  else if (!hunt.battle) lairs.forEach((lair) => warnOfLair(hunt, lair, emit));
}

/** Enter: reopens a market, a camp or a sign, and elsewhere tells what happened here. It never starts a battle. */
export function useSquare(hunt: Hunt, emit: Emit): void {
  const { land, position, arrival } = hunt;
  const place = placeAt(land, position);
  let hasHappened = false;
  const note: Emit = (event) => {
    hasHappened = true;
    emit(event);
  };
  if (place && place.type !== "boss") visit(hunt, place, note);
  if (hasHappened) return;
  const { phrase } = land.tileAt(position.x, position.y);
  emit({ type: "looked", phrase, arrival, isSafe: groundAt(land, position) === "plain" });
}

export function noticeRegion(hunt: Hunt, left: string | undefined, emit: Emit): void {
  const region = regionAt(hunt.land, hunt.position);
  if (!region || region.name === left) return;
  emit({ type: "region-entered", region, isFirst: !hunt.entered.has(region.name) });
  hunt.entered.add(region.name);
}

function lairsBeside({ land, position, done }: Hunt): Lair[] {
  return DIRECTION_WORDS.flatMap((direction) => {
    const place = placeAt(land, beside(position, direction));
    return place?.type === "boss" && !done.has(place) ? place : [];
  });
}

function warnOfLair(hunt: Hunt, lair: Lair, emit: Emit): void {
  const level = lairLevel(hunt, lair);
  emit({ type: "lair-near", lair, level, levelsAbove: level - partyLevel(hunt) });
  teach(hunt, "boss", emit);
}

function riskBattle(hunt: Hunt, emit: Emit): void {
  const ground = groundAt(hunt.land, hunt.position);
  if (ground === "plain" || ground === "inaccessible") return;
  if (hunt.calm > 0) {
    hunt.calm--;
    return;
  }
  const monsters = rollEncounter(hunt, ground);
  if (monsters.length > 0) beginBattle(hunt, monsters, undefined, emit);
}
