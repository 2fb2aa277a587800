import type { KindWord } from "../../src/files/catalogue.ts";
import board from "../frozen/board-1.sav" with { type: "text" };
import colony from "../frozen/colony-1.sav" with { type: "text" };
import fame from "../frozen/fame-1.sav" with { type: "text" };
import hunt from "../frozen/hunt-1.sav" with { type: "text" };
import level from "../frozen/level-1.sav" with { type: "text" };
import monopoly from "../frozen/monopoly-1.sav" with { type: "text" };
import peggle from "../frozen/peggle-1.sav" with { type: "text" };
import replay from "../frozen/replay-1.sav" with { type: "text" };
import rules from "../frozen/rules-1.sav" with { type: "text" };
import scores from "../frozen/scores-1.sav" with { type: "text" };
import settings from "../frozen/settings-1.sav" with { type: "text" };
import sprites from "../frozen/sprites-1.sav" with { type: "text" };
import tiles from "../frozen/tiles-1.sav" with { type: "text" };
import world from "../frozen/world-1.sav" with { type: "text" };

/** A version-1 file of each kind. These never change: every later release has to open them. */
export const FROZEN: Record<KindWord, string> = {
  board,
  colony,
  fame,
  hunt,
  level,
  monopoly,
  peggle,
  replay,
  rules,
  scores,
  settings,
  sprites,
  tiles,
  world,
};
