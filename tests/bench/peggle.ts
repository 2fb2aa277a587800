import { range } from "../../src/base/numbers.ts";
import { BUILT_IN_LEVELS } from "../../src/games/peggle/format/built_in_levels.ts";
import { GAME } from "../../src/games/peggle/whole_game.ts";
import { STEPS_A_SECOND } from "../../src/games/peggle/rules/fixtures.ts";
import { FrameEncoder } from "../../src/terminal/encoder.ts";
import { FAR_ORANGE, levelOf, levelText, stateOn, traceOn } from "../games/peggle/helpers.ts";
import { Driver, TRUECOLOUR } from "../support/driver.ts";
import { type Benchmark, median, milliseconds } from "./harness.ts";

type Report = Parameters<Benchmark>[0];

const FRAME_MS = 1000 / 60;

export const measure: Benchmark = (report) => {
  measureGreyPegs(report);
  measureFrames(report);
  measureHints(report);
};

/** Every grey peg that is pushed pushes others, so in a tight heap thousands move at once. */
function measureGreyPegs(report: Report) {
  const shares = [1.05, 0.25, 0.03].map((pitch) => {
    const at = (index: number, middle: number) => (middle + (index - 35) * pitch).toFixed(2);
    const pegs = range(4900).map((i) => `peg grey ${at(i % 70, 60)} ${at(Math.floor(i / 70), 48)} ${pitch / 3}`);
    const level = levelOf(FAR_ORANGE, ...pegs);
    let seconds = 0;
    return milliseconds(() => seconds = traceOn(level, 1).path.length / STEPS_A_SECOND) / 10 / seconds;
  });
  const what = "the time to compute a shot into 4,900 grey pegs, of the time that it is shown";
  report({ what, value: Math.max(...shares), unit: "%", atMost: 100 });
}

function playing(text: string, width: number, height: number): Driver {
  return new Driver({ width, height, files: { "l.sav": text } }).open(GAME, { file: "l.sav" }).press("1");
}

/** A whole game by hints, with explosions and the finale, from update to bytes. */
function measureFrames(report: Report) {
  for (const [width, height] of [[200, 50], [80, 24]]) {
    const driver = playing(BUILT_IN_LEVELS[4].text, width, height);
    const [state, encoder] = [stateOn(driver), new FrameEncoder(TRUECOLOUR)];
    const frames: { time: number; bytes: number; isFinale: boolean }[] = [];
    encoder.encode(driver.app.draw());
    while (driver.app.isMoving) {
      if (state.phase === "aiming") driver.press("h").waitFor(/Hint +-?\d+°/).press("space");
      let bytes = 0;
      const time = milliseconds(() => {
        driver.app.tick(FRAME_MS / 1000);
        bytes = encoder.encode(driver.app.draw()).length;
      });
      frames.push({ time, bytes, isFinale: state.playfield.orangeLeft === 0 });
    }
    const [flight, finale] = [false, true].map((isFinale) => frames.filter((frame) => frame.isFinale === isFinale));
    const at = `at ${width}x${height}`;
    report({
      what: `a frame with a ball in play ${at}`,
      value: median(flight.map(({ time }) => time)),
      unit: "ms",
      atMost: 4,
    });
    report({
      what: `a frame of the finale ${at}`,
      value: median(finale.map(({ time }) => time)),
      unit: "ms",
      atMost: 4,
    });
    report({
      what: `a frame with a ball in play ${at}`,
      value: median(flight.map(({ bytes }) => bytes)),
      unit: "bytes",
    });
  }
}

/** From the key to the turned cannon, with the waits for the frames in between. */
function measureHints(report: Report) {
  const waitForHint = (text: string) => {
    const driver = playing(text, 80, 24).press("h");
    let waited = 0;
    while (driver.shows("Hint…")) waited += Math.max(FRAME_MS, milliseconds(() => driver.app.tick(FRAME_MS / 1000)));
    return waited;
  };
  const slowest = Math.max(...BUILT_IN_LEVELS.map(({ text }) => waitForHint(text)));
  report({ what: "the slowest first hint on a built-in level", value: slowest, unit: "ms", atMost: 500 });
  const pegs = range(5000).map((i) =>
    `peg ${i % 9 ? "blue" : "orange"} ${6 + i % 100 * 9.9} ${100 + Math.floor(i / 100) * 17} 2`
  );
  report({
    what: "a hint on 5,000 pegs",
    value: waitForHint(levelText("size 1000 1000", ...pegs)),
    unit: "ms",
    atMost: 500,
  });
}
