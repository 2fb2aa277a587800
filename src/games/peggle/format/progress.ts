/** A player's progress, from the best scores in a data folder. */

import type { BuiltIn } from "../../../files/kind.ts";
import type { Storage } from "../../../files/storage.ts";
import type { Level } from "../rules/level.ts";
import { FIRST_POWERS, type Power } from "../rules/power_words.ts";
import { OPEN_AT_ONCE, powersWonIn, type Progress, progressOf, type Results } from "../rules/progress.ts";
import { ADVENTURE_LEVELS } from "./adventure_levels.ts";
import { CHALLENGE_LEVELS } from "./challenge_levels.ts";
import { type Best, bestOn, bestScores } from "./scores_file.ts";

export function resultsOn(level: Level, bests: readonly Best[]): Results {
  return { level, best: bestOn(level, bests), hinted: bestOn(level, bests, true) };
}

export function adventureOf(storage: Storage): Progress {
  return progressIn(storage, ADVENTURE_LEVELS, OPEN_AT_ONCE.adventure);
}

export function challengesOf(storage: Storage): Progress {
  return progressIn(storage, CHALLENGE_LEVELS, OPEN_AT_ONCE.challenges);
}

/** Those that a player may choose from. */
export function powersOf(storage: Storage): readonly Power[] {
  return bestScores(storage).length === 0 ? FIRST_POWERS : powersWonIn(adventureOf(storage));
}

function progressIn(storage: Storage, contents: readonly BuiltIn<Level>[], openAtOnce: number): Progress {
  const bests = bestScores(storage);
  return progressOf(contents.map((content) => resultsOn(levelOf(storage, content), bests)), openAtOnce);
}

const levels = new WeakMap<Storage, Map<BuiltIn<Level>, Level>>();

/** Read once, since checking the motion of all of them takes a quarter of a second, and one result asks several times. */
function levelOf(storage: Storage, content: BuiltIn<Level>): Level {
  const known = levels.get(storage) ?? new Map<BuiltIn<Level>, Level>();
  const level = known.get(content) ?? storage.builtIn(content);
  levels.set(storage, known.set(content, level));
  return level;
}
