import { embeddedDefaults } from "../../src/files/parse.ts";
import { HANDS, runToEnd } from "../../src/games/peggle/bot/aim.ts";
import { Rating } from "../../src/games/peggle/bot/rating.ts";
import { ADVENTURE_LEVELS } from "../../src/games/peggle/format/adventure_levels.ts";
import type { Benchmark } from "./harness.ts";

/** Chance alone moves the difference between two levels by about 5 points. */
const GAMES = 200;
/** The levels were tuned on others. */
const SEED = 12;

export const measure: Benchmark = (report) => {
  const shares = ADVENTURE_LEVELS.map((content, index) => {
    const rating = new Rating(embeddedDefaults().builtIn(content), HANDS.unsteady, SEED);
    runToEnd(rating.play(GAMES));
    const value = 100 * rating.wins / GAMES;
    const target = index === 0 ? { atLeast: 90 } : index === ADVENTURE_LEVELS.length - 1 ? { atMost: 25 } : {};
    report({ what: `an unsteady hand wins ${rating.level.name}, of ${GAMES} games`, value, unit: "%", ...target });
    return value;
  });
  const value = Math.max(...shares.slice(1).map((share, before) => shares[before] - share));
  report({ what: "the largest drop from one level to the next", value, unit: "points", atMost: 20 });
};
