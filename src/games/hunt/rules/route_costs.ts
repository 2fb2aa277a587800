import { bareGroundAt } from "./ground.ts";
import { type Land, squaresOf, type TileChange } from "./land.ts";
import { pointOf, squareCount } from "./positions.ts";
import type { Hunt } from "./state.ts";

/** A step costs one, and one more for each percent of risk. Unseen ground is taken for open and middling. */
export const PLAIN_COST = 1;
export const UNSEEN_COST = 16;
export const TRAP_COST = 200;
export const BLOCKED = 255;

const NOT_WORKED_OUT = 0;

const costsByLand = new WeakMap<Land, RouteCosts>();

/** What a search writes down about each square. It is kept between searches, since a large world has a million. */
export class RouteCosts {
  /** 1 where a place or a trigger may be, which spares a look-up on all other squares. */
  readonly isSpecial: Uint8Array;
  readonly #costs: Uint8Array;
  readonly #cameFrom: Int32Array;
  readonly #totals: Int32Array;
  /** The number of the last search that reached each square, which spares clearing them all. */
  readonly #reachedIn: Uint32Array;
  #search = 0;
  #changes: readonly TileChange[] = [];

  private constructor(private readonly land: Land) {
    const squares = squareCount(land);
    this.isSpecial = new Uint8Array(squares);
    this.#costs = new Uint8Array(squares);
    this.#cameFrom = new Int32Array(squares);
    this.#totals = new Int32Array(squares);
    this.#reachedIn = new Uint32Array(squares);
    for (const square of land.places.keys()) this.isSpecial[square] = 1;
    for (const trigger of land.triggers) for (const square of squaresOf(land, trigger)) this.isSpecial[square] = 1;
  }

  static of({ land, changes }: Hunt): RouteCosts {
    const costs = costsByLand.get(land) ?? new RouteCosts(land);
    costsByLand.set(land, costs);
    if (changes !== costs.#changes) costs.#follow(changes);
    return costs;
  }

  /** Of a step onto a square's ground, whatever place is there. */
  costOf(square: number): number {
    if (this.#costs[square] === NOT_WORKED_OUT) this.#costs[square] = this.#workOutCost(square);
    return this.#costs[square];
  }

  beginAt(start: number): void {
    this.#search++;
    this.improve(start, start, 0);
  }

  /** Of the cheapest way to a square that this search has reached. */
  totalTo(square: number): number {
    return this.#totals[square];
  }

  /** Notes a way to a square, unless one as cheap is known. */
  improve(square: number, from: number, total: number): boolean {
    if (this.#reachedIn[square] === this.#search && this.#totals[square] <= total) return false;
    this.#reachedIn[square] = this.#search;
    this.#cameFrom[square] = from;
    this.#totals[square] = total;
    return true;
  }

  /** The squares to stand on, in order. */
  wayTo(end: number): number[] {
    const way: number[] = [];
    for (let square = end; this.#cameFrom[square] !== square; square = this.#cameFrom[square]) way.push(square);
    return way.reverse();
  }

  #follow(changes: readonly TileChange[]): void {
    const before = this.#changes;
    for (const change of [...before, ...changes]) {
      if (before.includes(change) && changes.includes(change)) continue;
      for (const square of squaresOf(this.land, change.area)) this.#costs[square] = NOT_WORKED_OUT;
    }
    this.#changes = changes;
  }

  #workOutCost(square: number): number {
    const ground = bareGroundAt({ land: this.land, changes: this.#changes }, pointOf(this.land, square));
    if (ground === "inaccessible") return BLOCKED;
    return PLAIN_COST + (ground === "plain" ? 0 : this.land.table.dangers[ground].chance);
  }
}
