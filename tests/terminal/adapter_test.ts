import assert from "node:assert/strict";
import { eastAsianWidth } from "east-asian-width";
import { CellBuffer } from "../../src/terminal/cell_buffer.ts";
import { encodeAsLines } from "../../src/terminal/encoder.ts";
import { glyphsOf, glyphText, glyphWidth, HALF_BLOCK, textWidth } from "../../src/terminal/glyphs.ts";
import type { Look } from "../../src/terminal/look.ts";
import { forRedGreen } from "../../src/terminal/red_green.ts";
import { THEME } from "../../src/ui/theme.ts";

const CONSOLE: Look = { colours: "16", ascii: false, isConsole: true };

function sent(glyph: string | number, ink: number, paper: number, look: Look) {
  const cells = new CellBuffer(1, 1);
  cells.set(0, 0, typeof glyph === "string" ? glyph.charCodeAt(0) : glyph, ink, paper);
  return encodeAsLines(cells, look)[0].replace("\x1b[0m", "").replace("\x1b[", "");
}

Deno.test("the Linux console gets bold for bright inks, no bright paper, and symbols that its font has", () => {
  assert.equal(sent("A", THEME.onColour, THEME.accent, CONSOLE), "30;47mA");
  assert.equal(sent("▸", THEME.accent, THEME.panel, CONSOLE), "1;33;40m►");
  assert.equal(sent("╭", 0xaaaaaa, THEME.panel, CONSOLE), "37;40m┌");
  assert.equal(sent("★", 0xaaaaaa, THEME.panel, CONSOLE), "37;40m*");
  assert.equal(sent(HALF_BLOCK, 0x0000aa, 0xff0000, CONSOLE), "1;31;44m▀");
  assert.equal(sent(HALF_BLOCK, 0xff0000, 0xff0000, CONSOLE), "1;31;41m█");
});

Deno.test("a flag, a joined emoji and a skin tone each take two cells", () => {
  assert.deepEqual(["🇳🇴", "👩‍🚀", "👍🏽", "👨🏿‍🦱x", "🇳🇴🇸🇪"].map(textWidth), [2, 2, 2, 3, 4]);
  assert.deepEqual(glyphsOf("🇳🇴👍🏽").map(glyphText), ["🇳🇴", "👍"]);
});

/** Machado, Oliveira and Fernandes (2009), for full protanopia and deuteranopia. */
const SIGHTS = [
  [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
];

/** How far apart two colours look, from 0 to 441, to whichever of the two sights tells them apart less. */
function gap(a: number, b: number) {
  const seen = (colour: number, sight: number[][]) => {
    const linear = [16, 8, 0].map((shift) => ((colour >> shift & 255) / 255) ** 2.2);
    const mixed = sight.map((row) => row.reduce((sum, weight, index) => sum + weight * linear[index], 0));
    return mixed.map((value) => Math.max(0, value) ** (1 / 2.2) * 255);
  };
  return Math.min(...SIGHTS.map((sight) => Math.hypot(...seen(a, sight).map((v, i) => v - seen(b, sight)[i]))));
}

Deno.test("the red-green palette parts the colours that such eyes confuse, and leaves greys", () => {
  const confused = [[THEME.red, THEME.green], [0xff8014, 0x2fdc58], [0x9c1020, 0x0a4422], [0xfa641e, 0x2d8c2d]];
  for (const [a, b] of confused) {
    const [before, after] = [gap(a, b), gap(forRedGreen(a), forRedGreen(b))];
    assert.ok(after > 50 && after > 1.4 * before, `${a.toString(16)}: from ${before} to ${after}`);
  }
  assert.deepEqual([0, 0x777777, 0xffffff].map(forRedGreen), [0, 0x777777, 0xffffff]);
  assert.equal(sent("A", 0x00ff00, 0, { colours: "16", ascii: false, isRedGreen: true }), "36;40mA");
});

Deno.test("every character has the width that Unicode gives it", () => {
  const wrong: string[] = [];
  for (let code = 0; code <= 0x10ffff; code++) {
    if (glyphWidth(code) !== eastAsianWidth(code)) wrong.push(code.toString(16));
  }
  assert.deepEqual(wrong, []);
});
