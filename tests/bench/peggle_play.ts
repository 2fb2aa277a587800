import { Random } from "../../src/base/random.ts";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { HANDS, runToEnd } from "../../src/games/peggle/bot/aim.ts";
import { Rating } from "../../src/games/peggle/bot/rating.ts";
import { BUILT_IN_LEVELS } from "../../src/games/peggle/format/built_in_levels.ts";
import { POWER_WORDS } from "../../src/games/peggle/rules/powers.ts";
import { checkShot, randomLevel } from "../games/peggle/random_boards.ts";
import type { Benchmark } from "./harness.ts";

type Report = Parameters<Benchmark>[0];

export const measure: Benchmark = (report) => {
  measureLaws(report);
  measureLevels(report);
};

function measureLaws(report: Report) {
  const random = Random.fromSeed(1);
  let [faults, longest] = [0, 0];
  for (let board = 0; board < 1000; board++) {
    const level = randomLevel(random);
    for (let shot = 0; shot < 10; shot++) {
      const angle = shot === 0 ? 0 : random.between(-90, 90);
      try {
        longest = Math.max(longest, checkShot(level, angle, POWER_WORDS[(board + shot) % POWER_WORDS.length]));
      } catch (error) {
        console.error(`Board ${board} at ${angle} degrees: ${error}`);
        faults++;
      }
    }
  }
  report({
    what: "of 10,000 shots on random boards with bricks and motion, those that break a law",
    value: faults,
    atMost: 0,
  });
  report({ what: "the longest of them", value: longest, unit: "s", atMost: 60 });
}

function measureLevels(report: Report) {
  const percentWon = (index: number) => {
    const rating = new Rating(embeddedDefaults().builtIn(BUILT_IN_LEVELS[index]), HANDS.unsteady, 1);
    runToEnd(rating.play(50));
    return 100 * rating.wins / rating.games;
  };
  report({ what: "an unsteady hand wins the first level, of 50 games", value: percentWon(0), unit: "%", atLeast: 80 });
  report({ what: "and the last", value: percentWon(BUILT_IN_LEVELS.length - 1), unit: "%", atMost: 30 });
}
