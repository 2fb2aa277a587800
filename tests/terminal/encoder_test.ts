import assert from "node:assert/strict";
import xterm from "xterm";
import { Random } from "../../src/base/random.ts";
import { BOLD, CellBuffer, COLOUR_BITS, UNDERLINE } from "../../src/terminal/cell_buffer.ts";
import { encodeAsLines, FrameEncoder } from "../../src/terminal/encoder.ts";
import { glyphsOf, glyphText, glyphWidth, HALF_BLOCK, SPACE, WIDE_TAIL } from "../../src/terminal/glyphs.ts";
import { COLOUR_MODES, type ColourMode } from "../../src/terminal/look.ts";
import { colourOf256, nearestOf16, nearestOf256 } from "../../src/terminal/palettes.ts";

type Emulator = InstanceType<typeof xterm.Terminal>;

const [WIDTH, HEIGHT] = [23, 7];
const GLYPHS = glyphsOf("ab Z▄▄▄─●é世界한Ωe\u0301");
// Inks and papers differ in every mode, so that no ink is replaced for the sake of contrast.
const INKS = [0xff6b6b, 0xffc857, 0xffffff];
const PAPERS = [0x11131f, 0x2040c0, 0x208030];
const NEAREST = { truecolor: (colour: number) => colour, 256: nearestOf256, 16: nearestOf16, none: () => -1 };

function emulator(): Emulator {
  const terminal = new xterm.Terminal({ cols: WIDTH, rows: HEIGHT, allowProposedApi: true });
  terminal.write("\x1b[?7l");
  return terminal;
}

function show(terminal: Emulator, bytes: Uint8Array) {
  return new Promise<void>((resolve) => terminal.write(bytes.slice(), resolve));
}

function scribble(frame: CellBuffer, random: Random, glyphs: readonly number[]) {
  for (let count = random.pick([1, 5, 200]); count > 0; count--) {
    const [x, y, glyph] = [random.integer(0, WIDTH - 1), random.integer(0, HEIGHT - 1), random.pick(glyphs)];
    const ink = random.pick(INKS) | (glyph === HALF_BLOCK ? 0 : random.pick([0, 0, BOLD, UNDERLINE]));
    if (glyphWidth(glyph) === 2) frame.setWide(x, y, glyph, ink, random.pick(PAPERS));
    else frame.set(x, y, glyph, ink, random.pick(PAPERS));
  }
}

function assertShown(terminal: Emulator, frame: CellBuffer, mode: ColourMode) {
  frame.glyphs.forEach((glyph, index) => {
    const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
    const cell = terminal.buffer.active.getLine(y)!.getCell(x)!;
    const where = `${mode} at ${x}, ${y}`;
    if (glyph === WIDE_TAIL) return assert.equal(cell.getWidth(), 0, where);
    assert.equal(cell.getChars() || " ", glyphText(glyph), where);
    assert.equal(cell.getBgColor(), NEAREST[mode](frame.papers[index]), where);
    assert.equal(!!cell.isUnderline(), !!(frame.inks[index] & UNDERLINE), where);
    if (glyph === SPACE) return;
    assert.equal(cell.getFgColor(), NEAREST[mode](frame.inks[index] & COLOUR_BITS), where);
    assert.equal(!!cell.isBold(), !!(frame.inks[index] & BOLD), where);
  });
}

for (const colours of COLOUR_MODES) {
  Deno.test(`a terminal shows exactly the cells of random frames, with wide characters, in colour mode ${colours}`, async () => {
    const [terminal, encoder] = [emulator(), new FrameEncoder({ colours, ascii: false })];
    const [frame, random] = [new CellBuffer(WIDTH, HEIGHT), Random.fromSeed(7)];
    const glyphs = GLYPHS.filter((glyph) => colours !== "none" || glyph !== HALF_BLOCK);
    for (let step = 0; step < 150; step++) {
      scribble(frame, random, glyphs);
      await show(terminal, encoder.encode(frame));
      assertShown(terminal, frame, colours);
    }
  });
}

Deno.test("frames that a budget cuts short catch up with the picture", async () => {
  const [terminal, encoder] = [emulator(), new FrameEncoder({ colours: "truecolor", ascii: false })];
  const [frame, random] = [new CellBuffer(WIDTH, HEIGHT), Random.fromSeed(3)];
  let cutShort = 0;
  for (let step = 0; step < 400 || encoder.isBehind; step++) {
    if (step < 400) scribble(frame, random, GLYPHS);
    await show(terminal, encoder.encode(frame, 200));
    if (encoder.isBehind) cutShort++;
  }
  assert.ok(cutShort > 0);
  assertShown(terminal, frame, "truecolor");
});

