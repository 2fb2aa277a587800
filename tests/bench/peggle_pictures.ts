// What Peggle's shots cost in both image protocols, from the update to the bytes, in a window of 160x48.
import { range, sum } from "../../src/base/numbers.ts";
import { ADVENTURE_LEVELS } from "../../src/games/peggle/format/adventure_levels.ts";
import { BUILT_IN_LEVELS } from "../../src/games/peggle/format/built_in_levels.ts";
import { GAME } from "../../src/games/peggle/whole_game.ts";
import { ImageEncoder } from "../../src/terminal/images/image_encoder.ts";
import { levelText, stateOn } from "../games/peggle/helpers.ts";
import { Driver, withImages } from "../support/driver.ts";
import { type Benchmark, type Figure, median } from "./harness.ts";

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

interface Frame {
  readonly ms: number;
  readonly bytes: number;
  readonly isSceneryLate: boolean;
}

const TARGETS = {
  kitty: { framesASecond: 60, kilobytes: 3, slowestMs: 4, shots: 6 },
  sixel: { framesASecond: 30, kilobytes: 20, slowestMs: undefined, shots: 2 },
};

const LIBC = Deno.dlopen("libc.so.6", { clock_gettime: { parameters: ["i32", "buffer"], result: "i32" } });
const THREAD_CLOCK = 3;

/** By the wall clock, the slowest frames would be those in which another program ran. */
function processorMilliseconds(work: () => void): number {
  const [start, end] = [new BigInt64Array(2), new BigInt64Array(2)];
  LIBC.symbols.clock_gettime(THREAD_CLOCK, start);
  work();
  LIBC.symbols.clock_gettime(THREAD_CLOCK, end);
  return Number(end[0] - start[0]) * 1e3 + Number(end[1] - start[1]) / 1e6;
}

/** Every frame with a ball in play, those that paint and send a sprite for the first time among them. */
function framesOfShots(text: string, graphics: keyof typeof TARGETS) {
  const look = withImages(graphics);
  const driver = new Driver({ width: 160, height: 48, look, files: { "l.sav": text } }).open(GAME, { file: "l.sav" });
  const [{ app }, state, encoder] = [driver.press("1"), stateOn(driver), new ImageEncoder(look)];
  const frames: Frame[] = [];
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
      const ms = processorMilliseconds(() => {
        app.tick(1 / TARGETS[graphics].framesASecond);
        bytes = encoder.encode(app.draw()).length;
      });
      frames.push({ ms, bytes, isSceneryLate: encoder.isBehind });
    }
    driver.wait(2);
  }
  return frames;
}

const BOARDS = {
  "3 classic levels": [1, 4, 7].map((index) => BUILT_IN_LEVELS[index].text),
  "40 moving objects": [MOVING],
  "the adventure's moving levels": ADVENTURE_LEVELS.map(({ text }) => text).filter((text) => /^group /m.test(text)),
};

export const measure: Benchmark = (report) => {
  for (const graphics of ["kitty", "sixel"] as const) {
    const { framesASecond, kilobytes, slowestMs } = TARGETS[graphics];
    for (const [name, texts] of Object.entries(BOARDS)) {
      const levels = texts.map((text) => framesOfShots(text, graphics));
      const frames = levels.flat();
      const times = frames.map(({ ms }) => ms).sort((a, b) => a - b);
      const sizesOf = (some: Frame[]) => some.map(({ bytes }) => bytes / 1000);
      const show = (what: string, figure: Omit<Figure, "what">) =>
        report({ what: `${graphics}, ${name}: ${what}`, ...figure });
      show("frames made in a second", { value: 1000 * times.length / sum(times), atLeast: framesASecond });
      show("the median frame", { value: median(sizesOf(frames)), unit: "kB", atMost: kilobytes });
      if (levels.length > 1) {
        const worst = Math.max(...levels.map((level) => median(sizesOf(level))));
        show("that of the worst level", { value: worst, unit: "kB", atMost: kilobytes });
      }
      show("the mean frame", { value: sum(sizesOf(frames)) / frames.length, unit: "kB" });
      show("the 99th percentile", { value: times[Math.floor(times.length * 0.99)], unit: "ms", atMost: slowestMs });
      const late = frames.filter(({ isSceneryLate }) => isSceneryLate).length;
      if (late > 0) show("frames that move the scenery", { value: 100 - 100 * late / frames.length, unit: "%" });
    }
  }
};
