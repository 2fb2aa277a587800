/** Adding, naming, removing and joining the maps of a world. */

import type { Size } from "../../../../base/geometry.ts";
import { inQuotes } from "../../../../base/words.ts";
import { allMaps, newMap } from "../../../../world/maps.ts";
import type { Entity } from "../../../../world/schema.ts";
import { DEFAULT_TILE, type World } from "../../../../world/world.ts";
import { isSameName, type Located } from "./references.ts";
import type { WorldEditor } from "./world_editor.ts";

/** `renamed` is the map that would bear it. */
export function mapNameRefusal(world: World, name: string, renamed?: World): string | undefined {
  if (name === "") return "A map needs a name.";
  const isTaken = allMaps(world).some((map) => map !== renamed && isSameName(map.name, name));
  return isTaken ? `There is a map named ${inQuotes(name)} already.` : undefined;
}

/** With a `border`, its outermost cells are of that tile. */
export function addMap(editor: WorldEditor, name: string, { width, height }: Size, tile: string, border = tile): World {
  const map = newMap(name, width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const word = x === 0 || y === 0 || x === width - 1 || y === height - 1 ? border : tile;
      if (word !== DEFAULT_TILE) map.setTile(x, y, word);
    }
  }
  editor.beginStep("new map");
  editor.setMaps([...editor.world.maps, map]);
  return map;
}

/** Any but the first. */
export function removeMap(editor: WorldEditor, map: World): void {
  const shown = editor.map;
  editor.beginStep("deleting a map");
  editor.setMaps(editor.world.maps.filter((other) => other !== map));
  editor.showMap(Math.max(0, editor.maps.indexOf(shown)));
}

/** Makes two entities of a kind that `joins` lead to each other. */
export function join(editor: WorldEditor, ends: readonly [Located<Entity>, Located<Entity>]): void {
  ends.forEach(({ item, map }, index) => {
    const { joins } = item.kind;
    if (joins) editor.place({ ...item, values: { ...item.values, [joins]: ends[1 - index].item.name } }, map);
  });
}
