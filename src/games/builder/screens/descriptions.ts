/** Tiles, entities and cells in words. */

import type { Point } from "../../../base/geometry.ts";
import { capitalized } from "../../../base/words.ts";
import { bold, inked, type Span, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Entity, Item, Value } from "../../../world/schema.ts";
import type { Ground, TileTable } from "../../../world/tiles.ts";
import type { Material } from "../rules/workbench.ts";

const GROUNDS: Readonly<Record<Ground, string>> = {
  inaccessible: "nobody can cross it",
  plain: "safe in Hunt",
  easy: "easy battles in Hunt",
  moderate: "moderate battles in Hunt",
  hard: "hard battles in Hunt",
};

export function aboutMaterial(material: Material, tiles: TileTable): string {
  if (typeof material !== "string") return material.about;
  const { phrase, ground } = tiles.get(material);
  return `${capitalized(phrase)}: ${GROUNDS[ground]}.`;
}

export function shownValue(value: Value): string {
  return typeof value === "object" ? value.join(", ") : String(value);
}

/** "limit 2, rate 840": the values that were given. */
export function valuesOf({ kind, values, extra = [] }: Item): string {
  const given = kind.fields.map(({ key }) => [key, shownValue(values[key] ?? "")]).filter(([, value]) => value !== "");
  return [...given.map((pair) => pair.join(" ")), ...extra.length > 0 ? [extra.join(" ")] : []].join(", ");
}

/** The status line: the cursor's cell and what it holds, and at the right a word on the state of things. */
export function drawStatus(view: View, { x, y }: Point, tile: string, entity: Entity | undefined, state: Text): void {
  const contents: Span[] = entity
    ? [bold(entity.kind.word, THEME.red), { text: ` ${entity.name}` }, inked(`  ${valuesOf(entity)}`, THEME.muted)]
    : [inked("free", THEME.green)];
  const [left, right] = view.fill(THEME.panel).inset(1, 0).splitAtColumn(-Math.min(widthOf(state), view.width / 3), 2);
  left.line(0, [bold(`${x},${y}`, THEME.accent), `  ${tile}  `, ...contents]);
  right.line(0, state, { ink: THEME.muted });
}
