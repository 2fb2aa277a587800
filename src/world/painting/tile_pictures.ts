import type { Point } from "../../base/geometry.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import type { Floor, Tile } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { FULL_DETAIL } from "./camera.ts";
import { isUniform, type Neighbourhood, paintFloor } from "./floors.ts";
import { placeHash } from "./place_hash.ts";
import type { TileWindow } from "./tile_window.ts";

/** Divisible by 2, 3, 4 and 6, so that a sprite's variants come up equally often. */
const VARIANTS = 12;

/** Below this zoom a tile's own colour takes the place of its floor. */
const LEAST_FLOOR_ZOOM = 4;

/** A world of noise has a picture for nearly every cell, and must not fill the memory with them. */
const MOST_REMEMBERED = 30_000;
const MOST_PIXELS_REMEMBERED = 8_000_000;

/** All that a cell's picture depends on. */
interface Recipe {
  readonly tile: Tile;
  readonly floors: Neighbourhood;
  readonly zoom: number;
  readonly variant: number;
  readonly pose?: string;
  /** Its place in a clump of four. */
  readonly quarter?: Point;
}

/** Makes the picture of a cell's ground from its floors and its tile's sprite, and remembers it. */
export class TilePictures {
  readonly #pictures = new Map<string, Canvas>();
  readonly #numbers = new Map<Tile | Floor | string | undefined, number>();
  #pixels = 0;

  constructor(private readonly atlas: Atlas) {}

  pictureAt(window: TileWindow, x: number, y: number, zoom: number): Canvas {
    const clump = window.clumpAt(x, y);
    const recipe: Recipe = {
      tile: window.tileAt(x, y),
      floors: zoom < LEAST_FLOOR_ZOOM ? [] : window.floorsAround(x, y),
      zoom,
      variant: placeHash(clump?.x ?? x, clump?.y ?? y) % VARIANTS,
      pose: window.poseAt(x, y),
      quarter: clump && { x: x - clump.x, y: y - clump.y },
    };
    const key = this.#keyOf(recipe);
    return this.#pictures.get(key) ?? this.#remember(key, this.#paint(recipe));
  }

  /** A tile by itself, as a palette shows it. */
  sample(tile: Tile, zoom: number): Canvas {
    return this.#paint({ tile, floors: new Array(9).fill(tile.floor), zoom, variant: 0, pose: "foot" });
  }

  #paint(recipe: Recipe): Canvas {
    const { tile, floors, zoom, variant, pose, quarter } = recipe;
    if (zoom > FULL_DETAIL && !this.atlas.hasDrawing(tile.word)) {
      return this.#paint({ ...recipe, zoom: FULL_DETAIL }).resized(zoom, zoom);
    }
    const floor = zoom < LEAST_FLOOR_ZOOM
      ? new Canvas(zoom, zoom, tile.colour)
      : paintFloor(floors, Math.min(zoom, FULL_DETAIL), variant);
    const picture = zoom > FULL_DETAIL ? floor.resized(zoom, zoom) : floor;
    const stamp = (sprites: readonly Canvas[], { x, y }: Point = { x: 0, y: 0 }): boolean => {
      if (sprites.length > 0) picture.stamp(sprites[variant % sprites.length], -x * zoom, -y * zoom);
      return sprites.length > 0;
    };
    if (quarter && stamp(this.atlas.variants(tile.word, zoom * 2), quarter)) return picture;
    if (!stamp(this.atlas.variants(tile.word, zoom, pose))) stamp(this.atlas.variants("unknown", zoom));
    return picture;
  }

  #keyOf({ tile, floors, zoom, variant, pose, quarter }: Recipe): string {
    const middle = floors.at(4);
    const own = this.#numberOf(middle);
    const look = zoom << 8 | variant << 3 | (quarter ? quarter.x + 2 * quarter.y : 4);
    if (isUniform(floors)) return String.fromCharCode(look, this.#numberOf(tile), this.#numberOf(pose), own);
    const at = (index: number): number => floors[index] === middle ? own : this.#numberOf(floors[index]);
    const [ownTile, ownPose] = [this.#numberOf(tile), this.#numberOf(pose)];
    return String.fromCharCode(look, ownTile, ownPose, own, at(0), at(1), at(2), at(3), at(5), at(6), at(7), at(8));
  }

  #remember(key: string, picture: Canvas): Canvas {
    if (this.#pictures.size >= MOST_REMEMBERED || this.#pixels >= MOST_PIXELS_REMEMBERED) {
      this.#pictures.clear();
      this.#pixels = 0;
    }
    this.#pixels += picture.pixels.length;
    this.#pictures.set(key, picture);
    return picture;
  }

  #numberOf(part: Tile | Floor | string | undefined): number {
    let number = this.#numbers.get(part);
    if (number === undefined) this.#numbers.set(part, number = this.#numbers.size);
    return number;
  }
}
