import picturesText from "../../../../worlds/monopoly/pictures.sav" with { type: "text" };
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { builtInSprites, type SpriteSheet } from "../../../ui/pixels/sprites.ts";
import type { Square } from "../rules/board.ts";

export const PICTURE = { width: 7, rows: 3 } as const;

let sheet: SpriteSheet | undefined;

/** Every kind of square but a street has one. A square may have its own, named after its kind and itself. */
export function pictureOf({ kind, name = "" }: Pick<Square, "kind"> & { readonly name?: string }): Canvas | undefined {
  sheet ??= embeddedDefaults().builtIn(builtInSprites("worlds/monopoly/pictures.sav", picturesText));
  return sheet.get(`${kind}-${name.toLowerCase().replaceAll(" ", "-")}`) ?? sheet.get(kind);
}
