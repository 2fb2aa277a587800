/** The story on a copy of the game, in which every battle is won at once. */

import { Random } from "../../../base/random.ts";
import { offeredReplies, reply } from "../rules/conversation.ts";
import { IGNORE } from "../rules/events.ts";
import { isPresent, isShut } from "../rules/ground.ts";
import { aimOf } from "../rules/journal.ts";
import type { Land, Place, Quest } from "../rules/land.ts";
import { PLACE_TRAITS } from "../rules/place_traits.ts";
import { visit } from "../rules/places.ts";
import { type Position, positionOn } from "../rules/positions.ts";
import { costRefusal, holds, isOffered, isOpen, isSo } from "../rules/requirements.ts";
import type { Good } from "../rules/rule_table.ts";
import type { Script } from "../rules/script.ts";
import type { Hunt } from "../rules/state.ts";
import { withStory } from "../rules/story.ts";
import { withdraw } from "../rules/withdrawal.ts";

/** One step of the story, without the walk to it. */
export type StoryMove =
  | { readonly type: "visit"; readonly place: Place; readonly at: Position }
  | { readonly type: "buy"; readonly place: Place; readonly at: Position; readonly good: Good }
  | { readonly type: "reply"; readonly number: number }
  | { readonly type: "withdraw" };

const allSeen = new WeakMap<Land, Uint8Array>();

export function copyOf(hunt: Hunt): Hunt {
  const seen = allSeen.get(hunt.land) ?? new Uint8Array(hunt.seen.length).fill(1);
  allSeen.set(hunt.land, seen);
  return {
    ...hunt,
    seen,
    random: Random.fromSeed(0),
    heroes: hunt.heroes.map((hero) => ({ ...hero, pack: [...hero.pack], spells: [...hero.spells], conditions: [] })),
    done: new Set(hunt.done),
    keys: new Set(hunt.keys),
    entered: new Set(),
    taught: new Set(),
    deeds: { ...hunt.deeds },
    bestiary: new Map(),
    flags: new Set(hunt.flags),
    keepsakes: [...hunt.keepsakes],
    journal: new Map(hunt.journal),
    told: new Set(hunt.told),
  };
}

export function after(hunt: Hunt, move: StoryMove): Hunt {
  const copy = copyOf(hunt);
  withStory(copy, IGNORE, { type: "use" }, () => {
    if (move.type === "reply") return reply(copy, move.number, IGNORE);
    if (move.type === "withdraw") return withdraw(copy, IGNORE);
    [copy.position, copy.topic] = [positionOn(move.at.map, move.at), undefined];
    if (move.type === "visit") return visit(copy, move.place, IGNORE);
    copy.gold -= move.good.price;
    copy.heroes[0].pack.push(move.good);
  });
  // A victory may lead to a line that begins another battle.
  while (copy.battle) {
    [copy.battle, copy.arrival] = [undefined, "victory"];
    withStory(copy, IGNORE, { type: "use" }, () => {});
  }
  return copy;
}

export function replyMoves(hunt: Hunt): StoryMove[] {
  return offeredReplies(hunt).flatMap(({ script }, index): StoryMove[] =>
    costRefusal(hunt, script) ? [] : [{ type: "reply", number: index + 1 }]
  );
}

/** Whether a visit could change the story. It only spares trying those that surely cannot. */
export function mayMatter(hunt: Hunt, place: Place): boolean {
  if (!isPresent(hunt, place) || isShut(hunt, place) || place.type === "start") return false;
  const isDue = (script: Script): boolean =>
    (script.does !== undefined || script.isOnce) && isOffered(hunt, script) && !costRefusal(hunt, script);
  if (place.type === "trigger") return isDue(place.script) && (!hunt.done.has(place) || !place.script.isOnce);
  if (place.type === "patrol") return !hunt.done.has(place);
  if (place.type === "lever" || (!hunt.done.has(place) && place.type !== "bars")) return true;
  const { speeches = [], replies = [] } = hunt.land.conversations.get(place) ?? {};
  return (place.script.does !== undefined && PLACE_TRAITS[place.type].repeats && isDue(place.script)) ||
    [...speeches, ...replies].some(({ script }) => isDue(script)) ||
    hunt.land.quests.some((quest) =>
      (quest.giver ?? quest.goal) === place || quest.goal === place ? awaits(hunt, quest, place) : false
    );
}

function awaits(hunt: Hunt, quest: Quest, place: Place): boolean {
  if (hunt.journal.has(quest)) return isOpen(hunt, quest) && aimOf(hunt, quest) === place;
  return quest.giver === place && !quest.waits && holds(hunt, quest.script) &&
    (quest.after === "" || isSo(hunt, quest.after));
}
