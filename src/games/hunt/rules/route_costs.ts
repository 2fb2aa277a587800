import { groundAt, type Land, pointOf } from "./land.ts";

/** A step costs one, and one more for each percent of risk. Unseen ground is taken for open and middling. */
export const PLAIN_COST = 1;
export const UNSEEN_COST = 16;
export const BLOCKED = 255;

const NOT_WORKED_OUT = 0;

const costsByLand = new WeakMap<Land, RouteCosts>();

/** What a search writes down about each square. It is kept between searches, since a large world has a million. */
export class RouteCosts {
  readonly #costs: Uint8Array;
  readonly #cameFrom: Int32Array;
  readonly #totals: Int32Array;
  /** The number of the last search that reached each square, which spares clearing them all. */
  readonly #reachedIn: Uint32Array;
  #search = 0;

  private constructor(private readonly land: Land) {
    const squares = land.width * land.height;
    this.#costs = new Uint8Array(squares);
    this.#cameFrom = new Int32Array(squares);
    this.#totals = new Int32Array(squares);
    this.#reachedIn = new Uint32Array(squares);
  }

  static of(land: Land): RouteCosts {
    const costs = costsByLand.get(land) ?? new RouteCosts(land);
    costsByLand.set(land, costs);
    return costs;
  }

  /** Of a step onto a square that has been seen. */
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

  /** The squares to step on, in order. */
  wayTo(end: number): number[] {
    const way: number[] = [];
    for (let square = end; this.#cameFrom[square] !== square; square = this.#cameFrom[square]) way.push(square);
    return way.reverse();
  }

  #workOutCost(square: number): number {
    const ground = groundAt(this.land, pointOf(this.land, square));
    if (ground === "inaccessible") return BLOCKED;
    return PLAIN_COST + (ground === "plain" ? 0 : this.land.table.dangers[ground].chance);
  }
}
