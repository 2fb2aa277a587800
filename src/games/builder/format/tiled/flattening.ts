import type { Colour } from "../../../../base/colour.ts";
import type { Point } from "../../../../base/geometry.ts";
import { grouped } from "../../../../base/words.ts";
import { opacityOf } from "../../../../terminal/images/bitmap.ts";
import { Canvas, TRANSPARENT } from "../../../../ui/pixels/canvas.ts";
import { objectStamp, Stamp, tileStamp } from "./stamps.ts";
import type { Layer, TiledMap } from "./tiled_map.ts";
import { cutoutOf, type TiledTile } from "./tilesets.ts";

const MOST_PILES = 300_000;

/** The part of a stamp that lies in one cell. Its point is that cell, as the stamp counts them. */
interface Piece extends Point {
  readonly stamp: Stamp;
  /** Where the piece is the cell's own tile. */
  readonly tile?: TiledTile;
  /** The pile that each other becomes with this piece on top. */
  readonly results: Map<Pile, Pile>;
}

/** All that is drawn in a cell. Cells that have the same share one, so that it is painted once. */
export interface Pile {
  readonly top?: Piece;
  readonly below?: Pile;
  readonly depth: number;
}

/** Piles up the visible layers of a map. The objects of an export's own tileset are entities, and are left out. */
export class Flattening {
  /** For each cell. */
  readonly piles: Pile[];
  hasAnimation = false;
  #count = 0;

  constructor(private readonly map: TiledMap) {
    this.piles = new Array(map.width * map.height).fill({ depth: 0 });
    for (const layer of map.layers.filter(({ isVisible }) => isVisible)) {
      if (layer.gids) this.#addTiles(layer, layer.gids);
      else if (layer.node.text("image") !== "") this.#addImage(layer);
      else this.#addObjects(layer);
    }
  }

  /** A square of `side` pixels. */
  paint(pile: Pile, side: number, background: Colour): Canvas {
    const [{ width, height }, canvas] = [this.map.cell, new Canvas(side, side, background)];
    for (const { stamp, x: column, y: row } of piecesOf(pile).reverse()) {
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          const pixel = stamp.colourAt((column + (x + 0.5) / side) * width, (row + (y + 0.5) / side) * height);
          if (pixel !== TRANSPARENT) canvas.set(x, y, pixel & 0xffffff, stamp.opacity * opacityOf(pixel));
        }
      }
    }
    return canvas;
  }

  #addTiles(layer: Layer, gids: Uint32Array): void {
    const { width, height, cell, tilesets, node } = this.map;
    const [isLeftward, isUpward] = ["left", "up"].map((word) => node.text("renderorder").includes(word));
    const piecesByGid = new Map<number, Piece[]>();
    for (let at = 0; at < gids.length; at++) {
      const x = isLeftward ? width - 1 - at % width : at % width;
      const y = isUpward ? height - 1 - Math.floor(at / width) : Math.floor(at / width);
      const gid = gids[y * width + x];
      if (gid === 0) continue;
      let pieces = piecesByGid.get(gid);
      if (!pieces) {
        const tile = tilesets.tile(gid);
        piecesByGid.set(gid, pieces = this.#cut(tileStamp(tile, gid, layer, cell), tile));
        this.hasAnimation ||= tile.isAnimated;
      }
      this.#add(pieces, x, y);
    }
  }

  #addImage(layer: Layer): void {
    const cutout = cutoutOf(layer.node, this.map.sources);
    this.#add(this.#cut(new Stamp(cutout, layer, cutout, layer.opacity)), 0, 0);
  }

  #addObjects(layer: Layer): void {
    const objects = layer.objects.filter(({ node }) => node.flag("visible", true));
    if (layer.node.text("draworder") !== "index") objects.sort((a, b) => a.node.number("y", 0) - b.node.number("y", 0));
    for (const { node, tile } of objects) {
      if (!tile || tile.isOwn) continue;
      this.#add(this.#cut(objectStamp(tile, node, layer)), 0, 0);
      this.hasAnimation ||= tile.isAnimated;
    }
  }

  /** A `tile` may be moved to any cell, so its pieces reach as far before the map as after. */
  #cut(stamp: Stamp, tile?: TiledTile): Piece[] {
    const [{ x, y, width, height }, { cell, width: columns, height: rows }] = [stamp.bounds, this.map];
    const left = Math.max(tile ? -columns : 0, Math.floor(x / cell.width));
    const top = Math.max(tile ? -rows : 0, Math.floor(y / cell.height));
    const [right, bottom] = [Math.min(columns, (x + width) / cell.width), Math.min(rows, (y + height) / cell.height)];
    const pieces: Piece[] = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        pieces.push({
          stamp,
          x: column,
          y: row,
          tile: row === 0 && column === 0 ? tile : undefined,
          results: new Map(),
        });
        this.#spend();
      }
    }
    return pieces;
  }

  #add(pieces: readonly Piece[], column: number, row: number): void {
    const { width, height } = this.map;
    for (const top of pieces) {
      const x = column + top.x;
      const y = row + top.y;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const below = this.piles[y * width + x];
      let pile = top.results.get(below);
      if (!pile) {
        top.results.set(below, pile = { top, below, depth: below.depth + 1 });
        this.#spend();
      }
      this.piles[y * width + x] = pile;
    }
  }

  #spend(): void {
    if (++this.#count <= MOST_PILES) return;
    this.map.node.refuse(`has layers that overlap in too many ways, past the limit of ${grouped(MOST_PILES)}.`);
  }
}

/** From the top down. */
export function piecesOf(pile: Pile): Piece[] {
  const pieces: Piece[] = [];
  for (let rest: Pile | undefined = pile; rest?.top; rest = rest.below) pieces.push(rest.top);
  return pieces;
}
