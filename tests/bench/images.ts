// What scrolling and animation cost in half blocks and in both image protocols.
import gaia from "../../saves/gaia.sav" with { type: "text" };
import { range, sum } from "../../src/base/numbers.ts";
import { GAME } from "../../src/games/builder/whole_game.ts";
import { type Encoder, FrameEncoder } from "../../src/terminal/encoder.ts";
import { ImageEncoder } from "../../src/terminal/images/image_encoder.ts";
import { againstTheOgre } from "../games/hunt/screens/vale.ts";
import { Driver, TRUECOLOUR, withImages } from "../support/driver.ts";
import { type Benchmark, type Figure, median, milliseconds } from "./harness.ts";

type Report = (figure: Figure) => void;

const STEPS = 12;
const FILES = { "saves/gaia.sav": gaia };

function frameOf({ app }: Driver, encoder: Encoder, change: () => void) {
  let bytes = 0;
  change();
  return { ms: milliseconds(() => bytes = encoder.encode(app.draw()).length), bytes };
}

function measureHalfBlocks(report: Report) {
  const driver = new Driver({ width: 200, height: 50, files: FILES }).open(GAME);
  const encoder = new FrameEncoder(TRUECOLOUR);
  encoder.encode(driver.app.draw());
  for (const key of ["right", "down", "left", "up"]) {
    const steps = range(STEPS).map(() => ({
      moved: frameOf(driver, encoder, () => driver.press(key)).bytes,
      repainted: new FrameEncoder(TRUECOLOUR).encode(driver.app.draw()).length,
    }));
    if (steps.some(({ moved }) => moved === 0)) throw new Error(`The map did not scroll ${key}.`);
    const value = 100 * Math.max(...steps.map(({ moved, repainted }) => moved / repainted));
    report({ what: `half blocks, 200x50: a tile ${key}, of a repaint, at the worst`, value, unit: "%", atMost: 25 });
  }
}

function measureImages(graphics: "kitty" | "sixel", report: Report) {
  const options = { width: 160, height: 48, look: withImages(graphics) };
  const reportFrames = (what: string, frames: { ms: number; bytes: number }[]) => {
    report({
      what: `${graphics}, 160x48: ${what}`,
      value: sum(frames.map(({ bytes }) => bytes)) / frames.length / 1000,
      unit: "kB",
    });
    report({ what: `${graphics}, 160x48: ${what}`, value: median(frames.map(({ ms }) => ms)), unit: "ms" });
  };
  const playing = (driver: Driver) => {
    const encoder = new ImageEncoder(options.look);
    encoder.encode(driver.app.draw());
    return (change: () => void) => frameOf(driver, encoder, change);
  };
  const builder = new Driver({ ...options, files: FILES }).open(GAME);
  const scrolled = playing(builder);
  const keys = ["right", "down", "left", "up"].flatMap((key) => range(STEPS).map(() => key));
  reportFrames("scrolling the builder by a tile", keys.map((key) => scrolled(() => builder.press(key))));

  const { driver: battle } = againstTheOgre(undefined, options);
  const animated = playing(battle);
  const frames = [];
  for (const key of ["a", "1", "a"]) {
    battle.press(key);
    while (battle.app.isMoving) frames.push(animated(() => battle.app.tick(1 / 60)));
  }
  reportFrames("a frame of a round of battle", frames);
}

export const measure: Benchmark = (report) => {
  measureHalfBlocks(report);
  measureImages("kitty", report);
  measureImages("sixel", report);
};
