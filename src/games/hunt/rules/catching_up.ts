/** Brings the story of a loaded game into line with what is done, since a typed save may say as little as it likes. */

import { IGNORE } from "./events.ts";
import type { Quest } from "./land.ts";
import { mayOpen } from "./quests.ts";
import type { Script } from "./script.ts";
import type { Hunt } from "./state.ts";
import { changeLand } from "./story.ts";

/** `hasJournal` is false for a save that says nothing of its quests. */
export function catchUp(hunt: Hunt, hasJournal: boolean): void {
  const { land, done, journal } = hunt;
  for (const lair of land.lairs) if (done.has(lair) && lair.lock) hunt.keys.add(lair.lock);
  if (!hasJournal) {
    for (const { type, script } of done) {
      if (["boss", "key", "chest"].includes(type) && isFree(script)) takeAsTold(hunt, script);
    }
    for (const quest of land.quests) if (isPlain(quest) && isBehind(hunt, quest)) takeAsDone(hunt, quest);
  }
  for (let size = -1; size !== journal.size;) {
    size = journal.size;
    for (const quest of land.quests) if (!journal.has(quest) && mayOpen(hunt, quest)) journal.set(quest, "open");
  }
  changeLand(hunt, IGNORE);
}

/** It asks for nothing but its goal. */
function isPlain({ giver, until, waits, script }: Quest): boolean {
  return !giver && until.length === 0 && !waits && !script.needs && isFree(script);
}

function isFree({ does }: Script): boolean {
  return !does || (does.take.length === 0 && does.pay === 0);
}

/** A key counts as found if the party has it, or has beaten the boss of a quest that comes after it. */
function isBehind({ land, done, keys }: Hunt, { name, goal }: Quest): boolean {
  if (done.has(goal)) return true;
  return goal.type === "key" && (keys.has(goal.lock) ||
    land.quests.some((next) => next.after === name.toLowerCase() && next.goal.type === "boss" && done.has(next.goal)));
}

function takeAsDone(hunt: Hunt, quest: Quest): void {
  hunt.journal.set(quest, "done");
  takeAsTold(hunt, quest.script);
}

/** What the rest of the story may depend on comes about. Gold and goods are the save's own business. */
function takeAsTold(hunt: Hunt, script: Script): void {
  if (!script.does || hunt.told.has(script)) return;
  const { land: { keepsakes, placesByName, questsByName }, journal } = hunt;
  hunt.told.add(script);
  for (const flag of script.does.set) hunt.flags.add(flag);
  hunt.keepsakes.push(...script.does.give.filter((name) => keepsakes.has(name)));
  for (const name of script.does.open) {
    const [quest, place] = [questsByName.get(name), placesByName.get(name)];
    if (quest && !journal.has(quest)) journal.set(quest, "open");
    else if (!quest && place) hunt.done.add(place);
  }
}
