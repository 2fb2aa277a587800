import { partyLevel } from "./attributes.ts";
import { beginBattle } from "./battle.ts";
import { offeredReplies } from "./conversation.ts";
import { lairLevel, rollEncounter } from "./encounters.ts";
import type { Emit } from "./events.ts";
import { groundAt, isShut, presentAt, tileAt } from "./ground.ts";
import { type Lair, type Patrol, type Place, regionAt } from "./land.ts";
import { teach } from "./lessons.ts";
import { PLACE_TRAITS } from "./place_traits.ts";
import { visit } from "./places.ts";
import { senseHidden, triggerMet } from "./places/hidden.ts";
import { patrolMet, patrolsAbout, postOf } from "./places/patrol.ts";
import { beside, DIRECTION_WORDS, type Position } from "./positions.ts";
import { isInSight, lookAround, noticeRegion } from "./sight.ts";
import type { Hunt } from "./state.ts";

/** A step onto a neighbouring square. In passing, the party does not stop at markets and signs that it knows. */
export function step(hunt: Hunt, to: Position, isPassing: boolean, emit: Emit): void {
  const from = hunt.position;
  const [patrol, inSight] = [patrolMet(hunt, to), patrolsInSight(hunt)];
  [hunt.cameFrom, hunt.position, hunt.arrival, hunt.topic] = [from, to, "calm", undefined];
  hunt.deeds.steps++;
  emit({ type: "moved", from, to });
  lookAround(hunt, emit);
  noticeRegion(hunt, regionAt(hunt.land, from)?.name, emit);
  if (patrol) return visit(hunt, patrol, emit);
  const isStillThere = (): boolean => !hunt.battle && hunt.position === to;
  const lairs = lairsBeside(hunt);
  const trigger = triggerMet(hunt, from, to);
  if (trigger) visit(hunt, trigger, emit);
  const place = isStillThere() ? presentAt(hunt, to) : undefined;
  if (place && isSetOff(hunt, place, isPassing)) visit(hunt, place, emit);
  if (!isStillThere()) return;
  senseHidden(hunt, emit);
  for (const each of patrolsInSight(hunt).filter((other) => !inSight.includes(other))) {
    emit({ type: "patrol-sighted", patrol: each, from: to, at: postOf(each, hunt.deeds.steps) });
    teach(hunt, "patrol", emit);
  }
  // No lesser monster comes so near a boss, which leaves the party a square on which to get ready.
  if (lairs.length > 0) lairs.forEach((lair) => warnOfLair(hunt, lair, emit));
  else if (!trigger) riskBattle(hunt, emit);
}

/** Enter: uses a place again, and elsewhere tells what happened here. It never starts a chance battle, nor a boss's. */
export function useSquare(hunt: Hunt, emit: Emit): void {
  const { position, arrival } = hunt;
  const place = presentAt(hunt, position);
  let hasHappened = false;
  const note: Emit = (event) => {
    hasHappened = true;
    emit(event);
  };
  hunt.topic = undefined;
  if (place && canUse(hunt, place)) visit(hunt, place, note);
  if (hasHappened || offeredReplies(hunt).length > 0) return;
  emit({
    type: "looked",
    phrase: tileAt(hunt, position).phrase,
    arrival,
    isSafe: groundAt(hunt, position) === "plain",
  });
}

export function patrolsInSight(hunt: Hunt): Patrol[] {
  return patrolsAbout(hunt).filter((patrol) => isInSight(hunt, postOf(patrol, hunt.deeds.steps)));
}

/** Whether Enter does for a place under the party what a step onto it would. */
export function canUse(hunt: Hunt, place: Place): boolean {
  if (place.type === "boss") return hunt.done.has(place);
  return place.type !== "trap" && PLACE_TRAITS[place.type].hidden !== "always" && !isShut(hunt, place);
}

function isSetOff({ done }: Hunt, place: Place, isPassing: boolean): boolean {
  const { hidden, inPassing } = PLACE_TRAITS[place.type];
  if (hidden === "always") return false;
  return !isPassing || inPassing === "always" || (inPassing !== "never" && !done.has(place));
}

function lairsBeside(hunt: Hunt): Lair[] {
  return DIRECTION_WORDS.flatMap((direction) => {
    const place = presentAt(hunt, beside(hunt.position, direction));
    return place?.type === "boss" && !hunt.done.has(place) ? place : [];
  });
}

function warnOfLair(hunt: Hunt, lair: Lair, emit: Emit): void {
  const level = lairLevel(hunt, lair);
  emit({ type: "lair-near", lair, level, levelsAbove: level - partyLevel(hunt) });
  teach(hunt, "boss", emit);
}

function riskBattle(hunt: Hunt, emit: Emit): void {
  const ground = groundAt(hunt, hunt.position);
  if (ground === "plain" || ground === "inaccessible") return;
  if (hunt.calm > 0) {
    hunt.calm--;
    return;
  }
  const monsters = rollEncounter(hunt, ground);
  if (monsters.length > 0) beginBattle(hunt, monsters, undefined, emit);
}
