import type { Point, Rect } from "../../../../base/geometry.ts";
import { inQuotes } from "../../../../base/words.ts";
import { parseColour } from "../../../../files/colour_field.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { Node } from "./node.ts";
import type { Sources } from "./sources.ts";

/** The name of the tileset that an export makes. Its tiles stand for tiles and entities, by their `type`. */
export const OWN_TILESET = "quartet";

/** A gid's highest bits turn its tile. */
export const FLIPS = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 } as const;
const ID_BITS = 0x0fffffff;

/** A part of a picture. */
export interface Cutout extends Rect {
  readonly picture: Canvas;
  /** The colour that stands for none. */
  readonly key?: number;
}

export interface TiledTile {
  readonly tileset: Node;
  readonly type: string;
  readonly isOwn: boolean;
  readonly isAnimated: boolean;
  readonly properties: ReadonlyMap<string, string>;
  readonly offset: Point;
  /** Reads its picture, which is an animation's first frame. */
  cutout(): Cutout;
}

interface Entry {
  readonly first: number;
  readonly tileset: Node;
  readonly tiles: ReadonlyMap<number, Node>;
}

/** The tilesets of a map or of a template. */
export class Tilesets {
  readonly #entries: Entry[];
  readonly #tiles = new Map<number, TiledTile>();

  constructor(private readonly owner: Node, references: readonly Node[], private readonly sources: Sources) {
    this.#entries = references.map((reference) => {
      const tileset = reference.has("source") ? sources.linked(reference, "source") : reference;
      const tiles = new Map(tileset.list("tiles").map((tile) => [tile.whole("id", 0), tile]));
      return { first: reference.whole("firstgid", 1), tileset, tiles };
    }).sort((a, b) => a.first - b.first);
  }

  tile(gid: number): TiledTile {
    const tile = this.#tiles.get(gid & ID_BITS) ?? this.#find(gid & ID_BITS);
    this.#tiles.set(gid & ID_BITS, tile);
    return tile;
  }

  #find(gid: number): TiledTile {
    const missing = (): never => this.owner.damaged(`it uses tile ${gid}, which none of its tilesets has`);
    const { first, tileset, tiles } = this.#entries.findLast((entry) => entry.first <= gid) ?? missing();
    const described = (id: number): Node => tiles.get(id) ?? new Node(tileset.file, {});
    const [tile, offset] = [described(gid - first), tileset.child("tileoffset")];
    const shown = tile.list("animation")[0]?.whole("tileid", 0) ?? gid - first;
    return {
      tileset,
      type: tile.type,
      isOwn: tileset.text("name") === OWN_TILESET && tile.type !== "",
      isAnimated: tile.has("animation"),
      properties: tile.properties,
      offset: { x: offset.number("x", 0), y: offset.number("y", 0) },
      cutout: () =>
        described(shown).has("image")
          ? cutoutOf(described(shown), this.sources)
          : this.#cut(tileset, shown) ?? missing(),
    };
  }

  #cut(tileset: Node, id: number): Cutout | undefined {
    if (!tileset.has("image")) {
      tileset.refuse(`has no picture file for tile ${id} of ${inQuotes(tileset.text("name"))}.`);
    }
    const sheet = cutoutOf(tileset, this.sources);
    const [width, height] = [tileset.whole("tilewidth", 1), tileset.whole("tileheight", 1)];
    const [margin, spacing] = [tileset.whole("margin", 0, 0), tileset.whole("spacing", 0, 0)];
    const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing));
    const [x, y] = [margin + id % columns * (width + spacing), margin + Math.floor(id / columns) * (height + spacing)];
    return columns > 0 && y + height <= sheet.height ? { ...sheet, x, y, width, height } : undefined;
  }
}

/** The whole picture of a tile, a tileset or an image layer. */
export function cutoutOf(node: Node, sources: Sources): Cutout {
  const picture = sources.picture(node);
  const key = parseColour(node.text("transparentcolor"));
  return { picture, key, x: 0, y: 0, width: picture.width, height: picture.height };
}
