import assert from "node:assert/strict";
import { type Point, pointsBetween } from "../../src/base/geometry.ts";
import type { Storage } from "../../src/files/storage.ts";
import type { Game, Start } from "../../src/games/game.ts";
import { COLOUR_BITS } from "../../src/terminal/cell_buffer.ts";
import type { MouseButton, MouseEvent } from "../../src/terminal/events.ts";
import type { Look } from "../../src/terminal/look.ts";
import { App } from "../../src/ui/app.ts";
import { Page } from "../../src/ui/page.ts";
import { PlainConsole, Quit } from "../../src/ui/plain.ts";
import { type MemoryDisk, memoryStorage } from "./memory_disk.ts";
import { complaint, locate, type Wanted } from "./screen_text.ts";

export interface DriverOptions {
  readonly width?: number;
  readonly height?: number;
  readonly look?: Look;
  readonly seed?: number;
  /** By their paths in the data folder, such as "saves/gaia.sav". */
  readonly files?: Record<string, string | Uint8Array>;
}

export const TRUECOLOUR: Look = { colours: "truecolor", ascii: false };
export const MONOCHROME: Look = { colours: "none", ascii: false };

export function withImages(graphics: "kitty" | "sixel"): Look {
  return { ...TRUECOLOUR, graphics, cell: { width: 9, height: 18 } };
}

const FRAME_SECONDS = 1 / 60;

/** Plays the app in this process: no terminal, no clock, and files in memory. Cells count from 0. */
export class Driver {
  readonly app: App;
  readonly disk: MemoryDisk;
  readonly storage: Storage;

  constructor({ width = 80, height = 24, look = TRUECOLOUR, seed = 1, files }: DriverOptions = {}) {
    ({ disk: this.disk, storage: this.storage } = memoryStorage(files, seed));
    this.app = new App(this.storage, look);
    this.resize(width, height);
  }

  /** Opens a game above a page that says "LAUNCHER". */
  open(game: Game, start: Partial<Start> = {}): this {
    this.app.push({ draw: (view) => view.line(0, "LAUNCHER"), commands: () => [] });
    game.open(this.app, { playWorld: () => assert.fail("no playWorld was given"), ...start });
    return this;
  }

  resize(width: number, height: number): this {
    this.app.resize({ width, height });
    return this;
  }

  /** Keys as `KeyEvent` names them: "a", "enter", "shift+up". */
  press(...keys: string[]): this {
    for (const key of keys) {
      const text = key === "space" ? " " : [...key].length === 1 ? key : undefined;
      this.app.draw();
      this.app.handle({ type: "key", key, text });
    }
    return this;
  }

  type(text: string): this {
    return this.press(...[...text].map((character) => character === " " ? "space" : character));
  }

  mouse(action: MouseEvent["action"], { x, y }: Point, button: MouseButton = "left"): this {
    const hasButton = action === "press" || action === "drag" || action === "release";
    this.app.draw();
    this.app.handle({ type: "mouse", action, button: hasButton ? button : undefined, x, y, shift: false, ctrl: false });
    return this;
  }

  /** On a cell, or on the first place where some text stands. */
  click(target: Point | Wanted, button: MouseButton = "left"): this {
    const at = this.#cellOf(target);
    return this.mouse("press", at, button).mouse("release", at, button);
  }

  hover(target: Point | Wanted): this {
    return this.mouse("move", this.#cellOf(target));
  }

  /** Through every cell between the two. */
  drag(from: Point, to: Point, button: MouseButton = "left"): this {
    this.mouse("press", from, button);
    for (const point of [...pointsBetween(from, to)].slice(1)) this.mouse("drag", point, button);
    return this.mouse("release", to, button);
  }

  /** Lets time pass, frame by frame, for as long as something moves. */
  wait(seconds: number): this {
    for (let frame = 0; frame < seconds / FRAME_SECONDS && this.app.isMoving; frame++) this.app.tick(FRAME_SECONDS);
    return this;
  }

  waitFor(wanted: Wanted, mostSeconds = 60): this {
    for (let waited = 0; waited < mostSeconds && this.app.isMoving && !this.shows(wanted); waited += 0.1) {
      this.wait(0.1);
    }
    return this.expect(wanted);
  }

  get lines(): string[] {
    return this.app.draw().lines();
  }

  get text(): string {
    return this.lines.join("\n");
  }

  /** In a half-block cell the paper is the upper pixel and the ink the lower. */
  coloursAt({ x, y }: Point): { ink: number; paper: number } {
    const { inks, papers, width } = this.app.draw();
    return { ink: inks[y * width + x] & COLOUR_BITS, paper: papers[y * width + x] };
  }

  shows(wanted: Wanted): boolean {
    return locate(this.lines, wanted) !== undefined;
  }

  find(wanted: Wanted): Point {
    return locate(this.lines, wanted) ?? assert.fail(complaint(`${wanted} is not shown`, this.lines));
  }

  expect(...wanted: Wanted[]): this {
    wanted.forEach((each) => this.find(each));
    return this;
  }

  expectNo(...unwanted: Wanted[]): this {
    for (const each of unwanted) if (this.shows(each)) assert.fail(complaint(`${each} is shown`, this.lines));
    return this;
  }

  #cellOf(target: Point | Wanted): Point {
    return typeof target === "string" || target instanceof RegExp ? this.find(target) : target;
  }
}

/** Plays in plain mode with some typed lines, to the end of input, and gives all that was said. */
export async function playPlainly(
  game: Pick<Game, "playPlain">,
  typed: readonly string[],
  { files, seed, file }: Pick<DriverOptions, "files" | "seed"> & { file?: string } = {},
): Promise<{ output: string; disk: MemoryDisk }> {
  const { disk, storage } = memoryStorage(files, seed);
  const said: string[] = [];
  const input = async function* () {
    yield* typed;
  };
  try {
    assert.ok(game.playPlain, "the game has a plain mode");
    await game.playPlain(new PlainConsole(input(), (line) => said.push(line)), storage, file);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
  return { output: said.join("\n"), disk };
}

/** What something prints on a page, as for `show`. */
export function printed(write: (page: Page) => void, look: Look = MONOCHROME, width = 100): string {
  const lines: string[] = [];
  write(new Page(look, width, (line) => lines.push(line)));
  return lines.join("\n");
}
