// A 200x50 screen of half blocks in 256 colours, on which one cell moves or everything scrolls.
import { PassThrough, Writable } from "node:stream";
import blessed from "blessed";
import termkit from "terminal-kit";
import { CellBuffer } from "../../src/terminal/cell_buffer.ts";
import { FrameEncoder } from "../../src/terminal/encoder.ts";
import { glyphsOf, HALF_BLOCK } from "../../src/terminal/glyphs.ts";
import { colourOf256 } from "../../src/terminal/palettes.ts";
import { type Benchmark, median, milliseconds } from "./harness.ts";

const [WIDTH, HEIGHT, FRAMES, ROUNDS] = [200, 50, 200, 5];
const [BLACK, WHITE] = [16, 231];

/** Draws frame `step` with the picture shifted by `shift` columns, and returns the bytes sent. */
type Renderer = (step: number, shift: number) => number;

const colourAt = (x: number, y: number) => 16 + ((x >> 1) * 7 + y * 13) % 216;

function countingOutput() {
  let bytes = 0;
  const stream = new Writable({
    write(chunk, _encoding, done) {
      bytes += chunk.length;
      done();
    },
  });
  const taken = () => [bytes, bytes = 0][0];
  return Object.assign(stream, { taken, isTTY: true, columns: WIDTH, rows: HEIGHT });
}

function quartet(): Renderer {
  const [frame, encoder] = [new CellBuffer(WIDTH, HEIGHT), new FrameEncoder({ colours: "256", ascii: false })];
  const colours = Int32Array.from({ length: 256 }, (_, index) => colourOf256(Math.max(BLACK, index)));
  const [ball] = glyphsOf("●");
  return (step, shift) => {
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) frame.set(x, y, HALF_BLOCK, colours[colourAt(x + shift, y)], colours[BLACK]);
    }
    frame.set(step % WIDTH, step % HEIGHT, ball, colours[WHITE], colours[BLACK]);
    return encoder.encode(frame).length;
  };
}

function blessedPeer(): Renderer {
  const output = countingOutput();
  const options = { terminal: "xterm-256color", forceUnicode: true, buffer: false, warnings: false };
  const screen = blessed.screen({ input: new PassThrough(), output, ...options });
  return (step, shift) => {
    for (let y = 0; y < HEIGHT; y++) {
      const line = screen.lines[y];
      for (let x = 0; x < WIDTH; x++) {
        line[x][0] = colourAt(x + shift, y) << 9 | BLACK;
        line[x][1] = "▄";
      }
      line.dirty = true;
    }
    Object.assign(screen.lines[step % HEIGHT][step % WIDTH], [WHITE << 9 | BLACK, "●"]);
    screen.draw(0, HEIGHT - 1);
    screen.program.flush();
    return output.taken();
  };
}

function terminalKitPeer(): Renderer {
  const stdout = countingOutput();
  const options = { generic: "xterm-256color", appId: "xterm-256color", isTTY: true };
  const size = { width: WIDTH, height: HEIGHT };
  const terminal = Object.assign(termkit.createTerminal({ stdin: new PassThrough(), stdout, ...options }), size);
  const buffer = new termkit.ScreenBuffer({ dst: terminal, ...size });
  const styles = Array.from({ length: 256 }, (_, color) => termkit.ScreenBuffer.object2attr({ color, bgColor: BLACK }));
  return (step, shift) => {
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) buffer.put({ x, y, attr: styles[colourAt(x + shift, y)] }, "▄");
    }
    buffer.put({ x: step % WIDTH, y: step % HEIGHT, attr: styles[WHITE] }, "●");
    buffer.draw({ delta: true });
    return stdout.taken();
  };
}

/** The renderers take turns, so that a busy moment of the machine falls on all alike. The first round warms up. */
function costs(renderers: readonly Renderer[], scrolls: boolean) {
  const play = (render: Renderer) => {
    let bytes = 0;
    const ms = milliseconds(() => {
      for (let step = 0; step < FRAMES; step++) bytes += render(step, scrolls ? step * 2 : 0);
    });
    return { ms: ms / FRAMES, bytes: bytes / FRAMES };
  };
  const rounds = Array.from({ length: 1 + ROUNDS }, () => renderers.map(play)).slice(1);
  return renderers.map((_, index) => ({
    ms: median(rounds.map((round) => round[index].ms)),
    bytes: rounds[0][index].bytes,
  }));
}

export const measure: Benchmark = (report) => {
  const renderers = [quartet(), blessedPeer(), terminalKitPeer()];
  for (const [work, scrolls, times] of [["one cell moves", false, 1], ["all scrolls", true, 3]] as const) {
    const [own, fastest, leanest] = costs(renderers, scrolls);
    report({ what: `${work}: a frame`, value: own.ms, unit: "ms" });
    report({ what: `${work}: a frame of blessed`, value: fastest.ms, unit: "ms" });
    report({ what: `${work}: speed against blessed`, value: fastest.ms / own.ms, unit: "times", atLeast: times });
    report({ what: `${work}: a frame of terminal-kit`, value: leanest.bytes, unit: "bytes" });
    report({ what: `${work}: a frame`, value: own.bytes, unit: "bytes", atMost: leanest.bytes });
  }
};
