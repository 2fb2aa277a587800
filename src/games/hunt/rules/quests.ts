/** How quests open, turn back to their givers, and end. */

import { levelWorth } from "./attributes.ts";
import { bringAbout, openQuest } from "./consequences.ts";
import type { Emit } from "./events.ts";
import { openQuests } from "./journal.ts";
import type { Place, Quest } from "./land.ts";
import { PLACE_TRAITS } from "./place_traits.ts";
import { stepsBetween } from "./positions.ts";
import { gainExperience } from "./progress.ts";
import { costRefusal, holds, isOpen, isSo } from "./requirements.ts";
import type { Hunt } from "./state.ts";

/** Moves on the quests that were open when the party came to a place. */
export function meetAt(hunt: Hunt, place: Place, emit: Emit): void {
  for (const quest of openQuests(hunt)) moveOn(hunt, quest, place, emit);
}

/** Until nothing more follows. That comes, since a quest never goes back a stage. */
export function advanceQuests(hunt: Hunt, emit: Emit): void {
  for (let isMoving = true; isMoving;) {
    isMoving = false;
    for (const quest of hunt.land.quests) {
      const stage = hunt.journal.get(quest);
      if (stage === "done") continue;
      if (stage === undefined && mayOpen(hunt, quest)) openQuest(hunt, quest, emit);
      else if (isOpen(hunt, quest)) moveOn(hunt, quest, undefined, emit);
      isMoving ||= hunt.journal.get(quest) !== stage;
    }
  }
}

export function mayOpen(hunt: Hunt, { after, giver, waits, script }: Quest): boolean {
  return !waits && (!giver || isWith(hunt, giver)) && (after === "" || isSo(hunt, after)) && holds(hunt, script);
}

function moveOn(hunt: Hunt, quest: Quest, met: Place | undefined, emit: Emit): void {
  const { giver } = quest;
  if (hunt.journal.get(quest) === "open") {
    if (!isReached(hunt, quest, met)) return;
    if (giver && !isWith(hunt, giver)) {
      hunt.journal.set(quest, "returning");
      return emit({ type: "quest-turned", quest, giver });
    }
  }
  if ((!giver || isWith(hunt, giver)) && !costRefusal(hunt, quest.script)) finish(hunt, quest, emit);
}

/** A place that can be visited again has to be, once the quest is open. */
function isReached(hunt: Hunt, { goal, until }: Quest, met: Place | undefined): boolean {
  if (until.length > 0) return until.every((name) => isSo(hunt, name));
  return PLACE_TRAITS[goal.type].repeats ? goal === met : hunt.done.has(goal);
}

function isWith({ position, done }: Hunt, giver: Place): boolean {
  return stepsBetween(position, giver) === 0 && done.has(giver);
}

function finish(hunt: Hunt, quest: Quest, emit: Emit): void {
  const { giver, goal, thanks, script } = quest;
  const place = giver ?? goal;
  hunt.journal.set(quest, "done");
  if (thanks) emit({ type: "story", title: place.name, text: thanks, place });
  emit({ type: "quest-done", quest });
  bringAbout(hunt, script, emit);
  if (goal.type === "boss") return; // The battle has given its own reward.
  const { questExperience } = hunt.land.table.settings;
  for (const hero of hunt.heroes) gainExperience(hunt, hero, levelWorth(questExperience, hero.level), emit);
}
