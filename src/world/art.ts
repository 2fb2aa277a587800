/** The tiles and sprites that a world is drawn with: the built-in ones, those of the data folder, and its own. */

import type { Defaults } from "../files/kind.ts";
import { type Sprite, spriteKey, type SpriteUse } from "../base/sprite.ts";
import { canvasOf } from "../ui/pixels/sprite_reader.ts";
import { SPRITE_LIST_FILE, type SpriteSheet } from "../ui/pixels/sprites.ts";
import { BUILT_IN_SHEETS, FIXED_SHEETS, standardSprites } from "./built_in_sheets.ts";
import { ART_FOLDERS, tileTableOf } from "./format/tiles_file.ts";
import type { TileTable } from "./tiles.ts";
import type { World } from "./world.ts";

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

  /** The built-in sprites of a use, and the first frame of each added one. */
  sheet(use: SpriteUse): SpriteSheet {
    const sheet = new Map(standardSprites(use));
    for (const { name } of this.added) {
      const sprite = this.sprite(name, use);
      if (sprite) sheet.set(name, canvasOf(sprite.frames[0]));
    }
    return sheet;
  }
}

/** Those of the data folder that a world's `own` leave in force. */
export function folderSprites(defaults: Defaults, own: readonly Sprite[]): Sprite[] {
  const taken = new Set(own.map(spriteKey));
  const isTaken = ({ name, use }: Sprite): boolean =>
    [name, subjectOf(name)].some((each) =>
      taken.has(spriteKey({ name: each, use })) || (use !== "backdrop" && taken.has(each))
    );
  const files = defaults.additions(SPRITE_LIST_FILE, ART_FOLDERS, [...BUILT_IN_SHEETS, ...FIXED_SHEETS]);
  const sprites = files.flatMap(({ path, value }) => {
    // Two built-in sheets may share a sprite's name, so a copy of one keeps to its use.
    const usual = BUILT_IN_SHEETS.find((sheet) => sheet.path === path)?.use;
    // A copy of a packed sprite would paint it.
    const isAsGiven = ({ typed, use }: Sprite): boolean => !typed && (use !== undefined || usual === undefined);
    return value.map((each) =>
      isAsGiven(each) ? each : { name: each.name, use: each.use ?? usual, frames: each.frames }
    );
  }).filter((sprite) => !isStandard(sprite));
  return [...new Map(sprites.map((sprite) => [spriteKey(sprite), sprite])).values()].filter((each) => !isTaken(each));
}

function isStandard(sprite: Sprite): boolean {
  const standard = sprite.use && standardSprites(sprite.use).get(sprite.name);
  if (!standard) return false;
  const [frame, ...more] = sprite.frames;
  return more.length === 0 && standard.width === frame.width && standard.height === frame.height &&
    standard.pixels.every((pixel, at) => pixel === frame.pixels[at]);
}

/** What `NAME-ZOOM` or `NAME-ZOOM-POSE` is a picture of. */
export function subjectOf(name: string): string {
  return name.replace(/-\d+(?:-[a-z]+)?$/, "");
}
