import { counted, inQuotes } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { FileError } from "../../../files/problems.ts";
import { record } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { SaveRefused, type Storage } from "../../../files/storage.ts";
import type { Writer } from "../../../files/writer.ts";
import { boardCodeOf, type Level } from "../rules/level.ts";
import type { Result } from "../rules/progress.ts";
import type { PeggleState } from "../rules/state.ts";
import { FORMER_BOARDS } from "./former_boards.ts";
import { bounded, COUNT } from "./save_fields.ts";

export interface Outcome extends Result {
  /** A game with hints has a best of its own. */
  readonly isHinted?: boolean;
}

export interface Best extends Outcome {
  readonly name: string;
  /** Tells levels of one name apart. Left out, the score counts for any of them. */
  readonly board?: string;
}

export interface Scores {
  readonly bests: readonly Best[];
}

const NO_SCORES: Scores = { bests: [] };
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
      out.record("best", nameField(name), bounded(score, COUNT), ...labelled);
    }
  },
  describe: ({ bests }) => counted(bests.length, "best score"),
};

function readBest(line: Line): Best {
  let best: Best = { name: line.text("the level's name"), score: line.whole("the score", COUNT), isWon: false };
  line.labelled({
    won: () => best = { ...best, isWon: true },
    hinted: () => best = { ...best, isHinted: true },
    board: () => best = { ...best, board: line.text("the board's code", BOARD_CODE).toLowerCase() || undefined },
  });
  return best;
}

/** The best without hints, unless the one with them is asked for. A built-in level keeps those of its earlier drawings. */
export function bestOn(level: Level, bests: readonly Best[], isHinted = false): Best | undefined {
  const namesakes = bests.filter((best) => best.name === level.name && Boolean(best.isHinted) === isHinted);
  if (namesakes.length === 0) return undefined;
  const code = boardCodeOf(level);
  const codes = [code, ...FORMER_BOARDS[code] ?? [], undefined];
  return codes.flatMap((each) => namesakes.filter(({ board }) => board === each))[0];
}

function pathIn(storage: Storage): string {
  return storage.path("saves", "scores.sav");
}

function load(storage: Storage): Scores {
  return storage.exists(pathIn(storage)) ? storage.load(pathIn(storage), SCORES_FILE).value : NO_SCORES;
}

/** A broken file gives none. That is reported when there is a score to add to it. */
export function bestScores(storage: Storage): readonly Best[] {
  try {
    return load(storage).bests;
  } catch (error) {
    if (error instanceof FileError) return NO_SCORES.bests;
    throw error;
  }
}

/** Of a game that is over. Only a person who played alone sets a best score. */
export function recordResult(storage: Storage, { level, player, phase, isDuel, hints }: PeggleState): boolean {
  const result = { score: player.score, isWon: phase === "cleared", isHinted: hints > 0 };
  return !isDuel && !player.isBot && recordScore(storage, level, result);
}

/**
 * Adds a result to the file as it is now, and tells whether it is a new best. If another copy of the program writes in
 * between, it begins again, so that neither's score is lost. Throws a `Failure` if the file is broken or unwritable.
 */
export function recordScore(storage: Storage, level: Level, result: Outcome): boolean {
  for (let attempt = 1;; attempt++) {
    const scores = load(storage);
    const old = bestOn(level, scores.bests, result.isHinted) ??
      { name: level.name, score: 0, isWon: false, ...result.isHinted && { isHinted: true } };
    const [score, isWon] = [Math.max(old.score, result.score), old.isWon || result.isWon];
    if (score === old.score && isWon === old.isWon) return false;
    const best = { ...old, score, isWon, board: boardCodeOf(level) };
    const place = scores.bests.indexOf(old);
    const bests = place < 0 ? [...scores.bests, best] : scores.bests.with(place, best);
    try {
      storage.save(pathIn(storage), SCORES_FILE, { bests });
      return result.score > old.score;
    } catch (error) {
      const isRace = error instanceof SaveRefused && (error.obstacle === "changed" || error.obstacle === "exists");
      if (!isRace || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
