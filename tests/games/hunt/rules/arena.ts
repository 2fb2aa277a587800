import type { HuntEvent } from "../../../../src/games/hunt/rules/events.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { act, game, only, picture } from "../support.ts";

/** Nobody evades or recovers. An attack deals 120 - 20, and a Post 200. */
const USUAL = [
  "class even health 1000 1000 mana 100 100 strength 120 120 dexterity 80 80 agility 0 0",
  "kind dragon health 1000 1000 least 200 200 most 200 200 defence 20 20 dodge 0 0",
  "health-recovery 0",
  "mana-recovery 0",
  "hero Ada even",
  "hero Bo even",
  "foe Post Post",
  "battle round 1",
];

/** Ada and Bo against a Post that fears fire. A line takes the place of the usual one about the same thing. */
export function arena(...lines: string[]): Hunt {
  const subjectOf = (line: string) => /^(hero \w+|\S+)/.exec(line)![0];
  const usual = USUAL.flatMap((line) => {
    const given = lines.filter((each) => subjectOf(each) === subjectOf(line));
    return given.length > 0 ? given : line;
  });
  return game(picture("=="), "monster Post dragon level 0 weakness fire", ...new Set([...usual, ...lines]));
}

export function damages(events: readonly HuntEvent[]): number[] {
  return only("hit", events).map(({ damage }) => damage);
}

/** To the end of the round. */
export function guardAll(hunt: Hunt): HuntEvent[] {
  const [events, round] = [[] as HuntEvent[], hunt.battle?.round];
  while (hunt.battle && hunt.battle.round === round) events.push(...act(hunt, { type: "guard" }));
  return events;
}
