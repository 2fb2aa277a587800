/** What follows from any action for the story. */

import type { Action } from "./actions.ts";
import { finishSpeech, offeredReplies } from "./conversation.ts";
import type { Emit } from "./events.ts";
import { isShut } from "./ground.ts";
import { covers, type Place, placeAt } from "./land.ts";
import { squaresAround } from "./open_ground.ts";
import { conclude } from "./places.ts";
import { advanceQuests } from "./quests.ts";
import { holds } from "./requirements.ts";
import { type Hunt, isLost, isWon } from "./state.ts";

/** The actions that may ask anew while a question is open. */
const TALKING: readonly Action["type"][] = ["move", "use", "reply"];

/** Does an action, and then all that it has made due. */
export function withStory(hunt: Hunt, emit: Emit, action: Action, act: () => void): void {
  const { topic, position: { map } } = hunt;
  const [wasWon, shutBefore] = [isWon(hunt), shutBars(hunt, map)];
  act();
  if (!hunt.battle) settleStake(hunt, emit);
  if (hunt.battle || isLost(hunt) || (action.type === "move" && isUneventful(hunt))) return;
  advanceQuests(hunt, emit);
  changeLand(hunt, emit);
  tellOfBars(hunt, map, shutBefore, emit);
  const isEnding = !wasWon && isWon(hunt);
  if (isEnding || offeredReplies(hunt).length === 0) hunt.topic = undefined;
  const place = placeAt(hunt.land, hunt.position);
  if (place && hunt.topic !== undefined && (topic === undefined || TALKING.includes(action.type))) {
    emit({ type: "asked", place });
  }
  if (isEnding) emit({ type: "ended" });
}

/** Puts into force the changes of tiles whose conditions hold. */
export function changeLand(hunt: Hunt, emit: Emit): void {
  const before = hunt.changes;
  const changes = hunt.land.changes.filter(({ script }) => holds(hunt, script));
  if (changes.length === before.length && changes.every((change, index) => change === before[index])) return;
  hunt.changes = changes;
  emit({ type: "land-changed" });
}

/** Most steps meet nothing, and so change nothing that a condition asks about. */
function isUneventful(hunt: Hunt): boolean {
  const { land, position, cameFrom } = hunt;
  return position !== cameFrom && squaresAround(land, position).every((square) => !land.places.has(square)) &&
    !land.triggers.some((trigger) => covers(trigger, position));
}

function settleStake(hunt: Hunt, emit: Emit): void {
  const { stake, arrival } = hunt;
  hunt.stake = undefined;
  if (!stake || arrival !== "victory") return;
  if (stake.speech) finishSpeech(hunt, stake.place, stake.speech, emit);
  else conclude(hunt, stake.place, emit);
}

function shutBars(hunt: Hunt, map: string | undefined): Place[] {
  return hunt.land.bars.filter((bars) => bars.map === map && isShut(hunt, bars));
}

/** Those on the map where the party was can be heard. */
function tellOfBars(hunt: Hunt, map: string | undefined, shutBefore: readonly Place[], emit: Emit): void {
  for (const place of hunt.land.bars) {
    if (place.map !== map || hunt.done.has(place) || isShut(hunt, place) === shutBefore.includes(place)) continue;
    emit({ type: shutBefore.includes(place) ? "way-opened" : "way-shut", place });
  }
}
