import type { Source } from "../../files/source.ts";
import type { Item } from "../schema.ts";
import type { TileTable } from "../tiles.ts";
import { type Legend, World } from "../world.ts";
import { type EntityMemory, EntityReader } from "./entity_reader.ts";
import type { Overruled } from "./overruled.ts";
import { SizeReader } from "./size_reader.ts";
import type { TileLines } from "./tile_lines.ts";
import { TileReader } from "./tile_reader.ts";
import type { TileCensus } from "./tile_words.ts";

/** What the maps of one file share while it is read. */
export interface MapContext {
  readonly source: Source;
  readonly overruled: Overruled;
  readonly memory: EntityMemory;
  readonly census: TileCensus;
}

/** Reads the size, the tiles and the entities of one map. */
export class MapReader {
  readonly size: SizeReader;
  readonly tiles: TileReader;
  readonly entities: EntityReader;
  /** Its last record's line, unless it runs to the end of the file. */
  end: number | undefined;

  constructor({ source, overruled, memory, census }: MapContext, readonly header?: Item) {
    this.size = new SizeReader(source, header?.name);
    this.entities = new EntityReader(source, this.size, overruled, memory);
    this.tiles = new TileReader(source, this.size, overruled, census);
  }

  get lines(): Omit<TileLines, "format" | "tileCount"> {
    return { ...this.tiles.lines, size: this.size.line, end: this.end, sharedEntities: this.entities.sharedLines };
  }

  /** `shared` are the legends of the first map. */
  finish(table: TileTable, shared: readonly Legend[]): World {
    const map = new World(this.size.width, this.size.height);
    map.header = this.header;
    map.layout = this.tiles.finish(map, table, shared);
    this.entities.finish(map);
    return map;
  }
}
