import { counted, inQuotes } from "../../../base/words.ts";

import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { FileError } from "../../../files/problems.ts";
import type { Source } from "../../../files/source.ts";
import { SaveRefused, type Storage } from "../../../files/storage.ts";
import type { Margins, Notes, Writer } from "../../../files/writer.ts";
import { bounded, COUNT } from "./field_records.ts";

export interface Best {
  readonly score: number;
  /** Whether the level has ever been won, with this score or another. */
  readonly isWon: boolean;
  readonly notes?: Notes;
}

export interface Scores {
  /** By the level's name. */
  readonly bests: ReadonlyMap<string, Best>;
  readonly margins?: Margins;
}

const NO_SCORES: Scores = { bests: new Map() };
const MOST_ATTEMPTS = 20;

export const SCORES_FILE: SavedKind<Scores> = {
  word: "scores",
  read(source: Source): Scores {
    const bests = new Map<string, Best>();
    source.readRecords({
      best(line: Line): void {
        const name = line.text("the level's name");
        if (bests.has(name)) line.fail(`${inQuotes(name)} already has a score further up; keep one of the two.`);
        bests.set(name, { score: line.whole("the score", COUNT), isWon: line.flag("won"), notes: line.notes });
      },
    });
    return { bests, margins: source.margins };
  },
  write({ bests, margins }: Scores, out: Writer): void {
    if (margins) out.margins = margins;
    for (const [name, { score, isWon, notes }] of bests) {
      out.noted(notes, "best", [nameField(name), bounded(score, COUNT), ...isWon ? ["won"] : []]);
    }
  },
  describe: ({ bests }) => counted(bests.size, "best score"),
};

function pathIn(storage: Storage): string {
  return storage.path("saves", "scores.sav");
}

function load(storage: Storage): Scores {
  return storage.exists(pathIn(storage)) ? storage.load(pathIn(storage), SCORES_FILE).value : NO_SCORES;
}

/** A broken file gives none. That is reported when there is a score to add to it. */
export function bestScores(storage: Storage): Scores["bests"] {
  try {
    return load(storage).bests;
  } catch (error) {
    if (error instanceof FileError) return NO_SCORES.bests;
    throw error;
  }
}

/**
 * Adds a result to the file as it is now, and tells whether it is a new best. If another copy of the program writes in
 * between, it begins again, so that neither's score is lost. Throws a `Failure` if the file is broken or unwritable.
 */
export function recordScore(storage: Storage, name: string, result: Best): boolean {
  for (let attempt = 1;; attempt++) {
    const scores = load(storage);
    const old = scores.bests.get(name) ?? { score: 0, isWon: false };
    const best = { ...old, score: Math.max(old.score, result.score), isWon: old.isWon || result.isWon };
    if (best.score === old.score && best.isWon === old.isWon) return false;
    try {
      storage.save(pathIn(storage), SCORES_FILE, { ...scores, bests: new Map(scores.bests).set(name, best) });
      return result.score > old.score;
    } catch (error) {
      const isRace = error instanceof SaveRefused && (error.obstacle === "changed" || error.obstacle === "exists");
      if (!isRace || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
