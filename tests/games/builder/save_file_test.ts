import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { serialize } from "../../../src/files/parse.ts";
import { COLONY_FILE } from "../../../src/games/builder/format/save_file.ts";
import { BLACKSMITH, BLOB, MINER, ORE, VEIN } from "../../../src/games/builder/rules/kinds.ts";
import type { Colony } from "../../../src/games/builder/rules/state.ts";
import { runUntil } from "../../../src/games/builder/rules/turns.ts";
import FROZEN from "../../frozen/colony-1.sav" with { type: "text" };
import { checkMutations, read } from "../../support/file_properties.ts";
import { colonyIn, colonyOf, placesAt, randomWorld } from "./worlds.ts";

const textOf = (colony: Colony) => serialize(COLONY_FILE, colony);

/** Runs a colony beside a copy that is saved and loaded at each of the times, and gives all the saves. */
function savesOnTheWay(colony: Colony, times: number[]) {
  let copy = read(COLONY_FILE, textOf(colony));
  return times.map((time) => {
    for (const each of [colony, copy]) runUntil(each, time);
    const text = textOf(copy);
    assert.equal(text, textOf(colony));
    copy = read(COLONY_FILE, text);
    return text;
  }).join("");
}

Deno.test("a colony that is saved and loaded goes on exactly as one that is not", () => {
  const population = [[MINER, 6], [VEIN, 12], [BLACKSMITH, 1], [ORE, 8], [BLOB, 4]] as const;
  const colonies = range(3).map((seed) => colonyIn(randomWorld(Random.fromSeed(seed), 16, 12, population), seed));
  const saves = colonies.map((colony) => savesOnTheWay(colony, range(12).map((n) => n * 14_983))).join("");
  for (const seen of [/^ruin .*\nruin /m, / waits ore$/m, /^search /m, /^blob /m]) assert.match(saves, seen);
});

Deno.test("so does one in a jam, whose walkers steer by a map of a moment ago", () => {
  const crowd = range(60).map((n) => `miner m ${2 + n % 10 * 2} ${4 + Math.floor(n / 10) * 2} 1 100 100 load 1`);
  const colony = colonyOf(
    "size 50 40",
    "blacksmith near 0 0",
    "miner a 1 0",
    "miner b 0 1",
    "blacksmith far 49 39",
    ...crowd,
  );
  assert.match(savesOnTheWay(colony, [150, 320, 499, 730, 1000]), /^mapped blacksmith round blocked /m);
});

Deno.test("the colony of version 1 opens whole", () => {
  assert.equal(textOf(read(COLONY_FILE, FROZEN)), FROZEN);
  assert.equal(COLONY_FILE.describe(read(COLONY_FILE, FROZEN)), "2 miners, 3 ore delivered by 0:40");
});

Deno.test("a typed colony needs only its world, and may say what can be crossed", () => {
  const typed = "format colony 1\ntime 5000\nsize 5 1\nbackground water 1 0\nminer m 0 0 1 100\nore o 4 0\n";
  assert.deepEqual(placesAt(read(COLONY_FILE, typed), 5199, "miner"), ["0,0"]);
  assert.deepEqual(placesAt(read(COLONY_FILE, `${typed}impassable lava`), 5199, "miner"), ["1,0"]);
});

Deno.test("a turn for nobody, a second turn and a turn in the past are errors on their lines", () => {
  const withLines = (lines: string) => () => read(COLONY_FILE, `format colony 1\ntime 50\nminer m 1 1\n${lines}`);
  assert.throws(withLines("turn 2 1 60"), /:4: .*nobody who takes turns/);
  assert.throws(withLines("turn 1 1 60\nturn 1 1 70"), /:5: .*has a turn already/);
  assert.throws(withLines("turn 1 1 50"), /:4: .*51/);
});

Deno.test("a damaged colony that loads also runs", () => {
  const text = `${FROZEN}search ore round 30000\nmapped ore round goal 10 3\nmapped ore round blocked 9 3\n`;
  checkMutations(COLONY_FILE, text, { runs: 100, play: (colony) => runUntil(colony, colony.time + 5000) });
});
