import { contains, rect } from "../../../../base/geometry.ts";
import type { MouseEvent } from "../../../../terminal/events.ts";
import type { View } from "../../../../ui/view.ts";
import type { ToolController } from "../../rules/editor/tool_controller.ts";
import type { Viewport } from "../viewport.ts";

const NOWHERE = rect(0, 0, 0, 0);

/** Works the tools by mouse, on a map or on a drawing. */
export class ToolPointer {
  #wasInside = true;

  constructor(private readonly viewport: Viewport, private readonly tools: ToolController) {}

  /** `view` is the one that shows the map. */
  handle(event: MouseEvent, view: View): void {
    const { viewport, tools } = this;
    viewport.track(event);
    const tile = viewport.tileAt(event);
    const isInside = contains(rect(0, 0, view.width, view.height), event.x, event.y);
    if (event.action === "press") {
      if (!viewport.shows(tile)) return;
      if (tools.gesture && event.button === "left") tools.moveTo(tile);
      else tools.press(tile, event.button === "right");
    } else if (tools.isShaping) {
      tools.moveTo(viewport.cursor);
    } else if (event.action !== "move") {
      tools.moveTo(tile, isInside || this.#wasInside ? viewport.visible : NOWHERE);
    }
    if (event.action === "release") tools.release();
    this.#wasInside = isInside;
  }
}
