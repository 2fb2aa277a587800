import { type Sprite, spriteKey } from "../../base/sprite.ts";
import { counted } from "../../base/words.ts";
import type { BuiltIn, FileKind } from "../../files/kind.ts";
import { parse } from "../../files/parse.ts";
import type { Source } from "../../files/source.ts";
import type { Canvas } from "./canvas.ts";
import { SpriteReader, stripOf } from "./sprite_reader.ts";

/** Sprites by their names, in lower case. */
export type SpriteSheet = ReadonlyMap<string, Canvas>;

/** Each sprite is one picture, with any frames side by side. */
export const SPRITES_FILE: FileKind<SpriteSheet> = {
  word: "sprites",
  read: (source) => new Map(readSprites(source).map((sprite) => [spriteKey(sprite), stripOf(sprite)])),
  describe: (sheet) => counted(sheet.size, "sprite"),
};

/** The same file, with each sprite's frames and use. */
export const SPRITE_LIST_FILE: FileKind<Sprite[]> = {
  word: "sprites",
  read: readSprites,
  describe: (sprites) => counted(sprites.length, "sprite"),
};

export function builtInSprites(path: string, text: string): BuiltIn<SpriteSheet> {
  return { path, kind: SPRITES_FILE, text };
}

const embeddedSheets = new Map<string, Map<string, Canvas | undefined>>();

/**
 * A sprite that is part of the program's own look, for which no file stands in. Only its own lines and the legends at
 * the top are read, since the first frame needs few of a sheet.
 */
export function embeddedSprite(text: string, name: string): Canvas | undefined {
  const sheet = embeddedSheets.get(text) ?? new Map<string, Canvas | undefined>();
  embeddedSheets.set(text, sheet);
  if (!sheet.has(name)) {
    const [head, ...blocks] = text.split("\nsprite ");
    const block = blocks.find((each) => each.startsWith(`${name}\n`));
    const content = `${head}\nsprite ${block}`;
    sheet.set(name, block ? parse({ name: "built-in sprites", content }, [SPRITES_FILE]).value.get(name) : undefined);
  }
  return sheet.get(name);
}

function readSprites(source: Source): Sprite[] {
  const reader = new SpriteReader(source, "sheet");
  source.readRecords(reader.records);
  return reader.finish();
}
