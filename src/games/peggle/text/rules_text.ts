import { grouped, listed } from "../../../base/words.ts";
import { FREE_BALL_SCORES, LONG_SHOT_BONUS, SPARE_BALL_BONUS } from "../rules/scoring.ts";

export const SCORE_RULES = [
  "Blue and green pegs are worth 10 and orange ones 100, times 2, 3, 5 and 10 once 15, 10, 6 and 3 orange pegs " +
  "are left. A shot scores the sum of its pegs times their number.",
  `A free ball comes at ${listed(FREE_BALL_SCORES.map(grouped))} in one shot. Flying a third of the board from a ` +
  `peg to an orange one earns ${grouped(LONG_SHOT_BONUS)}, and each spare ball ${grouped(SPARE_BALL_BONUS)}.`,
];
