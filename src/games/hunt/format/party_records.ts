/** The records of a save that say what the party has and how far it has come, in the order in which they are read. */

import { inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { stepRefusal, tileAt } from "../rules/ground.ts";
import { covers, placeAt } from "../rules/land.ts";
import { type Position, stepsBetween } from "../rules/positions.ts";
import { ARRIVALS, DEEDS, type Hunt, LESSONS, MOST_GOLD } from "../rules/state.ts";
import { DIFFICULTIES } from "../rules/words.ts";
import { lookUp, readMap, readNames, readPosition } from "./fields.ts";
import { BELONGING_READERS, readHeroName } from "./save_fighters.ts";
import { MERCY } from "./settings.ts";
import { STORY_RECORDS } from "./story_records.ts";

/** Takes a line's fields, once the land and the heroes are known. */
export type Postponed = (hunt: Hunt, source: Source) => unknown;

/** Far enough below the limit of a number that play cannot count past it. */
export const MOST_COUNT = 2 ** 48;

const COUNT = { least: 0, most: MOST_COUNT, default: 0 };
const GOLD = { least: 0, most: MOST_GOLD, default: "the starting gold of each hero" };

export const BELONGING_RECORDS: RecordReaders<Postponed> = {
  hands: record("The weapons in a hero's two hands.", belongings("hands")),
  wears: record("The armour that a hero wears.", belongings("wears")),
  charm: record("The trinket that a hero wears.", belongings("charm")),
  skills: record("The skills that a hero has chosen.", belongings("skills")),
  spells: record("The spells that a hero knows.", belongings("spells")),
  pack: record("The goods that a hero carries. Several lines add up.", belongings("pack")),
};

export const PROGRESS_RECORDS: RecordReaders<Postponed> = {
  gold: single("The party's gold.", (line) => (hunt) => hunt.gold = line.money("the gold", GOLD)),
  difficulty: single("How strong the monsters are.", (line) => (hunt) => {
    hunt.difficulty = line.word("the difficulty", DIFFICULTIES, { default: "normal" });
  }),
  "one-life": single("The party's first defeat ends the game.", () => (hunt) => hunt.hasOneLife = true),
  seed: single("Decides the skills that are offered and the loot that is found.", (line) => (hunt) => {
    hunt.seed = line.whole("the seed", { ...COUNT, default: "taken from the dice" });
  }),
  met: record("A monster in the bestiary, and how many of it the party has slain.", (line) => ({ land, bestiary }) => {
    const species = lookUp(line, land.table.species, "monster", line.text("the monster", { refers: ["monster"] }));
    bestiary.set(species, line.hasMore ? line.whole("the number slain", COUNT) : 0);
  }),
  keys: record("The locks whose keys the party has.", (line) => ({ keys }) => {
    for (const lock of readNames(line, "the lock", ["lock"])) keys.add(lock.toLowerCase());
  }),
  entered: record("The regions that the party has been in.", (line) => ({ entered }) => {
    for (const name of readNames(line, "the region", ["region"])) entered.add(name);
  }),
  taught: record("The hints that have been given, and do not come again.", (line) => ({ taught }) => {
    while (line.hasMore) taught.add(line.word("the lesson", LESSONS));
  }),
  done: record("A place that has been visited, opened, taken or beaten.", (line) => (hunt, source) => {
    const at = readPosition(line, hunt.land);
    const place = placeAt(hunt.land, at);
    if (place) hunt.done.add(place);
    else source.warn(line.number, `there is nothing to have done at ${at.x} ${at.y}; the line is dropped.`);
  }),
  ...STORY_RECORDS,
  deeds: single("What the party has done so far, as counts.", (line) => ({ deeds }) => {
    const read = (deed: string): number => line[deed === "earned" ? "money" : "whole"](`the count of ${deed}`, COUNT);
    line.labelled(Object.fromEntries(DEEDS.map((deed) => [deed, () => deeds[deed] = read(deed)])));
  }),
  arrival: single("How the party came to its square, and the steps left without a battle.", (line) => (hunt) => {
    hunt.arrival = line.word("what happened on this square", ARRIVALS, { default: hunt.arrival });
    if (line.hasMore) hunt.calm = line.whole("the number of calm steps", COUNT);
  }),
  mercy: single("The percentage taken off all monsters but bosses, after defeats.", (line) => (hunt) => {
    hunt.mercy = line.whole("the mercy", { ...MERCY, default: 0 });
  }),
  seen: record(
    "The stretches of one row of a map that the party has seen.",
    (line) => (hunt) => readSeen(line, hunt),
  ),
  position: single("Where the party stands. Without it, at the start.", (line) => (hunt) => {
    hunt.position = hunt.cameFrom = readFooting(line, hunt);
  }),
  came: single("The square beside it from which it came, and to which it would flee.", (line) => (hunt) => {
    const from = readPosition(line, hunt.land);
    if (stepsBetween(from, hunt.position) === 1 && (mayHaveClosed(hunt, from) || !stepRefusal(hunt, from))) {
      hunt.cameFrom = from;
    }
  }),
};

function belongings(keyword: keyof typeof BELONGING_READERS): (line: Line) => Postponed {
  return (line) => (hunt, source) => {
    const hero = readHeroName(line, hunt);
    while (line.hasMore) {
      const used = BELONGING_READERS[keyword](line, hunt.land.table, hero);
      if (!used || used.level <= hero.level) continue;
      source.warn(line.number, `${inQuotes(used.name)} is for level ${used.level}; the hero keeps it anyway.`);
    }
  };
}

function readSeen(line: Line, { seen, land }: Hunt): void {
  const { width, height, firstSquare } = readMap(line, land);
  const y = line.whole("y", { least: 0, most: height - 1 });
  while (line.hasMore) {
    const first = line.whole("the first x", { least: 0, most: width - 1 });
    const last = line.whole("the last x", { least: first, most: width - 1 });
    seen.fill(1, firstSquare + y * width + first, firstSquare + y * width + last + 1);
  }
}

/** A square that the party could stand on. */
export function readFooting(line: Line, hunt: Hunt): Position {
  const at = readPosition(line, hunt.land);
  const refusal = mayHaveClosed(hunt, at) ? undefined : stepRefusal(hunt, at);
  if (refusal) line.fail(`the party cannot stand at ${at.x} ${at.y}. ${refusal}`);
  return at;
}

/** The party may have been put there, or the square may have shut under it. */
function mayHaveClosed(hunt: Hunt, at: Position): boolean {
  const { land } = hunt;
  const [place, { word }] = [placeAt(land, at), tileAt(hunt, at)];
  const destinations = [
    ...land.exits.values(),
    ...land.scripts.map(({ does }) => land.placesByName.get(does?.go ?? "")),
  ];
  return stepsBetween(at, land.start) === 0 ||
    (place !== undefined &&
      (place.type !== "gate" || place.script.needs !== undefined || destinations.includes(place))) ||
    land.changes.some(({ area, from = word }) => covers(area, at) && from === word);
}
