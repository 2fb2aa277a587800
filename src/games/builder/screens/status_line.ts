/** Tiles, entities and cells in words. */

import type { Point } from "../../../base/geometry.ts";
import { capitalized } from "../../../base/words.ts";
import { bold, inked, type Span, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Entity, Item, Value } from "../../../world/schema.ts";
import type { Ground, TileTable } from "../../../world/tiles.ts";
import type { World } from "../../../world/world.ts";
import type { Material } from "../rules/editor/tool_controller.ts";

export const GROUND_MEANINGS: Readonly<Record<Ground, string>> = {
  inaccessible: "nobody can cross it",
  plain: "safe in Hunt",
  easy: "easy battles in Hunt",
  moderate: "moderate battles in Hunt",
  hard: "hard battles in Hunt",
};

export function aboutMaterial(material: Material, tiles: TileTable): string {
  if (typeof material !== "string") return material.about;
  const { phrase, ground } = tiles.get(material);
  return `${capitalized(phrase)}: ${GROUND_MEANINGS[ground]}.`;
}

export function shownValue(value: Value): string {
  return typeof value === "object" ? value.join(", ") : String(value);
}

/** "limit 2, rate 840": the values that were given. */
function valuesOf({ kind, values, extra = [] }: Item): string {
  const given = kind.fields.map(({ key }) => [key, shownValue(values[key] ?? "")]).filter(([, value]) => value !== "");
  return [...given.map((pair) => pair.join(" ")), ...extra.length > 0 ? [extra.join(" ")] : []].join(", ");
}

export function describeCell(world: World, { x, y }: Point, entity: Entity | undefined, tiles: TileTable): Text {
  const tile = world.tileAt(x, y);
  const contents: Span[] = entity
    ? [bold(entity.kind.word, THEME.red), { text: ` ${entity.name}` }, inked(`  ${valuesOf(entity)}`, THEME.muted)]
    : [inked("free", THEME.green), inked(tiles.isPassable(tile) ? "" : ", impassable", THEME.muted)];
  return [bold(`${x},${y}`, THEME.accent), `  ${tile}  `, ...contents];
}

/** The status line: the cursor's cell, and at the right a word on the state of things. */
export function drawStatus(view: View, cell: Text, state: Text): void {
  const [left, right] = view.fill(THEME.panel).inset(1, 0).splitAtColumn(-Math.min(widthOf(state), view.width / 3), 2);
  left.line(0, cell);
  right.line(0, state, { ink: THEME.muted });
}
