import type { Point } from "../../base/geometry.ts";
import type { Colour } from "../../base/colour.ts";
import type { Canvas } from "../../ui/pixels/canvas.ts";
import type { Scene } from "./scene.ts";

export const FOG: Colour = 0x181b2b;

/** How far fog reaches into a known tile, as a share of its side. */
const REACH = 0.7;

/** Fades a known tile toward each hidden one beside it. `corner` is its first pixel on the canvas. */
export function softenFog(canvas: Canvas, scene: Scene, tile: Point, corner: Point, zoom: number): void {
  const hidden = hiddenAround(scene, tile);
  if (hidden.length === 0) return;
  const gap = (pixel: number, side: number): number => {
    if (side === 0) return 0;
    return side < 0 ? pixel + 0.5 : zoom - pixel - 0.5;
  };
  for (let y = 0; y < zoom; y++) {
    for (let x = 0; x < zoom; x++) {
      let nearest = Infinity;
      for (const side of hidden) nearest = Math.min(nearest, gap(x, side.x) ** 2 + gap(y, side.y) ** 2);
      canvas.set(corner.x + x, corner.y + y, FOG, 0.9 - Math.sqrt(nearest) / (zoom * REACH));
    }
  }
}

function hiddenAround(scene: Scene, { x, y }: Point): Point[] {
  const sides: Point[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(scene.height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(scene.width - 1, x + 1); column++) {
      if (scene.isHidden?.(column, row)) sides.push({ x: column - x, y: row - y });
    }
  }
  return sides;
}
