/** The tiles and sprites that a world is drawn with: the built-in ones, those of the data folder, and its own. */

import { basename } from "node:path";
import type { BuiltIn, Defaults } from "../files/kind.ts";
import { embeddedDefaults } from "../files/parse.ts";
import { type Sprite, spriteKey, type SpriteUse } from "../base/sprite.ts";
import { canvasOf } from "../ui/pixels/sprite_reader.ts";
import { SPRITE_LIST_FILE, type SpriteSheet } from "../ui/pixels/sprites.ts";
import { ART_FOLDERS, tileTableOf } from "./format/tiles_file.ts";
import type { TileTable } from "./tiles.ts";
import type { World } from "./world.ts";

/** A sheet that is named as a built-in one is about the same things, since two of those may share a sprite's name. */
const USES_BY_FILE = new Map<string, SpriteUse>([
  ["tiles.sav", "tile"],
  ["entities.sav", "entity"],
  ["heroes.sav", "hero"],
  ["monsters.sav", "monster"],
  ["bosses.sav", "monster"],
  ["goods.sav", "good"],
  ["backdrops.sav", "backdrop"],
]);

/** It is made for one value of `world.art`: make another when that is replaced. */
export function artOf(defaults: Defaults, world?: World): Art {
  const own = world?.art.sprites ?? [];
  return new Art(tileTableOf(defaults, world?.art), [...folderSprites(defaults, own), ...own]);
}

export class Art {
  readonly #byKey: Map<string, Sprite>;

  /** `added` are the sprites beyond the built-in ones. Of two with one name and use, the later counts. */
  constructor(readonly tiles: TileTable, readonly added: readonly Sprite[]) {
    this.#byKey = new Map(added.map((sprite) => [spriteKey(sprite), sprite]));
  }

  /** An added sprite. One that is named as a tile and has no use of its own serves only that tile. */
  sprite(spelling: string, use: SpriteUse): Sprite | undefined {
    if (this.#byKey.size === 0) return undefined;
    const name = spelling.toLowerCase();
    const servesAny = use === "tile" || (use !== "backdrop" && !this.tiles.has(name));
    return this.#byKey.get(spriteKey({ name, use })) ?? (servesAny ? this.#byKey.get(name) : undefined);
  }

  /** Built-in sheets, with the first frame of each added sprite of that use. */
  sheet(use: SpriteUse, ...builtIn: readonly BuiltIn<SpriteSheet>[]): SpriteSheet {
    const sheet = new Map(builtIn.flatMap((content) => [...embeddedSheet(content)]));
    for (const { name } of this.added) {
      const sprite = this.sprite(name, use);
      if (sprite) sheet.set(name, canvasOf(sprite.frames[0]));
    }
    return sheet;
  }
}

const embeddedSheets = new Map<string, SpriteSheet>();

export function embeddedSheet(content: BuiltIn<SpriteSheet>): SpriteSheet {
  const sheet = embeddedSheets.get(content.path) ?? embeddedDefaults().builtIn(content);
  embeddedSheets.set(content.path, sheet);
  return sheet;
}

/** Those of the data folder that a world's `own` leave in force. */
export function folderSprites(defaults: Defaults, own: readonly Sprite[]): Sprite[] {
  const taken = new Set(own.map(spriteKey));
  const isTaken = ({ name, use }: Sprite): boolean =>
    [name, subjectOf(name)].some((each) =>
      taken.has(spriteKey({ name: each, use })) || (use !== "backdrop" && taken.has(each))
    );
  const sprites = defaults.additions(SPRITE_LIST_FILE, ART_FOLDERS).flatMap(({ path, value }) =>
    value.map(({ name, frames, use = USES_BY_FILE.get(basename(path)) }): Sprite => ({ name, use, frames }))
  );
  return [...new Map(sprites.map((sprite) => [spriteKey(sprite), sprite])).values()].filter((each) => !isTaken(each));
}

/** What `NAME-ZOOM` or `NAME-ZOOM-POSE` is a picture of. */
export function subjectOf(name: string): string {
  return name.replace(/-\d+(?:-[a-z]+)?$/, "");
}
