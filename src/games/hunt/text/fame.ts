import { counted, listed } from "../../../base/words.ts";
import type { FamedParty } from "../rules/fame.ts";
import { endingOf } from "../rules/journal.ts";
import type { Stakes } from "../rules/new_game.ts";
import { type Hunt, isLost } from "../rules/state.ts";

export function describeStakes({ difficulty, hasOneLife }: Stakes): string {
  return hasOneLife ? `${difficulty}, one life` : difficulty;
}

export function describeFamed(party: FamedParty): string {
  const { names, classes, outcome, adventure, level, bosses, battles, defeats } = party;
  return `${names}${classes && ` (${classes})`} ${outcome} ${adventure} on ${
    describeStakes(party)
  }, at level ${level}: ` +
    `${counted(bosses, "boss", "bosses")}, ${counted(battles, "battle")}, ${counted(defeats, "defeat")}.`;
}

/** The ending, or what stands in its place for a party that has lost its one life. */
export function lastWords(hunt: Hunt): readonly string[] {
  if (!isLost(hunt)) return endingOf(hunt);
  const { heroes } = hunt;
  const names = listed(heroes.map(({ name }) => name));
  return [
    `Here ${heroes.length > 1 ? "lie" : "lies"} ${names}, who had one life, and spent it on the road.`,
    "Somebody else will have to go.",
  ];
}
