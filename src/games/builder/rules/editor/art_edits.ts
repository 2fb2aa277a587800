/** Changes to a world's own tiles and sprites. */

import { type Sprite, spriteKey } from "../../../../base/sprite.ts";
import type { TileDefinition } from "../../../../world/tiles.ts";
import { isSameName, renameReferences } from "./references.ts";
import type { WorldEditor } from "./world_editor.ts";

/** In place of the one with the name and use of `old`, if there is one. */
export function putSprite(editor: WorldEditor, sprite: Sprite, old = sprite): void {
  const { art } = editor.world;
  editor.setArt({ ...art, sprites: withItem(art.sprites, sprite, (other) => spriteKey(other) === spriteKey(old)) });
  renameReferences(editor, "sprite", old.name, sprite.name);
}

/** In place of the one that had the word `from`. Its cells, on every map, get its new word. */
export function putTile(editor: WorldEditor, tile: TileDefinition, from = tile.word): void {
  const { art } = editor.world;
  editor.setArt({ ...art, tiles: withItem(art.tiles, tile, ({ word }) => word === from) });
  if (from === tile.word) return;
  for (const map of editor.maps) {
    const numbers = [...map.tileWords].map((word, number) =>
      isSameName(word, from) ? map.tileNumber(tile.word) : number
    );
    editor.paintRow(0, 0, map.tiles.map((number) => numbers[number]), map);
  }
  renameReferences(editor, "tile", from, tile.word);
}

export function removeArt(editor: WorldEditor, sprite: Sprite | undefined, tile: TileDefinition | undefined): void {
  const { art } = editor.world;
  editor.beginStep("delete");
  editor.setArt({
    ...art,
    sprites: art.sprites.filter((other) => other !== sprite),
    tiles: art.tiles.filter((other) => other !== tile),
  });
}

/** On all maps. */
export function cellsOfTile(editor: WorldEditor, word: string): number {
  let count = 0;
  for (const { tiles, tileWords } of editor.maps) {
    const matches = tileWords.map((other) => isSameName(other, word));
    for (const number of tiles) if (matches[number]) count++;
  }
  return count;
}

function withItem<T>(items: readonly T[], item: T, isReplaced: (other: T) => boolean): T[] {
  const index = items.findIndex(isReplaced);
  return index < 0 ? [...items, item] : items.with(index, item);
}
