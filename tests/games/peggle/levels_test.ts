import assert from "node:assert/strict";
import { HOMES } from "../../../src/games/peggle/art/backdrops.ts";
import { HANDS, runToEnd } from "../../../src/games/peggle/bot/aim.ts";
import { percentOfOpenings, tryOpenings } from "../../../src/games/peggle/bot/openings.ts";
import { Rating } from "../../../src/games/peggle/bot/rating.ts";
import { ADVENTURE_LEVELS } from "../../../src/games/peggle/format/adventure_levels.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { CHALLENGE_LEVELS } from "../../../src/games/peggle/format/challenge_levels.ts";
import { FORMER_BOARDS } from "../../../src/games/peggle/format/former_boards.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import { bestOn } from "../../../src/games/peggle/format/scores_file.ts";
import { dealtCounts } from "../../../src/games/peggle/rules/deal.ts";
import { boardCodeOf, GOAL_WORDS, isBrick } from "../../../src/games/peggle/rules/level.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/power_words.ts";
import { read } from "../../support/file_properties.ts";

const [ADVENTURE, CHALLENGES, OTHERS] = [ADVENTURE_LEVELS, CHALLENGE_LEVELS, BUILT_IN_LEVELS]
  .map((contents) => contents.map(({ text }) => read(LEVEL_FILE, text)));
const LEVELS = [...ADVENTURE, ...CHALLENGES];

Deno.test("the adventure has three levels for each power in turn, most with bricks and many that move", () => {
  assert.deepEqual(ADVENTURE.map(({ power }) => power), POWER_WORDS.flatMap((power) => [power, power, power]));
  assert.ok(ADVENTURE.filter(({ pieces }) => pieces.some(isBrick)).length >= 20);
  assert.ok(ADVENTURE.filter(({ pieces }) => pieces.some(({ group }) => group)).length >= 12);
});

Deno.test("the 15 challenges have every kind of goal, and none is an ordinary game", () => {
  assert.equal(CHALLENGES.length, 15);
  assert.deepEqual(new Set(CHALLENGES.map(({ goal }) => goal?.type ?? "orange")), new Set(GOAL_WORDS));
  for (const { name, goal, balls = 10 } of CHALLENGES) assert.ok(goal || balls < 10, name);
});

Deno.test("each level has a name of its own, an idea, an expert score, green pegs and its master's backdrop", () => {
  assert.equal(new Set([...LEVELS, ...OTHERS].map(({ name }) => name.toLowerCase())).size, 60);
  for (const level of LEVELS) {
    const { name, about, expert, power, sky, scenery } = level;
    assert.ok(about && expert && power && dealtCounts(level).green > 0, name);
    assert.deepEqual({ sky, scenery }, HOMES[power], name);
  }
});

Deno.test("a level that has been retuned keeps the bests from before", () => {
  const codes = [...LEVELS, ...OTHERS].map(boardCodeOf);
  assert.deepEqual(Object.keys(FORMER_BOARDS).filter((code) => !codes.includes(code)), []);
  const best = { name: "Breakers", board: "0a46f7bd", score: 1234, isWon: true };
  assert.equal(bestOn(ADVENTURE[6], [best]), best);
});

// These are the nearest to being won by one lucky shot. `quartet simulate peggle` tries them all.
Deno.test("no opening shot wins the first level, or a challenge for an amount, and few get stuck", () => {
  for (const level of [ADVENTURE[0], ...CHALLENGES.filter(({ goal }) => goal?.amount)]) {
    const { stuck, winning } = tryOpenings(level, 1);
    assert.deepEqual(winning, [], level.name);
    assert.ok(percentOfOpenings(stuck) <= 5, `${level.name} is stuck at ${stuck}`);
  }
});

Deno.test("the bot wins the first and the last level and the last challenge, and reaches every peg in them", () => {
  for (const level of [ADVENTURE[0], ADVENTURE[29], CHALLENGES[14]]) {
    const rating = new Rating(level, HANDS.best, 1);
    runToEnd(rating.play(1));
    assert.deepEqual([rating.wins, rating.unreached], [1, []], level.name);
  }
});
