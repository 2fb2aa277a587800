// Groups, rings and rows, and the faults of a level, at their very edges.
import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { dealtCounts } from "../../../src/games/peggle/rules/deal.ts";
import { limitsOf, pieceAt, trackOf } from "../../../src/games/peggle/rules/groups.ts";
import { EMPTY_LEVEL, type Group, isSameLevel, type Level, type Piece } from "../../../src/games/peggle/rules/level.ts";
import { faultsOf } from "../../../src/games/peggle/rules/level_faults.ts";
import { piecesOf } from "../../../src/games/peggle/rules/series.ts";
import { Pose } from "../../../src/physics/pose.ts";
import { levelOf, savedState } from "./helpers.ts";

const peg = (x: number, y: number, group?: string): Piece => ({ kind: "blue", x, y, radius: 2, group });
const wall = (x: number, y: number, angle: number, group?: string): Piece => (
  { kind: "wall", x, y, width: 20, height: 2, angle, group }
);
const loop = (name: string, seconds: number, x: number, y = 0): Group => (
  { name, type: "loops", seconds, stops: [{ x, y }] }
);
const faults = (parts: Partial<Level>) => faultsOf({ ...EMPTY_LEVEL, ...parts }).map(({ type }) => type);

Deno.test("two levels are the same only with the same name and the same board", () => {
  const level = levelOf("name A", "peg blue 9 9");
  const others = [["name A", "peg blue 9 9"], ["name B", "peg blue 9 9"], ["name A", "peg blue 9 8"]];
  assert.deepEqual(others.map((lines) => isSameLevel(level, levelOf(...lines))), [true, false, false]);
});

Deno.test("what is dealt is taken from the blue pegs", () => {
  const counts = dealtCounts(levelOf("row 7 pegs 9 9 99 9", "peg orange 9 40", "deal orange 3 green 2"));
  assert.deepEqual([counts.blue, counts.orange, counts.green], [2, 4, 2]);
});

Deno.test("a group's limits hold just the ways of its own pieces", () => {
  const pieces = [peg(40, 30, "g"), peg(50, 50, "g"), peg(5, 5)];
  const sides = (group: Group) => Object.values(limitsOf(group, pieces));
  assert.deepEqual(sides({ name: "g", type: "turns", seconds: 9, x: 40, y: 50 }), [18, 28, 62, 72]);
  assert.deepEqual(sides(loop("g", 9, 10, -5)), [38, 23, 62, 52]);
});

Deno.test("a group's track gives its exact place, in any order of steps and from step -1", () => {
  const [group, piece] = [{ name: "g", type: "turns", seconds: 2, x: 40, y: 50 } as const, peg(45, 42, "g")];
  const [track, pose] = [trackOf(group), new Pose()];
  for (const step of [-1, 0, 1, 239, 241, 2, 1]) {
    track(step, pose);
    const { x, y } = pieceAt({ groups: [group] }, piece, step);
    assert.deepEqual([pose.xOf(45, 42), pose.yOf(45, 42)], [x, y], `${step}`);
  }
});

Deno.test("a path may stop twice at one place, or never leave its start", () => {
  const stops = [{ x: 0, y: 0 }, { x: 12, y: 0 }, { x: 12, y: 0 }, { x: 12, y: 5 }];
  const placeAt = (group: Group, step: number) => {
    const { x, y } = pieceAt({ groups: [group] }, peg(40, 40, "g"), step);
    return [x, y];
  };
  const group = { name: "g", type: "loops", seconds: 1, stops } as const;
  assert.deepEqual([0, 24, 48, 68].map((step) => placeAt(group, step)), [[40, 40], [46, 40], [52, 40], [52, 45]]);
  assert.deepEqual(placeAt(loop("g", 1, 0), 30), [40, 40]);
});

Deno.test("a piece may move at 100 units a second, and 500 may move", () => {
  assert.deepEqual([50, 50.1].map((x) => faults({ pieces: [peg(9, 40, "g")], groups: [loop("g", 1, x)] })), [[], [
    "too fast",
  ]]);
  const crowd = (count: number) => range(count).map(() => peg(9, 40, "g"));
  assert.deepEqual([500, 501].map((count) => faults({ pieces: crowd(count), groups: [loop("g", 1, 0)] })), [[], [
    "too many moving",
  ]]);
});

