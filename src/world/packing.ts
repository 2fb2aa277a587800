import type { Defaults } from "../files/kind.ts";
import { folderSprites, subjectOf } from "./art.ts";
import { floorText, tileText } from "./format/art_writer.ts";
import { folderTiles, standardTiles } from "./format/tiles_file.ts";
import { allMaps } from "./maps.ts";
import { recordKinds, registeredKinds } from "./registry.ts";
import type { Item } from "./schema.ts";
import { mergedTiles } from "./tiles.ts";
import type { OwnArt, World } from "./world.ts";

/**
 * A world's art with all that it uses from the data folder, so that the world looks the same anywhere. It is the very
 * same value if there is nothing to add.
 */
export function packedArt(world: World, defaults: Defaults): OwnArt {
  const { art } = world;
  const [folder, pictures] = [folderTiles(defaults), folderSprites(defaults, art.sprites)];
  if (folder.tiles.length + folder.floors.length + pictures.length === 0) return art;
  const words = wordsOf(world, defaults);
  const usual = standardTiles().set;
  const usualLines = new Set([...usual.tiles.map(tileText), ...usual.floors.map(floorText)]);
  const used = mergedTiles(usual, folder, art).tiles.filter(({ word }) => words.has(word));
  const tiles = used.filter((tile) => !art.tiles.includes(tile) && !usualLines.has(tileText(tile)));
  const floors = mergedTiles(folder, art).floors.filter((floor) =>
    !art.floors.includes(floor) && !usualLines.has(floorText(floor)) &&
    used.some(({ on, inner }) => on === floor.name || inner === floor.name)
  );
  const sprites = pictures.filter(({ name, use }) =>
    words.has(name) || words.has(subjectOf(name)) || (use !== undefined && use !== "tile" && use !== "monster")
  );
  if (tiles.length + floors.length + sprites.length === 0) return art;
  const unplaced = <T>(definition: T): T => ({ ...definition, line: undefined });
  return {
    tiles: [...art.tiles, ...tiles.map(unplaced)],
    floors: [...art.floors, ...floors.map(unplaced)],
    sprites: [...art.sprites, ...sprites],
  };
}

/** Each word by which the world, or a game that plays it, could ask for a tile or a sprite. */
function wordsOf(world: World, defaults: Defaults): Set<string> {
  const words = new Set(["unknown"]);
  const add = (text: string): void => void words.add(text.toLowerCase());
  const addItem = ({ kind, name, values }: Item): void => {
    for (const value of [kind.word, name, ...Object.values(values).flat()]) if (typeof value === "string") add(value);
  };
  for (const map of allMaps(world)) {
    new Set(map.tiles).forEach((number) => add(map.tileWords[number]));
    for (const entity of map.entities()) addItem(entity);
    if (map.header) addItem(map.header);
  }
  world.records.forEach(addItem);
  for (const { looks, builtInItems } of registeredKinds()) {
    Object.keys(looks).forEach(add);
    for (const item of builtInItems?.(recordKinds().map(({ word }) => word), defaults) ?? []) {
      addItem(item);
      add(item.name.split(" ").at(-1) ?? "");
    }
  }
  return words;
}
