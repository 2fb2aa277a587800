import { type Colour, mix } from "../../../../../base/colour.ts";
import { TRANSPARENT } from "../../../../../ui/pixels/canvas.ts";
import { inkOn, THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { cellsOf } from "../../../../../world/painting/camera.ts";
import { sceneOf } from "../../../../../world/painting/world_scene.ts";
import { colourOf } from "../../../art/drawing.ts";
import type { ToolController } from "../../../rules/editor/tool_controller.ts";
import type { Viewport } from "../../viewport.ts";
import { markOf, type ToolMark, withTool } from "../tool_preview.ts";
import { letterOf } from "./paints.ts";

const CHEQUERS = [0x23263a, 0x2e3249];
const MARKS: Readonly<Record<ToolMark, Colour | undefined>> = {
  pending: undefined,
  erasing: THEME.red,
  selected: THEME.cyan,
};

/** A drawing, enlarged, as it would be if the tool were used now. Without colour, each has a letter. */
export function drawPixels(view: View, tools: ToolController, { camera, cursor, visible, hasPointed }: Viewport): void {
  const pending = tools.pendingArea(cursor);
  const built = sceneOf(tools.editor.map);
  const scene = hasPointed ? withTool(built, tools, cursor, pending) : built;
  const [markAt, canvas, { zoom }] = [markOf(tools, cursor, pending), view.canvas(), camera];
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const [word, mark] = [scene.tileAt(x, y), markAt(x, y)];
      const tint = mark && MARKS[mark];
      if (view.showsPixels) {
        const colour = colourOf(word) === TRANSPARENT ? CHEQUERS[(x + y) % 2] : colourOf(word);
        canvas.rectangle(
          (x - camera.x) * zoom,
          (y - camera.y) * zoom,
          zoom,
          zoom,
          tint ? mix(colour, tint, 0.45) : colour,
        );
      } else {
        const { x: column, y: row, width, height } = cellsOf(camera, { x, y });
        const style = tint ? { ink: THEME.onColour, paper: THEME.white } : {};
        for (let line = 0; line < height; line++) view.text(column, row + line, letterOf(word).repeat(width), style);
      }
    }
  }
  if (view.showsPixels) view.paint(canvas);
  const { x, y, width, height } = cellsOf(camera, cursor);
  const colour = colourOf(scene.tileAt(cursor.x, cursor.y));
  const style = { ink: colour === TRANSPARENT || !view.showsPixels ? THEME.white : inkOn(colour), bold: true };
  view.text(x, y + (height - 1) / 2, "[", style);
  view.text(x + width - 1, y + (height - 1) / 2, "]", style);
}