Deno.test("an area that scrolls any way is moved by the terminal, and what stands beside it stays", async () => {
  const look = { colours: "truecolor", ascii: false } as const;
  const [terminal, encoder, frame] = [emulator(), new FrameEncoder(look), new CellBuffer(WIDTH, HEIGHT)];
  const [random, area] = [Random.fromSeed(9), { x: 2, y: 1, width: 18, height: 5 }];
  const drawAt = (origin: { x: number; y: number }) => {
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        frame.set(area.x + x, area.y + y, HALF_BLOCK, 0xff0000 + x + origin.x, 0x00ff00 + y + origin.y);
      }
    }
    frame.scrolling = [{ area, origin }];
  };
  let origin = { x: 120, y: 120 };
  for (let step = 0; step < 120; step++) {
    const isPlain = step < 20;
    if (!isPlain) scribble(frame, random, GLYPHS);
    drawAt(origin = { x: origin.x + random.integer(-2, 2), y: origin.y + random.integer(-1, 1) });
    const bytes = encoder.encode(frame, step % 3 === 2 ? 150 : Infinity);
    if (isPlain && step % 3 === 1) assert.ok(bytes.length < new FrameEncoder(look).encode(frame).length / 2);
    await show(terminal, bytes);
    if (!encoder.isBehind) assertShown(terminal, frame, "truecolor");
  }
});

Deno.test("a small budget goes to text first, then to strong changes, and last to faint ones", () => {
  const [frame, encoder] = [new CellBuffer(3, 1), new FrameEncoder({ colours: "truecolor", ascii: false })];
  const paint = (...colours: number[]) => colours.forEach((colour, x) => frame.set(x, 0, HALF_BLOCK, colour, 0x000080));
  paint(0, 0, 0);
  encoder.encode(frame);
  paint(0x000005, 0x0000ff);
  frame.set(2, 0, 0x41, 0x000009, 0x000080);
  const inks = [0, 1, 2].map(() => /38;2;0;0;(\d+)/.exec(new TextDecoder().decode(encoder.encode(frame, 1)))?.[1]);
  assert.deepEqual(inks, ["9", "255", "5"]);
});

Deno.test("an unchanged frame costs no bytes, and a changed one is wrapped in synchronized output", () => {
  const [frame, encoder] = [new CellBuffer(WIDTH, HEIGHT), new FrameEncoder({ colours: "16", ascii: false })];
  encoder.encode(frame);
  assert.equal(encoder.encode(frame).length, 0);
  frame.set(4, 2, 0x41, 0xffffff, 0);
  assert.equal(new TextDecoder().decode(encoder.encode(frame)), "\x1b[?2026h\x1b[3;5H\x1b[97mA\x1b[?2026l");
});

Deno.test("with 16 colours black is never bold, which would show as grey", () => {
  const frame = new CellBuffer(1, 1);
  frame.set(0, 0, 0x41, 0x11131f | BOLD, 0xffc857);
  assert.deepEqual(encodeAsLines(frame, { colours: "16", ascii: false }), ["\x1b[30;103mA\x1b[0m"]);
});

Deno.test("under --ascii no byte is above 127, and without colour no colour is sent", () => {
  const frame = new CellBuffer(WIDTH, HEIGHT);
  for (let seed = 0; seed < 9; seed++) scribble(frame, Random.fromSeed(seed), GLYPHS);
  assert.ok(new FrameEncoder({ colours: "256", ascii: true }).encode(frame).every((byte) => byte < 128));
  const monochrome = new TextDecoder().decode(new FrameEncoder({ colours: "none", ascii: false }).encode(frame));
  assert.doesNotMatch(monochrome, /[[;](3|4|9|10)\d[\d;]*m/);
  assert.ok(encodeAsLines(frame, { colours: "none", ascii: false }).every((line) => !line.includes("\x1b")));
});

Deno.test("writing over half of a wide character blanks both halves", () => {
  for (const [x, line] of [[1, " |"], [2, "  |"]] as const) {
    const frame = new CellBuffer(4, 1);
    frame.setWide(1, 0, glyphsOf("世")[0], 0, 0);
    frame.set(x, 0, glyphsOf("|")[0], 0, 0);
    assert.deepEqual(frame.lines(), [line]);
  }
});

Deno.test("no control character becomes a glyph", () => {
  assert.equal(glyphsOf("a\x1b[2J\x07\x9b\u202eb").map(glyphText).join(""), "a\ufffd[2J\ufffd\ufffdb");
});

Deno.test("each of the 240 fixed colours is its own nearest", () => {
  for (let index = 16; index < 256; index++) assert.equal(nearestOf256(colourOf256(index)), index);
});
