import assert from "node:assert/strict";
import gaia from "../../../saves/gaia.sav" with { type: "text" };
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { GAME } from "../../../src/games/builder/whole_game.ts";
import { FrameEncoder } from "../../../src/terminal/encoder.ts";
import { ImageEncoder } from "../../../src/terminal/images/image_encoder.ts";
import { Canvas } from "../../../src/ui/pixels/canvas.ts";
import { View } from "../../../src/ui/view.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { cameraToFit, cellsOf, sideOf, tileUnder } from "../../../src/world/painting/camera.ts";
import { detailFor } from "../../../src/world/painting/chunks.ts";
import { Painter } from "../../../src/world/painting/painter.ts";
import { sceneOf } from "../../../src/world/painting/world_scene.ts";
import { Driver, TRUECOLOUR, withImages } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { ImageTerminal } from "../../support/image_terminal.ts";

const KITTY = withImages("kitty");
const CELL = KITTY.cell!;

Deno.test("with images a map shows its finest sprites, scaled by a whole number, and scrolls by moving them", () => {
  const [painter, scene] = [new Painter(embeddedDefaults()), sceneOf(read(WORLD_FILE, gaia))];
  const size = { width: 30, height: 12 };
  const [terminal, encoder] = [new ImageTerminal(size, CELL), new ImageEncoder(KITTY)];
  const received = [{ x: 13, y: 13 }, { x: 14, y: 14 }].map((corner) => {
    const camera = { ...corner, zoom: 2, cell: CELL };
    terminal.show(encoder.encode(View.render(30, 12, KITTY, (view) => painter.draw(view, scene, camera))));
    const expected = new Canvas(135, 108);
    painter.paint(expected, scene, { ...corner, zoom: 8 });
    for (let at = 0; at < expected.pixels.length; at += 7) {
      assert.equal(terminal.colourAt(at % 135 * 2 + at % 2, Math.floor(at / 135) * 2), expected.pixels[at]);
    }
    return terminal.received;
  });
  assert.equal(received[1], received[0]);
});

Deno.test("the pixel mouse tells apart two tiles in one cell, and a tile's cells lead back to it", () => {
  const camera = { x: 3, y: 5, zoom: 2, cell: CELL };
  const tileAt = (pixel: number) => tileUnder(camera, { x: 1, y: 0, inCell: { x: pixel / 9, y: 0 } }).x;
  assert.deepEqual([tileAt(6.5), tileAt(7)], [3, 4]);
  const close = { ...camera, zoom: 4 };
  for (let tile = 5; tile < 30; tile++) {
    assert.deepEqual(tileUnder(close, cellsOf(close, { x: tile, y: tile })), { x: tile, y: tile });
  }
});

Deno.test("a world of any size is fitted into a view of real pixels", () => {
  for (const side of [1, 7, 30, 55, 100, 333, 1000]) {
    const pixels = side * sideOf(cameraToFit({ width: side, height: side }, { width: 60, height: 20 }, 100, CELL));
    assert.ok(pixels > 180 && pixels <= 360.001, `${side} tiles take ${pixels} pixels`);
  }
});

Deno.test("a tile of no whole number of pixels is painted as its colour, since sprites would leave gaps", () => {
  for (const side of [1.5, 2.4, 3, 3.9]) {
    const { zoom, scale } = detailFor({ width: 200, height: 180 }, { width: 50, height: 40 }, {
      x: 0,
      y: 0,
      zoom: side / 9,
      cell: CELL,
    });
    assert.ok(zoom < 2 && Math.abs(zoom * scale - side) < 1e-9, `${side}`);
  }
});

Deno.test("in half blocks the builder scrolls for under a third of the bytes of a repaint", () => {
  const driver = new Driver({ width: 160, height: 48, files: { "saves/gaia.sav": gaia } }).open(GAME);
  const encoder = new FrameEncoder(TRUECOLOUR);
  const repaint = encoder.encode(driver.app.draw()).length;
  for (const key of ["right", "down", "left", "up"]) {
    const { length } = encoder.encode(driver.press(key).app.draw());
    assert.ok(length > 0 && length < repaint / 3, `${key}: ${length} of ${repaint}`);
  }
});
