import { type Change, History } from "../../../../base/history.ts";
import { allMaps } from "../../../../world/maps.ts";
import type { Entity, Item } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import type { RowSpan } from "./areas.ts";

/** Tile numbers in runs, three numbers to each: first cell, length and tile. A fill of a million cells is a few. */
type Runs = number[];

/** A world, the one of its maps that is shown, and the history of its edits. Every change goes through here. */
export class WorldEditor extends History {
  #world: World;
  #mapIndex = 0;

  constructor(world: World) {
    super();
    this.#world = world;
  }

  get world(): World {
    return this.#world;
  }

  get maps(): World[] {
    return allMaps(this.#world);
  }

  /** The one that is shown, and that edits go to unless they name another. */
  get map(): World {
    return this.#world.maps[this.mapIndex - 1] ?? this.#world;
  }

  get mapIndex(): number {
    return Math.min(this.#mapIndex, this.#world.maps.length);
  }

  showMap(index: number): void {
    this.#mapIndex = index;
  }

  /** Undoing or redoing a change shows the map on which it was made. */
  override record(change: Change): void {
    const index = this.mapIndex;
    super.record(() => {
      change();
      this.#mapIndex = index;
    });
  }

  /** `tile` is a number of the map's `tileWords`. */
  paint(spans: readonly RowSpan[], tile: number): void {
    const runs: Runs = [];
    for (const { x, y, length } of spans) runs.push(y * this.map.width + x, length, tile);
    this.#setRuns(runs, this.map);
  }

  /** Sets the tiles from a place to the right, and on into the next rows. */
  paintRow(x: number, y: number, tiles: Uint16Array, map = this.map): void {
    const runs: Runs = [];
    appendRuns(runs, tiles, y * map.width + x);
    this.#setRuns(runs, map);
  }

  /** Of a kind that a world has only one of, such as the start, the old one goes, from whichever map. */
  place(entity: Entity, map = this.map): void {
    for (const other of entity.kind.isSingle ? this.maps : []) {
      for (const rival of other.entitiesOf(entity.kind.word)) this.remove(rival, other);
    }
    this.#exchange(map, entity, entity);
  }

  remove(entity: Entity, map = this.map): void {
    this.#exchange(map, entity, undefined);
  }

  setRecords(records: readonly Item[]): void {
    this.#set(this.#world, "records", records);
  }

  setArt(art: World["art"]): void {
    this.#set(this.#world, "art", art);
  }

  /** Those after the first. */
  setMaps(maps: readonly World[]): void {
    this.#set(this.#world, "maps", maps);
  }

  setHeader(header: Item | undefined, map = this.map): void {
    this.#set(map, "header", header);
  }

  /** For a load. `onReplay` is called each time that this is undone or redone. */
  replaceWorld(world: World, onReplay?: () => void): void {
    this.apply(() => [world, this.#world] = [this.#world, world]);
    if (onReplay) this.record(onReplay);
  }

  /** For a resize of the one that is shown. */
  replaceMap(map: World): void {
    if (this.mapIndex === 0) this.replaceWorld(map);
    else this.setMaps(this.#world.maps.with(this.mapIndex - 1, map));
  }

  #set<Key extends "records" | "art" | "maps" | "header">(map: World, key: Key, value: World[Key]): void {
    this.apply(() => [value, map[key]] = [map[key], value]);
  }

  #exchange(map: World, at: Entity, entity: Entity | undefined): void {
    this.apply(() => {
      const present = map.rivalOf(at);
      if (entity) map.place(entity);
      else map.removeRivalOf(at);
      entity = present;
    });
  }

  #setRuns(runs: Runs, { tiles }: World): void {
    let held = exchangeRuns(tiles, runs);
    if (held.length === runs.length && held.every((number, at) => number === runs[at])) return;
    this.record(() => held = exchangeRuns(tiles, held));
  }
}

/** Writes runs that do not overlap, and gives back what they covered. */
function exchangeRuns(tiles: Uint16Array, runs: Runs): Runs {
  const covered: Runs = [];
  for (let at = 0; at < runs.length; at += 3) {
    const cells = tiles.subarray(runs[at], runs[at] + runs[at + 1]);
    appendRuns(covered, cells, runs[at]);
    cells.fill(runs[at + 2]);
  }
  return covered;
}

function appendRuns(runs: Runs, tiles: Uint16Array, firstCell: number): void {
  for (let start = 0, end = 1; start < tiles.length; start = end++) {
    while (end < tiles.length && tiles[end] === tiles[start]) end++;
    runs.push(firstCell + start, end - start, tiles[start]);
  }
}
