import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { PixelRenderer } from "../../../src/games/peggle/art/pixel_renderer.ts";
import { posterize } from "../../../src/games/peggle/art/scenery/posterize.ts";
import { paintBackdrop } from "../../../src/games/peggle/art/scenery/backdrop.ts";
import { Viewport } from "../../../src/games/peggle/art/viewport.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import { EMPTY_LEVEL, PEG_COLOURS, PEG_RADIUS, type PegColour } from "../../../src/games/peggle/rules/level.ts";
import { brightness } from "../../../src/base/colour.ts";
import { colourOf256, nearestOf256 } from "../../../src/terminal/palettes.ts";
import { Canvas } from "../../../src/ui/pixels/canvas.ts";
import { read } from "../../support/file_properties.ts";

/** The brightness of each pixel of a board that is `rows` high, with one peg on it. */
function shadesOf(kind: PegColour, rows: number): number[] {
  const size = { width: Math.ceil(rows * 8 / 3), height: rows };
  const canvas = new Canvas(size.width, 2 * rows, 0);
  new PixelRenderer(canvas, new Viewport(EMPTY_LEVEL, size), true).piece({ kind, x: 50, y: 50, radius: PEG_RADIUS });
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
