import assert from "node:assert/strict";
import { FollowingCamera } from "../../../../src/games/hunt/screens/land/camera.ts";

const [WORLD, VIEW, ZOOM] = [{ width: 200, height: 200 }, { width: 50, height: 22 }, 4];

function leftEdges(columns: number[]) {
  const camera = new FollowingCamera();
  return columns.map((x) => camera.cameraFor({ x, y: 100 }, 1, WORLD, VIEW, ZOOM).x);
}

Deno.test("a long walk moves the view at one step in five at most, and keeps two squares ahead in view", () => {
  const columns = Array.from({ length: 60 }, (_, step) => 50 + step);
  const edges = leftEdges(columns);
  assert.ok(new Set(edges).size <= 12);
  columns.forEach((x, step) => assert.ok(x >= edges[step] + 2 && x + 3 <= edges[step] + VIEW.width / ZOOM));
});

Deno.test("pacing to and fro at the place where the view moved does not move it again", () => {
  assert.equal(new Set(leftEdges([50, 51, 52, 53, 54, 53, 54, 53, 54])).size, 2);
});
