/** Where the pictures of a map's tiles and objects lie, and which of their pixels is at a point. */

import type { Colour } from "../../../../base/colour.ts";
import { type Point, type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { cosine, sine } from "../../../../base/trigonometry.ts";
import { TRANSPARENT } from "../../../../ui/pixels/canvas.ts";
import type { Node } from "./node.ts";
import type { Layer } from "./tiled_map.ts";
import { type Cutout, FLIPS, type TiledTile } from "./tilesets.ts";

/** A cutout in a box, which is turned about a pivot. */
export class Stamp {
  readonly #sine: number;
  readonly #cosine: number;

  /** The `box` is measured from the pivot, and the `gid` gives the flips. */
  constructor(
    private readonly cutout: Cutout,
    private readonly pivot: Point,
    private readonly box: Rect,
    readonly opacity: number,
    private readonly gid = 0,
    degrees = 0,
  ) {
    [this.#sine, this.#cosine] = degrees === 0 ? [0, 1] : [sine(degrees), cosine(degrees)];
  }

  get bounds(): Rect {
    const { x, y, width, height } = this.box;
    const corners = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]];
    const xs = corners.map(([across, down]) => this.pivot.x + across * this.#cosine - down * this.#sine);
    const ys = corners.map(([across, down]) => this.pivot.y + across * this.#sine + down * this.#cosine);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return rect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
  }

  colourAt(x: number, y: number): Colour {
    const { cutout, box, gid } = this;
    const dx = x - this.pivot.x;
    const dy = y - this.pivot.y;
    let across = (dx * this.#cosine + dy * this.#sine - box.x) / box.width;
    let down = (dy * this.#cosine - dx * this.#sine - box.y) / box.height;
    if (gid & FLIPS.across) across = 1 - across;
    if (gid & FLIPS.down) down = 1 - down;
    if (gid & FLIPS.diagonal) [across, down] = [down, across];
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return TRANSPARENT;
    const colour = cutout.picture.get(cutout.x + (across * cutout.width | 0), cutout.y + (down * cutout.height | 0));
    return colour === cutout.key ? TRANSPARENT : colour;
  }
}

/** As it would lie in the top left cell. It stands on its cell's bottom left corner, and may be larger than that. */
export function tileStamp(tile: TiledTile, gid: number, layer: Layer, cell: Size): Stamp {
  const cutout = tile.cutout();
  const [width, height] = gid & FLIPS.diagonal ? [cutout.height, cutout.width] : [cutout.width, cutout.height];
  const box = rect(tile.offset.x, tile.offset.y + cell.height - height, width, height);
  return new Stamp(cutout, layer, box, layer.opacity, gid);
}

export function objectStamp(tile: TiledTile, object: Node, layer: Layer): Stamp {
  const cutout = tile.cutout();
  const [width, height] = [object.number("width", 0) || cutout.width, object.number("height", 0) || cutout.height];
  const alignment = tile.tileset.text("objectalignment").replace(/^(unspecified)?$/, "bottomleft");
  const share = (near: string, far: string): number => alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  const x = (tile.offset.x / cutout.width - share("left", "right")) * width;
  const y = (tile.offset.y / cutout.height - share("top", "bottom")) * height;
  const pivot = { x: layer.x + object.number("x", 0), y: layer.y + object.number("y", 0) };
  const box = rect(x, y, width, height);
  return new Stamp(cutout, pivot, box, layer.opacity, object.number("gid"), object.number("rotation", 0));
}
