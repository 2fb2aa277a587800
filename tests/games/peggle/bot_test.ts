import assert from "node:assert/strict";
import { embeddedDefaults, serialize } from "../../../src/files/parse.ts";
import { aim, HANDS, runToEnd } from "../../../src/games/peggle/bot/aim.ts";
import { percentOfOpenings, tryOpenings } from "../../../src/games/peggle/bot/openings.ts";
import { Rating } from "../../../src/games/peggle/bot/rating.ts";
import { ShotPreview } from "../../../src/games/peggle/bot/shot_preview.ts";
import { openingOf } from "../../../src/games/peggle/bot/trace.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { FAR_ORANGE, levelOf, shoot, stateOf, stepUntil } from "./helpers.ts";

const LEVELS = BUILT_IN_LEVELS.map((content) => embeddedDefaults().builtIn(content));

Deno.test("the bot finds a shot at a lone orange peg, and leaves the game as it was", () => {
  const state = stateOf(["peg orange 100 60", "peg grey 50 40"]);
  const before = serialize(SAVE_FILE, state);
  const angle = runToEnd(aim(state, new ShotPreview(state), { hand: HANDS.hint }));
  assert.equal(serialize(SAVE_FILE, state), before);
  shoot(state, angle);
  assert.equal(state.phase, "cleared");
});

Deno.test("a search that runs out of time gives the best of shots from all over the fan", () => {
  const state = stateOf(["peg orange 100 50 15"]);
  let tried = 0;
  const angle = runToEnd(
    aim(state, new ShotPreview(state), { hand: HANDS.hint, isOutOfTime: () => ++tried === 7 }),
  );
  shoot(state, angle);
  assert.deepEqual([tried, state.phase], [7, "cleared"]);
});

Deno.test("a rehearsed shot goes exactly as the real one then does, whatever was rehearsed before", () => {
  const state = stateOf(["peg grey 60.5 30", "peg grey 66 40", "peg green 50 50", "peg blue 70 60", FAR_ORANGE]);
  const preview = new ShotPreview(state);
  for (const angle of [0, 8, -10]) {
    for (const tried of [angle + 1, angle]) preview.path(tried, Infinity, Infinity);
    const shot = preview.begin(angle, () => {});
    while (!shot.isOver) shot.step(() => {});
    shoot(state, angle);
    assert.deepEqual([state.playfield.ball.x, state.playfield.ball.vy], [
      preview.state.playfield.ball.x,
      preview.state.playfield.ball.vy,
    ]);
  }
});

Deno.test("a rating names the peg that no shot reaches, and counts no win", () => {
  const walledIn = ["peg orange 116 3", "block 111 5 2 10", "block 115 11 10 2"];
  const rating = new Rating(levelOf("peg blue 60 40", ...walledIn), HANDS.unsteady, 1);
  runToEnd(rating.play(2));
  assert.deepEqual([rating.games, rating.wins, rating.unreached.map(({ x }) => x)], [2, 0, [116]]);
});

Deno.test("there are 15 built-in levels of 40 to 120 objects, each with its own name and sky", () => {
  assert.equal(new Set(LEVELS.map(({ name }) => name)).size, 15);
  assert.equal(new Set(LEVELS.map(({ sky }) => `${sky}`)).size, 15);
  for (const { name, pieces } of LEVELS) assert.ok(pieces.length >= 40 && pieces.length <= 120, name);
});

Deno.test("the bot wins the first classic level and the last three, and reaches every peg in them", () => {
  for (const level of [LEVELS[0], ...LEVELS.slice(-3)]) {
    const rating = new Rating(level, HANDS.best, 1);
    runToEnd(rating.play(1));
    assert.deepEqual([rating.wins, rating.unreached], [1, []], level.name);
  }
});

Deno.test("no opening shot wins a built-in level, and at most 5% need the stuck rule", () => {
  for (const level of LEVELS) {
    const { stuck, winning } = tryOpenings(level, 1);
    assert.deepEqual([winning, percentOfOpenings(stuck) <= 5], [[], true], level.name);
  }
});

Deno.test("openings count a win that needs a certain power, and a ball that gets stuck", () => {
  const walledIn = ["peg green 60 40", "peg orange 110 3", "wall 104 5 2 10", "wall 112 11 16 2"];
  const { stuck, winning } = tryOpenings(levelOf(...walledIn, "block 60 70 120 2"), 1);
  assert.ok(winning.includes(0) && winning.length < 181, "only the flower reaches the orange peg");
  assert.equal(percentOfOpenings(stuck), 100);
});

Deno.test("the bot plays for each goal", () => {
  for (const goal of ["all", "score 40000", "styles 4", "chain 9"]) {
    const rating = new Rating(
      levelOf(`goal ${goal}`, "row 9 pegs 12 40 108 40 blue orange", "row 8 pegs 18 55 102 55"),
      HANDS.best,
      1,
    );
    runToEnd(rating.play(1));
    assert.equal(rating.wins, 1, goal);
  }
});

Deno.test("the first level is not won without aiming, whenever the balls are fired", () => {
  for (const wait of [0, 130, 270, 410, 550]) {
    const state = openingOf(LEVELS[0], 1, "explosion");
    for (let at = 0; !state.isOver; at = state.steps) stepUntil(state, () => state.steps >= at + wait), shoot(state, 0);
    assert.equal(state.phase, "out of balls");
  }
});
