// What Peggle's shots cost in both image protocols, from the update to the bytes, in a window of 160x48.
import { fileURLToPath } from "node:url";
import { range, sum } from "../../src/base/numbers.ts";
import { BUILT_IN_LEVELS } from "../../src/games/peggle/format/built_in_levels.ts";
import { GAME } from "../../src/games/peggle/whole_game.ts";
import { ImageEncoder } from "../../src/terminal/images/image_encoder.ts";
import { levelText, stateOn } from "../games/peggle/helpers.ts";
import { Driver, withImages } from "../support/driver.ts";
import { type Benchmark, median, milliseconds } from "./harness.ts";

const ANGLES = [-33, 21, -12, 42, -51, 9];
const MOVING = levelText(
  "sky 140a30 5a1c50",
  "scenery stars fair",
  "power multiball",
  "group left turns 12 30 42",
  "group right turns -12 90 42",
  "ring 16 bricks 30 42 17 blue orange blue none in left",
  "ring 16 bricks 90 42 17 blue orange blue none in right",
  "ring 8 pegs 30 42 9 green blue in left",
  "ring 8 pegs 90 42 9 green blue in right",
  "row 13 pegs 8 72 112 72 blue orange",
);

const TARGETS = {
  kitty: { framesASecond: 60, kilobytes: 3, slowestMs: 4, runs: 3, shots: 6 },
  sixel: { framesASecond: 30, kilobytes: 20, slowestMs: undefined, runs: 1, shots: 2 },
};

/** Every frame with a ball in play, those that paint and send a sprite for the first time among them. */
function framesOfShots(text: string, graphics: keyof typeof TARGETS) {
  const look = withImages(graphics);
  const driver = new Driver({ width: 160, height: 48, look, files: { "l.sav": text } }).open(GAME, { file: "l.sav" });
  const [{ app }, state, encoder] = [driver.press("1"), stateOn(driver), new ImageEncoder(look)];
  const frames: { ms: number; bytes: number }[] = [];
  // A player looks at a new board for two seconds.
  for (let frame = 0; frame < 2 * TARGETS[graphics].framesASecond; frame++) {
    app.tick(1 / TARGETS[graphics].framesASecond);
    encoder.encode(app.draw());
  }
  for (const angle of ANGLES.slice(0, TARGETS[graphics].shots)) {
    if (state.isOver) break;
    driver.press("down", ...range(Math.abs(angle) / 3).map(() => angle < 0 ? "left" : "right"));
    encoder.encode(app.draw());
    for (driver.press("space"); state.shot;) {
      let bytes = 0;
      const ms = milliseconds(() => {
        app.tick(1 / TARGETS[graphics].framesASecond);
        bytes = encoder.encode(app.draw()).length;
      });
      frames.push({ ms, bytes });
    }
    driver.wait(2);
  }
  return frames;
}

const BOARDS = { "a shot": [1, 4, 7].map((index) => BUILT_IN_LEVELS[index].text), "40 moving objects": [MOVING] };

type Graphics = keyof typeof TARGETS;
type Frames = ReturnType<typeof framesOfShots>[];

/** In a new process, which has painted no sprite and compiled no code. */
function freshRun(graphics: Graphics): Frames {
  const args = ["run", "--allow-all", "--no-check", fileURLToPath(import.meta.url), graphics];
  const { stdout } = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
  return JSON.parse(new TextDecoder().decode(stdout));
}

export const measure: Benchmark = (report) => {
  for (const graphics of ["kitty", "sixel"] as const) {
    const { framesASecond, kilobytes, slowestMs, runs: count } = TARGETS[graphics];
    const runs = range(count).map(() => freshRun(graphics));
    Object.keys(BOARDS).forEach((name, board) => {
      const [what, frames] = [`${graphics}, 160x48, ${name}`, runs[0][board]];
      // The runs have the same frames. The least time of each leaves out the pauses in which another program ran.
      const times = frames.map((_, frame) => Math.min(...runs.map((run) => run[board][frame].ms))).sort((a, b) =>
        a - b
      );
      const [bytes, slow] = [median(frames.map(({ bytes }) => bytes)), times[Math.floor(times.length * 0.99)]];
      report({
        what: `${what}: frames made in a second`,
        value: 1000 * times.length / sum(times),
        atLeast: framesASecond,
      });
      report({ what: `${what}: the median frame`, value: bytes / 1000, unit: "kB", atMost: kilobytes });
      report({ what: `${what}: the 99th percentile`, value: slow, unit: "ms", atMost: slowestMs });
    });
  }
};

if (import.meta.main) {
  const graphics = Deno.args[0] as Graphics;
  console.log(
    JSON.stringify(Object.values(BOARDS).map((texts) => texts.flatMap((text) => framesOfShots(text, graphics)))),
  );
}
