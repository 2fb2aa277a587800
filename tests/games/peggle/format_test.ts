import assert from "node:assert/strict";
import example from "../../../saves/example-peggle.sav" with { type: "text" };
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { serialize } from "../../../src/files/parse.ts";
import { Storage } from "../../../src/files/storage.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import { levelAsJson } from "../../../src/games/peggle/format/level_json.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { bestOn, bestScores, recordScore, SCORES_FILE } from "../../../src/games/peggle/format/scores_file.ts";
import type { Level } from "../../../src/games/peggle/rules/level.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/powers.ts";
import { newState, SEATS } from "../../../src/games/peggle/rules/state.ts";
import { LevelDocument } from "../../../src/games/peggle/screens/designer/level_document.ts";
import { showLevel, showScores, showState } from "../../../src/games/peggle/show.ts";
import frozenLevel from "../../frozen/level-1.sav" with { type: "text" };
import frozenSave from "../../frozen/peggle-1.sav" with { type: "text" };
import frozenScores from "../../frozen/scores-1.sav" with { type: "text" };
import { printed } from "../../support/driver.ts";
import { checkMutations, errorsOf, read, roundTrip, savedOver, tidiedStably } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { act, fire, levelOf, levelText, recordsOf, savedState, shoot, statusesOf, step, traceOn } from "./helpers.ts";
import { soundLevel } from "./random_boards.ts";

function assertErrors(sentences: readonly string[], expected: RegExp[]) {
  assert.equal(sentences.length, expected.length, sentences.join("\n"));
  expected.forEach((pattern, index) => assert.match(sentences[index], pattern));
}

Deno.test("the frozen files open whole, and are written as they were", () => {
  assert.deepEqual(recordsOf(serialize(LEVEL_FILE, read(LEVEL_FILE, frozenLevel))), recordsOf(frozenLevel));
  assert.deepEqual(recordsOf(serialize(SAVE_FILE, read(SAVE_FILE, frozenSave))), recordsOf(frozenSave));
  assert.deepEqual(recordsOf(serialize(SCORES_FILE, read(SCORES_FILE, frozenScores))), recordsOf(frozenScores));
  assert.equal(statusesOf(read(SAVE_FILE, frozenSave)), "gone standing lit standing standing");
});

Deno.test("the built-in levels and the example save are tidy, and the example can be played", () => {
  for (const { text } of BUILT_IN_LEVELS) assert.equal(tidiedStably(LEVEL_FILE, text), text);
  assert.equal(tidiedStably(SAVE_FILE, example), example);
  const state = read(SAVE_FILE, example);
  shoot(state);
  assert.ok(state.player.score > 4200);
});

Deno.test("a level as people type it is the tidy one, and its size may stand last", () => {
  const typed = levelOf("PEG  Orange +150 030 2,5", "\tpeg gray 20 20.0", "Size 200 90");
  assert.deepEqual(typed, levelOf("size 200 90", "peg orange 150 30 2.5", "peg grey 20 20"));
});

Deno.test("every mistake in a level is reported in one run, and a clash on the later line", () => {
  const lines = [
    "peg blue 20 20",
    "peg ornage 50 50",
    "block 22 20 8 2",
    "peg blue 119 20",
    "peg blue 9 9 0",
    "blok 1",
  ];
  assertErrors(errorsOf(LEVEL_FILE, levelText(...lines)), [
    /:3: .*Did you mean "orange"/,
    /:4: the block at 22 20 overlaps the blue peg at 20 20 on line 2/,
    /:5: .*does not lie wholly on the board/,
    /:6: the radius is "0"/,
    /:7: .*Did you mean "block"/,
  ]);
});

