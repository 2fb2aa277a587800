import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cameraToFit, cellsOf, tilesAcross, tileUnder } from "../../../src/world/painting/camera.ts";

Deno.test("a tile of 4 pixels takes four columns and two rows", () => {
  const camera = { x: 10, y: 5, zoom: 4 };
  assert.deepEqual(cellsOf(camera, { x: 12, y: 6 }), { x: 8, y: 2, width: 4, height: 2 });
  assert.deepEqual(tilesAcross({ width: 60, height: 20 }, 4), { width: 15, height: 10 });
});

Deno.test("the pointer finds a tile in every cell that shows it, wherever the camera is", () => {
  const place = fc.integer({ min: -80, max: 800 });
  const property = fc.property(place, place, place, place, fc.constantFrom(2, 4, 8), (left, top, x, y, zoom) => {
    const camera = { x: left / 8, y: top / 8, zoom };
    const cells = cellsOf(camera, { x, y });
    assert.deepEqual(tileUnder(camera, cells), { x, y });
    assert.deepEqual(tileUnder(camera, { x: cells.x + cells.width - 1, y: cells.y + cells.height - 1 }), { x, y });
  });
  fc.assert(property, { seed: 1 });
});

Deno.test("a fitted camera shows both corners of any world in any view", () => {
  const size = (max: number) => fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });
  const property = fc.property(size(1024), size(200), (world, view) => {
    const camera = cameraToFit(world, view);
    const first = cellsOf(camera, { x: 0, y: 0 });
    const last = cellsOf(camera, { x: world.width - 1, y: world.height - 1 });
    assert.ok(first.x >= 0 && first.y >= 0);
    assert.ok(last.x + last.width <= view.width && last.y + last.height <= view.height);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a small world is fitted with the largest sprites that leave room for it, in the middle", () => {
  const { x, y, zoom } = cameraToFit({ width: 10, height: 10 }, { width: 80, height: 24 });
  assert.deepEqual({ x, y, zoom }, { x: -5, y: -1, zoom: 4 });
});
