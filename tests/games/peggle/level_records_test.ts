// Bricks, rings, rows, groups and terms.
import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { serialize } from "../../../src/files/parse.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import { levelAsJson } from "../../../src/games/peggle/format/level_json.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { dealtCounts } from "../../../src/games/peggle/rules/deal.ts";
import { pieceAt, topSpeedOf } from "../../../src/games/peggle/rules/groups.ts";
import { boardCodeOf, isPeg, isSameBoard, type Piece } from "../../../src/games/peggle/rules/level.ts";
import { newState } from "../../../src/games/peggle/rules/state.ts";
import { errorsOf, read, roundTrip, savedOver } from "../../support/file_properties.ts";
import { levelOf, levelText, recordsOf } from "./helpers.ts";

const EVERY_RECORD = [
  "name All",
  "size 120 90",
  "balls 7",
  "power zen",
  "goal score 90000",
  "expert 200000",
  "deal orange 4 green 1",
  "group mill turns -9 60 50 swing 40",
  "group 7 loops 6 4 0 4 4",
  "ring 8 bricks 60 50 14 blue orange none from 10 size 2 in mill",
  "ring 3 walls 60 50 5 to 90",
  "row 5 pegs 10 70 40 70 bend -60",
  "brick green 100 20 12 3 10 bend 90",
  "wall 20 15 12 2 in 7",
  "peg blue 100 60 in 7",
];

const tenths = (...values: number[]) => values.map((value) => Math.round(10 * value) / 10 + 0).join(" ");
const placeOf = (piece: Piece) => tenths(piece.x, piece.y, ...isPeg(piece) ? [] : [piece.angle]);
const laid = (line: string) => levelOf(line).pieces.map(placeOf);
const errorIn = (...lines: string[]) => errorsOf(LEVEL_FILE, levelText(...lines)).join("\n");

Deno.test("every record is written as it was typed, and goes through JSON and a saved game", () => {
  const level = levelOf(...EVERY_RECORD);
  assert.deepEqual(recordsOf(serialize(LEVEL_FILE, level)).slice(1), EVERY_RECORD);
  const others = [read(LEVEL_FILE, levelAsJson(level)), roundTrip(SAVE_FILE, newState(level, "bot", 1)).level];
  for (const other of others) assert.deepEqual([isSameBoard(other, level), other.expert], [true, 200_000]);
});

