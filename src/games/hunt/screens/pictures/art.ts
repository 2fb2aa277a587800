import backdropsText from "../../../../../worlds/hunt/sprites/backdrops.sav" with { type: "text" };
import bossesText from "../../../../../worlds/hunt/sprites/bosses.sav" with { type: "text" };
import goodsText from "../../../../../worlds/hunt/sprites/goods.sav" with { type: "text" };
import heroesText from "../../../../../worlds/hunt/sprites/heroes.sav" with { type: "text" };
import monstersText from "../../../../../worlds/hunt/sprites/monsters.sav" with { type: "text" };
import type { Point } from "../../../../base/geometry.ts";
import { maxBy, range } from "../../../../base/numbers.ts";
import type { Defaults } from "../../../../files/kind.ts";
import { brightness, type Colour, darken } from "../../../../terminal/colour.ts";
import { Canvas, TRANSPARENT } from "../../../../ui/pixels/canvas.ts";
import { builtInSprites, type SpriteSheet } from "../../../../ui/pixels/sprites.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { isInside, type Land } from "../../rules/land.ts";
import type { Good } from "../../rules/table.ts";

/** The backdrops that serve tiles of other names. */
const BACKDROP_TILES: Readonly<Record<string, readonly string[]>> = {
  meadow: ["grass", "flowers", "field"],
  woods: ["forest", "tree"],
  swamp: ["reeds", "bog"],
  desert: ["sand", "dunes", "ruins"],
  snow: ["ice", "pines"],
  ash: ["embers", "lava"],
};

/** How many squares to each side decide the backdrop. */
const SURROUNDINGS = 4;

const NOTHING = new Canvas(1, 1);

/** The pictures of heroes, monsters, goods and battlefields. Each has a stand-in, so any name can be drawn. */
export class Art {
  readonly #heroes: SpriteSheet;
  readonly #monsters: SpriteSheet;
  readonly #goods: SpriteSheet;
  readonly #backdrops: SpriteSheet;
  readonly #outlined = new Map<Canvas, Canvas>();

  constructor(defaults: Defaults) {
    const sheet = (name: string, text: string): SpriteSheet =>
      defaults.builtIn(builtInSprites(`worlds/hunt/sprites/${name}.sav`, text));
    this.#heroes = sheet("heroes", heroesText);
    this.#monsters = new Map([...sheet("bosses", bossesText), ...sheet("monsters", monstersText)]);
    this.#goods = sheet("goods", goodsText);
    this.#backdrops = sheet("backdrops", backdropsText);
  }

  hero(className: string): Canvas {
    return this.#figure(firstOf(this.#heroes, [className, "hero"]));
  }

  monster(sprite: string, kind: string): Canvas {
    return this.#figure(firstOf(this.#monsters, [sprite, kind, "spirit"]));
  }

  good(good: Good): Canvas {
    return firstOf(this.#goods, [good.name, sortOf(good)]);
  }

  backdrop(name: string): Canvas {
    return firstOf(this.#backdrops, [name, "meadow"]);
  }

  /** The backdrop of most squares around a point, so that a road through the desert lies in the desert. */
  backdropAt(land: Land, { x, y }: Point): Canvas {
    const offsets = range(2 * SURROUNDINGS + 1).map((index) => index - SURROUNDINGS);
    const names = offsets.flatMap((down) => offsets.map((across) => ({ x: x + across, y: y + down })))
      .filter((point) => isInside(land, point))
      .flatMap((point) => this.#backdropName(land.tileAt(point.x, point.y).word.toLowerCase()) ?? []);
    const commonest = maxBy(new Set(names), (name) => names.filter((other) => other === name).length);
    return this.backdrop(commonest ?? "meadow");
  }

  #backdropName(tile: string): string | undefined {
    if (this.#backdrops.has(tile)) return tile;
    return Object.keys(BACKDROP_TILES).find((name) => BACKDROP_TILES[name].includes(tile));
  }

  #figure(sprite: Canvas): Canvas {
    const figure = this.#outlined.get(sprite) ?? outlined(sprite);
    this.#outlined.set(sprite, figure);
    return figure;
  }
}

function sortOf(good: Good): string {
  if (good.type !== "weapon") return good.type === "spell" ? good.element : good.type;
  if (good.focus > 0) return "staff";
  if (good.block > good.damage) return "shield";
  return /axe|hatchet|hook/i.test(good.name) ? "axe" : good.hands > 1 ? "greatsword" : "sword";
}

function firstOf(sheet: SpriteSheet, names: readonly string[]): Canvas {
  return names.map((name) => sheet.get(name.toLowerCase().replaceAll(" ", "-"))).find(Boolean) ?? NOTHING;
}

/** A dark edge keeps a green drake apart from a green field. */
function outlined(sprite: Canvas): Canvas {
  const figure = new Canvas(sprite.width + 2, sprite.height + 2);
  const recolour = (colour: Colour): Colour => darken(colour, 0.86);
  for (const [x, y] of [[1, 0], [0, 1], [2, 1], [1, 2]]) figure.stamp(sprite, x, y, { recolour });
  figure.stamp(sprite, 1, 1);
  return figure;
}

/** Covers the canvas with a backdrop whose last row lies at `bottom`, repeating it sideways and its edges outward. */
export function paintBackdrop(canvas: Canvas, backdrop: Canvas, scale: number, bottom: number = canvas.height): void {
  for (let y = 0; y < canvas.height; y++) {
    const row = Math.max(0, Math.min(backdrop.height - 1, backdrop.height + Math.floor((y - bottom) / scale)));
    for (let x = 0; x < canvas.width; x++) {
      const colour = backdrop.get(Math.floor(x / scale) % backdrop.width, row);
      if (colour !== TRANSPARENT) canvas.set(x, y, colour);
    }
  }
}

/** Shows a canvas. Without colour only its lighter pixels are kept, which leaves each figure's shape and eyes. */
export function showFigures(view: View, canvas: Canvas): void {
  if (view.look.colours === "none") {
    canvas.pixels.forEach((colour, index) => {
      if (colour !== TRANSPARENT) canvas.pixels[index] = brightness(colour) > 72 ? THEME.white : TRANSPARENT;
    });
  }
  view.paint(canvas);
}

/** A sprite in the middle of a view. */
export function drawPortrait(view: View, sprite: Canvas, scale: number): void {
  const canvas = view.canvas();
  const [x, y] = [canvas.width - sprite.width * scale, canvas.height - sprite.height * scale];
  canvas.stamp(sprite, Math.floor(x / 2), Math.max(0, Math.floor(y / 2)), { scale });
  showFigures(view, canvas);
}

/** Figures standing in a row on a backdrop, each with the share of the width at which it stands. */
export function drawTableau(view: View, backdrop: Canvas, figures: readonly (readonly [Canvas, number])[]): void {
  const canvas = view.canvas();
  const tallest = Math.max(18, ...figures.map(([sprite]) => sprite.height + 1));
  const scale = Math.max(1, Math.floor(Math.min(canvas.height / tallest, canvas.width / (figures.length * 17))));
  if (view.showsPixels) paintBackdrop(canvas, backdrop, scale, canvas.height + 3 * scale);
  for (const [sprite, share] of figures) {
    const y = Math.max(0, canvas.height - (sprite.height + 1) * scale);
    canvas.stamp(sprite, canvas.width * share - sprite.width * scale / 2, y, { scale });
  }
  showFigures(view, canvas);
}
