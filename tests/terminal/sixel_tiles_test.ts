import assert from "node:assert/strict";
import * as fc from "fast-check";
import { rect } from "../../src/base/geometry.ts";
import { eachCell } from "../../src/terminal/images/rectangles.ts";
import { tilesOf } from "../../src/terminal/images/sixel_tiles.ts";

const SETTINGS = { cell: { width: 10, height: 20 }, spareCells: () => 1 };

function tilesIn(...rows: string[]) {
  const [cells, width] = [rows.join(""), rows[0].length];
  return tilesOf(rect(0, 0, width, rows.length), {
    ...SETTINGS,
    stride: width,
    isChanged: (index) => cells[index] === "#",
  });
}

Deno.test("changes are cut apart where that spares the most cells, and one unchanged cell goes along", () => {
  assert.deepEqual(tilesIn("#.......", "#.......", "########"), [rect(0, 0, 1, 2), rect(0, 2, 8, 1)]);
  assert.deepEqual(tilesIn("######..#"), [rect(0, 0, 6, 1), rect(8, 0, 1, 1)]);
  assert.deepEqual(tilesIn(".#.#."), [rect(1, 0, 3, 1)]);
  assert.deepEqual(tilesIn("..."), []);
});

Deno.test("a change wider than 400 pixels is halved", () => {
  assert.deepEqual(tilesIn("#".repeat(40)), [rect(0, 0, 40, 1)]);
  assert.deepEqual(tilesIn("#".repeat(42)), [rect(0, 0, 21, 1), rect(21, 0, 21, 1)]);
});

Deno.test("the tiles cover each changed cell of the area once, and nothing outside it", () => {
  const [stride, area] = [50, rect(3, 2, 45, 24)];
  const changes = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1400, maxLength: 1400 });
  const holds = (values: number[], least: number) => {
    const times = values.map(() => 0);
    for (const tile of tilesOf(area, { ...SETTINGS, stride, isChanged: (index) => values[index] >= least })) {
      assert.ok(tile.width <= 40 && tile.height <= 20);
      eachCell(tile, stride, (index) => times[index]++);
    }
    eachCell(area, stride, (index) => {
      assert.ok(values[index] >= least ? times[index] === 1 : times[index] <= 1);
      times[index] = 0;
    });
    assert.ok(times.every((count) => count === 0));
  };
  fc.assert(fc.property(changes, fc.integer({ min: 0, max: 9 }), holds), { seed: 1, numRuns: 40 });
});
