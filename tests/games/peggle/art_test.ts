import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { HOMES } from "../../../src/games/peggle/art/backdrops.ts";
import { BoardView } from "../../../src/games/peggle/art/board_view.ts";
import { Captions } from "../../../src/games/peggle/art/captions.ts";
import { portraitOf } from "../../../src/games/peggle/art/portrait.ts";
import { PixelRenderer } from "../../../src/games/peggle/art/pixel_renderer.ts";
import { posterize } from "../../../src/games/peggle/art/scenery/posterize.ts";
import { paintBackdrop } from "../../../src/games/peggle/art/scenery/backdrop.ts";
import { Viewport } from "../../../src/games/peggle/art/viewport.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import {
  type Backdrop,
  EMPTY_LEVEL,
  PEG_COLOURS,
  PEG_RADIUS,
  type PegColour,
  SCENERY,
} from "../../../src/games/peggle/rules/level.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/power_words.ts";
import { brightness } from "../../../src/base/colour.ts";
import { imageOf } from "../../../src/terminal/images/bitmap.ts";
import { ImageEncoder } from "../../../src/terminal/images/image_encoder.ts";
import { colourOf256, nearestOf256 } from "../../../src/terminal/palettes.ts";
import { Canvas } from "../../../src/ui/pixels/canvas.ts";
import { View } from "../../../src/ui/view.ts";
import { TRUECOLOUR, withImages } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { ImageTerminal } from "../../support/image_terminal.ts";
import { levelOf } from "./helpers.ts";

/** The brightness of each pixel of a board that is `rows` high, with one peg on it. */
function shadesOf(kind: PegColour, rows: number, isLit = false, radius = PEG_RADIUS): number[] {
  const size = { width: Math.ceil(rows * 8 / 3), height: rows };
  const canvas = new Canvas(size.width, 2 * rows, 0);
  new PixelRenderer(canvas, new Viewport(EMPTY_LEVEL, size), true).piece({ kind, x: 50, y: 50, radius }, { isLit });
  return [...canvas.pixels].map(brightness);
}

Deno.test("in any window the four pegs differ in their shades of grey alone", () => {
  for (const rows of range(14).map((step) => 23 + 2 * step)) {
    const pegs = PEG_COLOURS.map((kind) => ({ kind, shades: shadesOf(kind, rows) }));
    pegs.forEach((first, index) => {
      for (const second of pegs.slice(index + 1)) {
        const contrast = Math.max(...first.shades.map((shade, pixel) => Math.abs(shade - second.shades[pixel])));
        assert.ok(contrast >= 40, `${first.kind} and ${second.kind} differ by ${contrast} in ${rows} rows`);
      }
    });
  }
});

Deno.test("in the smallest window a peg is round: three pixels across, with faint corners", () => {
  const [corner, top, , , centre, ...rest] = shadesOf("blue", 23).filter((shade) => shade > 0);
  assert.equal(rest.length, 4);
  assert.ok(corner < top / 2 && top < centre);
});

Deno.test("in 256 colours every backdrop has colour, and only such as the terminal has", () => {
  for (const level of BUILT_IN_LEVELS.map(({ text }) => read(LEVEL_FILE, text))) {
    const canvas = new Canvas(61, 46, 0);
    paintBackdrop(canvas, level);
    posterize(canvas, level);
    const inks = [...new Set(canvas.pixels)];
    assert.deepEqual(inks.map((ink) => colourOf256(nearestOf256(ink))), inks, level.name);
    assert.ok(inks.some((ink) => ink % 0x010101 !== 0), level.name);
  }
});

Deno.test("in the smallest window a lit orange peg has far more white in it than one that is not", () => {
  for (const radius of [1.6, PEG_RADIUS]) {
    const whites = [false, true].map((isLit) => shadesOf("orange", 23, isLit, radius).filter((shade) => shade > 240));
    assert.deepEqual(whites.map(({ length }) => length >= 5), [false, true]);
    assert.ok(whites[0].length <= 1);
  }
});

Deno.test("each part of the scenery paints something, and no two of the masters' homes or faces are alike", () => {
  const painted = (backdrop: Backdrop) => {
    const canvas = new Canvas(80, 210, 0);
    paintBackdrop(canvas, backdrop);
    return imageOf(canvas).fingerprint;
  };
  const parts = SCENERY.map((part) => painted({ sky: EMPTY_LEVEL.sky, scenery: [part] }));
  const faces = POWER_WORDS.map((power) => imageOf(portraitOf(power, 12)).fingerprint);
  const all = [...parts, ...Object.values(HOMES).map(painted), ...faces];
  assert.equal(new Set(all).size, SCENERY.length + 20);
});

Deno.test("in both protocols the terminal shows a round orange peg where the level has it, on a crowded board too", () => {
  const crowd = range(450).map((i) => `peg blue ${3 + i % 45 * 2.5} ${62 + Math.floor(i / 45) * 2.5} 1`);
  for (const [graphics, others] of [["kitty", []], ["sixel", []], ["kitty", crowd]] as const) {
    const [look, size, cell] = [withImages(graphics), { width: 40, height: 16 }, { width: 9, height: 18 }];
    const [terminal, level] = [new ImageTerminal(size, cell), levelOf("scenery", "peg orange 30 40 8", ...others)];
    let viewport = new Viewport(level, size);
    const frame = View.render(size.width, size.height, look, (view) => viewport = new BoardView().draw(view, level));
    terminal.show(new ImageEncoder(look).encode(frame));
    const isOrange = (x: number, y: number) => {
      const pixel = viewport.pixelOf({ x, y });
      const colour = terminal.colourAt(Math.round(pixel.x), Math.round(pixel.y));
      return colour >> 16 > 180 && (colour & 255) < 100;
    };
    assert.deepEqual([isOrange(36, 40), isOrange(24, 40), isOrange(36.8, 46.8), isOrange(39, 40)], [
      true,
      true,
      false,
      false,
    ]);
  }
});

Deno.test("news moves out of the way of a banner", () => {
  const captions = new Captions();
  captions.banner("Free ball", 0x40ff40, false);
  captions.news({ x: 60, y: 30 }, "Explosion!", 0xff4040);
  const lines = View.render(60, 22, TRUECOLOUR, (view) => captions.draw(view, new Viewport(EMPTY_LEVEL, view))).lines();
  assert.ok(lines.findIndex((line) => line.includes("Explosion!")) > lines.findLastIndex((line) => line.includes("▄")));
});
