import type { Sprite } from "../base/sprite.ts";
import type { Defaults } from "../files/kind.ts";
import { type Input, parse } from "../files/parse.ts";
import { revise } from "../files/revision/revise.ts";
import { folderSprites, subjectOf } from "./art.ts";
import { standardSprites } from "./built_in_sheets.ts";
import { folderTiles, standardTiles } from "./format/tiles_file.ts";
import { WORLD_FILE } from "./format/world_file.ts";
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
  const used = mergedTiles(standardTiles().set, folder, art).tiles.filter(({ word }) => words.has(word));
  const tiles = folder.tiles.filter((tile) => used.includes(tile));
  const floors = mergedTiles(folder, art).floors.filter((floor) =>
    folder.floors.includes(floor) && used.some(({ on, inner }) => on === floor.name || inner === floor.name)
  );
  const sprites = pictures.filter((sprite) =>
    words.has(subjectOf(sprite.name)) || words.has(sprite.name) || isForAnyWorld(sprite)
  );
  if (tiles.length + floors.length + sprites.length === 0) return art;
  const unplaced = <T>(definition: T): T => ({ ...definition, line: undefined });
  return {
    tiles: [...art.tiles, ...tiles.map(unplaced)],
    floors: [...art.floors, ...floors.map(unplaced)],
    sprites: [...art.sprites, ...sprites],
  };
}

/** A world's file with lines added for that art. */
export function packedFile(input: Input & { readonly content: Uint8Array }, defaults: Defaults): Uint8Array {
  const world = parse(input, [WORLD_FILE], defaults).value;
  const art = packedArt(world, defaults);
  return art === world.art ? input.content : revise(WORLD_FILE, Object.assign(world, { art }), input.content, defaults);
}

/** What a battle or a market may show though no line of the world names it. */
function isForAnyWorld({ name, use }: Sprite): boolean {
  if (use === undefined) return (["hero", "monster", "good"] as const).some((each) => standardSprites(each).has(name));
  return use === "monster" ? standardSprites(use).has(name) : use !== "tile";
}

/** Each word by which the world, or a game that plays it, could ask for a tile or a sprite. */
function wordsOf(world: World, defaults: Defaults): Set<string> {
  const words = new Set(["unknown"]);
  const add = (text: string): void => void words.add(text.toLowerCase());
  const addItem = ({ kind, name, values, extra = [] }: Item): void => {
    for (const value of [kind.word, name, ...extra, ...Object.values(values).flat()]) {
      if (typeof value === "string") add(value);
    }
  };
  for (const map of allMaps(world)) {
    new Set(map.tiles).forEach((number) => add(map.tileWords[number]));
    for (const entity of map.entities()) addItem(entity);
    if (map.header) addItem(map.header);
  }
  for (const record of world.recordList) addItem(record);
  for (const { looks, builtInItems } of registeredKinds()) {
    Object.keys(looks).forEach(add);
    builtInItems?.(recordKinds().map(({ word }) => word), defaults).forEach(addItem);
  }
  return words;
}
