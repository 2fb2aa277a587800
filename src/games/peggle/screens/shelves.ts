/** The levels that can be chosen, in three lists, each with what the player has done on it. */

import { FileError } from "../../../files/problems.ts";
import type { Storage } from "../../../files/storage.ts";
import { allLevels } from "../format/level_library.ts";
import { adventureOf, challengesOf, resultsOn } from "../format/progress.ts";
import { bestScores } from "../format/scores_file.ts";
import { isSameLevel, type Level } from "../rules/level.ts";
import type { Power } from "../rules/power_words.ts";
import { type Progress, type Standing, standingOf } from "../rules/progress.ts";

export interface ShelfEntry {
  readonly name: string;
  readonly isOwn: boolean;
  readonly standing: Standing | FileError;
}

export const SHELVES = {
  Classic(storage: Storage): ShelfEntry[] {
    const bests = bestScores(storage);
    return allLevels(storage).map(({ name, path, level }) => ({
      name,
      isOwn: path !== undefined,
      standing: level instanceof FileError ? level : standingOf(resultsOn(level, bests)),
    }));
  },
  Adventure: (storage: Storage): ShelfEntry[] => entriesOf(adventureOf(storage)),
  Challenges: (storage: Storage): ShelfEntry[] => entriesOf(challengesOf(storage)),
} as const;
export type Shelf = keyof typeof SHELVES;
export const SHELF_NAMES = Object.keys(SHELVES) as readonly Shelf[];

function entriesOf({ standings }: Progress): ShelfEntry[] {
  return standings.map((standing) => ({ name: standing.level.name, isOwn: false, standing }));
}

export function indexOnShelf(entries: readonly ShelfEntry[], level: Level): number {
  return entries.findIndex(({ standing }) => !(standing instanceof FileError) && isSameLevel(standing.level, level));
}

export interface Successor {
  readonly level: Level;
  /** If the adventure goes on to another master with it. */
  readonly newMaster?: Power;
}

/** The one that follows a level on its shelf, if that can be played. */
export function levelAfter(storage: Storage, level: Level): Successor | undefined {
  for (const shelf of SHELF_NAMES) {
    const entries = SHELVES[shelf](storage);
    const index = indexOnShelf(entries, level);
    if (index < 0) continue;
    const next = entries[index + 1]?.standing;
    if (next instanceof FileError || !next?.isOpen) return undefined;
    const isNewMaster = shelf === "Adventure" && next.level.power !== level.power;
    return { level: next.level, newMaster: isNewMaster ? next.level.power : undefined };
  }
  return undefined;
}
