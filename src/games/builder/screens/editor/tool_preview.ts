/** What a tool would do if it were used now, on a map or on a drawing. */

import { contains, type Point } from "../../../../base/geometry.ts";
import type { Scene } from "../../../../world/painting/scene.ts";
import { sceneOf } from "../../../../world/painting/world_scene.ts";
import { DEFAULT_TILE } from "../../../../world/world.ts";
import type { Area } from "../../rules/editor/areas.ts";
import type { ToolController } from "../../rules/editor/tool_controller.ts";
import { PASTE, SELECT } from "../../rules/editor/tools.ts";

export type ToolMark = "pending" | "erasing" | "selected";

/** With the tile in hand, the clip that is being pasted, or the selection where it would land. */
export function withTool(scene: Scene, tools: ToolController, cursor: Point, pending: Area): Scene {
  const { tool, clip, selection, landing, placing } = tools;
  if (tool === PASTE && clip) {
    return overlaid(scene, sceneOf(clip), cursor, (x, y) => clip.contains(x - cursor.x, y - cursor.y));
  }
  if (landing && selection) {
    const blank = { ...scene, tileAt: () => DEFAULT_TILE, entityAt: () => undefined };
    const left = overlaid(scene, blank, { x: 0, y: 0 }, (x, y) => contains(selection, x, y));
    return overlaid(left, scene, { x: landing.x - selection.x, y: landing.y - selection.y }, pending.has);
  }
  if (typeof placing !== "string") return scene;
  return { ...scene, tileAt: (x, y) => pending.has(x, y) ? placing : scene.tileAt(x, y) };
}

export function markOf(
  { tool, gesture, selection, landing, clip }: ToolController,
  cursor: Point,
  pending: Area,
): (x: number, y: number) => ToolMark | undefined {
  return (x, y) => {
    if (pending.has(x, y)) return gesture?.erases ? "erasing" : tool === SELECT ? "selected" : "pending";
    if (tool === PASTE && clip?.contains(x - cursor.x, y - cursor.y)) return "pending";
    return selection && !landing && contains(selection, x, y) ? "selected" : undefined;
  };
}

function overlaid(scene: Scene, top: Scene, shift: Point, covers: Area["has"]): Scene {
  return {
    ...scene,
    tileAt: (x, y) => covers(x, y) ? top.tileAt(x - shift.x, y - shift.y) : scene.tileAt(x, y),
    entityAt: (x, y) => covers(x, y) ? top.entityAt(x - shift.x, y - shift.y) : scene.entityAt(x, y),
  };
}
