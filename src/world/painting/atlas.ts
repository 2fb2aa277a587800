import { Canvas } from "../../ui/pixels/canvas.ts";
import { canvasOf, cutStrip, stripOf } from "../../ui/pixels/sprite_reader.ts";
import type { SpriteSheet } from "../../ui/pixels/sprites.ts";
import { type Art, subjectOf } from "../art.ts";
import { standardSprites } from "../built_in_sheets.ts";

/**
 * Finds the pictures of tiles or of entities. A sprite named `NAME-ZOOM` or `NAME-ZOOM-POSE` is for that zoom, and an
 * added one named `NAME` is made to fit all the others.
 */
export class Atlas {
  readonly #sheet: SpriteSheet;
  readonly #variants = new Map<string, readonly Canvas[]>();
  #finest: number | undefined;

  constructor(private readonly art: Art, private readonly use: "tile" | "entity") {
    this.#sheet = standardSprites(use);
  }

  /** The longest side among the added sprites that serve every zoom. */
  get finest(): number {
    return this.#finest ??= this.art.added
      .filter((sprite) => subjectOf(sprite.name) === sprite.name && this.art.sprite(sprite.name, this.use) === sprite)
      .reduce((most, { frames: [{ width, height }] }) => Math.max(most, width, height), 0);
  }

  hasDrawing(name: string): boolean {
    return this.art.sprite(name, this.use) !== undefined;
  }

  /** The sprite as it was drawn, of whatever size. */
  whole(name: string, zoom: number, pose: string): Canvas | undefined {
    const key = `${name}-${zoom}-${pose}`;
    return this.#added(key) ?? (this.hasDrawing(name) ? undefined : this.#sheet.get(key));
  }

  /** Squares of `zoom` pixels: a sprite's frames, or what it holds side by side. Empty if there is none. */
  variants(name: string, zoom: number, pose?: string): readonly Canvas[] {
    const key = pose ? `${name}-${zoom}-${pose}` : `${name}-${zoom}`;
    const known = this.#variants.get(key);
    if (known) return known;
    const drawing = this.art.sprite(name, this.use);
    const strip = this.#added(key) ?? (drawing ? undefined : this.#sheet.get(key));
    const variants = strip
      ? cutStrip(strip, zoom, zoom)
      : pose
      ? this.variants(name, zoom)
      : drawing?.frames.map((frame) => fitted(canvasOf(frame), zoom, this.use === "tile")) ?? [];
    this.#variants.set(key, variants);
    return variants;
  }

  #added(key: string): Canvas | undefined {
    const sprite = this.art.sprite(key, this.use);
    return sprite && stripOf(sprite);
  }
}

/** Unless it `fills` the square, it keeps its shape and stands on the bottom edge. */
function fitted(frame: Canvas, side: number, fills: boolean): Canvas {
  if (fills) return frame.resized(side, side);
  const share = side / Math.max(frame.width, frame.height);
  const [width, height] = [frame.width, frame.height].map((length) => Math.max(1, Math.round(length * share)));
  const square = new Canvas(side, side);
  square.stamp(frame.resized(width, height), Math.floor((side - width) / 2), side - height);
  return square;
}
