import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { ADVENTURE_LEVELS } from "../../../src/games/peggle/format/adventure_levels.ts";
import { CHALLENGE_LEVELS } from "../../../src/games/peggle/format/challenge_levels.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { newState } from "../../../src/games/peggle/rules/state.ts";
import { goalText } from "../../../src/games/peggle/text/goals.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { playPlainly } from "../../support/driver.ts";
import { savedOver } from "../../support/file_properties.ts";

const levelAt = (index: number, levels = ADVENTURE_LEVELS) => embeddedDefaults().builtIn(levels[index]);

function winsOn(names: string[]): Record<string, string> {
  return { "saves/scores.sav": ["format scores 1", ...names.map((name) => `best "${name}" 1000 won`)].join("\n") };
}

function adventureWins(count: number): Record<string, string> {
  return winsOn(Array.from({ length: count }, (_, index) => levelAt(index).name));
}

/** The words of the first list of levels. */
function offered(output: string): string[] {
  const [, list] = /Which level\?\n((?: {2}.*\n?)*)/.exec(output) ?? [];
  return [...list.matchAll(/\d+\. (.*?):/g)].map(([, word]) => word);
}

Deno.test("plain mode's adventure offers the levels that are won and the next, whose master has a word", async () => {
  const [next, locked] = [levelAt(3), levelAt(4)];
  const { output } = await playPlainly(GAME, ["adventure", locked.name, next.name], { files: adventureWins(3) });
  assert.deepEqual(offered(output), [0, 1, 2, 3].map((index) => levelAt(index).name.toLowerCase()));
  assert.match(output, /3 of 30 levels won, for 3,000\.\nWhich level\?\n.*; won; best 1,000/);
  assert.ok(output.includes(`${locked.name} is locked.`));
  assert.ok(output.includes(`${next.about}\n${next.name} is 120 wide`));
  assert.match(output, /Lady Wisp, of the empty castle: "Do come in[^]*The power is Spooky ball[^]*You to shoot/);
});

Deno.test("plain mode's challenges are open three at a time, and each tells its goal", async () => {
  const levels = [0, 1, 2, 3].map((index) => levelAt(index, CHALLENGE_LEVELS));
  const words = levels.map(({ name }) => name.toLowerCase());
  const { output } = await playPlainly(GAME, ["challenges", "1"]);
  assert.deepEqual(offered(output), words.slice(0, 3));
  assert.ok(levels[0].goal && output.includes(`The goal: ${goalText(levels[0].goal)}.`));
  const later = await playPlainly(GAME, ["5"], { files: winsOn([levels[1].name]) });
  assert.deepEqual(offered(later.output), words);
  assert.match(later.output, /1 of 15 levels won/);
});

Deno.test("a win in plain mode tells of the power that it earns and of the running score", async () => {
  const state = newState(levelAt(8), "solo", 1);
  for (const peg of state.playfield.standing("orange")) state.playfield.setStatus(peg, "gone");
  const files = { ...adventureWins(8), "g.sav": savedOver(SAVE_FILE, "format peggle 1\n", state) };
  const { output } = await playPlainly(GAME, [], { files, file: "g.sav" });
  assert.match(output, /You won![^]*Long guide is yours to choose\.\nThe adventure so far: 8,000$/);
});

Deno.test("plain mode reports a broken file of scores before the adventure begins", async () => {
  const { output } = await playPlainly(GAME, ["adventure"], { files: winsOn(["Twice", "Twice"]) });
  assert.match(output, /scores\.sav:3.*\n.*no new one is kept\.\n0 of 30/);
});
