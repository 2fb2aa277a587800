/** Everything that can be placed, in the groups and with the keys that the palette shows. */

import { range } from "../../../../base/numbers.ts";
import { capitalized } from "../../../../base/words.ts";
import type { Command } from "../../../../ui/screen.ts";
import type { View } from "../../../../ui/view.ts";
import { BLOB, COMMON_KINDS } from "../../../../world/colony_kinds.ts";
import { HUNT_ENTITY_KINDS } from "../../../../world/hunt_kinds.ts";
import type { Painter } from "../../../../world/painting/painter.ts";
import type { TileTable } from "../../../../world/tiles.ts";
import { DEFAULT_TILE } from "../../../../world/world.ts";
import { type Material, wordOf } from "../../rules/editor/tool_controller.ts";

const FIRST_TILES = ["grass", "rocks", "water"];
const TILE_KEYS = new Map(Object.entries({
  grass: "g",
  rocks: "r",
  water: "w",
  road: "d",
  bridge: "j",
  mountain: "n",
  wall: "k",
  house: "h",
  forest: "f",
  tree: "t",
  sand: "a",
}));

export interface MaterialGroup {
  readonly heading: string;
  readonly materials: readonly Material[];
}

export function materialGroups(tiles: TileTable): MaterialGroup[] {
  return [
    { heading: "Colony", materials: [...FIRST_TILES, ...COMMON_KINDS, BLOB] },
    { heading: "Hunt", materials: HUNT_ENTITY_KINDS },
    { heading: "Land", materials: tiles.words.filter((word) => !FIRST_TILES.includes(word)) },
  ];
}

export function inRows({ materials }: MaterialGroup, columns: number): Material[][] {
  return range(Math.ceil(materials.length / columns)).map((row) => materials.slice(row * columns, (row + 1) * columns));
}

export function keyOf(material: Material): string | undefined {
  return typeof material === "string" ? TILE_KEYS.get(material) : material.key;
}

/** One command to a group, so that the help lists its keys on one line. */
export function keyCommands(
  groups: readonly MaterialGroup[],
  choose: (material: Material | undefined) => void,
): Command[] {
  const keyedGroups = groups.map(({ materials }) => materials.filter(keyOf)).filter(({ length }) => length > 0);
  return keyedGroups.map((materials) => ({
    keys: materials.flatMap((material) => keyOf(material) ?? []),
    label: capitalized(materials.map(wordOf).join(", ")),
    isMinor: true,
    run: (key) => choose(materials.find((material) => keyOf(material) === key)),
  }));
}

export function drawMaterial(view: View, material: Material, painter: Painter): void {
  painter.drawSwatch(
    view,
    typeof material === "string" ? { tile: material } : { tile: DEFAULT_TILE, entity: material.word },
  );
}
