import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { sextantGlyph, sextantMask } from "../../src/terminal/glyphs.ts";
import { opacityOf } from "../../src/terminal/images/bitmap.ts";
import type { Graphics, Look } from "../../src/terminal/look.ts";
import { Canvas, TRANSPARENT } from "../../src/ui/pixels/canvas.ts";
import { keptCanvas } from "../../src/ui/pixels/kept_canvas.ts";
import { smoothed } from "../../src/ui/pixels/smoothing.ts";
import { View } from "../../src/ui/view.ts";

const lookOf = (graphics: Graphics, colours: Look["colours"] = "truecolor"): Look => (
  { colours, ascii: false, graphics, cell: { width: 9, height: 18 } }
);

Deno.test("a picture has as many pixels as the terminal can show", () => {
  const looks = [lookOf("kitty"), lookOf("sixel"), lookOf("sextants"), lookOf("blocks"), lookOf("kitty", "none")];
  const sizes: string[] = [];
  for (const look of looks) {
    View.render(10, 3, look, (view) => view.picture(({ width, height }) => sizes.push(`${width}x${height}`)));
  }
  assert.deepEqual(sizes, ["90x54", "90x54", "20x12", "10x6", "10x6"]);
});

Deno.test("in half blocks a picture blends over what is there, and leaves the cells that it does not touch", () => {
  const cells = View.render(3, 1, lookOf("blocks"), (view) => {
    view.fill(0x0000fe).text(0, 0, "abc");
    view.picture((picture) => picture.rectangle(1, 1, 1, 1, 0xfe0000, 0.5));
  });
  assert.deepEqual([cells.lines(), cells.papers[1], cells.inks[1]], [["a▄c"], 0x0000fe, 0x7f007f]);
});

Deno.test("sextants show a pixel in each corner of a cell, and a second picture keeps them", () => {
  const cells = View.render(4, 1, lookOf("sextants"), (view) => {
    view.fill(0).picture((picture) => {
      [[0, 0], [3, 0], [4, 3], [7, 3]].forEach(([x, y]) => picture.rectangle(x, y, 1, 1, 0xffffff));
    });
    view.picture((picture) => picture.rectangle(0, 0, 8, 4, 0x000000, 0.1));
  });
  const litMask = (at: number) => sextantMask(cells.glyphs[at]) ^ (cells.inks[at] > cells.papers[at] ? 0 : 63);
  assert.deepEqual(range(4).map(litMask), [1, 2, 16, 32]);
});

Deno.test("each sextant is the character that Unicode has for it", () => {
  assert.deepEqual([1, 20, 21, 22, 42, 62].map(sextantGlyph), [0x1fb00, 0x1fb13, 0x258c, 0x1fb14, 0x2590, 0x1fb3b]);
  for (let mask = 1; mask < 63; mask++) assert.equal(sextantMask(sextantGlyph(mask)), mask);
});

Deno.test("the mouse is at its own pixel, or else in the middle of its cell", () => {
  View.render(10, 3, lookOf("kitty"), (view) => {
    assert.deepEqual(view.pixelOf({ x: 2, y: 1, inCell: { x: 1 / 9, y: 0 } }), { x: 19, y: 18 });
    assert.deepEqual(view.pixelOf({ x: 2, y: 1 }), { x: 22.5, y: 27 });
  });
});

Deno.test("two half-transparent colours on a canvas cover three quarters", () => {
  const canvas = new Canvas(1, 1);
  canvas.set(0, 0, 0xff0000, 0.5);
  canvas.set(0, 0, 0x0000ff, 0.5);
  assert.equal(opacityOf(canvas.get(0, 0)).toFixed(2), "0.75");
  assert.equal(canvas.get(0, 0) & 0xffffff, 0x5400aa);
});

Deno.test("a kept canvas is painted once, until larger ones have taken its room", () => {
  let paintings = 0;
  const keep = () => keptCanvas("test", 4, 4, () => paintings++);
  assert.equal(keep(), keep());
  assert.equal(paintings, 1);
  range(4).forEach((n) => keptCanvas(`large ${n}`, 2048, 2048, () => {}));
  keep();
  assert.equal(paintings, 2);
});

Deno.test("a smoothed sprite has its staircase filled in, and no new colour", () => {
  const sprite = new Canvas(4, 4);
  for (const at of range(4)) sprite.rectangle(0, at, at + 1, 1, 0xff0000);
  const large = smoothed(sprite, 8);
  assert.deepEqual([large.width, large.get(17, 14), large.get(22, 9)], [32, 0xff0000, TRANSPARENT]);
  assert.deepEqual(new Set(large.pixels), new Set([0xff0000, TRANSPARENT]));
});
