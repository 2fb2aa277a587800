import type { Storage } from "../../files/storage.ts";
import { type Hand, runToEnd } from "./bot/aim.ts";
import { Rating } from "./bot/rating.ts";
import { BUILT_IN_LEVELS } from "./format/built_in_levels.ts";
import { LEVEL_FILE } from "./format/level_file.ts";
import type { Level } from "./rules/level.ts";

export { HANDS } from "./bot/aim.ts";
export { traceShot } from "./bot/trace.ts";
export { BALL_RADIUS, gravityOf } from "./rules/fixtures.ts";
export { showRatings, showTrace } from "./show.ts";

/** The levels in some files, or the built-in ones if none is named. A built-in level may also be given by its name. */
export function levelsOf(
  storage: Storage,
  files: readonly string[],
  warn: (warnings: readonly string[]) => void,
): Level[] {
  const builtIn = (): Level[] => BUILT_IN_LEVELS.map((content) => storage.builtIn(content));
  if (files.length === 0) return builtIn();
  return files.map((file) => {
    const named = storage.exists(file)
      ? undefined
      : builtIn().find(({ name }) => name.toLowerCase() === file.toLowerCase());
    if (named) return named;
    const { value, warnings } = storage.peek(file, LEVEL_FILE);
    warn(warnings);
    return value;
  });
}

export function rateLevels(
  levels: readonly Level[],
  { games, hand, seed }: { readonly games: number; readonly hand: Hand; readonly seed: number },
  report: (share: number) => void,
): Rating[] {
  return levels.map((level, index) => {
    const rating = new Rating(level, hand, seed);
    while (rating.games < games) {
      runToEnd(rating.play(rating.games + 1));
      report((index + rating.games / games) / levels.length);
    }
    return rating;
  });
}
