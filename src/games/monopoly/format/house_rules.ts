import type { Line } from "../../../files/line.ts";
import type { Writer } from "../../../files/writer.ts";
import { type HouseRules, SWITCH_NAMES, SWITCHES } from "../rules/rule_sets.ts";
import { MOST_CASH } from "../rules/state.ts";
import { MINUTES, ROUNDS } from "./limits.ts";

export const HOUSE_RULE_MEANING = [
  "Changes to the set of rules.",
  ...SWITCH_NAMES.map((name) => `\`${name}\`: ${SWITCHES[name].about}`),
  "`cash AMOUNT`: What each starts with. `rounds N`: After so many the richest wins.",
  "`minutes N`: After so many the round is played out, and the richest wins.",
].join(" ");

/** `pot`, `cash 2000`, `rounds 30` and the like. Saves and plain mode share these words. */
export function readHouseRule(line: Line, houseRules: HouseRules): void {
  do {
    const rule = line.word("the house rule", [...SWITCH_NAMES, "cash", "rounds", "minutes"]);
    if (rule === "cash") houseRules.startingCash = line.money("the starting cash", { least: 0, most: MOST_CASH });
    else if (rule === "rounds") houseRules.roundLimit = line.whole("the number of rounds", ROUNDS);
    else if (rule === "minutes") houseRules.timeLimit = line.whole("the number of minutes", MINUTES);
    else houseRules[rule] = true;
  } while (line.hasMore);
}

export function writeHouseRules(houseRules: HouseRules, out: Writer): void {
  const { startingCash, roundLimit, timeLimit } = houseRules;
  for (const rule of SWITCH_NAMES) if (houseRules[rule]) out.record("house-rule", rule);
  if (startingCash !== undefined) out.record("house-rule", "cash", startingCash);
  if (roundLimit !== undefined) out.record("house-rule", "rounds", roundLimit);
  if (timeLimit !== undefined) out.record("house-rule", "minutes", timeLimit);
}
