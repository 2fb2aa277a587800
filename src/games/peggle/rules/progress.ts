/** How far a player has come. All of it follows from the best scores, so nothing else has to be kept. */

import { sum } from "../../../base/numbers.ts";
import type { Level } from "./level.ts";
import { FIRST_POWERS, type Power, POWER_WORDS } from "./power_words.ts";

export interface Result {
  readonly score: number;
  /** Whether the level has ever been won, with this score or another. */
  readonly isWon: boolean;
}

/** A player's results on one level, without hints and with them. */
export interface Results {
  readonly level: Level;
  readonly best?: Result;
  readonly hinted?: Result;
}

export interface Standing extends Results {
  /** With hints or without. */
  readonly isWon: boolean;
  /** It was won without hints, and the best without them is at least the level's expert score. */
  readonly isExpert: boolean;
  readonly isOpen: boolean;
}

export interface Progress {
  readonly standings: readonly Standing[];
  /** The index of the first level that is not won, if there is one. */
  readonly next: number | undefined;
  /** The sum of the bests on the levels that are won. A hinted one counts only until there is a win without hints. */
  readonly score: number;
  /** Whether any of that sum was hinted. */
  readonly isHinted: boolean;
}

/** So many levels that are not yet won can be played. */
export const OPEN_AT_ONCE = { adventure: 1, challenges: 3 } as const;

export function standingOf(results: Results, isOpen = true): Standing {
  const { level: { expert = Infinity }, best, hinted } = results;
  const isWon = Boolean(best?.isWon || hinted?.isWon);
  return { ...results, isWon, isExpert: Boolean(best?.isWon && best.score >= expert), isOpen: isOpen || isWon };
}

export function progressOf(results: readonly Results[], openAtOnce: number): Progress {
  const unwon = results.filter((each) => !standingOf(each).isWon);
  const standings = results.map((each) => standingOf(each, unwon.indexOf(each) < openAtOnce));
  const won = standings.filter(({ isWon }) => isWon);
  return {
    standings,
    next: unwon.length > 0 ? results.indexOf(unwon[0]) : undefined,
    score: sum(won.map(({ best, hinted }) => (best?.isWon ? best : hinted)?.score ?? 0)),
    isHinted: won.some(({ best }) => !best?.isWon),
  };
}

/** The first two, and each whose levels in the adventure are all won. */
export function powersWonIn({ standings }: Progress): Power[] {
  return POWER_WORDS.filter((power) => {
    const own = standings.filter(({ level }) => level.power === power);
    return FIRST_POWERS.includes(power) || (own.length > 0 && own.every(({ isWon }) => isWon));
  });
}
