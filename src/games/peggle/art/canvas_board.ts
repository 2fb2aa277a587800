import { darken } from "../../../base/colour.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import type { View } from "../../../ui/view.ts";
import type { Level } from "../rules/level.ts";
import type { BoardScene } from "./board_renderer.ts";
import { STEEL } from "./palette.ts";
import { PixelRenderer } from "./pixel_renderer.ts";
import { dimSurround, paintBackdrop } from "./scenery/backdrop.ts";
import { posterize } from "./scenery/posterize.ts";
import { Viewport } from "./viewport.ts";

/** From the inside out. */
const WALL_COLOURS = [0x5d6882, darken(STEEL.dark, 0.35)];

/** A board in half blocks or sextants. It keeps the backdrop and the still parts, so a frame paints only what moves. */
export class CanvasBoard {
  #backdrop = new Canvas(0, 0);
  #still = new Canvas(0, 0);
  #setting = "";
  #revision: unknown;

  draw(view: View, level: Level, scene: BoardScene): Viewport {
    const { cell, look: { colours } } = view;
    const viewport = new Viewport(level, view, cell);
    const [width, height, isSoft] = [view.width * cell.width, view.height * cell.height, colours !== "16"];
    const setting = [width, height, colours, level.width, level.height, level.sky, level.scenery].join(" ");
    if (setting !== this.#setting) {
      this.#backdrop = new Canvas(width, height, 0);
      if (isSoft) paintBackdrop(this.#backdrop, level);
      if (colours === "256") posterize(this.#backdrop, level);
      paintWalls(this.#backdrop, viewport);
    }
    if (setting !== this.#setting || scene.revision !== this.#revision) {
      scene.still(new PixelRenderer(this.#still = copyOf(this.#backdrop), viewport, isSoft));
    }
    [this.#setting, this.#revision] = [setting, scene.revision];
    const frame = copyOf(this.#still);
    scene.moving?.(new PixelRenderer(frame, viewport, isSoft));
    if (cell.width === 1) view.paint(frame);
    else view.picture((picture) => picture.place(frame, 0, 0));
    return viewport;
  }
}

function copyOf({ width, height, pixels }: Canvas): Canvas {
  const copy = new Canvas(width, height);
  copy.pixels.set(pixels);
  return copy;
}

function paintWalls(canvas: Canvas, { area }: Viewport): void {
  const { x, y, width, height } = area;
  dimSurround(canvas, area);
  WALL_COLOURS.forEach((colour, layer) => {
    const inset = layer + 1;
    canvas.rectangle(x - inset, y - inset, width + 2 * inset, 1, colour);
    for (const wall of [x - inset, x + width + inset - 1]) canvas.rectangle(wall, y - inset, 1, height + inset, colour);
  });
}
