import type { Point } from "../../base/geometry.ts";
import { darken, lighten, mix } from "../../base/colour.ts";
import { THEME } from "../../ui/theme.ts";
import type { View } from "../../ui/view.ts";
import type { Tile, TileTable } from "../tiles.ts";
import { type Camera, cellsOf, tilesInView, tileUnder } from "./camera.ts";
import { entityLook } from "./entity_looks.ts";
import type { Scene, Tint } from "./scene.ts";

/** Draws a scene without pixels. Each tile takes the same cells as its sprite would. */
export function drawLetters(view: View, scene: Scene, camera: Camera, tiles: TileTable): void {
  const partFor = (tile: Point): View => {
    const { x, y, width, height } = cellsOf(camera, tile);
    return view.part(x, y, width, height);
  };
  const drawCell = (part: View, { x, y }: Point): void => {
    const tint = scene.tintAt?.(x, y);
    if (!scene.isHidden?.(x, y)) {
      const entity = scene.entityAt(x, y);
      if (entity === undefined) drawTileLetters(part, tiles.get(scene.tileAt(x, y)), tint);
      else drawEntityLetter(part, entity, tint);
    }
    if (tint?.letter) part.text(part.width - 1, part.height - 1, tint.letter, { ink: THEME.white, bold: true });
  };

  if (camera.zoom < 2) {
    eachPoint(0, 0, view.width, view.height, (cell) => {
      const tile = tileUnder(camera, cell);
      const isInside = tile.x >= 0 && tile.y >= 0 && tile.x < scene.width && tile.y < scene.height;
      if (isInside) drawCell(view.part(cell.x, cell.y, 1, 1), tile);
    });
  } else {
    const { x, y, width, height } = tilesInView(camera, { width: view.width, height: view.height * 2 }, scene);
    eachPoint(x, y, width, height, (tile) => drawCell(partFor(tile), tile));
  }
  for (const { x, y, picture } of scene.figures ?? []) {
    drawEntityLetter(partFor({ x: Math.round(x), y: Math.round(y) }), picture);
  }
}

/** What blocks the way is solid with its letter, and what can be walked on is sparse. */
export function drawTileLetters(part: View, { letter, colour, ground }: Tile, tint?: Tint): void {
  const paper = darken(tint ? mix(colour, tint.colour, tint.share) : colour, tint ? 0.55 : 0.75);
  const style = { ink: lighten(colour, 0.3), paper };
  const isSolid = ground === "inaccessible" || ground === "plain";
  const gap = ground === "easy" && part.width > 2 ? 3 : 1;
  const pattern = (isSolid ? letter : letter + " ".repeat(gap)).repeat(part.width + 1);
  for (let row = 0; row < part.height; row++) {
    const shift = row % 2 * (gap + 1) / 2;
    part.text(0, row, pattern.slice(shift, shift + part.width), style);
  }
}

/** Dark on light, which a terminal without colour shows in reverse video. */
export function drawEntityLetter(part: View, picture: string, tint?: Tint): void {
  const { letter, colour } = entityLook(picture);
  const style = { ink: THEME.onColour, bold: true };
  const middle = Math.floor((part.height - 1) / 2);
  part.fill(tint ? mix(colour, tint.colour, tint.share) : colour, style.ink);
  part.text((part.width - 1) / 2, middle, letter, style);
  if (part.width >= 8) part.line(middle + 1, picture.split("-")[0].slice(0, 8), { ink: style.ink, align: "centre" });
}

function eachPoint(left: number, top: number, width: number, height: number, visit: (point: Point) => void): void {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) visit({ x, y });
  }
}
