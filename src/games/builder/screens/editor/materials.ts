/** Everything that can be placed, in the groups and with the keys that the palette shows. */

import { range } from "../../../../base/numbers.ts";
import { capitalized } from "../../../../base/words.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import type { Command } from "../../../../ui/screen.ts";
import type { View } from "../../../../ui/view.ts";
import type { Painter } from "../../../../world/painting/painter.ts";
import { registeredKinds, type WorldKinds } from "../../../../world/registry.ts";
import type { TileTable } from "../../../../world/tiles.ts";
import { DEFAULT_TILE, type OwnArt } from "../../../../world/world.ts";
import { COLONY_KINDS } from "../../format/world_kinds.ts";
import { type Material, wordOf } from "../../rules/editor/tool_controller.ts";
import { BARRICADE, BRIEFING, GOAL, QUAKE } from "../../rules/kinds.ts";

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

/** What other games keep in a world, and the colony's goal. */
export function campaignKinds(): WorldKinds[] {
  const colony = { ...COLONY_KINDS, entities: [], records: [GOAL, BRIEFING] };
  return [...registeredKinds().filter((kinds) => kinds !== COLONY_KINDS), colony];
}

export function materialGroups(tiles: TileTable, art: OwnArt): MaterialGroup[] {
  const own = new Set(art.tiles.map(({ word }) => word).filter((word) => !FIRST_TILES.includes(word)));
  return [
    {
      heading: COLONY_KINDS.heading,
      materials: [...FIRST_TILES, ...COLONY_KINDS.entities.filter((kind) => kind !== QUAKE && kind !== BARRICADE)],
    },
    ...own.size > 0 ? [{ heading: "Your tiles", materials: [...own] }] : [],
    ...campaignKinds().filter(({ entities }) => entities.length > 0).map(({ heading, entities }) => ({
      heading,
      materials: entities,
    })),
    { heading: "Land", materials: tiles.words.filter((word) => !FIRST_TILES.includes(word) && !own.has(word)) },
  ];
}

export function inRows({ materials }: MaterialGroup, columns: number): Material[][] {
  return range(Math.ceil(materials.length / columns)).map((row) => materials.slice(row * columns, (row + 1) * columns));
}

/** The key of a material as it is bound, or nothing. */
export function keyNameOf(material: Material): string {
  const key = keyOf(material);
  return key === undefined ? "" : keyName(key);
}

function keyOf(material: Material): string | undefined {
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
