import { inQuotes } from "../../../base/words.ts";
import { isPresent, isShut } from "../rules/ground.ts";
import { openQuests } from "../rules/journal.ts";
import { Prospects } from "../rules/prospects.ts";
import type { Hunt } from "../rules/state.ts";
import { hasEnding } from "../rules/story_state.ts";

/** For a bot that has nothing left to try. */
export function whyStuck(hunt: Hunt): string {
  if (!hasEnding(hunt.land)) return "there is nothing left to do";
  const prospects = new Prospects(hunt);
  const shut = [...hunt.land.places.values()].filter((place) =>
    isPresent(hunt, place) && isShut(hunt, place) && prospects.isAtHand(place)
  );
  const [quest] = openQuests(hunt);
  const obstacle = shut.find((place) => !prospects.visited.has(place)) ?? shut.at(0);
  if (obstacle) return `it finds no way to open ${obstacle.name}`;
  const lair = hunt.land.lairs.find((each) => !each.isOptional && !hunt.done.has(each));
  if (lair) return `it finds no way to ${lair.name}`;
  return quest ? `it finds no way on with the quest ${inQuotes(quest.name)}` : "it finds no way to an ending";
}