Deno.test("a ring is spelt out once one of its pieces changes, and other lines keep their comments", () => {
  const text = levelText("ring 3 pegs 60 50 9 # three", "row 2 pegs 9 9 20 9 # two");
  const level = read(LEVEL_FILE, text);
  const saved = savedOver(LEVEL_FILE, text, { ...level, pieces: level.pieces.slice(1) });
  assert.match(saved, /row 2 pegs 9 9 20 9 +# two/);
  assert.ok(isSameBoard(read(LEVEL_FILE, saved), { ...level, pieces: level.pieces.slice(1) }));
});

Deno.test("a ring goes clockwise from the top; pegs stand on both ends of a part, and bricks share it", () => {
  assert.deepEqual(laid("ring 4 pegs 60 40 10"), ["60 30", "70 40", "60 50", "50 40"]);
  assert.deepEqual(laid("ring 3 pegs 60 40 10 from 90 to -90"), ["70 40", "60 30", "50 40"]);
  assert.deepEqual(laid("ring 2 bricks 60 40 10"), ["70 40 90", "50 40 270"]);
  assert.deepEqual(laid("ring 1 pegs 60 40 10 from 90 to 270"), ["60 50"]);
});

Deno.test("a row is straight, an arch or a bowl, and its colours repeat", () => {
  assert.deepEqual(laid("row 2 blocks 10 10 40 40"), ["17.5 17.5 45", "32.5 32.5 45"]);
  assert.deepEqual(laid("row 3 pegs 40 40 80 40 bend 180"), ["40 40", "60 20", "80 40"]);
  assert.deepEqual(laid("row 3 pegs 40 40 80 40 bend -180"), ["40 40", "60 60", "80 40"]);
  assert.deepEqual(levelOf("row 5 pegs 9 9 99 9 grey none orange").pieces.map(({ kind }) => kind), [
    "grey",
    "orange",
    "grey",
  ]);
  const [{ width, bend }] = levelOf("row 1 walls 40 40 80 40 bend -180").pieces.flatMap((piece) =>
    isPeg(piece) ? [] : [piece]
  );
  assert.equal(tenths(width, bend ?? 0), "62.8 -179.9");
});

Deno.test("a group turns, swings, slides and loops by the step alone, from where it is drawn", () => {
  const way = (motion: string) => {
    const level = levelOf(`group g ${motion}`, "brick blue 60 30 4 2 in g");
    assert.equal(placeOf(pieceAt(level, level.pieces[0], 480e6)), "60 30 0");
    return [120, 240, 360].map((step) => placeOf(pieceAt(level, level.pieces[0], step)));
  };
  assert.deepEqual(way("turns 4 60 40"), ["70 40 90", "60 50 180", "50 40 270"]);
  assert.deepEqual(way("turns -4 60 40"), ["50 40 270", "60 50 180", "70 40 90"]);
  assert.deepEqual(way("turns 4 60 40 swing 90"), ["70 40 90", "60 30 0", "50 40 -90"]);
  assert.deepEqual(way("slides 4 5 0 5 15"), ["65 35 0", "65 45 0", "65 35 0"]);
  assert.deepEqual(way("loops 4 10 0 10 10 0 10"), ["70 30 0", "70 40 0", "60 40 0"]);
});

Deno.test("no piece moves faster than its group's top speed says, and its fastest part nearly does", () => {
  for (const motion of ["turns 4 60 40", "turns 4 60 40 swing 30", "slides 4 20 5", "loops 4 10 0 10 10"]) {
    const level = levelOf(`group g ${motion}`, "peg blue 60 20 0.1 in g");
    const places = range(481).map((step) => pieceAt(level, level.pieces[0], step));
    const fastest = 120 *
      Math.max(...places.slice(1).map(({ x, y }, at) => Math.hypot(x - places[at].x, y - places[at].y)));
    const share = fastest / topSpeedOf(level.groups![0], level.pieces[0]);
    assert.ok(share > 0.98 && share < 1 + 1e-9, `${motion}: ${share}`);
  }
});

Deno.test("a level that cannot work gets one message, which names the line", () => {
  const cases: [string[], RegExp][] = [
    [
      ["group g slides 4 0 30", "peg blue 9 70 in g"],
      /^\S+:3: the blue peg at 9 70 leaves the board after 1.1 seconds/,
    ],
    [["group g turns 8 10 40", "ring 2 pegs 10 40 20 in g"], /^\S+:3: .*leaves the board/],
    [
      ["block 50 40 2 9", "group g slides 4 30 0", "brick blue 30 40 4 2 in g"],
      /^\S+:4: .*runs into the block at 50 40 on line 2/,
    ],
    [
      ["group g slides 2 0 20", "group h slides 3 20 0", "peg blue 50 20 in g", "peg blue 30 40 in h"],
      /^\S+:5: .*runs into/,
    ],
    [["group g turns 1 60 50", "peg blue 60 30 in g"], /^\S+:3: .*moves at 140 units a second, and the limit is 100/],
    [["ring 5 pegs 60 40 20 in nobody"], /^\S+:2: .*no "group" line has that name/],
    [["group g turns 9 60 40", "peg grey 60 30 in g"], /^\S+:3: .*cannot be in a group/],
    [["wall 60 6 9 2"], /^\S+:2: the wall at 60 6 covers the cannon,/],
    [["group g slides 4 30 0", "wall 40 4 2 2 in g"], /^\S+:3: .*covers the cannon after/],
    [["peg blue 9 9", "peg orange 20 9", "deal orange 1 green 1"], /^\S+:4: this deals 2 pegs, but only 1 /],
    [["goal chain 2", "peg blue 9 9"], /^\S+:2: this goal needs 2 pegs/],
    [["goal score 5", "block 9 9 2 2"], /^\S+:2: this goal needs 1 peg/],
    [["group g turns 0.4 9 9"], /^\S+:2: 0.4 seconds are too few/],
    [["group g turns 9 9 9", "group g slides 9 1 1"], /^\S+:3: a group further up/],
    [["ring 30 pegs 60 40 10"], /^\S+:2: .*overlaps/],
    [["ring 1 bricks 60 40 10"], /^\S+:2: .*more than 180 degrees/],
    [["ring 4 pegs 60 40 10 from 9 to 9"], /^\S+:2: from 9 to 9 is no part of a circle/],
    [["row 3 bricks 9 9 9 9"], /^\S+:2: this leaves no room/],
    [["row 3 bricks 9 9 40 9 grey"], /^\S+:2: the colour is "grey"/],
    [["brick blue 60 40 4 3 bend 180"], /^\S+:2: .*cannot be bent so tightly/],
    [["brick blue 60 85 40 2 bend 90"], /^\S+:2: .*does not lie wholly on the board/],
    [
      ["size 900 900", "group g slides 9 1 1", "row 501 pegs 9 99 890 99 size 0.5 in g"],
      /^\S+:4: .*limit of 500 moving/,
    ],
  ];
  for (const [lines, message] of cases) {
    assert.match(errorIn(...lines), message);
    assert.doesNotMatch(errorIn(...lines), /\n/);
  }
});

Deno.test("what only comes close is allowed", () => {
  levelOf("brick blue 60 1 40 2 bend 90", "wall 70 8 9 2", "deal orange 1", "goal chain 1");
  levelOf("group g slides 4 0 17.8", "peg blue 9 70 in g", "peg grey 9 80", "block 60 4 9 2");
  levelOf(
    "group g turns 9 60 40",
    "group h turns -5 60 40",
    "ring 6 bricks 60 40 10 in g",
    "ring 6 bricks 60 40 13.1 in h",
  );
});

Deno.test("pegs are dealt afresh from the seed, among the blue ones, and the board stays the same one", () => {
  const level = levelOf("row 12 pegs 9 40 110 40", "peg orange 9 9", "deal orange 4 green 2");
  const kinds = (from: typeof level, seed: number) =>
    newState(from, "solo", seed).level.pieces.map(({ kind }) => kind[0]).join("");
  const first = newState(level, "solo", 1).level;
  assert.equal([...kinds(level, 1)].sort().join(""), "bbbbbbggooooo");
  assert.notEqual(kinds(level, 1), kinds(level, 2));
  assert.deepEqual([kinds(first, 2), boardCodeOf(first)], [kinds(level, 2), boardCodeOf(level)]);
  for (const each of [level, first]) assert.deepEqual(Object.values(dealtCounts(each)), [6, 5, 2, 0, 0, 0]);
});

Deno.test("each term but the expert score, and each motion, makes another board", () => {
  const terms = ["", "balls 9", "power zen", "goal all", "deal orange 1", "deal green 1", "group g turns 9 9 9"];
  const more = [
    "group g turns 8 9 9",
    "group g turns 9 9 9 swing 5",
    "group g slides 9 9 9",
    "group g loops 9 9 9",
    "expert 9",
  ];
  assert.equal(new Set([...terms, ...more].map((line) => boardCodeOf(levelOf("peg blue 9 9", line)))).size, 11);
});

Deno.test("a level's balls and power hold for one who plays alone; duellists share the balls and choose", () => {
  const level = levelOf("balls 7", "power zen", "peg orange 9 9");
  const [solo, duel] = (["solo", "friends"] as const).map((mode) => roundTrip(SAVE_FILE, newState(level, mode, 1)));
  assert.deepEqual([solo.phase, solo.power, solo.player.balls], ["aiming", "zen", 7]);
  assert.deepEqual([duel.phase, duel.level.power, ...duel.players.map(({ balls }) => balls)], [
    "choosing",
    "zen",
    4,
    4,
  ]);
});

Deno.test("a save that deals, purples or places wrongly names the line", () => {
  const level = ["peg blue 9 9", "peg orange 20 9", "deal green 1"];
  const errors = errorsOf(
    SAVE_FILE,
    ["format peggle 1", ...level, "dealt green 20 9", "purple 20 9", "ball 50 50", "ball 52 50"].join("\n"),
  );
  assert.match(errors.join("\n"), /:5: .* is not blue[^]*:6: .*cannot be purple[^]*:8: .*inside the ball at 50 50/);
});
