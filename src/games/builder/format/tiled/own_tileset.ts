import { Canvas } from "../../../../ui/pixels/canvas.ts";
import type { Painter } from "../../../../world/painting/painter.ts";
import { entityKinds } from "../../../../world/registry.ts";
import { plainText } from "./properties.ts";
import { OWN_TILESET } from "./tilesets.ts";

export const SIDE = 8;
/** The property that marks the tile of an entity. */
export const ENTITY_PROPERTY = "entity";

const COLUMNS = 16;
/** A world of noise has another shore in each cell. Past so many pictures, a tile is shown without its shores. */
const MOST_PICTURES = 30_000;

interface Entry {
  readonly canvas: Canvas;
  readonly type: string;
  readonly isEntity: boolean;
}

/** An export's tileset: each tile and each kind of entity to paint with, and then their looks in this world. */
export class OwnTileset {
  /** Each group begins a row. A gid is an index and one. */
  readonly #entries: (Entry | undefined)[] = [];
  readonly #tileGids = new Map<string, Map<Canvas, number>>();
  readonly #entityGids = new Map<string, Map<Canvas, number>>();

  constructor(painter: Painter) {
    for (const word of painter.tiles.words) this.gidOf(word, painter.tilePicture(word, SIDE));
    this.#endRow();
    for (const { word } of entityKinds()) this.gidOf(word, painter.entityPicture(word, SIDE), true);
    this.#endRow();
  }

  gidOf(type: string, canvas: Canvas, isEntity = false): number {
    const byType = isEntity ? this.#entityGids : this.#tileGids;
    const gids = byType.get(type) ?? new Map<Canvas, number>();
    const standIn = this.#entries.length > MOST_PICTURES ? gids.values().next().value : undefined;
    const known = gids.get(canvas) ?? standIn;
    if (known !== undefined) return known;
    byType.set(type, gids.set(canvas, this.#entries.push({ canvas, type, isEntity })));
    return this.#entries.length;
  }

  sheet(): Canvas {
    this.#endRow();
    const sheet = new Canvas(COLUMNS * SIDE, this.#entries.length / COLUMNS * SIDE);
    this.#entries.forEach((entry, id) => {
      if (entry) sheet.stamp(entry.canvas, id % COLUMNS * SIDE, Math.floor(id / COLUMNS) * SIDE);
    });
    return sheet;
  }

  /** `image` is where the sheet will lie, seen from the map. */
  describe(image: string): object {
    this.#endRow();
    const marked = { properties: [{ name: ENTITY_PROPERTY, type: "string", value: "yes" }] };
    return {
      firstgid: 1,
      name: OWN_TILESET,
      image,
      imagewidth: COLUMNS * SIDE,
      imageheight: this.#entries.length / COLUMNS * SIDE,
      tilewidth: SIDE,
      tileheight: SIDE,
      margin: 0,
      spacing: 0,
      columns: COLUMNS,
      tilecount: this.#entries.length,
      tiles: this.#entries.flatMap((entry, id) =>
        entry ? [{ id, type: plainText(entry.type), ...entry.isEntity && marked }] : []
      ),
    };
  }

  #endRow(): void {
    while (this.#entries.length % COLUMNS > 0) this.#entries.push(undefined);
  }
}
