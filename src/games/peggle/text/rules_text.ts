import { grouped, listed } from "../../../base/words.ts";
import {
  ALL_CLEAR_BONUS,
  FEVER_BINS,
  FREE_BALL_SCORES,
  PURPLE_POINTS,
  SPARE_BALL_BONUS,
  STYLES,
} from "../rules/scoring.ts";

export const SCORE_RULES = [
  `Blue and green pegs are worth 10, orange ones 100 and a purple one ${PURPLE_POINTS}, times 2, 3, 5 and 10 once ` +
  "15, 10, 6 and 3 orange pegs are left. A shot scores the sum of its pegs times their number.",
  `A free ball comes at ${listed(FREE_BALL_SCORES.map(grouped))} in one shot. A win earns up to ` +
  `${grouped(Math.max(...FEVER_BINS))} in the bins, ${grouped(SPARE_BALL_BONUS)} for each spare ball and ` +
  `${grouped(ALL_CLEAR_BONUS)} if no peg is left.`,
];

export const STYLE_RULES = Object.values(STYLES).map(({ name, points, about }) =>
  `${name}, ${grouped(points)}: ${about}.`
);
