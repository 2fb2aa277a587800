import { range } from "../../../../../base/numbers.ts";
import type { SpriteUse } from "../../../../../base/sprite.ts";
import type { View } from "../../../../../ui/view.ts";
import { FULL_DETAIL } from "../../../../../world/painting/camera.ts";
import type { Scene } from "../../../../../world/painting/scene.ts";
import { DEFAULT_TILE } from "../../../../../world/world.ts";
import { DEFAULT_ZOOM } from "../../viewport.ts";
import type { EditorContext } from "../editor_context.ts";
import { drawFitted } from "./gallery.ts";

const SCENE_SIDE = 64;

/** A drawing as the games will show it: on land at two zooms, or on a battlefield. */
export function drawPreview(
  view: View,
  { painter, painter: { art } }: EditorContext,
  name: string,
  use: SpriteUse,
): void {
  if (use === "tile" || use === "entity") {
    const steps = range(art.sprite(name, use)?.frames.length ?? 1);
    const scene: Scene = {
      width: SCENE_SIDE,
      height: SCENE_SIDE,
      tileAt: (x, y) => use === "tile" && x + y > 0 && x + y < 6 ? name : y === 1 ? "road" : DEFAULT_TILE,
      entityAt: () => undefined,
      figures: use === "entity" ? steps.map((step) => ({ x: step + 1, y: 1, picture: name, step })) : [],
    };
    const [near, far] = view.splitAtRow(4 * Math.round(view.height / 6));
    painter.draw(near, scene, { x: 0, y: 0, zoom: FULL_DETAIL, cell: view.cell });
    return painter.draw(far, scene, { x: 0, y: 0, zoom: DEFAULT_ZOOM, cell: view.cell });
  }
  const [backdrop, sprite] = [
    art.sheet("backdrop").get(use === "backdrop" ? name : "meadow"),
    art.sheet(use).get(name),
  ];
  const stage = view.centred(view.width, Math.ceil(view.width / 2));
  if (backdrop && use !== "good") stage.paint(backdrop.resized(stage.width, stage.height * 2));
  if (sprite && use !== "backdrop") drawFitted(stage.inset(1, 1), sprite);
}
