import assert from "node:assert/strict";
import { embeddedDefaults, serialize } from "../../../src/files/parse.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { bestOn, SCORES_FILE } from "../../../src/games/peggle/format/scores_file.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import design from "../../frozen/level-automatic-1.sav" with { type: "text" };
import automatic from "../../frozen/peggle-automatic-1.sav" with { type: "text" };
import duel from "../../frozen/peggle-duel-1.sav" with { type: "text" };
import midShot from "../../frozen/peggle-mid-shot-1.sav" with { type: "text" };
import scores from "../../frozen/scores-built-in-1.sav" with { type: "text" };
import { Driver } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { recordsOf, shoot, stateOn } from "./helpers.ts";

Deno.test("saves of version 1 open whole: in mid-shot, in a duel, and automatic", () => {
  for (const text of [midShot, duel, automatic]) {
    assert.deepEqual(recordsOf(serialize(SAVE_FILE, read(SAVE_FILE, text))), recordsOf(text));
  }
});

Deno.test("a shot that version 1 saved in flight ends as it did there", () => {
  const state = read(SAVE_FILE, midShot);
  shoot(state);
  assert.deepEqual([state.player.balls, state.player.score, state.playfield.orangeLeft], [9, 1750, 15]);
});

Deno.test("Continue takes up an automatic save of version 1", () => {
  const driver = new Driver({ files: { "saves/automatic/peggle-20261225-092357-3f03.sav": automatic } }).open(GAME);
  driver.click("Continue").expect("The keep", "22,680", "-50.03°");
  assert.equal(stateOn(driver).shot?.steps, 337);
});

Deno.test("the designer opens a design that version 1 kept, with all its objects", () => {
  const file = "saves/automatic/level-20261225-092333-cbc9.sav";
  const driver = new Driver({ files: { [file]: design } });
  driver.open(GAME, { file: driver.storage.path(file) }).expect("My level").press("s");
  assert.equal(driver.disk.text("worlds/levels/my-level.sav"), design);
});

Deno.test("the bests and ticks of version 1 hold on each built-in level, redrawn or not, and on no other board", () => {
  const { bests } = read(SCORES_FILE, scores);
  const levels = BUILT_IN_LEVELS.map((content) => embeddedDefaults().builtIn(content));
  assert.deepEqual(levels.map((level) => bestOn(level, bests)), bests);
  assert.equal(bestOn({ ...levels[0], pieces: levels[0].pieces.slice(1) }, bests), undefined);
});
