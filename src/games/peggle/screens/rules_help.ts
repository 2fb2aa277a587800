import { listed } from "../../../base/words.ts";
import type { HelpSection } from "../../../ui/screen.ts";
import { PAINTS } from "../art/palette.ts";
import { nounFor, PIECE_KINDS } from "../rules/level.ts";
import { SCORE_RULES } from "../text/rules_text.ts";

export const RULES_HELP: readonly HelpSection[] = [
  {
    heading: "The game",
    paragraphs: [
      "Clear every orange peg with 10 balls. Drag anywhere to aim, and click to fire. A peg that is hit lights " +
      "up, and goes when the ball has left. A ball that lands in the bucket is given back.",
      "Green pegs hold the power that you chose. Grey pegs are only pushed about. What a ball is stuck on is removed.",
      "Orange pegs have a bright core, green ones a cross, and grey ones a hole.",
      `In letters: ${listed(PIECE_KINDS.map((kind) => `${PAINTS[kind].letter} ${nounFor(kind)}`))}.`,
    ],
  },
  {
    heading: "Score",
    paragraphs: SCORE_RULES,
  },
  {
    heading: "Duel",
    paragraphs: [
      "Two take turns on one board, with 5 balls each. When balls or orange pegs run out, the higher score wins.",
    ],
  },
];
