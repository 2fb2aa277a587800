import { type Point, type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { range, sum } from "../../../../base/numbers.ts";
import { grouped, inQuotes } from "../../../../base/words.ts";
import { MOST_SIDE } from "../../../../world/world.ts";
import { gidsOf } from "./layer_data.ts";
import type { Node } from "./node.ts";
import type { Sources } from "./sources.ts";
import { type TiledTile, Tilesets } from "./tilesets.ts";

/** The property of an exported map that holds its world's file. */
export const WORLD_PROPERTY = "quartet";

/** An exported world's maps lie side by side, with gaps. */
const MOST_EXPORTED_CELLS = 8 * MOST_SIDE * MOST_SIDE;
/** In all layers together. */
const MOST_LAYER_CELLS = 32 * MOST_SIDE * MOST_SIDE;
const MOST_NESTING = 32;

export interface TiledObject {
  readonly node: Node;
  readonly tile?: TiledTile;
}

/** With what its groups add. Its point is its offset in pixels. */
export interface Layer extends Point {
  readonly node: Node;
  readonly opacity: number;
  readonly isVisible: boolean;
  /** Of a tile layer, for each cell of the map. */
  readonly gids?: Uint32Array;
  readonly objects: readonly TiledObject[];
}

type Placing = Omit<Layer, "gids" | "objects">;

/** An orthogonal map of a size that can come in. The constructor throws a `FileError` for any other. */
export class TiledMap implements Size {
  readonly width: number;
  readonly height: number;
  /** In pixels. */
  readonly cell: Size;
  readonly tilesets: Tilesets;
  /** From the lowest. */
  readonly layers: readonly Layer[];
  /** Only an infinite map may begin elsewhere than at 0 0. */
  readonly #bounds: Rect;
  readonly #templateTilesets = new Map<Node, Tilesets>();

  constructor(readonly node: Node, readonly sources: Sources) {
    if (!node.has("orientation")) node.refuse("is not a map of Tiled's.");
    const orientation = node.text("orientation");
    if (orientation !== "orthogonal") {
      node.refuse(`has the orientation ${inQuotes(orientation)}, and only an orthogonal map can come in.`);
    }
    this.cell = { width: node.whole("tilewidth", 1), height: node.whole("tileheight", 1) };
    const placings = placingsIn({ node, x: 0, y: 0, opacity: 1, isVisible: true }, 0);
    const tileLayers = placings.map((each) => each.node).filter((each) => each.text("type") === "tilelayer");
    const areas = tileLayers.flatMap(partsOf).map(areaOf);
    this.#bounds = node.flag("infinite") && areas.length > 0
      ? areas.reduce(union)
      : rect(0, 0, node.whole("width", 1), node.whole("height", 1));
    ({ width: this.width, height: this.height } = this.#bounds);
    this.#checkSize(tileLayers.length, areas);
    this.tilesets = new Tilesets(node, node.list("tilesets"), sources);
    this.layers = placings.map((placing) => this.#layerOf(placing));
  }

  #checkSize(layerCount: number, areas: readonly Rect[]): void {
    const { node, width, height } = this;
    const isExported = node.properties.has(WORLD_PROPERTY);
    if (isExported ? width * height > MOST_EXPORTED_CELLS : Math.max(width, height) > MOST_SIDE) {
      node.refuse(`is ${width} x ${height}, past the limit of ${MOST_SIDE} x ${MOST_SIDE} tiles for a world.`);
    }
    if (Math.max(layerCount * width * height, sum(areas.map((area) => area.width * area.height))) > MOST_LAYER_CELLS) {
      node.refuse(`has layers past the limit of ${grouped(MOST_LAYER_CELLS)} cells in all.`);
    }
  }

  #layerOf(placing: Placing): Layer {
    const { node } = placing;
    if (node.text("type") === "tilelayer") return { ...placing, gids: this.#gidsOf(node), objects: [] };
    const [x, y] = [placing.x - this.#bounds.x * this.cell.width, placing.y - this.#bounds.y * this.cell.height];
    return { ...placing, x, y, objects: node.list("objects").map((object) => this.#objectOf(object)) };
  }

  #gidsOf(layer: Node): Uint32Array {
    const gids = new Uint32Array(this.width * this.height);
    for (const part of partsOf(layer)) {
      const { x, y, width, height } = areaOf(part);
      const [left, top] = [x - this.#bounds.x, y - this.#bounds.y];
      if (left < 0 || top < 0 || left + width > this.width || top + height > this.height) {
        layer.damaged(`the layer ${inQuotes(layer.text("name"))} is larger than the map`);
      }
      const own = gidsOf(layer, part, width * height);
      for (const row of range(height)) {
        gids.set(own.subarray(row * width, (row + 1) * width), (top + row) * this.width + left);
      }
    }
    return gids;
  }

  #objectOf(own: Node): TiledObject {
    const template = own.has("template") ? this.sources.linked(own, "template") : undefined;
    const node = template ? own.over(template.child("object")) : own;
    const gid = node.whole("gid", 0, 0);
    if (gid === 0) return { node };
    if (!template || own.has("gid")) return { node, tile: this.tilesets.tile(gid) };
    const tilesets = this.#templateTilesets.get(template) ??
      new Tilesets(template, [template.child("tileset")], this.sources);
    this.#templateTilesets.set(template, tilesets);
    return { node, tile: tilesets.tile(gid) };
  }
}

function placingsIn(group: Placing, depth: number): Placing[] {
  if (depth > MOST_NESTING) group.node.refuse(`has groups of layers past the limit of ${MOST_NESTING} deep.`);
  return group.node.list("layers").flatMap((node) => {
    const placing = {
      node,
      x: group.x + node.number("offsetx", 0),
      y: group.y + node.number("offsety", 0),
      opacity: group.opacity * node.number("opacity", 1),
      isVisible: group.isVisible && node.flag("visible", true),
    };
    return node.text("type") === "group" ? placingsIn(placing, depth + 1) : [placing];
  });
}

function partsOf(layer: Node): Node[] {
  return layer.has("chunks") ? layer.list("chunks") : [layer];
}

function areaOf(part: Node): Rect {
  const [x, y] = ["x", "y"].map((key) => part.whole(key, -Infinity, 0));
  return rect(x, y, part.whole("width", 1), part.whole("height", 1));
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return rect(x, y, Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y);
}
