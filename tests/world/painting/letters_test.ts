import assert from "node:assert/strict";
import type { Scene } from "../../../src/world/painting/scene.ts";
import { printed } from "../../support/driver.ts";
import { PAINTER, sceneFrom } from "./scenes.ts";

const BANK = sceneFrom(["~.M^", "~=Z:"]);

function lettersOf(scene: Scene, zoom: number): string[] {
  const [width, height] = [scene.width * zoom, scene.height * zoom / 2];
  const text = printed((page) =>
    page.picture(width, height, (view) => PAINTER.draw(view, scene, { x: 0, y: 0, zoom }))
  );
  return text.split("\n").map((line) => line.trimEnd());
}

Deno.test("without colour, tiles and entities are letters, and an unknown entity is a question mark", () => {
  assert.deepEqual(lettersOf(BANK, 2), ["~~. M ^^", "~~==? :"]);
});

Deno.test("letters take the same cells as sprites, and the largest name the entity", () => {
  assert.deepEqual(lettersOf(sceneFrom(["~.M"]), 4), ["~~~~.    M", "~~~~  ."]);
  assert.deepEqual(lettersOf(sceneFrom(["~M"]), 8).slice(1, 3), ["~~~~~~~~   M", "~~~~~~~~ miner"]);
  assert.deepEqual(lettersOf(BANK, 1), ["~.M^"]);
});

Deno.test("in letters fog is blank, a tint leaves its mark and a figure stands over the ground", () => {
  const scene: Scene = {
    ...BANK,
    isHidden: (x) => x >= 2,
    tintAt: (x, y) => x === 1 && y === 0 ? { colour: 0, share: 0.5, letter: "+" } : undefined,
    figures: [{ picture: "paladin", x: 1.2, y: 1 }],
  };
  assert.deepEqual(lettersOf(scene, 2), ["~~.+", "~~@"]);
});
