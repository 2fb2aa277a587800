/** The hall of fame: a line for each party that has won, or lost its one life. */

import { counted } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { FileError } from "../../../files/problems.ts";
import { record } from "../../../files/records.ts";
import { saveFile } from "../../../files/saving.ts";
import { SaveRefused, type Storage } from "../../../files/storage.ts";
import { type FamedParty, famedPartyOf, FIGURES } from "../rules/fame.ts";
import type { Hunt } from "../rules/state.ts";
import { DIFFICULTIES } from "../rules/words.ts";
import { MOST_COUNT } from "./party_records.ts";

const COUNT = { least: 0, most: MOST_COUNT, default: 0 };
/** Another copy of the program may write the file in between. */
const MOST_ATTEMPTS = 20;

export const FAME_FILE: SavedKind<readonly FamedParty[]> = {
  word: "fame",
  describe: ({ length }) => counted(length, "party", "parties"),

  read(source): FamedParty[] {
    const parties: FamedParty[] = [];
    source.readRecords({
      party: record(
        "A party that has won an adventure or lost it. `one-life` if a defeat would have ended it.",
        (line) => {
          parties.push(readParty(line));
        },
      ),
    });
    return parties;
  },

  write(parties, out): void {
    for (const party of parties) {
      out.record(
        "party",
        nameField(party.names),
        party.outcome,
        nameField(party.adventure),
        ...["difficulty", party.difficulty, ...party.hasOneLife ? ["one-life"] : []],
        ...FIGURES.flatMap((figure) => [figure, party[figure]]),
        ...(["classes", "replay"] as const).flatMap((key) => party[key] ? [key, nameField(party[key])] : []),
      );
    }
  },
};

/** Throws a `FileError` if the file is broken. */
export function hallOfFame(storage: Storage): readonly FamedParty[] {
  return storage.exists(pathIn(storage)) ? storage.load(pathIn(storage), FAME_FILE).value : [];
}

/** A file that is broken or cannot be written stays as it is. The replay still tells of the game. */
export function enterInHall(storage: Storage, hunt: Hunt, replayPath: string | undefined): void {
  const party = famedPartyOf(hunt, replayPath?.split("/").at(-1) ?? "");
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    try {
      return void saveFile(storage, pathIn(storage), FAME_FILE, [...hallOfFame(storage), party]);
    } catch (error) {
      if (!(error instanceof SaveRefused || error instanceof FileError)) throw error;
      if (!(error instanceof SaveRefused && ["changed", "exists"].includes(error.obstacle))) return;
    }
  }
}

function pathIn(storage: Storage): string {
  return storage.path("saves", "fame.sav");
}

function readParty(line: Line): FamedParty {
  const party: FamedParty = {
    names: line.text("the heroes' names"),
    outcome: line.word("the outcome", ["won", "lost"]),
    adventure: line.text("the adventure"),
    ...{ difficulty: "normal", hasOneLife: false, classes: "", replay: "" },
    ...{ level: 1, bosses: 0, battles: 0, defeats: 0 },
  };
  line.labelled({
    difficulty: () => party.difficulty = line.word("the difficulty", DIFFICULTIES, { default: "normal" }),
    "one-life": () => party.hasOneLife = true,
    ...Object.fromEntries(FIGURES.map((figure) => [figure, () => party[figure] = line.whole(`the ${figure}`, COUNT)])),
    classes: () => party.classes = line.text("the classes"),
    replay: () => party.replay = line.text("the name of the replay's file"),
  });
  return party;
}
