// What is kept of finished games, and duels.
import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { resultsOn } from "../../../src/games/peggle/format/progress.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { bestScores, recordResult } from "../../../src/games/peggle/format/scores_file.ts";
import { RULES } from "../../../src/games/peggle/rules/actions.ts";
import { EMPTY_LEVEL } from "../../../src/games/peggle/rules/level.ts";
import type { Power } from "../../../src/games/peggle/rules/powers.ts";
import { powersWonIn, progressOf, type Results, standingOf } from "../../../src/games/peggle/rules/progress.ts";
import { newState } from "../../../src/games/peggle/rules/state.ts";
import { Driver } from "../../support/driver.ts";
import { roundTrip } from "../../support/file_properties.ts";
import { act, FAR_ORANGE, fire, levelOf, ofType, savedState, shoot } from "./helpers.ts";

const won = (score: number) => ({ score, isWon: true });
const lost = (score: number) => ({ score, isWon: false });
const on = (results: Omit<Results, "level">, power?: Power): Results => ({
  level: { ...EMPTY_LEVEL, expert: 100, power },
  ...results,
});

Deno.test("a hinted score is kept apart, and never beats one without hints", () => {
  const { storage } = new Driver();
  const finish = (score: number, hints: number) =>
    recordResult(storage, savedState("power zen", `player A score ${score}`, `hints ${hints}`));
  assert.deepEqual([finish(500, 0), finish(900, 1), finish(800, 2), finish(600, 0)], [true, true, false, true]);
  const { best, hinted } = resultsOn(levelOf(), bestScores(storage));
  assert.deepEqual([best?.score, hinted?.score], [600, 900]);
});

Deno.test("an expert has won without hints, with at least the expert score", () => {
  const cases = [{ best: won(100) }, { best: won(99) }, { best: lost(100) }, { best: won(9), hinted: won(100) }];
  assert.deepEqual(cases.map((results) => standingOf(on(results)).isExpert), [true, false, false, false]);
  assert.equal(standingOf({ level: EMPTY_LEVEL, best: won(1e9) }).isExpert, false);
});

Deno.test("the levels that are won are open, and the first few that are not", () => {
  const results = [{ best: won(1) }, { best: lost(1) }, {}, { hinted: won(1) }, {}, {}].map((each) => on(each));
  const open = (atOnce: number) => progressOf(results, atOnce).standings.map(({ isOpen }) => Number(isOpen)).join("");
  assert.deepEqual([open(1), open(3), progressOf(results, 1).next], ["110100", "111110", 1]);
  assert.equal(progressOf(results.slice(0, 1), 1).next, undefined);
});

Deno.test("the running score adds the levels that are won, and is marked while a hinted win is in it", () => {
  const total = (...results: Omit<Results, "level">[]) => {
    const { score, isHinted } = progressOf(results.map((each) => on(each)), 1);
    return [score, isHinted];
  };
  assert.deepEqual(total({ best: won(1) }, { best: won(20), hinted: won(900) }, { best: lost(300) }), [21, false]);
  assert.deepEqual(total({ best: won(1) }, { best: lost(20), hinted: won(900) }), [901, true]);
});

Deno.test("a power is won with the last of its levels", () => {
  const powers = (wins: number) =>
    powersWonIn(progressOf(range(6).map((at) => on(at < wins ? { hinted: won(1) } : {}, at < 3 ? "guide" : "zen")), 1));
  assert.deepEqual([2, 3, 6].map((wins) => powers(wins).join()), [
    "explosion,spooky",
    "explosion,spooky,guide",
    "explosion,spooky,guide,zen",
  ]);
});

Deno.test("each duellist chooses a power, and a green peg uses that of the shooter", () => {
  let state = newState(levelOf("peg green 61 30", "peg green 59 60", FAR_ORANGE), "friends", 1);
  act(state, { type: "power", power: "guide" });
  state = roundTrip(SAVE_FILE, state);
  assert.deepEqual([state.phase, RULES.seatsToAct(state)], ["choosing", [1]]);
  act(state, { type: "power", power: "zen" });
  assert.deepEqual(range(2).map(() => ofType(shoot(state, 0), "power used")[0].power), ["guide", "zen"]);
  assert.deepEqual(roundTrip(SAVE_FILE, state).players, state.players.map((player) => ({ ...player })));
});

Deno.test("a duel has hints only once every person has allowed them", () => {
  const mayAsk = (...players: string[]) =>
    RULES.refusal(savedState(FAR_ORANGE, "power zen", ...players), 0, { type: "hint" }) === undefined;
  const duels = [["A", "B"], ["A hints", "B"], ["A", "B hints"], ["A hints", "B hints"], ["A", "B bot"], [
    "A hints",
    "B bot",
  ]];
  assert.deepEqual(duels.map((names) => mayAsk(...names.map((name) => `player ${name}`))), [
    false,
    false,
    false,
    true,
    false,
    true,
  ]);
  const state = savedState(FAR_ORANGE, "power zen", "player A", "player B");
  assert.deepEqual([act(state, { type: "allow" }), act(state, { type: "allow" })], [[{
    type: "allowed hints",
    seat: 0,
  }], []]);
});

Deno.test("an easy bot misses its aim by far more than a normal one, and a hard one not at all", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((strength) => {
    const state = savedState(
      FAR_ORANGE,
      "power zen",
      "random 123456789 -987654321 55555 777",
      `player A bot strength ${strength}`,
    );
    return ofType(fire(state, 0), "fired")[0].angle;
  });
  assert.deepEqual([Math.round(easy / normal), hard], [10, 0]);
});
