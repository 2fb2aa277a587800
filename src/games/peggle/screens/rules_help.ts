import { listed } from "../../../base/words.ts";
import type { HelpSection } from "../../../ui/screen.ts";
import { PAINTS, PURPLE } from "../art/palette.ts";
import { nounFor, PIECE_KINDS } from "../rules/level.ts";
import { POWERS } from "../rules/powers.ts";
import { SCORE_RULES, STYLE_RULES } from "../text/rules_text.ts";

const LETTERS = [
  ...PIECE_KINDS.map((kind) => `${PAINTS[kind].letter} ${nounFor(kind)}`),
  `${PURPLE.letter} purple peg`,
];

export const RULES_HELP: readonly HelpSection[] = [
  {
    heading: "The game",
    paragraphs: [
      "Clear every orange peg before the balls run out. Drag anywhere to aim, and click to fire. A peg or a brick " +
      "that is hit lights up, and goes when the ball has left. A ball that lands in the bucket is given back.",
      "Green pegs hold your power. Grey pegs are only pushed about. What a ball is stuck on is removed, unless it is " +
      "a steel wall. Beyond the classic levels, a purple peg moves with each shot, and a miss tosses a coin for the ball.",
      "Orange pegs have a bright core, green ones a cross, grey ones a hole and the purple one a star.",
      `In letters: ${listed(LETTERS)}.`,
    ],
  },
  {
    heading: "Score",
    paragraphs: [
      ...SCORE_RULES,
      "In a list, ✓ is a win and ★ an expert's score. A score with ~ was made with hints, and is kept apart.",
    ],
  },
  { heading: "Style shots", paragraphs: STYLE_RULES },
  { heading: "Powers", paragraphs: Object.values(POWERS).map(({ name, about }) => `${name}: ${about}`) },
  {
    heading: "Duel",
    paragraphs: [
      "Two take turns on one board, with half of its balls each. When balls or orange pegs run out, the higher score " +
      "wins. To ask for a hint is to allow them, and there are none until both have.",
    ],
  },
];
