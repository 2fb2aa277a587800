import type { Point } from "../../../base/geometry.ts";
import type { Scene } from "../../../world/painting/scene.ts";
import { cellKey } from "../../../world/world.ts";
import { RUIN } from "../rules/kinds.ts";

/** The scene with rubble where veins were destroyed, unless something else stands there. */
export function withRubble(scene: Scene, ruins: readonly Point[]): Scene {
  const cells = new Set(ruins.map(({ x, y }) => cellKey(x, y)));
  return { ...scene, entityAt: (x, y) => scene.entityAt(x, y) ?? (cells.has(cellKey(x, y)) ? RUIN.word : undefined) };
}
