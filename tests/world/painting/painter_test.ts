import assert from "node:assert/strict";
import { Canvas, TRANSPARENT } from "../../../src/ui/pixels/canvas.ts";
import { cameraToFit } from "../../../src/world/painting/camera.ts";
import { entityLook } from "../../../src/world/painting/entity_looks.ts";
import { FOG } from "../../../src/world/painting/fog.ts";
import type { Scene } from "../../../src/world/painting/scene.ts";
import { cutOut, painted, PAINTER, sceneFrom } from "./scenes.ts";

const VALLEY = sceneFrom(["^^^^~...", "^^^^~.V.", "^^..~~..", "====HH==", ".M.:~~~.", "...:~~~~", "..::~~~~"]);
const at = (zoom: number, x = 0, y = 0) => ({ x, y, zoom });
const groundOf = (scene: Scene, x: number, y: number) => [...PAINTER.groundPicture(scene, x, y, 8).pixels];

Deno.test("scrolling moves the picture and changes nothing in it", () => {
  for (const zoom of [1, 2, 4, 8]) {
    const part = painted(VALLEY, at(zoom, 3, 1), 4 * zoom, 4 * zoom);
    assert.deepEqual([...part.pixels], cutOut(painted(VALLEY, at(zoom)), 3 * zoom, zoom, 4 * zoom));
  }
  assert.deepEqual([...painted(VALLEY, at(8, 0.25, 1.5), 20, 20).pixels], cutOut(painted(VALLEY, at(8)), 2, 12, 20));
});

Deno.test("what lies outside the world is left untouched", () => {
  for (const zoom of [1, 4]) {
    const canvas = painted(VALLEY, at(zoom, -2, -2), 12 * zoom, 12 * zoom);
    assert.equal(canvas.pixels.filter((pixel) => pixel !== TRANSPARENT).length, 8 * 7 * zoom * zoom);
    assert.ok(painted(VALLEY, at(zoom, 50, -50)).pixels.every((pixel) => pixel === TRANSPARENT));
  }
});

Deno.test("a cell's own picture is the one that the whole frame shows", () => {
  const frame = painted({ ...VALLEY, entityAt: () => undefined }, at(8));
  for (let y = 0; y < VALLEY.height; y++) {
    for (let x = 0; x < VALLEY.width; x++) assert.deepEqual(groundOf(VALLEY, x, y), cutOut(frame, x * 8, y * 8, 8));
  }
});

Deno.test("a figure's own sprite stands in the middle of its tile, on its lower edge", () => {
  const figures = [{ x: 2, y: 2, picture: "boss", sprite: new Canvas(8, 8, 0x123456) }];
  assert.deepEqual(cutOut(painted({ ...VALLEY, figures }, at(4)), 6, 4, 8), new Array(64).fill(0x123456));
});

Deno.test("a meadow is made of a few pictures, each used many times", () => {
  const meadow = sceneFrom(new Array(30).fill(".".repeat(30)));
  const pictures = Array.from({ length: 900 }, (_, i) => PAINTER.groundPicture(meadow, i % 30, i / 30 | 0, 8));
  assert.ok(new Set(pictures).size <= 12);
  assert.ok(new Set(pictures.map(({ pixels }) => pixels.join())).size >= 4);
});

Deno.test("water has foam at its shore, and is deep away from it", () => {
  const sea = sceneFrom([".~~~~", ".~~~~", ".~~~~"]);
  const { floor, innerFloor } = PAINTER.tiles.get("water");
  assert.ok(groundOf(sea, 1, 1).includes(floor.rim!) && !groundOf(sea, 1, 1).includes(innerFloor!.colour));
  assert.ok(groundOf(sea, 3, 1).includes(innerFloor!.colour) && !groundOf(sea, 3, 1).includes(floor.rim!));
});

Deno.test("a mountain stands on the ground around it", () => {
  const [sand, grass] = ["sand", "grass"].map((word) => PAINTER.tiles.get(word).floor.colour);
  assert.equal(groundOf(sceneFrom([":::", ":^:", ":::"]), 1, 1)[0], sand);
  assert.equal(groundOf(sceneFrom(["...", ".^.", "..."]), 1, 1)[0], grass);
});

Deno.test("a bridge's planks lie across the way that it carries", () => {
  const eastward = PAINTER.groundPicture(sceneFrom(["~~~", "=H=", "~~~"]), 1, 1, 8);
  const northward = PAINTER.groundPicture(sceneFrom(["~=~", "~H~", "~=~"]), 1, 1, 8);
  assert.ok(eastward.get(3, 3) === eastward.get(3, 4) && eastward.get(3, 3) !== eastward.get(4, 3));
  assert.ok(northward.get(3, 3) !== northward.get(3, 4) && northward.get(3, 3) === northward.get(4, 3));
});

Deno.test("fog hides tiles and entities at every zoom", () => {
  const foggy = { ...VALLEY, isHidden: (x: number) => x >= 4 };
  for (const zoom of [1, 2, 4, 8]) {
    const canvas = painted(foggy, at(zoom));
    assert.deepEqual(new Set(cutOut(canvas, 4 * zoom, 0, 4 * zoom, 7 * zoom)), new Set([FOG]));
    assert.deepEqual(cutOut(canvas, 0, 0, 3 * zoom), cutOut(painted(VALLEY, at(zoom)), 0, 0, 3 * zoom));
  }
});

Deno.test("a tint colours its own tile and no other", () => {
  const tintAt = (x: number, y: number) => x === 1 && y === 4 ? { colour: 0xff0000, share: 1 } : undefined;
  const [before, after] = [painted(VALLEY, at(4)), painted({ ...VALLEY, tintAt }, at(4))];
  assert.deepEqual(new Set(cutOut(after, 4, 16, 4)), new Set([0xff0000]));
  assert.equal(after.pixels.filter((pixel, index) => pixel !== before.pixels[index]).length, 16);
});

Deno.test("a figure looks like the entity when it stands in a cell, and glides by pixels", () => {
  const walker = (x: number) => ({ ...sceneFrom(["..."]), figures: [{ picture: "miner", x, y: 0 }] });
  assert.deepEqual(painted(walker(1), at(8)).pixels, painted(sceneFrom([".M."]), at(8)).pixels);
  assert.equal(painted(walker(1.5), at(8)).get(15, 0), PAINTER.entityPicture("miner", 8).get(3, 0));
});

Deno.test("an overview has a pixel for each tile, entity and figure", () => {
  const canvas = painted({ ...VALLEY, figures: [{ picture: "warrior", x: 0, y: 3 }] }, at(1));
  assert.equal(canvas.get(4, 0), PAINTER.tiles.get("water").colour);
  assert.equal(canvas.get(6, 1), entityLook("vein").colour);
  assert.equal(canvas.get(0, 3), entityLook("warrior").colour);
});

Deno.test("a frame looks at as many cells of a huge world as of a small one", () => {
  const lookups = (side: number, isMinimap: boolean): number => {
    let count = 0;
    const scene = { width: side, height: side, tileAt: () => (count++, "grass"), entityAt: () => void count++ };
    painted(scene, isMinimap ? cameraToFit(scene, { width: 32, height: 16 }) : at(4), 32, 32);
    return count;
  };
  assert.equal(lookups(1024, false), lookups(64, false));
  assert.equal(lookups(1024, true), lookups(64, true));
});
