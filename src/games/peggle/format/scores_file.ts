import type { Storage } from "../../../files/storage.ts";
import { type Best, errorsInBests, readBests, recordBestIn, type Result } from "../../../play/scores_file.ts";
import { boardCodeOf, type Level } from "../rules/level.ts";
import type { PeggleState } from "../rules/state.ts";
import { FORMER_BOARDS } from "./former_boards.ts";

export { type Best, type Scores, SCORES_FILE } from "../../../play/scores_file.ts";

const FILE = "scores.sav";

/** The best without hints, unless the one with them is asked for. A built-in level keeps those of its earlier drawings. */
export function bestOn(level: Level, bests: readonly Best[], isHinted = false): Best | undefined {
  const namesakes = bests.filter((best) => best.name === level.name && Boolean(best.isHinted) === isHinted);
  if (namesakes.length === 0) return undefined;
  const code = boardCodeOf(level);
  const codes = [code, ...FORMER_BOARDS[code] ?? [], undefined];
  return codes.flatMap((each) => namesakes.filter(({ board }) => board === each))[0];
}

export function bestScores(storage: Storage): readonly Best[] {
  return readBests(storage, FILE);
}

/** With a broken file all progress would seem lost, and a win would open nothing. Empty if it is sound. */
export function scoresWarning(storage: Storage): string[] {
  const errors = errorsInBests(storage, FILE);
  return errors.length === 0
    ? []
    : [...errors, "Until that is mended, your wins are not shown and no new one is kept."];
}

/** Of a game that is over. Only a person who played alone sets a best score. */
export function recordResult(storage: Storage, { level, player, phase, isDuel, hints }: PeggleState): boolean {
  const result = { score: player.score, isWon: phase === "cleared", isHinted: hints > 0 };
  return !isDuel && !player.isBot && recordScore(storage, level, result);
}

/** Tells whether it is a new best. */
export function recordScore(storage: Storage, level: Level, result: Result): boolean {
  const best = { ...result, name: level.name, board: boardCodeOf(level) };
  return recordBestIn(storage, FILE, best, (bests) => bestOn(level, bests, result.isHinted));
}
