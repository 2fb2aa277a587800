import { Canvas } from "../../../ui/pixels/canvas.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import type { View } from "../../../ui/view.ts";
import type { Level } from "../rules/level.ts";
import type { BoardScene } from "./board_renderer.ts";
import { Brush } from "./brush.ts";
import { disc, slab } from "./outline.ts";
import { BRASS } from "./palette.ts";
import { dimSurround, paintBackdrop } from "./scenery/backdrop.ts";
import { SpriteRenderer } from "./sprite_renderer.ts";
import { Viewport } from "./viewport.ts";

/** With more pieces, the still ones are gathered on tiles. A frame then costs no more, and a hit sends one tile. */
const MOST_SINGLE_PIECES = 400;
const TILE = 128;

/** A board in real pixels: one painted backdrop, and sprites over it. */
export class SpriteBoard {
  #tiles = new Map<number, { readonly x: number; readonly y: number; readonly canvas: Canvas }>();
  #setting = "";
  #revision: unknown;

  draw(view: View, level: Level, scene: BoardScene): Viewport {
    const viewport = new Viewport(level, view, view.cell, Math.round(Math.min(view.cell.width, view.height / 4)));
    const setting = [view.width, view.height, viewport.scale, level.width, level.height].join(" ");
    view.picture((picture) => {
      picture.backdrop(`board ${setting} ${level.sky} ${level.scenery}`, (canvas) => {
        paintBackdrop(canvas, level);
        paintWalls(canvas, viewport);
      });
      const renderer = new SpriteRenderer(picture, viewport);
      if (level.pieces.length <= MOST_SINGLE_PIECES) scene.still(renderer);
      else this.#placeTiles(picture, viewport, scene, setting);
      scene.moving?.(renderer);
    });
    return viewport;
  }

  #placeTiles(picture: Picture, viewport: Viewport, scene: BoardScene, setting: string): void {
    if (setting !== this.#setting || scene.revision !== this.#revision) {
      [this.#setting, this.#revision, this.#tiles] = [setting, scene.revision, new Map()];
      scene.still(new SpriteRenderer({ place: (sprite, x, y) => this.#stamp(sprite, x, y) }, viewport));
    }
    for (const { x, y, canvas } of this.#tiles.values()) picture.place(canvas, x, y);
  }

  #stamp(sprite: Canvas, left: number, top: number): void {
    for (let y = Math.max(0, Math.floor(top / TILE) * TILE); y < top + sprite.height; y += TILE) {
      for (let x = Math.max(0, Math.floor(left / TILE) * TILE); x < left + sprite.width; x += TILE) {
        const tile = this.#tiles.get(y * TILE + x / TILE) ?? { x, y, canvas: new Canvas(TILE, TILE) };
        this.#tiles.set(y * TILE + x / TILE, tile);
        tile.canvas.stamp(sprite, left - x, top - y);
      }
    }
  }
}

function paintWalls(canvas: Canvas, { area, wall }: Viewport): void {
  const { x, y, width, height } = area;
  const brush = new Brush(canvas, { x, y }, 1);
  const sides = [-wall / 2, width + wall / 2];
  const rails = [
    ...sides.map((side) => slab(side, height / 2, wall, height + wall, wall / 2)),
    slab(width / 2, -wall / 2, width + wall, wall, wall / 2),
  ];
  dimSurround(canvas, area);
  for (const rail of rails) brush.soft(rail, 0, 2 * wall, 0.7);
  for (const rail of rails) brush.solid(rail, BRASS, { gloss: 0.6 });
  for (const side of sides) {
    for (const share of [0.25, 0.5, 0.75]) brush.solid(slab(side, height * share, wall * 1.3, wall, 2), BRASS);
    brush.solid(disc(side, -wall / 2, wall * 0.9), BRASS, { gloss: 0.9 });
  }
}
