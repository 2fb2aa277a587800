import { WrongCall } from "../../../base/failure.ts";
import type { GameOptions } from "../../../play/title_screen.ts";
import { type Stakes, USUAL_STAKES } from "../rules/new_game.ts";
import { DIFFICULTIES } from "../rules/words.ts";

/** What `--difficulty` and `--one-life` ask of a new game. */
export function stakesFrom(options: GameOptions = {}): Stakes {
  const difficulty = DIFFICULTIES.find((word) => word === options.difficulty) ?? USUAL_STAKES.difficulty;
  return { difficulty, hasOneLife: options.oneLife === true };
}

/** For a FILE that is a saved game, where the flags would otherwise do nothing, unsaid. */
export function refuseStakes({ difficulty, oneLife }: GameOptions = {}): void {
  if (difficulty === undefined && oneLife === undefined) return;
  throw new WrongCall(
    '--difficulty and --one-life are for a new game. A save has its own: change its line "difficulty", or add "one-life".',
  );
}
