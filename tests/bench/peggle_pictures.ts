// What Peggle's shots cost in both image protocols, from the update to the bytes, in a window of 160x48.
import { range } from "../../src/base/numbers.ts";
import { BUILT_IN_LEVELS } from "../../src/games/peggle/format/built_in_levels.ts";
import { GAME } from "../../src/games/peggle/game.ts";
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
  kitty: { framesASecond: 60, kilobytes: 3, slowestMs: 4 },
  sixel: { framesASecond: 30, kilobytes: 20, slowestMs: undefined },
};

/** Every frame with a ball in play, those that paint and send a sprite for the first time among them. */
function framesOfShots(text: string, graphics: keyof typeof TARGETS) {
  const look = withImages(graphics);
  const driver = new Driver({ width: 160, height: 48, look, files: { "l.sav": text } }).open(GAME, { file: "l.sav" });
  const [{ app }, state, encoder] = [driver.press("1"), stateOn(driver), new ImageEncoder(look)];
  const frames: { ms: number; bytes: number }[] = [];
  for (const angle of ANGLES) {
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

export const measure: Benchmark = (report) => {
  const boards = {
    "a shot": [1, 4, 7].map((index) => BUILT_IN_LEVELS[index].text),
    "a shot among 40 moving objects": [MOVING],
  };
  for (const graphics of ["kitty", "sixel"] as const) {
    const { framesASecond, kilobytes, slowestMs } = TARGETS[graphics];
    for (const [name, texts] of Object.entries(boards)) {
      const frames = texts.flatMap((text) => framesOfShots(text, graphics));
      const [what, times] = [`${graphics}, 160x48: ${name}`, frames.map(({ ms }) => ms).sort((a, b) => a - b)];
      const rate = 1000 * times.length / times.reduce((total, ms) => total + ms);
      report({ what: `${what}, frames that could be made in a second`, value: rate, atLeast: framesASecond });
      report({
        what: `${what}, the median frame`,
        value: median(frames.map(({ bytes }) => bytes)) / 1000,
        unit: "kB",
        atMost: kilobytes,
      });
      report({ what: `${what}, the median frame`, value: median(times), unit: "ms" });
      report({
        what: `${what}, the 99th percentile`,
        value: times[Math.floor(times.length * 0.99)],
        unit: "ms",
        atMost: slowestMs,
      });
    }
  }
};
