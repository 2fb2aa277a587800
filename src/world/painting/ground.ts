import { Canvas } from "../../ui/pixels/canvas.ts";
import type { Floor, Tile } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { type Neighbourhood, paintFloor } from "./floors.ts";
import { scatter } from "./scatter.ts";
import type { Survey } from "./survey.ts";

/** Divisible by 2, 3, 4 and 6, so that a sprite's variants come up equally often. */
const VARIANTS = 12;

/** A world of noise has a picture for nearly every cell, and must not fill the memory with them. */
const MOST_REMEMBERED = 30_000;

/** Makes the picture of a cell's ground from its floors and its tile's sprite, and remembers it. */
export class GroundPictures {
  readonly #pictures = new Map<string, Canvas>();
  readonly #numbers = new Map<Tile | Floor | string | undefined, number>();

  constructor(private readonly atlas: Atlas) {}

  pictureAt(survey: Survey, x: number, y: number, zoom: number): Canvas {
    const [tile, pose, variant] = [survey.tileAt(x, y), survey.poseAt(x, y), scatter(x, y) % VARIANTS];
    const floors: Floor[] = [];
    const codes = [zoom, variant, this.#numberOf(tile), this.#numberOf(pose)];
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const floor = survey.floorAt(column, row);
        codes.push(floor === floors.at(-1) ? codes[codes.length - 1] : this.#numberOf(floor));
        floors.push(floor);
      }
    }
    const key = String.fromCharCode(...codes);
    return this.#pictures.get(key) ?? this.#remember(key, this.#paint(tile, floors, zoom, variant, pose));
  }

  /** A tile by itself, as a palette shows it. */
  sample(tile: Tile, zoom: number): Canvas {
    return this.#paint(tile, new Array(9).fill(tile.floor), zoom, 0, "foot");
  }

  #paint(tile: Tile, floors: Neighbourhood, zoom: number, variant: number, pose: string | undefined): Canvas {
    const picture = zoom < 4 ? new Canvas(zoom, zoom, tile.colour) : paintFloor(floors, zoom, variant);
    const own = this.atlas.variants(tile.word, zoom, pose);
    const sprites = own.length > 0 ? own : this.atlas.variants("unknown", zoom);
    if (sprites.length > 0) picture.stamp(sprites[variant % sprites.length], 0, 0);
    return picture;
  }

  #remember(key: string, picture: Canvas): Canvas {
    if (this.#pictures.size >= MOST_REMEMBERED) this.#pictures.clear();
    this.#pictures.set(key, picture);
    return picture;
  }

  #numberOf(part: Tile | Floor | string | undefined): number {
    let number = this.#numbers.get(part);
    if (number === undefined) this.#numbers.set(part, number = this.#numbers.size);
    return number;
  }
}
