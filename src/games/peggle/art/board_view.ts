import { darken } from "../../../base/colour.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Level } from "../rules/level.ts";
import type { BoardRenderer } from "./board_renderer.ts";
import { LetterRenderer } from "./letter_renderer.ts";
import { STEEL } from "./palette.ts";
import { PixelRenderer } from "./pixel_renderer.ts";
import { posterize } from "./posterize.ts";
import { paintBackdrop } from "./scenery.ts";
import { Viewport } from "./viewport.ts";

const SURROUND_DIMMING = 0.62;
/** From the inside out. */
const WALL_COLOURS = [0x5d6882, darken(STEEL.dark, 0.35)];

/** What stands on a board. */
export interface BoardScene {
  /** Differs, by `===`, whenever `still` would draw something else. */
  readonly revision: unknown;
  still(renderer: BoardRenderer): void;
  moving?(renderer: BoardRenderer): void;
}

/** A level as it stands before play. */
export function levelScene({ pieces }: Level): BoardScene {
  return { revision: pieces, still: (renderer) => pieces.forEach((piece) => renderer.piece(piece)) };
}

/** Shows a board over its backdrop. It keeps the backdrop and the still parts, so a frame paints only what moves. */
export class BoardView {
  #backdrop = new Canvas(0, 0);
  #still = new Canvas(0, 0);
  #frame = new Canvas(0, 0);
  #setting = "";
  #revision: unknown;

  draw(view: View, level: Level, scene: BoardScene = levelScene(level)): Viewport {
    const viewport = new Viewport(level, view);
    if (view.showsPixels) this.#paint(view, level, scene, viewport);
    else drawInLetters(view, scene, viewport);
    return viewport;
  }

  #paint(view: View, level: Level, scene: BoardScene, viewport: Viewport): void {
    const isSoft = view.look.colours !== "16";
    const setting = [view.width, view.height, level.width, level.height, level.sky, level.scenery].join(" ");
    if (setting !== this.#setting) {
      [this.#backdrop, this.#still, this.#frame] = [view.canvas(0), view.canvas(), view.canvas()];
      if (isSoft) paintBackdrop(this.#backdrop, level);
      if (view.look.colours === "256") posterize(this.#backdrop, level);
      paintSurround(this.#backdrop, viewport);
    }
    if (setting !== this.#setting || scene.revision !== this.#revision) {
      this.#still.pixels.set(this.#backdrop.pixels);
      scene.still(new PixelRenderer(this.#still, viewport, isSoft));
    }
    [this.#setting, this.#revision] = [setting, scene.revision];
    this.#frame.pixels.set(this.#still.pixels);
    scene.moving?.(new PixelRenderer(this.#frame, viewport, isSoft));
    view.paint(this.#frame);
  }
}

/** Where the view is larger than the board, the scenery goes on behind the walls, dimmed. */
function paintSurround(canvas: Canvas, { area: { x, y, width, height } }: Viewport): void {
  const [right, bottom] = [x + width, y + height];
  const dim = (left: number, top: number, across: number, down: number): void =>
    canvas.rectangle(left, top, across, down, THEME.background, SURROUND_DIMMING);
  dim(0, 0, canvas.width, y);
  dim(0, y, x, height);
  dim(right, y, canvas.width - right, height);
  dim(0, bottom, canvas.width, canvas.height - bottom);
  WALL_COLOURS.forEach((colour, layer) => {
    const inset = layer + 1;
    canvas.rectangle(x - inset, y - inset, width + 2 * inset, 1, colour);
    for (const wall of [x - inset, right + inset - 1]) canvas.rectangle(wall, y - inset, 1, height + inset, colour);
  });
}

function drawInLetters(view: View, scene: BoardScene, viewport: Viewport): void {
  const { x, y, width, height } = viewport.area;
  const style = { ink: THEME.border };
  view.fill(THEME.background).text(x - 1, y / 2 - 1, `╭${"─".repeat(width)}╮`, style);
  for (let row = y / 2; row < (y + height) / 2; row++) {
    for (const wall of [x - 1, x + width]) view.text(wall, row, "│", style);
  }
  const renderer = new LetterRenderer(view, viewport);
  scene.still(renderer);
  scene.moving?.(renderer);
}
