import entitiesText from "../../../worlds/sprites/entities.sav" with { type: "text" };
import tilesText from "../../../worlds/sprites/tiles.sav" with { type: "text" };
import { range } from "../../base/numbers.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import { builtInSprites, type SpriteSheet } from "../../ui/pixels/sprites.ts";

export const TILE_SPRITES = builtInSprites("worlds/sprites/tiles.sav", tilesText);
export const ENTITY_SPRITES = builtInSprites("worlds/sprites/entities.sav", entitiesText);

/** Finds the pictures in a sheet whose sprites are named `NAME-ZOOM` or `NAME-ZOOM-POSE`. */
export class Atlas {
  readonly #variants = new Map<string, readonly Canvas[]>();

  constructor(private readonly sheet: SpriteSheet) {}

  /** The sprite as it was drawn, of whatever size. */
  whole(name: string, zoom: number, pose: string): Canvas | undefined {
    return this.sheet.get(`${name}-${zoom}-${pose}`);
  }

  /** Squares of `zoom` pixels, which the sprite holds side by side with a column between. Empty if there is none. */
  variants(name: string, zoom: number, pose?: string): readonly Canvas[] {
    const key = pose ? `${name}-${zoom}-${pose}` : `${name}-${zoom}`;
    const known = this.#variants.get(key);
    if (known) return known;
    const variants = this.#cutOut(key, zoom) ?? (pose ? this.variants(name, zoom) : []);
    this.#variants.set(key, variants);
    return variants;
  }

  #cutOut(key: string, side: number): Canvas[] | undefined {
    const strip = this.sheet.get(key);
    return strip && range(Math.ceil(strip.width / (side + 1))).map((index) => {
      const square = new Canvas(side, side);
      square.stamp(strip, -index * (side + 1), 0);
      return square;
    });
  }
}
