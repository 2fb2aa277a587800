import backdropsText from "../../worlds/hunt/sprites/backdrops.sav" with { type: "text" };
import bossesText from "../../worlds/hunt/sprites/bosses.sav" with { type: "text" };
import goodsText from "../../worlds/hunt/sprites/goods.sav" with { type: "text" };
import heroesText from "../../worlds/hunt/sprites/heroes.sav" with { type: "text" };
import monstersText from "../../worlds/hunt/sprites/monsters.sav" with { type: "text" };
import entitiesText from "../../worlds/sprites/entities.sav" with { type: "text" };
import tilesText from "../../worlds/sprites/tiles.sav" with { type: "text" };
import type { SpriteUse } from "../base/sprite.ts";
import type { BuiltIn } from "../files/kind.ts";
import { embeddedDefaults } from "../files/parse.ts";
import { builtInSprites, type SpriteSheet } from "../ui/pixels/sprites.ts";

export type BuiltInSheet = BuiltIn<SpriteSheet> & { readonly use: SpriteUse };

export const TILE_SPRITES = sheetFor("tile", "worlds/sprites/tiles.sav", tilesText);
export const ENTITY_SPRITES = sheetFor("entity", "worlds/sprites/entities.sav", entitiesText);

export const BUILT_IN_SHEETS: readonly BuiltInSheet[] = [
  TILE_SPRITES,
  ENTITY_SPRITES,
  sheetFor("hero", "worlds/hunt/sprites/heroes.sav", heroesText),
  sheetFor("monster", "worlds/hunt/sprites/bosses.sav", bossesText),
  sheetFor("monster", "worlds/hunt/sprites/monsters.sav", monstersText),
  sheetFor("good", "worlds/hunt/sprites/goods.sav", goodsText),
  sheetFor("backdrop", "worlds/hunt/sprites/backdrops.sav", backdropsText),
];

/** The program's own look, which is no world's art. A checkout has them in what may be its data folder. */
export const FIXED_SHEETS = [{ path: "worlds/sprites/launcher.sav" }, { path: "worlds/sprites/letters.sav" }];

const byUse = new Map<SpriteUse, SpriteSheet>();

/** The sprites inside the program, whatever the data folder holds. */
export function standardSprites(use: SpriteUse): SpriteSheet {
  const sprites = byUse.get(use) ??
    new Map(BUILT_IN_SHEETS.flatMap((sheet) => sheet.use === use ? [...embeddedDefaults().builtIn(sheet)] : []));
  byUse.set(use, sprites);
  return sprites;
}

function sheetFor(use: SpriteUse, path: string, text: string): BuiltInSheet {
  return { ...builtInSprites(path, text), use };
}
