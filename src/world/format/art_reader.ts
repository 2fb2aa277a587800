import type { RecordReaders } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { SpriteReader } from "../../ui/pixels/sprite_reader.ts";
import type { TileTable } from "../tiles.ts";
import type { OwnArt } from "../world.ts";
import { TileSetReader } from "./tile_set_reader.ts";
import { knownTiles } from "./tile_words.ts";
import { tileTableOf } from "./tiles_file.ts";

/** Reads a world's own tiles, floors and sprites. */
export class ArtReader {
  readonly records: RecordReaders;
  readonly sprites: SpriteReader;
  readonly #tiles: TileSetReader;

  constructor(private readonly source: Source) {
    this.#tiles = new TileSetReader(source);
    this.sprites = new SpriteReader(source, "world");
    const { sprite, pixels } = this.sprites.records;
    this.records = { ...this.#tiles.records, sprite, pixels };
    source.knows(() => knownTiles(tileTableOf(source.defaults, this.#tiles.set)));
  }

  finish(): { art: OwnArt; table: TileTable } {
    const table = tileTableOf(this.source.defaults, this.#tiles.set);
    // Only a warning, since the floor may be in a data folder that is not at hand.
    this.#tiles.checkFloors(table.set.floors, (line, message) => this.source.warn(line, message));
    return { art: { ...this.#tiles.set, sprites: this.sprites.finish() }, table };
  }
}