Deno.test("a level may deal all its blue pegs, and ask for a chain of all its pegs", () => {
  const pieces = [peg(9, 9), peg(19, 9), peg(29, 9)];
  assert.deepEqual([1, 2].map((green) => faults({ pieces, deal: { orange: 2, green } })), [[], ["too few to deal"]]);
  assert.deepEqual([3, 4].map((amount) => faults({ pieces, goal: { type: "chain", amount } })), [[], [
    "too few for the goal",
  ]]);
});

Deno.test("a wall may touch the ball in the cannon, and not overlap it", () => {
  assert.deepEqual([6.51, 6.49].map((y) => faults({ pieces: [wall(60, y, 0)] })), [[], ["covers the cannon"]]);
});

Deno.test("a moving piece may graze another from any side, and may push a grey peg", () => {
  for (const [x, y] of [[1, 0], [-1, 0], [0, 1], [0, -1], [0.6, 0.8]]) {
    const meeting = (apart: number, kind: "blue" | "grey" = "blue") =>
      faults({
        pieces: [peg(60, 45, "g"), { ...peg(60 + x * apart, 45 + y * apart), kind, radius: 2 }],
        groups: [loop("g", 2, 9 * x, 9 * y)],
      });
    assert.deepEqual([meeting(12.96), meeting(12.5), meeting(9, "grey")], [[], ["runs into"], []]);
  }
});

Deno.test("a slanting wall that swings meets only what lies in its own way", () => {
  const groups = [{ name: "g", type: "turns", seconds: 4, x: 60, y: 45, swing: 20 } as const];
  const meeting = (degrees: number) => {
    const [x, y] = [Math.cos, Math.sin].map((part) => 9 * part(degrees * Math.PI / 180));
    return faults({ pieces: [wall(60, 45, 40, "g"), { ...peg(60 + x, 45 + y), radius: 0.5 }], groups }).length;
  };
  assert.deepEqual([5, 14, 66, 75].map(meeting), [0, 1, 1, 0]);
});

Deno.test("two groups are followed until both are back together, to find a meeting in a later round", () => {
  const pieces = [peg(30, 40, "g"), peg(93, 40, "h")];
  const meeting = (seconds: number) =>
    faultsOf({ ...EMPTY_LEVEL, pieces, groups: [loop("g", 6, 30), loop("h", seconds, -30)] })
      .map((fault) => "seconds" in fault && Math.round(fault.seconds));
  assert.deepEqual([meeting(10), meeting(12)], [[15], []]);
});

Deno.test("a single peg of a row stands in its middle, and a ring that goes back is turned over", () => {
  const head = { colours: [], size: 2 };
  const [one] = piecesOf({ ...head, count: 1, of: "pegs", type: "row", start: peg(10, 20), end: peg(30, 40), bend: 0 });
  assert.deepEqual([one.x, one.y], [20, 30]);
  const bars = [90, -90].map((to) => {
    const [{ series: _, ...bar }] = piecesOf({
      ...head,
      count: 1,
      of: "walls",
      type: "ring",
      x: 50,
      y: 50,
      radius: 10,
      from: 0,
      to,
    });
    return bar;
  });
  const bar = { kind: "wall", y: 42.9289, width: 15.668, height: 2 };
  assert.deepEqual(bars, [{ ...bar, x: 57.0711, angle: 45, bend: 89.7708 }, {
    ...bar,
    x: 42.9289,
    angle: 135,
    bend: -89.7708,
  }]);
});

Deno.test("a row lays what it names", () => {
  const kinds = ["pegs", "bricks", "blocks", "walls"].map((of) => levelOf(`row 1 ${of} 9 40 29 40`).pieces[0].kind);
  assert.deepEqual(kinds, ["blue", "blue", "block", "wall"]);
});

Deno.test("a moving piece can be asked for a share of a step ahead", () => {
  const { playfield } = savedState("group g loops 1 30 0", "peg orange 20 40 in g", "step 10");
  assert.deepEqual([0, 0.5].map((ahead) => playfield.pieceAt(0, ahead).x), [25, 25.25]);
});
