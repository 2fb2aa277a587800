import type { Size } from "../../../base/geometry.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { pieceAt } from "../rules/groups.ts";
import type { Level } from "../rules/level.ts";
import type { BoardRenderer, BoardScene } from "./board_renderer.ts";
import { CanvasBoard } from "./canvas_board.ts";
import { LetterRenderer } from "./letter_renderer.ts";
import { PixelRenderer } from "./pixel_renderer.ts";
import { SpriteBoard } from "./sprite_board.ts";
import { SpriteRenderer } from "./sprite_renderer.ts";
import { Viewport } from "./viewport.ts";

/** A level that nobody plays, with its groups where they are at a step. */
export function levelScene(level: Level, step = 0): BoardScene {
  const { pieces } = level;
  return {
    revision: pieces,
    still: (renderer) => pieces.forEach((piece) => piece.group === undefined && renderer.piece(piece)),
    moving: (renderer) =>
      pieces.forEach((piece) => piece.group !== undefined && renderer.piece(pieceAt(level, piece, step))),
  };
}

/** Shows a board over its backdrop, in the best way that the terminal has. */
export class BoardView {
  readonly #inSprites = new SpriteBoard();
  readonly #onCanvas = new CanvasBoard();

  draw(view: View, level: Level, scene: BoardScene = levelScene(level)): Viewport {
    if (view.showsImages) return this.#inSprites.draw(view, level, scene);
    return view.showsPixels ? this.#onCanvas.draw(view, level, scene) : drawInLetters(view, level, scene);
  }
}

/** A few things of a board on a panel, with no backdrop. */
export function drawVignette(view: View, board: Size, draw: (renderer: BoardRenderer) => void): void {
  if (view.showsImages) {
    return view.picture((picture) => draw(new SpriteRenderer(picture, new Viewport(board, view, view.cell))));
  }
  const canvas = view.canvas(THEME.panel);
  draw(new PixelRenderer(canvas, new Viewport(board, view), view.look.colours !== "16"));
  view.paint(canvas);
}

function drawInLetters(view: View, level: Level, scene: BoardScene): Viewport {
  const viewport = new Viewport(level, view);
  const { x, y, width, height } = viewport.area;
  const style = { ink: THEME.border };
  view.fill(THEME.background).text(x - 1, y / 2 - 1, `╭${"─".repeat(width)}╮`, style);
  for (let row = y / 2; row < (y + height) / 2; row++) {
    for (const wall of [x - 1, x + width]) view.text(wall, row, "│", style);
  }
  const renderer: BoardRenderer = new LetterRenderer(view, viewport);
  scene.still(renderer);
  scene.moving?.(renderer);
  return viewport;
}
