import { type Colour, mix } from "../../base/colour.ts";
import type { Canvas } from "../../ui/pixels/canvas.ts";
import type { TileTable } from "../tiles.ts";
import { type Camera, originOf } from "./camera.ts";
import { entityLook } from "./entity_looks.ts";
import { FOG } from "./fog.ts";
import type { Scene } from "./scene.ts";

/** Paints at a pixel a tile or less. A pixel shows the first of its tiles, so the world's size costs nothing. */
export function paintOverview(canvas: Canvas, scene: Scene, camera: Camera, tiles: TileTable): void {
  const { zoom } = camera;
  const origin = originOf(camera);
  for (let row = Math.max(0, -origin.y); row < canvas.height; row++) {
    const y = Math.floor((origin.y + row) / zoom);
    if (y >= scene.height) break;
    for (let column = Math.max(0, -origin.x); column < canvas.width; column++) {
      const x = Math.floor((origin.x + column) / zoom);
      if (x >= scene.width) break;
      canvas.set(column, row, colourAt(scene, x, y, tiles));
    }
  }
  for (const { x, y, picture, opacity } of scene.figures ?? []) {
    canvas.set(Math.floor(x * zoom) - origin.x, Math.floor(y * zoom) - origin.y, entityLook(picture).colour, opacity);
  }
}

function colourAt(scene: Scene, x: number, y: number, tiles: TileTable): Colour {
  let colour = FOG;
  if (!scene.isHidden?.(x, y)) {
    const entity = scene.entityAt(x, y);
    colour = (entity === undefined ? tiles.get(scene.tileAt(x, y)) : entityLook(entity)).colour;
  }
  const tint = scene.tintAt?.(x, y);
  return tint ? mix(colour, tint.colour, tint.share) : colour;
}
