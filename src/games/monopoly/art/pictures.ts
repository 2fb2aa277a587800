import picturesText from "../../../../worlds/monopoly/pictures.sav" with { type: "text" };
import type { Defaults } from "../../../files/kind.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { builtInSprites, SPRITES_FILE, type SpriteSheet } from "../../../ui/pixels/sprites.ts";
import type { Square } from "../rules/board.ts";

export const PICTURE = { width: 7, rows: 3 } as const;

const PICTURES_FILE = builtInSprites("worlds/monopoly/pictures.sav", picturesText);

/** Every kind of square but a street has a picture. A square may have its own, named after its kind and itself. */
export class Pictures {
  readonly #sheet: SpriteSheet;

  constructor(defaults: Defaults) {
    const added = defaults.additions(SPRITES_FILE, ["worlds/monopoly"]).map(({ value }) => value);
    const sheets = [embeddedDefaults().builtIn(PICTURES_FILE), ...added];
    this.#sheet = new Map(sheets.flatMap((sheet) => [...sheet]));
  }

  /** One of another size, from the player's own file, is made to fit. */
  of({ kind, name }: Pick<Square, "kind" | "name">): Canvas | undefined {
    const picture = this.#sheet.get(`${kind}-${name.toLowerCase().replaceAll(" ", "-")}`) ?? this.#sheet.get(kind);
    const [width, height] = [PICTURE.width, PICTURE.rows * 2];
    return picture?.width === width && picture.height === height ? picture : picture?.resized(width, height);
  }
}
