import { type Colour, darken } from "../../../base/colour.ts";
import type { Size } from "../../../base/geometry.ts";
import { maxBy, range } from "../../../base/numbers.ts";
import type { Defaults } from "../../../files/kind.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import type { SpriteSheet } from "../../../ui/pixels/sprites.ts";
import { artOf } from "../../../world/art.ts";
import type { World } from "../../../world/world.ts";
import { tileAt } from "../rules/ground.ts";
import type { Land, TileChange } from "../rules/land.ts";
import { isInside, mapOf, type Position, positionOn } from "../rules/positions.ts";
import type { Good } from "../rules/rule_table.ts";
import { resized } from "./resizing.ts";

/** For each picture, the other words that it serves. */
type Aliases = Readonly<Record<string, readonly string[]>>;

const BACKDROP_TILES: Aliases = {
  meadow: ["grass", "flowers", "field"],
  woods: ["forest", "tree"],
  swamp: ["reeds", "bog"],
  desert: ["sand", "dunes", "ruins"],
  snow: ["ice", "pines"],
  ash: ["embers", "lava"],
};

const GOOD_WORDS: Aliases = {
  axe: ["hatchet", "cleaver", "pick"],
  scythe: ["billhook"],
  spear: ["lance", "glaive", "pike", "pole"],
  hammer: ["maul", "mace", "flail"],
  coat: ["smock", "jerkin", "furs", "dragonhide", "cloak", "veil"],
  trinket: ["charm", "locket", "amber", "foot"],
  stone: ["pebble", "shard", "ember", "earplugs"],
  staff: ["rod"],
};

/** How many squares to each side decide the backdrop. */
const SURROUNDINGS = 4;

/** A player's own sprite is shrunk to this, if need be. */
const LARGEST_FIGURE: Size = { width: 30, height: 24 };

const NOTHING = new Canvas(1, 1);

/** The pictures of heroes, monsters, goods and battlefields. Each has a stand-in, so any name can be drawn. */
export class Sprites {
  readonly #heroes: SpriteSheet;
  readonly #monsters: SpriteSheet;
  readonly #goods: SpriteSheet;
  readonly #backdrops: SpriteSheet;
  /** By sprite and size. */
  readonly #figures = new Map<Canvas, Map<number, Canvas>>();

  /** With a `world`, its own sprites too. */
  constructor(defaults: Defaults, world?: World) {
    const art = artOf(defaults, world);
    this.#heroes = art.sheet("hero");
    this.#monsters = art.sheet("monster");
    this.#goods = art.sheet("good");
    this.#backdrops = art.sheet("backdrop");
  }

  /** `size` multiplies the sprite's own. */
  hero(className: string, size = 1): Canvas {
    return this.#figure(firstOf(this.#heroes, [className, "hero"]), size);
  }

  monster(sprite: string, kind: string, size = 1): Canvas {
    return this.#figure(firstOf(this.#monsters, [sprite, kind, "spirit"]), size);
  }

  good(good: Good): Canvas {
    const lastWord = good.name.toLowerCase().split(" ").at(-1) ?? "";
    return firstOf(this.#goods, [good.name, lastWord, pictureFor(GOOD_WORDS, lastWord) ?? "", sortOf(good)]);
  }

  backdrop(name: string): Canvas {
    return firstOf(this.#backdrops, [name, "meadow"]);
  }

  /** The backdrop of most squares around a point, so that a road through the desert lies in the desert. */
  backdropAt(land: Land, { x, y, map: name }: Position, changes: readonly TileChange[] = []): Canvas {
    const { backdrop } = mapOf(land, { map: name });
    if (this.#backdrops.has(backdrop)) return this.backdrop(backdrop);
    const offsets = range(2 * SURROUNDINGS + 1).map((index) => index - SURROUNDINGS);
    const names = offsets.flatMap((down) => offsets.map((across) => positionOn(name, { x: x + across, y: y + down })))
      .filter((point) => isInside(land, point))
      .flatMap((point) => this.#backdropName(tileAt({ land, changes }, point).word.toLowerCase()) ?? []);
    const commonest = maxBy(new Set(names), (name) => names.filter((other) => other === name).length);
    return this.backdrop(commonest ?? "meadow");
  }

  #backdropName(tile: string): string | undefined {
    if (this.#backdrops.has(tile)) return tile;
    return pictureFor(BACKDROP_TILES, tile);
  }

  #figure(sprite: Canvas, size: number): Canvas {
    const sizes = this.#figures.get(sprite) ?? new Map<number, Canvas>();
    const fit = Math.min(1, LARGEST_FIGURE.width / sprite.width, LARGEST_FIGURE.height / sprite.height);
    const figure = sizes.get(size) ?? outlined(resized(sprite, size * fit));
    this.#figures.set(sprite, sizes.set(size, figure));
    return figure;
  }
}

function pictureFor(aliases: Aliases, word: string): string | undefined {
  return Object.keys(aliases).find((name) => aliases[name].includes(word));
}

function sortOf(good: Good): string {
  if (good.type !== "weapon") return good.type === "spell" ? good.element : good.type;
  if (good.focus > 0) return "staff";
  if (good.block > good.damage) return "shield";
  return good.hands > 1 ? "greatsword" : "sword";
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
