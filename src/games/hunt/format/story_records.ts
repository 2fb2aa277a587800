/** The records of a save that say where the story stands. */

import { inQuotes } from "../../../base/words.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { type Place, placeAt } from "../rules/land.ts";
import { stepsBetween } from "../rules/positions.ts";
import { thingName } from "../rules/requirements.ts";
import type { Speech } from "../rules/script.ts";
import type { Hunt } from "../rules/state.ts";
import { STAGES } from "../rules/story_state.ts";
import { lookUp, positionFields, readNames, readPosition } from "./fields.ts";

type Postponed = (hunt: Hunt, source: Source) => unknown;

export const STORY_RECORDS: RecordReaders<Postponed> = {
  flags: record("The flags that effects have set.", (line) => ({ flags }) => {
    for (const name of readNames(line, "the flag", ["flag"])) flags.add(name.toLowerCase());
  }),
  carries: record("The party's keepsakes.", (line) => ({ keepsakes, land }) => {
    for (const name of readNames(line, "the keepsake", ["keepsake"])) {
      keepsakes.push(lookUp(line, land.keepsakes, "keepsake", name).name.toLowerCase());
    }
  }),
  journal: record(
    "How far a quest has come. Without such lines, that follows from what is done.",
    (line) => (hunt, source) => {
      const name = line.text("the quest", { refers: ["quest"] });
      const stage = line.word("the stage", ["waiting", ...STAGES]);
      const namesakes = hunt.land.quests.filter((quest) => quest.name.toLowerCase() === name.toLowerCase());
      const quest = namesakes[(line.hasMore ? line.whole("which of that name", { least: 1, default: 1 }) : 1) - 1];
      if (!quest) source.warn(line.number, `there is no quest named ${inQuotes(name)}; the line is dropped.`);
      else if (stage !== "waiting") hunt.journal.set(quest, stage);
    },
  ),
  told: record(
    "A line or an effect that happens once, and has: its kind, its name and its first words.",
    (line) => (hunt, source) => {
      const key = line.text("what has happened");
      const script = hunt.land.scripts.find((each) => each.key === key);
      if (script) hunt.told.add(script);
      else source.warn(line.number, `the world has no ${inQuotes(key)}; the line is dropped.`);
    },
  ),
  asked: single("The topic of the replies that the place under the party waits for.", (line) => (hunt) => {
    hunt.topic = line.text("the topic", { refers: ["topic"] }).toLowerCase();
  }),
  stake: single(
    "The place, and the `line` of it, whose effects wait for a victory in this battle.",
    (line) => (hunt) => {
      const place = placeAt(hunt.land, readPosition(line, hunt.land)) ?? line.fail("there is no place there.");
      hunt.stake = line.flag("line") ? { place, speech: readSpeech(line, hunt, place) } : { place };
    },
  ),
  withdrawn: single("The square that the party has withdrawn from, and may return to.", (line) => (hunt) => {
    hunt.withdrawnFrom = readPosition(line, hunt.land);
  }),
  ended: single("The name of the `end` that has won the game.", (line) => (hunt) => {
    hunt.ending = line.text("the ending", { refers: ["flag"] }).toLowerCase();
    hunt.flags.add(hunt.ending);
  }),
};

export function writeStory(hunt: Hunt, out: Writer): void {
  const { land, topic, stake, withdrawnFrom, ending } = hunt;
  for (const flag of hunt.flags) out.record("flags", nameField(flag));
  for (const name of hunt.keepsakes) out.record("carries", nameField(thingName(land, name)));
  writeJournal(hunt, out);
  for (const { key } of hunt.told) out.record("told", key);
  // Only an effect begins a battle without a step.
  const mayFlee = !hunt.battle && stepsBetween(hunt.cameFrom, hunt.position) > 0 &&
    land.scripts.some(({ does }) => does?.fight.length);
  if (mayFlee) out.record("came", ...positionFields(hunt.cameFrom));
  if (topic !== undefined) out.record("asked", nameField(topic));
  // A boss's stake is the battle's `lair`.
  if (stake && !hunt.battle?.lair) {
    out.record("stake", ...positionFields(stake.place), ...stake.speech ? ["line", stake.speech.script.key] : []);
  }
  if (withdrawnFrom) out.record("withdrawn", ...positionFields(withdrawnFrom));
  if (ending !== undefined) out.record("ended", nameField(ending));
}

/** A quest whose goal is done already says that it waits, or it would be taken for done in a save without a journal. */
function writeJournal({ land, journal, done }: Hunt, out: Writer): void {
  const counts = new Map<string, number>();
  for (const quest of land.quests) {
    const count = (counts.get(quest.name.toLowerCase()) ?? 0) + 1;
    counts.set(quest.name.toLowerCase(), count);
    const stage = journal.get(quest) ?? (done.has(quest.goal) ? "waiting" : undefined);
    if (stage) out.record("journal", nameField(quest.name), stage, ...count > 1 ? [count] : []);
  }
}

function readSpeech(line: Line, { land }: Hunt, place: Place): Speech {
  const key = line.text("the line");
  const { speeches = [], replies = [] } = land.conversations.get(place) ?? {};
  return [...speeches, ...replies].find(({ script }) => script.key === key) ??
    line.fail(`${inQuotes(place.name)} has no line ${inQuotes(key)}.`);
}
