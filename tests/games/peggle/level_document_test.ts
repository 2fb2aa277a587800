import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { distanceBetween, EMPTY_LEVEL, type Piece } from "../../../src/games/peggle/rules/level.ts";
import { Placement } from "../../../src/games/peggle/rules/placement.ts";
import { LevelDocument } from "../../../src/games/peggle/screens/designer/level_document.ts";
import { laid } from "../../../src/games/peggle/screens/designer/patterns.ts";
import { bent, movedTo, resized, turned } from "../../../src/games/peggle/screens/designer/piece_edits.ts";
import { levelOf } from "./helpers.ts";

const peg = (x: number, y: number): Piece => ({ kind: "blue", x, y, radius: 2 });
const BLOCK: Piece = { kind: "block", x: 60, y: 60, width: 20, height: 2, angle: 45 };

Deno.test("the board itself refuses to add or move a piece over another or over its edge", () => {
  const [first, second] = [peg(10, 10), peg(30, 10)];
  const board = new Placement(EMPTY_LEVEL, [first, second, BLOCK]);
  assert.deepEqual([peg(13, 10), peg(1, 50), peg(50, 89), peg(66, 66)].map((piece) => board.add(piece)), [
    first,
    "edge",
    "edge",
    BLOCK,
  ]);
  const hasRoomFor = (...pieces: Piece[]) => board.hasRoomFor(pieces, [second]);
  assert.deepEqual([hasRoomFor(peg(12, 10)), hasRoomFor(peg(119, 10))], [false, false]);
  assert.deepEqual([hasRoomFor(peg(40, 10), peg(42, 10)), hasRoomFor(peg(40, 10), peg(44, 10))], [false, true]);
  assert.deepEqual(board.pieces, [first, second, BLOCK]);
  assert.ok(hasRoomFor(peg(31, 10)), "a piece is not in its own way");
  board.become([BLOCK, first, peg(40, 10)]);
  assert.deepEqual([board.conflict(second), board.conflict(peg(41, 10))], [undefined, peg(40, 10)]);
  for (const free of [peg(14, 10), peg(2, 2), peg(66, 54)]) assert.equal(board.add(free), undefined);
});

Deno.test("the board takes no more than 5,000 pieces", () => {
  const board = new Placement(
    { width: 1000, height: 1000 },
    range(5000).map((i) => peg(5 + i % 100 * 5, 5 + Math.floor(i / 100) * 5)),
  );
  assert.equal(board.add(peg(900, 900)), "limit");
  const hasRoomFor = (...pieces: Piece[]) => board.hasRoomFor(pieces, board.pieces.slice(0, 1));
  assert.deepEqual([hasRoomFor(peg(900, 900)), hasRoomFor(peg(900, 900), peg(800, 900))], [true, false]);
});

Deno.test("pegs along a line or an arc are evenly spaced from end to end", () => {
  assert.deepEqual(laid(peg(0, 0), "line", [{ x: 10, y: 20 }, { x: 31, y: 20 }]).map(({ x }) => x), [10, 17, 24, 31]);
  for (const y of [20, 80]) {
    const arc = laid(peg(0, 0), "arc", [{ x: 30, y: 50 }, { x: 90, y: 50 }, { x: 60, y }]);
    assert.deepEqual([arc.length, arc[0].x, arc[14].x, arc[7].y], [15, 30, 90, y]);
    assert.ok(arc.every((piece) => Math.abs(distanceBetween(piece, { x: 60, y: 50 }) - 30) < 0.1));
  }
});

Deno.test("mirroring adds the reflections that fit", () => {
  const design = new LevelDocument(levelOf("peg green 20 30", "peg blue 60 30", "block 30 60 10 2 30"));
  design.mirror();
  const described = design.level.pieces.slice(3).map((piece) => [piece.kind, piece.x, "angle" in piece && piece.angle]);
  assert.deepEqual(described, [["green", 100, false], ["block", 90, -30]]);
});

Deno.test("any edits, undone, give back the first level, and redone the last", () => {
  const random = Random.fromSeed(4);
  const design = new LevelDocument(levelOf("name First", "peg orange 20 20"));
  const first = design.level;
  for (let edit = 0; edit < 300; edit++) {
    const place = { x: random.between(0, 120), y: random.between(0, 90) };
    const piece = design.placement.pieceNear(place, 30);
    if (random.chance(0.03)) {
      random.pick([
        () => design.remove(design.level.pieces),
        () => design.mirror(),
        () => design.open(levelOf("name Other")),
      ])();
    } else if (!piece || random.chance(0.5)) design.add([movedTo(random.pick([peg(0, 0), BLOCK]), place)]);
    else if (random.chance(0.3)) design.remove([piece]);
    else {design.replace([piece], {
        pieces: [random.pick([movedTo(piece, place), resized(piece, 2), turned(piece, 1), bent(piece, 1)])],
        groups: [],
      });}
  }
  const last = [design.level, design.name];
  while (design.history.canUndo) design.history.undo();
  assert.deepEqual([design.level, design.name], [first, "First"]);
  while (design.history.canRedo) design.history.redo();
  assert.deepEqual([design.level, design.name], last);
});
