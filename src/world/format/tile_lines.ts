import type { CellLines } from "./cell_lines.ts";
import type { Overruled } from "./overruled.ts";

/** Which lines of its file a map's size and tiles came from. */
export interface TileLines {
  /** 0 if there is none. */
  readonly format: number;
  readonly size: number;
  /** No fewer than the whole file has, as the limit on different tiles counts them. */
  readonly tileCount: number;
  /** The last record above the next map, if there is one. */
  readonly end?: number;
  readonly cells: CellLines;
  /** The last for each y. */
  readonly rows: ReadonlyMap<number, number>;
  /** In the order of the map's legends. */
  readonly legends: readonly number[];
  /** By `entityKey`, the lines of entities that are shared with another world, whose own `line` is not this file's. */
  readonly sharedEntities?: Int32Array;
  /** 1 for each line of a packed record, if those are shared with another world. */
  readonly sharedRecords?: Uint8Array;
  /** Of entities too. */
  readonly overruled: Overruled;
}
