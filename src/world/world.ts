import type { Sprite } from "../base/sprite.ts";
import { EntityTable } from "./entity_table.ts";
import { RecordList } from "./record_list.ts";
import type { Entity, Item } from "./schema.ts";
import type { TileSet } from "./tiles.ts";

export const MOST_SIDE = 1024;
export const MOST_TILE_WORDS = 0xffff;
export const DEFAULT_TILE = "grass";

/** The tile number of a cell that was never given one. It is grass, and a save spends no line on it. */
export const UNSTATED = 0;

export interface Legend {
  readonly symbol: string;
  readonly tile: string;
}

/** How a world's file was written, so that it is written in the same form where that file is not at hand. */
export interface FileLayout {
  readonly form: "cells" | "rows";
  /** Entities and records from above this line are written above the tiles. */
  readonly firstTileLine: number;
  readonly legends: readonly Legend[];
  /** The fields that a `background` line has after its place, as they are written, by `cellKey`. */
  readonly cellExtras: ReadonlyMap<number, string>;
}

const NEW_LAYOUT: FileLayout = { form: "cells", firstTileLine: 0, legends: [], cellExtras: new Map() };

/** The tiles and sprites that a world adds to the built-in ones. It is never changed, only replaced. */
export interface OwnArt extends TileSet {
  readonly sprites: readonly Sprite[];
}

const NO_ART: OwnArt = { tiles: [], floors: [], sprites: [] };

/** One number for a place, whatever the size of its world. */
export function cellKey(x: number, y: number): number {
  return y * MOST_SIDE + x;
}

const AREA_KEYS = MOST_SIDE * MOST_SIDE;

/** Two entities with one key cannot both be on a map. Areas have keys of their own, so they displace nothing else. */
export function entityKey({ kind, x, y }: Pick<Entity, "kind" | "x" | "y">): number {
  return cellKey(x, y) + (kind.isArea ? AREA_KEYS : 0);
}

/**
 * A map: a grid in two layers, with a tile and at most one entity to each cell. The first map of a file is also the
 * whole world, and it alone has `maps`, `records` and `art`.
 */
export class World {
  /** Row by row, as indexes into `tileWords`. */
  readonly tiles: Uint16Array;
  /** A campaign's title, quests, monsters and so on, in the order of the file. */
  recordList = new RecordList();
  /** The maps after the first. */
  maps: readonly World[] = [];
  art = NO_ART;
  /** Its `map` line, with its name and fields. Only the first map may lack one. */
  header: Item | undefined;
  layout: FileLayout = NEW_LAYOUT;
  #tileWords: string[] = [DEFAULT_TILE];
  #tileNumbers = new Map<string, number>();
  #entities = new EntityTable(entityKey);

  constructor(readonly width: number, readonly height: number) {
    this.tiles = new Uint16Array(width * height);
  }

  get name(): string {
    return this.header?.name ?? "";
  }

  get records(): readonly Item[] {
    return this.recordList.all;
  }

  set records(records: readonly Item[]) {
    this.recordList = new RecordList(records);
  }

  /** It only grows, so a table made from it stays right until its length changes. */
  get tileWords(): readonly string[] {
    return this.#tileWords;
  }

  /** The number that stands for `word` in `tiles`. */
  tileNumber(word: string): number {
    const number = this.#tileNumbers.get(word) ?? this.#tileWords.push(word) - 1;
    this.#tileNumbers.set(word, number);
    return number;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  tileAt(x: number, y: number): string {
    return this.#tileWords[this.tiles[y * this.width + x]];
  }

  setTile(x: number, y: number, word: string): void {
    this.tiles[y * this.width + x] = this.tileNumber(word);
  }

  /** Of a map of the same size. */
  takeTilesOf(other: World): void {
    this.tiles.set(other.tiles);
    this.#tileWords = [...other.#tileWords];
    this.#tileNumbers = new Map(other.#tileNumbers);
  }

  get entityCount(): number {
    return this.#entities.size;
  }

  entities(): IterableIterator<Entity> {
    return this.#entities.values();
  }

  entityAt(x: number, y: number): Entity | undefined {
    return this.contains(x, y) ? this.#entities.get(cellKey(x, y)) : undefined;
  }

  /** The area whose top left corner this is. */
  areaAt(x: number, y: number): Entity | undefined {
    return this.contains(x, y) ? this.#entities.get(cellKey(x, y) + AREA_KEYS) : undefined;
  }

  /** What placing this entity would replace. */
  rivalOf(entity: Entity): Entity | undefined {
    return this.#entities.get(entityKey(entity));
  }

  place(entity: Entity): void {
    this.#entities.put(entity);
  }

  /** Takes over a table in place of its own, since a copy of a million entries would double their memory. */
  adoptEntities(entities: EntityTable): void {
    this.#entities = entities;
  }

  remove(x: number, y: number): void {
    this.#entities.delete(cellKey(x, y));
  }

  removeRivalOf(entity: Entity): void {
    this.#entities.delete(entityKey(entity));
  }

  /** This map's entities and the records of one kind, in the order in which a save writes them. */
  all(word: string): Item[] {
    return [...this.entitiesOf(word), ...this.recordList.of(word)];
  }

  entitiesOf(word: string): Entity[] {
    return this.entitiesWhere(({ kind }) => kind.word === word).sort(inFileOrder);
  }

  /** It makes no list of the others, of which there may be a million. */
  entitiesWhere(accepts: (entity: Entity) => boolean): Entity[] {
    return this.#entities.where(accepts);
  }

  clone(): World {
    const copy = this.resized(this.width, this.height);
    copy.maps = this.maps.map((map) => map.clone());
    return copy;
  }

  /** A copy that keeps its top left corner, with those of `entities` that fit. It shares the further maps. */
  resized(width: number, height: number, entities: Iterable<Entity> = this.entities()): World {
    const copy = new World(width, height);
    copy.recordList = this.recordList;
    copy.maps = this.maps;
    copy.art = this.art;
    copy.header = this.header;
    copy.layout = this.layout;
    copy.#tileWords = [...this.#tileWords];
    copy.#tileNumbers = new Map(this.#tileNumbers);
    for (let y = 0; y < Math.min(height, this.height); y++) {
      copy.tiles.set(this.tiles.subarray(y * this.width, y * this.width + Math.min(width, this.width)), y * width);
    }
    for (const entity of entities) if (copy.contains(entity.x, entity.y)) copy.place(entity);
    return copy;
  }
}

/** Those that were read keep their order, and new ones follow by place. */
export function inFileOrder(a: Entity, b: Entity): number {
  return lineOf(a) - lineOf(b) || a.y - b.y || a.x - b.x;
}

export function lineOf(item: Pick<Item, "line">): number {
  return item.line ?? Number.MAX_SAFE_INTEGER;
}
