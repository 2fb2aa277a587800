import assert from "node:assert/strict";
import { parse } from "../../src/files/parse.ts";
import { Playthrough } from "../../src/play/playthrough.ts";
import { Recording } from "../../src/play/recording.ts";
import { ReplayCursor } from "../../src/play/replay.ts";
import { replayFile } from "../../src/play/replay_file.ts";
import { Timeline } from "../../src/play/timeline.ts";
import { checkMutations, errorsOf, read } from "../support/file_properties.ts";
import { type Count, COUNTING, newCount } from "./counting_game.ts";

const KIND = replayFile([COUNTING]);

const RECORDED = `format replay 1
title "Up to 30"

section start scores 1
total 0
step 0
pending 0

section moves 2
play add 10 at 0
play add 20 at 15
check total 30 at 35

section end scores 1
total 30
step 35
pending 0
`;

Deno.test("a recording is the first save, a line for each move with its step, a check and the last save", () => {
  const playthrough = new Playthrough(COUNTING.rules, newCount());
  const recording = new Recording(COUNTING, playthrough);
  playthrough.act(0, 10);
  assert.equal(playthrough.act(0, 5), "Wait.");
  while (playthrough.stepCount < 15) playthrough.step();
  playthrough.act(0, 20);
  playthrough.settle();
  assert.equal(recording.text(), RECORDED);
});

Deno.test("watchers are told of a move before it, of its events, and after it, until they stop watching", () => {
  const playthrough = new Playthrough(COUNTING.rules, newCount());
  const told: string[] = [];
  const note = (what: string) => () => told.push(`${what} ${playthrough.state.pending}`);
  const stop = playthrough.watch({
    beforeMove: note("before"),
    event: note("event"),
    afterMove: note("after"),
    afterStep: note("step"),
  });
  playthrough.act(0, 51);
  playthrough.act(0, 2);
  playthrough.step();
  stop();
  playthrough.step();
  assert.deepEqual(told, ["before 0", "after 2", "event 1", "step 1"]);
});

Deno.test("a person can write a replay with no steps, checks or end", () => {
  const replay = read(KIND, "format replay\nsection start scores\nsection moves\nPlay ADD 7\nplay add 3 # more\n");
  assert.deepEqual([replay.title, replay.lastStep, replay.moves.map(({ step }) => step)], ["Up to 10", 10, [0, 7]]);
});

Deno.test("each kind of damage is reported once, on its line", () => {
  const damage: [from: string | RegExp, to: string, error: RegExp][] = [
    ["add 20", "add 51", /:11: move 2 does not fit. That is too much/],
    ["add 20", "ad 20", /:11: .*Did you mean "add"/],
    ["20 at 15", "20 at 9", /:11: move 2 does not fit. Wait/],
    ["10 at 0", "10 at 16", /:11: step 15 is past/],
    ["at 15", "at 100000001", /:11: .*limit of 100,000,000 steps/],
    ["add 20", "add 19", /:12: this check does not fit. After 2 moves it is: check total 29/],
    ["total 30\n", "total 31\n", /:14: the moves do not lead to this end. It has "total 31", and they give "total 30"/],
    [/play add 20.*/s, "", /:10: the moves end here, after 1, but "section moves" counts 2/],
    [/section moves.*/s, "", /:7: "section moves" is missing/],
    [/section start.*/s, "", /:2: "section start" is missing/],
    ["start scores 1", "start scores 2", /:4: .*newer Quartet/],
    ["step 0", "step x", /:6: step is "x"/],
    ["check total", "chek total", /:12: .*Did you mean "check"/],
    [/$/, "section moves\n", /:18: this section is out of place/],
  ];
  for (const [from, to, error] of damage) {
    const errors = errorsOf(KIND, RECORDED.replace(from, to));
    assert.equal(errors.length, 1, errors.join("\n"));
    assert.match(errors[0], error);
  }
});

Deno.test("a replay whose moves no longer fit still has the moves before, and its end", () => {
  const content = RECORDED.replace("add 20", "add 51");
  const { moves, end, misfit } = parse({ name: "old.sav", content }, [replayFile([COUNTING], "allowed")]).value;
  assert.deepEqual([moves.length, read(COUNTING.saveKind, end).total], [1, 30]);
  assert.match(misfit!, /^old.sav:11: /);
});

Deno.test("a cursor reaches any position, from whichever keyframe lies before it", () => {
  const plain = read(KIND, RECORDED);
  const middle = { moves: 2, step: 20, save: "format scores 1\ntotal 15\nstep 20\npending 15\n" };
  for (const replay of [plain, { ...plain, keyframes: [...plain.keyframes, middle] }]) {
    const totalAt = (moves: number, step: number) =>
      (new ReplayCursor(replay, { moves, step }).playthrough.state as Count).total;
    assert.deepEqual([totalAt(0, 0), totalAt(1, 4), totalAt(1, 30), totalAt(2, 19), totalAt(2, 21), totalAt(2, 99)], [
      0,
      4,
      10,
      14,
      16,
      30,
    ]);
  }
});

Deno.test("a damaged replay is refused with its line, or plays to its end", () => {
  checkMutations(KIND, RECORDED, {
    play(replay) {
      const cursor = ReplayCursor.after(replay, replay.moves.length);
      cursor.playMove();
      assert.ok(cursor.isAtEnd);
    },
  });
});

Deno.test("a timeline begins and ends every beat once and in order, even when it is skipped", () => {
  const told: string[] = [];
  const beat = (name: string) => ({ seconds: 1, begin: () => told.push(`+${name}`), end: () => told.push(`-${name}`) });
  const timeline = new Timeline();
  timeline.add(beat("a"), beat("b"), beat("c"));
  timeline.tick(1.25);
  assert.deepEqual([told.join(""), timeline.progress], ["+a-a+b", 0.25]);
  timeline.skip();
  assert.deepEqual([told.join(""), timeline.current], ["+a-a+b-b+c-c", undefined]);
});
