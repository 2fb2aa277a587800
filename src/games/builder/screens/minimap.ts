import { contains, type Rect, rect } from "../../../base/geometry.ts";
import { darken, lighten } from "../../../terminal/colour.ts";
import { TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { type Camera, cameraToFit, originOf, tileUnder } from "../../../world/painting/camera.ts";
import type { Scene } from "../../../world/painting/scene.ts";
import type { Studio } from "./studio.ts";

/** The whole world, with a frame round what is in sight. A click or a drag takes the view there. */
export function drawMinimap(panel: View, scene: Scene, { painter, viewport, desk }: Studio): void {
  const view = drawPanel(panel, { title: desk.title, note: `${scene.width}x${scene.height}` });
  const camera = cameraToFit(scene, view, 1);
  const frame = pixelsOf(viewport.visible, camera);
  if (view.showsPixels) {
    const canvas = view.canvas();
    const rim = rect(frame.x - 1, frame.y - 1, frame.width + 2, frame.height + 2);
    painter.paint(canvas, scene, camera);
    canvas.pixels.forEach((colour, at) => {
      const [column, row] = [at % canvas.width, Math.floor(at / canvas.width)];
      if (colour === TRANSPARENT || contains(frame, column, row)) return;
      canvas.pixels[at] = contains(rim, column, row) ? lighten(colour, 0.7) : darken(colour, 0.3);
    });
    view.paint(canvas);
  } else {
    painter.draw(view, scene, camera);
    for (let row = frame.y >> 1; row <= frame.y + frame.height - 1 >> 1; row++) {
      view.text(frame.x, row, "[", { ink: THEME.onColour, paper: THEME.white });
      view.text(frame.x + frame.width - 1, row, "]", { ink: THEME.onColour, paper: THEME.white });
    }
  }
  view.onMouse((event) => {
    if (event.action !== "press" && event.action !== "drag") return;
    viewport.centreOn(tileUnder(camera, { x: event.x + 0.5, y: event.y + 0.5 }));
  });
}

function pixelsOf({ x, y, width, height }: Rect, camera: Camera): Rect {
  const [{ zoom }, origin] = [camera, originOf(camera)];
  const size = (tiles: number): number => Math.max(2, Math.round(tiles * zoom));
  return rect(Math.floor(x * zoom) - origin.x, Math.floor(y * zoom) - origin.y, size(width), size(height));
}
