import { History } from "../../../../base/history.ts";
import type { Entity, Item } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import type { RowSpan } from "./areas.ts";

/** Tile numbers in runs, three numbers to each: first cell, length and tile. A fill of a million cells is a few. */
type Runs = number[];

/** A world and the history of its edits. Every change to the world goes through here. */
export class WorldEditor extends History {
  #world: World;

  constructor(world: World) {
    super();
    this.#world = world;
  }

  get world(): World {
    return this.#world;
  }

  /** `tile` is a number of the world's `tileWords`. */
  paint(spans: readonly RowSpan[], tile: number): void {
    const runs: Runs = [];
    for (const { x, y, length } of spans) runs.push(y * this.#world.width + x, length, tile);
    this.#setRuns(runs);
  }

  /** Sets the tiles from a place to the right. */
  paintRow(x: number, y: number, tiles: Uint16Array): void {
    const runs: Runs = [];
    appendRuns(runs, tiles, y * this.#world.width + x);
    this.#setRuns(runs);
  }

  /** Of a kind that a world has only one of, such as the start, the old one goes. */
  place(entity: Entity): void {
    const rivals = entity.kind.isSingle ? this.#world.entitiesOf(entity.kind.word) : [];
    for (const { x, y } of rivals) this.remove(x, y);
    this.#setEntity(entity.x, entity.y, entity);
  }

  remove(x: number, y: number): void {
    if (this.#world.entityAt(x, y)) this.#setEntity(x, y, undefined);
  }

  setRecords(records: readonly Item[]): void {
    this.apply(() => [records, this.#world.records] = [this.#world.records, records]);
  }

  /** For a load or a resize. `onReplay` is called each time that this is undone or redone. */
  replaceWorld(world: World, onReplay?: () => void): void {
    this.apply(() => [world, this.#world] = [this.#world, world]);
    if (onReplay) this.record(onReplay);
  }

  #setEntity(x: number, y: number, entity: Entity | undefined): void {
    this.apply(() => {
      const present = this.#world.entityAt(x, y);
      if (entity) this.#world.place(entity);
      else this.#world.remove(x, y);
      entity = present;
    });
  }

  #setRuns(runs: Runs): void {
    let held = exchangeRuns(this.#world.tiles, runs);
    if (held.length === runs.length && held.every((number, at) => number === runs[at])) return;
    this.record(() => held = exchangeRuns(this.#world.tiles, held));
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
