/** A game's best scores, in a file of its own under `saves/`. */

import { counted, inQuotes } from "../base/words.ts";
import type { SavedKind } from "../files/kind.ts";
import { type Line, nameField } from "../files/line.ts";
import { FileError } from "../files/problems.ts";
import { record } from "../files/records.ts";
import { saveFile } from "../files/saving.ts";
import type { Source } from "../files/source.ts";
import { SaveRefused, type Storage } from "../files/storage.ts";
import type { Writer } from "../files/writer.ts";

export interface Result {
  readonly score: number;
  /** Whether the level has ever been won, with this score or another. */
  readonly isWon: boolean;
  /** A game with hints has a best of its own. */
  readonly isHinted?: boolean;
}

export interface Best extends Result {
  readonly name: string;
  /** Tells levels of one name apart. Left out, the score counts for any of them. */
  readonly board?: string;
}

export interface Scores {
  readonly bests: readonly Best[];
}

const SCORE = { least: 0, most: 1e15 };
const BOARD_CODE = { about: "tells two levels of one name apart", default: "any level of that name" };
const MOST_ATTEMPTS = 20;

export const SCORES_FILE: SavedKind<Scores> = {
  word: "scores",
  read(source: Source): Scores {
    const bests = new Map<string, Best>();
    source.readRecords({
      best: record(
        "The best score on a level. `won` if the level has ever been won, and `hinted` for the best with hints.",
        (line) => {
          const best = readBest(line);
          const key = JSON.stringify([best.name, best.board, best.isHinted]);
          if (bests.has(key)) line.fail(`${inQuotes(best.name)} already has a score further up; keep one of the two.`);
          bests.set(key, best);
        },
      ),
    });
    return { bests: [...bests.values()] };
  },
  write({ bests }: Scores, out: Writer): void {
    for (const { name, score, isWon, isHinted, board } of bests) {
      const labelled = [...isWon ? ["won"] : [], ...isHinted ? ["hinted"] : [], ...board ? ["board", board] : []];
      out.record("best", nameField(name), Math.min(score, SCORE.most), ...labelled);
    }
  },
  describe: ({ bests }) => counted(bests.length, "best score"),
};

function readBest(line: Line): Best {
  let best: Best = { name: line.text("the level's name"), score: line.whole("the score", SCORE), isWon: false };
  line.labelled({
    won: () => best = { ...best, isWon: true },
    hinted: () => best = { ...best, isHinted: true },
    board: () => best = { ...best, board: line.text("the board's code", BOARD_CODE).toLowerCase() || undefined },
  });
  return best;
}

function load(storage: Storage, file: string): readonly Best[] {
  const path = storage.path("saves", file);
  return storage.exists(path) ? storage.load(path, SCORES_FILE).value.bests : [];
}

/** A broken file gives none. That is reported when there is a score to add to it. */
export function readBests(storage: Storage, file: string): readonly Best[] {
  try {
    return load(storage, file);
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** Why `readBests` gives none, if the file is broken. */
export function errorsInBests(storage: Storage, file: string): readonly string[] {
  try {
    load(storage, file);
    return [];
  } catch (error) {
    if (error instanceof FileError) return error.sentences;
    throw error;
  }
}

/**
 * Adds a result to the file as it is now, and tells whether it beats the best that `find` picks. If another copy of the
 * program writes in between, it begins again, so that neither's score is lost. Throws a `Failure` if the file is broken
 * or unwritable.
 */
export function recordBestIn(
  storage: Storage,
  file: string,
  result: Best,
  find: (bests: readonly Best[]) => Best | undefined,
): boolean {
  for (let attempt = 1;; attempt++) {
    const bests = load(storage, file);
    const old = find(bests) ?? { name: result.name, score: 0, isWon: false, ...result.isHinted && { isHinted: true } };
    const [score, isWon] = [Math.max(old.score, result.score), old.isWon || result.isWon];
    if (score === old.score && isWon === old.isWon) return false;
    const [best, place] = [{ ...old, score, isWon, board: result.board }, bests.indexOf(old)];
    try {
      saveFile(storage, storage.path("saves", file), SCORES_FILE, {
        bests: place < 0 ? [...bests, best] : bests.with(place, best),
      });
      return result.score > old.score;
    } catch (error) {
      const isRace = error instanceof SaveRefused && (error.obstacle === "changed" || error.obstacle === "exists");
      if (!isRace || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