Deno.test("a level past a limit is refused by naming the limit", () => {
  assertErrors(errorsOf(LEVEL_FILE, levelText("size 1001 90", "peg blue 500 50")), [/:2: .*10 to 1000/]);
  assert.match(errorsOf(LEVEL_FILE, levelText(...range(5001).map(() => "peg blue 9 9")))[0], /:5002: .*limit of 5,000/);
  const objects = range(20_000).map(() => ({ type: "peg", colour: "blue", x: 9, y: 9 }));
  assert.match(errorsOf(LEVEL_FILE, JSON.stringify({ objects }))[0], /limit of 5,000/);
});

Deno.test("a level's comments survive a save, and a heading outlives the first peg under it", () => {
  const text = `${frozenLevel}\n# The end\n`;
  const design = new LevelDocument(read(LEVEL_FILE, text));
  assert.equal(savedOver(LEVEL_FILE, text, design.level), text);
  design.remove([design.level.pieces[0]]);
  assert.match(savedOver(LEVEL_FILE, text, design.level), /# One of each\npeg orange/);
});

Deno.test("random levels come back the same from their file and from JSON", () => {
  const random = Random.fromSeed(6);
  // Through JSON, which drops what is undefined.
  const spelt = (level: Level) =>
    JSON.parse(JSON.stringify(level, (key, value) => key === "series" ? undefined : value));
  for (const level of range(8).map(() => ({ ...soundLevel(random), name: 'A "名前" \\ #1' }))) {
    for (const copy of [roundTrip(LEVEL_FILE, level), read(LEVEL_FILE, levelAsJson(level))]) {
      assert.deepEqual({ groups: [], ...spelt(copy) }, spelt(level));
    }
  }
});

Deno.test("a JSON level is tidied into the usual form, for good", () => {
  assert.equal(tidiedStably(LEVEL_FILE, '{"name": "One", "objects": []}'), levelText("name One", "size 120 90"));
});

Deno.test("mistakes in a JSON level are reported on their own lines", () => {
  const json = levelAsJson(read(LEVEL_FILE, frozenLevel));
  assertErrors(errorsOf(LEVEL_FILE, json.replace('"x":40', '"x":22').replace('"angle":-20', '"angel":5')), [
    /:11: the orange peg at 22 30 overlaps the blue peg at 20 30 on line 10/,
    /:15: .*Did you mean "angle"/,
  ]);
  assertErrors(errorsOf(LEVEL_FILE, json.replace('"height": 80,', '"height": 80')), [/:7: this is not valid JSON/]);
  assertErrors(errorsOf(LEVEL_FILE, '{"name": "a package"}'), [/:1: this JSON is no Peggle level/]);
});

Deno.test("a saved game that makes no sense names its lines", () => {
  const level = ["peg blue 20 20", "peg grey 40 20", "block 60 60 10 2"];
  const state = ["gone 21 20", "lit 60 60", "moved 40 20 22 20", "ball 60 60", "turn 2", "player A balls -1"];
  assertErrors(errorsOf(SAVE_FILE, ["format peggle 1", ...level, ...state].join("\n")), [
    /:5: no peg or block has its centre at 21 20/,
    /:6: the block at 60 60 cannot be lit/,
    /:7: the grey peg at 22 20 is inside the blue peg/,
    /:8: the ball at 60 60 is inside the block/,
    /:9: the turn is "2", but the game has 1 player/,
    /:10: the number of balls is "-1"/,
  ]);
});

Deno.test("a save without its ball line goes on with the next shot", () => {
  const state = savedState("peg blue 20 20", "peg orange 60 60", "lit 20 20", "power spooky");
  assert.deepEqual([state.phase, statusesOf(state)], ["aiming", "gone standing"]);
});

Deno.test("a save and a load at any step, in mid-flight too, changes nothing that follows", () => {
  const random = Random.fromSeed(8);
  for (let game = 0; game < 4; game++) {
    const seats = SEATS.friends.map((seat, index) => ({ ...seat, power: POWER_WORDS[2 * game + index] }));
    const state = newState(soundLevel(random), seats, game);
    let copy = roundTrip(SAVE_FILE, state);
    for (let steps = 0; steps < 2500; steps++) {
      if (random.chance(0.002)) copy = roundTrip(SAVE_FILE, copy);
      const [angle, fires] = [random.between(-90, 90), random.chance(0.1)];
      for (const each of [state, copy]) {
        if (fires) fire(each, angle), act(each, { type: "flip" });
        step(each);
      }
    }
    assert.equal(serialize(SAVE_FILE, copy), serialize(SAVE_FILE, state));
  }
});

Deno.test("a damaged file of each kind either plays or gives errors with their lines", () => {
  const play = (level: Parameters<typeof traceOn>[0]) => void traceOn(level, 20);
  checkMutations(LEVEL_FILE, frozenLevel, { play });
  checkMutations(LEVEL_FILE, levelAsJson(read(LEVEL_FILE, frozenLevel)), { play });
  checkMutations(SAVE_FILE, frozenSave, {
    play: (state) => (shoot(state), shoot(state), roundTrip(SAVE_FILE, state)),
  });
  checkMutations(SCORES_FILE, frozenScores);
});

const named = (name: string, ...lines: string[]) => levelOf(`name "${name}"`, ...lines);

Deno.test("levels of one name but with different boards each have their own best score", () => {
  const { storage } = memoryStorage();
  const [first, second] = [named("Twin", "peg orange 9 9", "peg blue 20 9"), named("Twin", "peg orange 9 10")];
  recordScore(storage, first, { score: 500, isWon: true });
  assert.equal(bestOn(second, bestScores(storage)), undefined);
  assert.equal(recordScore(storage, second, { score: 20, isWon: false }), true);
  const reordered = named("Twin", "peg blue 20 9", "peg orange 9 9");
  assert.deepEqual([first, second, reordered].map((level) => bestOn(level, bestScores(storage))?.score), [
    500,
    20,
    500,
  ]);
});

Deno.test("only a better score replaces the best, and a win is remembered with any score", () => {
  const { storage, disk } = memoryStorage({ "saves/scores.sav": frozenScores });
  assert.equal(recordScore(storage, named("Big fish"), { score: 100, isWon: true }), false);
  assert.equal(recordScore(storage, named("Sunrise"), { score: 200_000, isWon: false }), true);
  assert.match(disk.text("saves/scores.sav") ?? "", /Sunrise 200000 won board \w+\nbest "Big fish" 48100 won .*# so/);
});

Deno.test("a score that another copy writes at the same moment is not lost", () => {
  const { storage, disk } = memoryStorage();
  const write = disk.write.bind(disk);
  disk.write = (...call) => {
    disk.write = write;
    recordScore(new Storage(disk, storage.folder, 1), named("Theirs"), { score: 2, isWon: false });
    write(...call);
  };
  recordScore(storage, named("Ours"), { score: 1, isWon: false });
  assert.deepEqual(bestScores(storage).map(({ name }) => name), ["Theirs", "Ours"]);
});

Deno.test("a broken table of scores is never overwritten", () => {
  const { storage, disk } = memoryStorage({ "saves/scores.sav": "format scores 1\nbest A lots\n" });
  assert.throws(() => recordScore(storage, named("B"), { score: 1, isWon: true }), /scores.sav:2: /);
  assert.equal(disk.text("saves/scores.sav"), "format scores 1\nbest A lots\n");
});

Deno.test("show prints each kind", () => {
  assert.match(printed((page) => showLevel(read(LEVEL_FILE, frozenLevel), page)), /2 blocks\.[^]*o +@+ +\++ +=[^]*###/);
  assert.match(printed((page) => showState(read(SAVE_FILE, frozenSave), page)), /Spooky ball[^]*O[^]*Ann +3 +1,200/);
  assert.match(printed((page) => showScores(read(SCORES_FILE, frozenScores), page)), /Sunrise +152,300 +yes/);
});
