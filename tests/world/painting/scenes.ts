import type { FileKind } from "../../../src/files/kind.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { Canvas } from "../../../src/ui/pixels/canvas.ts";
import type { Camera } from "../../../src/world/painting/camera.ts";
import { Painter } from "../../../src/world/painting/painter.ts";
import type { Scene } from "../../../src/world/painting/scene.ts";
import "../../support/world_kinds.ts";

const TILES: Record<string, string> = { "~": "water", "^": "mountain", "=": "road", "H": "bridge", ":": "sand" };
const ENTITIES: Record<string, string> = { M: "miner", V: "vein", Z: "zeppelin" };

/** Any symbol that is not a tile's is grass. */
export function sceneFrom(rows: readonly string[], tiles: Record<string, string> = {}): Scene {
  return {
    width: rows[0].length,
    height: rows.length,
    tileAt: (x, y) => tiles[rows[y][x]] ?? TILES[rows[y][x]] ?? "grass",
    entityAt: (x, y) => ENTITIES[rows[y][x]],
  };
}

/** A painter whose data folder holds one file of this kind, which is read as `value`. */
export function painterWith(kind?: FileKind<unknown>, value?: unknown): Painter {
  return new Painter({
    ...embeddedDefaults(),
    additions: <T>(wanted: FileKind<T>) => wanted === kind ? [{ path: "mine.sav", value: value as T }] : [],
  });
}

export const PAINTER = painterWith();

export function painted(scene: Scene, camera: Camera, width?: number, height?: number): Canvas {
  const canvas = new Canvas(width ?? scene.width * camera.zoom, height ?? scene.height * camera.zoom);
  PAINTER.paint(canvas, scene, camera);
  return canvas;
}

export function cutOut(canvas: Canvas, x: number, y: number, width: number, height = width): number[] {
  const part = new Canvas(width, height);
  part.stamp(canvas, -x, -y);
  return [...part.pixels];
}
