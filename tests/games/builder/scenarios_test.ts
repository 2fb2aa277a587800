import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { COLONY_FORMAT } from "../../../src/games/builder/format/actions.ts";
import { COLONY_FILE } from "../../../src/games/builder/format/save_file.ts";
import { beginScenario, SCENARIOS } from "../../../src/games/builder/format/scenarios.ts";
import { COLONY_RULES } from "../../../src/games/builder/rules/actions.ts";
import { outcomeOf } from "../../../src/games/builder/rules/outcome.ts";
import { Playthrough } from "../../../src/play/playthrough.ts";
import { replayFile } from "../../../src/play/replay_file.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import cinderDeep from "../../replays/colony-cinder-deep.sav" with { type: "text" };
import farDiggings from "../../replays/colony-far-diggings.sav" with { type: "text" };
import firstShift from "../../replays/colony-first-shift.sav" with { type: "text" };
import oldWorkings from "../../replays/colony-old-workings.sav" with { type: "text" };
import theFen from "../../replays/colony-the-fen.sav" with { type: "text" };
import theIsles from "../../replays/colony-the-isles.sav" with { type: "text" };
import thePasses from "../../replays/colony-the-passes.sav" with { type: "text" };
import theSiege from "../../replays/colony-the-siege.sav" with { type: "text" };
import { read, warningsOf } from "../../support/file_properties.ts";
import { follow } from "./plans.ts";

const miners = (place: string, count: number) => ` miner${` ${place}`.repeat(count)}`;

/** For each scenario, a game that wins it, and careless plans. */
const GAMES = [
  [firstShift, "miner 9,3", miners("8,4", 7)],
  [theFen, miners("11,4", 1), miners("11,4", 3), "road 3,4 4,4 5,4 miner 11,4"],
  [thePasses, miners("5,4", 2), "wall 9,2 miner 5,4 5,4", "wall 9,2 9,8"],
  [farDiggings, "miner 11,3 12,4 12,6 11,7", "blacksmith 8,8 miner 11,3 13,5"],
  [theIsles, miners("3,3", 3), "road 5,3 10,3 miner 11,3 11,4", "road 5,6 6,6 9,6 10,6 miner 11,4"],
  [oldWorkings, miners("8,4", 1), miners("8,4", 3), miners("8,4", 5)],
  [theSiege, "wall 6,1 9,1 4,4 11,4 6,7 9,7", "wall 3,4 13,4 miner 7,3", "wall 3,4 13,4 3,0 11,9"],
  [cinderDeep, "miner 10,4 11,5 11,3", "wall 10,1 12,7 miner 10,4 11,5", "blacksmith 10,4 wall 10,1 12,7 miner 11,5"],
];

SCENARIOS.forEach((scenario, index) => {
  const [recording, ...careless] = GAMES[index];

  Deno.test(`${scenario.name} is won by its recorded game, and lost by doing nothing and by careless play`, () => {
    assert.deepEqual(warningsOf(WORLD_FILE, scenario.text), []);
    const game = new Playthrough(COLONY_RULES, beginScenario(scenario));
    for (const { seat, action, step } of read(replayFile([COLONY_FORMAT]), recording).moves) {
      while (game.stepCount < step) assert.ok(game.step());
      assert.equal(game.act(seat, action as never), undefined);
    }
    while (game.step());
    assert.equal(outcomeOf(game.state), "won");
    for (const plan of ["", ...careless]) {
      assert.equal(outcomeOf(follow(new Playthrough(COLONY_RULES, beginScenario(scenario)), plan)), "lost", plan);
    }
  });
});

Deno.test("a game that is saved and loaded after every few seconds goes exactly as one that is not", () => {
  const plan = [["wall", 9, 2], ["wall", 9, 8], ["road", 4, 2], ["road", 1, 8], ["miner", 5, 4]] as const;
  const game = new Playthrough(COLONY_RULES, beginScenario(SCENARIOS[2]));
  for (const [type, x, y] of plan) assert.equal(game.act(0, { type, x, y }), undefined);
  let saved = serialize(COLONY_FILE, game.state as never);
  while (!game.isOver) {
    const twin = new Playthrough(COLONY_RULES, read(COLONY_FILE, saved));
    for (let step = 0; step < 731; step++) [game, twin].forEach((each) => each.step());
    saved = serialize(COLONY_FILE, twin.state as never);
    assert.equal(saved, serialize(COLONY_FILE, game.state as never));
  }
});
