import { type Rect, rect, type Size } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import type { Style } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { type Camera, cameraToFit, cellsOf, originOf, sideOf, tileUnder } from "../../../world/painting/camera.ts";
import { detailFor } from "../../../world/painting/chunks.ts";
import type { Painter } from "../../../world/painting/painter.ts";
import type { Scene } from "../../../world/painting/scene.ts";
import { sceneOf } from "../../../world/painting/world_scene.ts";
import type { World } from "../../../world/world.ts";
import { downscaled } from "../art/downscaling.ts";
import type { Viewport } from "./viewport.ts";

/** A pixel is chosen from up to so many samples each way, or a road could fall between two pixels. */
const MOST_SAMPLES = 6;

/** The whole world, with a frame round what is in sight. A click or a drag takes the view there. */
export class Minimap {
  #painted: { readonly of: string; readonly picture: Canvas } | undefined;

  constructor(private readonly painter: Painter, private readonly viewport: Viewport) {}

  /** `revision` differs whenever the scene does. */
  draw(panel: View, title: string, world: World, revision = 0, scene = sceneOf(world)): void {
    const { viewport, painter } = this;
    const view = drawPanel(panel, { title, note: `${world.width}x${world.height}` });
    const camera = view.showsImages ? cameraToFit(world, view, 1, view.cell) : cameraToFit(world, view, 1);
    if (view.showsImages) {
      view.picture((picture) => this.#drawFinely(picture, camera, scene, revision));
    } else {
      if (view.showsPixels) view.paint(this.#picture(view, camera, scene, revision));
      else painter.draw(view, scene, camera);
      drawFrame(view, frameOf(viewport.visible, camera, view));
    }
    view.onMouse(({ action, x, y, inCell = { x: 0.5, y: 0.5 } }) => {
      if (action === "press" || action === "drag") viewport.centreOn(tileUnder(camera, { x, y, inCell }));
    });
  }

  #drawFinely(picture: Picture, camera: Camera, scene: Scene, revision: number): void {
    const [side, origin] = [sideOf(camera), originOf(camera)];
    const { zoom, scale } = detailFor(picture, scene, camera);
    const of = `${revision} ${zoom} ${scene.width} ${scene.height}`;
    if (this.#painted?.of !== of) {
      this.#painted = { of, picture: new Canvas(Math.ceil(scene.width * zoom), Math.ceil(scene.height * zoom)) };
      this.painter.paint(this.#painted.picture, scene, { x: 0, y: 0, zoom });
    }
    picture.place(this.#painted.picture, -origin.x, -origin.y, { scale });
    const { x, y, width, height } = this.viewport.visible;
    const frame = rect(x * side - origin.x, y * side - origin.y, width * side, height * side);
    for (const share of [0, 1]) {
      picture.rectangle(frame.x, frame.y + share * (frame.height - 2), frame.width, 2, THEME.white);
      picture.rectangle(frame.x + share * (frame.width - 2), frame.y, 2, frame.height, THEME.white);
    }
  }

  #picture({ width, height }: Size, camera: Camera, scene: Scene, revision: number): Canvas {
    const of = `${revision} ${width} ${height}`;
    if (this.#painted?.of === of) return this.#painted.picture;
    const samples = Math.min(MOST_SAMPLES, Math.ceil(1 / camera.zoom));
    const fine = new Canvas(width * samples, height * 2 * samples);
    this.painter.paint(fine, scene, { ...camera, zoom: camera.zoom * samples });
    this.#painted = { of, picture: downscaled(fine, samples) };
    return this.#painted.picture;
  }
}

/** The cells that show these tiles: two at least each way, so that each corner has its own. */
function frameOf(tiles: Rect, camera: Camera, view: Size): Rect {
  const first = cellsOf(camera, tiles);
  const last = cellsOf(camera, { x: tiles.x + tiles.width - 1, y: tiles.y + tiles.height - 1 });
  const [width, height] = [Math.max(2, last.x - first.x + 1), Math.max(2, last.y - first.y + 1)];
  return rect(clamp(first.x, 0, view.width - width), clamp(first.y, 0, view.height - height), width, height);
}

/** A line is finer than a pixel. The land under it is dimmed, so that it shows over snow too. */
function drawFrame(view: View, { x, y, width, height }: Rect): void {
  const style: Style = view.showsPixels
    ? { ink: THEME.white, bold: true }
    : { ink: THEME.onColour, paper: THEME.white };
  const stroke = (column: number, row: number, line: string): void => {
    view.part(column, row, line.length, 1).tint(THEME.background, 0.4);
    view.text(column, row, line, style);
  };
  const edge = "─".repeat(width - 2);
  stroke(x, y, `┌${edge}┐`);
  stroke(x, y + height - 1, `└${edge}┘`);
  for (let row = y + 1; row < y + height - 1; row++) {
    stroke(x, row, "│");
    stroke(x + width - 1, row, "│");
  }
}
