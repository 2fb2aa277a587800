import { GAME } from "../../../src/games/builder/whole_game.ts";
import type { Start } from "../../../src/games/game.ts";
import { Driver, type DriverOptions } from "../../support/driver.ts";

export const GAIA = "saves/gaia.sav";

/** The builder on a `gaia.sav` of these lines. */
export function building(lines: string[] = [], options: DriverOptions = {}, start: Partial<Start> = {}) {
  return new Driver({ ...options, files: { [GAIA]: lines.join("\n"), ...options.files } }).open(GAME, start);
}

/** The top left cell of the screen that shows a tile of the viewport, at the default zoom. */
export function cell(x: number, y: number) {
  return { x: 4 * x, y: 1 + 2 * y };
}

/** Saves, and gives the file's lines after `format` and `size`. */
export function savedLines(driver: Driver) {
  return driver.press("s").disk.text(GAIA)!.split("\n").filter((line) => !/^(format |size |$)/.test(line));
}
