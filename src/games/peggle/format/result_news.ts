import { grouped } from "../../../base/words.ts";
import type { Storage } from "../../../files/storage.ts";
import { isSameLevel } from "../rules/level.ts";
import { POWERS } from "../rules/powers.ts";
import type { PeggleState } from "../rules/state.ts";
import { adventureOf, powersOf } from "./progress.ts";
import { recordResult } from "./scores_file.ts";

/** Records a game that is over, and tells what that has changed. Throws a `Failure` if it cannot be recorded. */
export function recordedNews(storage: Storage, state: PeggleState): string[] {
  const { level, player, hints, phase, isDuel } = state;
  if (isDuel) return [];
  // Only a level with a power of its own can be part of the adventure, which is slow to read.
  const known = level.power && powersOf(storage);
  const news = recordResult(storage, state) ? [hints > 0 ? "A new best with hints!" : "A new best!"] : [];
  if (phase !== "cleared") return news;
  if (hints === 0 && player.score >= (level.expert ?? Infinity)) news.push("An expert's score!");
  if (!known) return news;
  for (const power of powersOf(storage)) {
    if (!known.includes(power)) news.push(`${POWERS[power].name} is yours to choose.`);
  }
  const { standings, score, next } = adventureOf(storage);
  if (standings.some((standing) => isSameLevel(standing.level, level))) {
    news.push(`${next === undefined ? "The whole adventure" : "The adventure so far"}: ${grouped(score)}`);
  }
  return news;
}
