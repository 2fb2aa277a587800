/** What follows from any action for the story. */

import type { Action } from "./actions.ts";
import { finishSpeech, offeredReplies } from "./conversation.ts";
import type { Emit } from "./events.ts";
import { isShut } from "./ground.ts";
import { type Place, placeAt } from "./land.ts";
import { conclude } from "./places.ts";
import { advanceQuests } from "./quests.ts";
import { holds } from "./requirements.ts";
import { type Hunt, isLost, isWon } from "./state.ts";

/** The actions that may ask anew while a question is open. */
const TALKING: readonly Action["type"][] = ["move", "use", "reply"];

/** Does an action, and then all that it has made due. */
export function withStory(hunt: Hunt, emit: Emit, action: Action, act: () => void): void {
  const [wasWon, shutBefore, topic] = [isWon(hunt), shutBars(hunt), hunt.topic];
  act();
  if (!hunt.battle) settleStake(hunt, emit);
  if (hunt.battle || isLost(hunt)) return;
  advanceQuests(hunt, emit);
  changeLand(hunt, emit);
  tellOfBars(hunt, shutBefore, emit);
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

function settleStake(hunt: Hunt, emit: Emit): void {
  const { stake, arrival } = hunt;
  hunt.stake = undefined;
  if (!stake || arrival !== "victory") return;
  if (stake.speech) finishSpeech(hunt, stake.place, stake.speech, emit);
  else conclude(hunt, stake.place, emit);
}

function shutBars(hunt: Hunt): Place[] {
  return hunt.land.bars.filter((bars) => isShut(hunt, bars));
}

/** Those on the party's map can be heard. */
function tellOfBars(hunt: Hunt, shutBefore: readonly Place[], emit: Emit): void {
  const shut = shutBars(hunt);
  for (const place of hunt.land.bars) {
    if (place.map !== hunt.position.map || hunt.done.has(place)) continue;
    if (shut.includes(place) === shutBefore.includes(place)) continue;
    emit({ type: shut.includes(place) ? "way-shut" : "way-opened", place });
  }
}
