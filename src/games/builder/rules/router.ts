import { minBy } from "../../../base/numbers.ts";
import { type Goals, UNREACHABLE } from "./goals.ts";
import { FREE, type Occupancy, SOLID } from "./occupancy.ts";
import { GAVE_UP, type Pathfinder } from "./pathfinder.ts";

/** Milliseconds of the colony's time for which one distance map serves. */
const PERIOD = 500;
/** Searching so many cells in a period is cheap in any world. */
const LEAST_ALLOWANCE = 20_000;
const SHORT_SEARCH = 100;

/** What a router has done in one period: the cells searched, and those that its distance map was made from. */
export interface Searches {
  cost: number;
  readonly goal: number[];
  readonly blocked: number[];
}

/**
 * Finds the way to one set of goals. In a jam, hundreds of walkers would each search most of the world. So once a
 * period's searches have cost as much as one distance map of it all, those who find no short way share such a map.
 */
export class Router {
  #period = -1;
  #cost = 0;
  #map: Int32Array | undefined;

  /** Its walkers go through free cells and those that hold `passes`. */
  constructor(
    private readonly goals: Goals,
    private readonly passes: number,
    private readonly occupancy: Occupancy,
    private readonly pathfinder: Pathfinder,
  ) {}

  nextStep(from: number, time: number): number | undefined {
    this.#enterPeriodOf(time);
    const isCheap = this.#cost < Math.max(LEAST_ALLOWANCE, this.occupancy.cells.length);
    const next = this.pathfinder.nextStep(from, this.goals, this.passes, isCheap ? Infinity : SHORT_SEARCH);
    this.#cost += this.pathfinder.cellsSearched;
    return next === GAVE_UP ? this.#stepByMap(from) : next;
  }

  /** For a save, from which `resume` goes on. */
  searchesAt(time: number): Searches {
    this.#enterPeriodOf(time);
    const { cells, steps } = this.occupancy;
    const searches: Searches = { cost: this.#cost, goal: [], blocked: [] };
    this.#map?.forEach((distance, cell, map) => {
      if (distance === 0) searches.goal.push(cell);
      if (distance !== UNREACHABLE || cells[cell] === SOLID) return;
      if (steps.some((step) => map[cell + step] !== UNREACHABLE)) searches.blocked.push(cell);
    });
    return searches;
  }

  resume(time: number, { cost, goal, blocked }: Searches): void {
    this.#enterPeriodOf(time);
    this.#cost = cost;
    if (goal.length === 0) return;
    const cells = this.occupancy.cells.map((content) => content === SOLID ? SOLID : FREE);
    for (const cell of blocked) cells[cell] = SOLID;
    this.#map = this.#distanceMap(new Set(goal), cells);
  }

  #enterPeriodOf(time: number): void {
    const period = Math.floor(time / PERIOD);
    if (period !== this.#period) [this.#period, this.#cost, this.#map] = [period, 0, undefined];
  }

  #stepByMap(from: number): number | undefined {
    const { occupancy, passes } = this;
    const isOpen = (cell: number): boolean => occupancy.isOpen(cell, passes);
    const map = this.#map ??= this.#distanceMap(this.goals.cells, occupancy.cells);
    const ways = occupancy.steps.map((step) => from + step).filter((cell) => isOpen(cell) && map[cell] !== UNREACHABLE);
    return minBy(ways, (cell) => map[cell]);
  }

  /** Each cell's distance to the nearest goal, if the cells hold what `cells` says. */
  #distanceMap(goals: ReadonlySet<number>, cells: Uint8Array): Int32Array {
    const { passes, occupancy: { steps } } = this;
    const map = new Int32Array(cells.length).fill(UNREACHABLE);
    const queue = new Int32Array(cells.length);
    // An imported constant is looked up anew at each use.
    const [free, unreachable] = [FREE, UNREACHABLE];
    let end = 0;
    for (const goal of goals) {
      map[goal] = 0;
      queue[end++] = goal;
    }
    for (let head = 0; head < end; head++) {
      const cell = queue[head];
      const further = map[cell] + 1;
      for (let way = 0; way < 4; way++) {
        const next = cell + steps[way];
        if (map[next] !== unreachable || (cells[next] !== free && cells[next] !== passes)) continue;
        map[next] = further;
        queue[end++] = next;
      }
    }
    return map;
  }
}
