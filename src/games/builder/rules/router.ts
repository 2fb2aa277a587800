import { minBy } from "../../../base/numbers.ts";
import { type Goals, UNREACHABLE } from "./goals.ts";
import type { Occupancy } from "./occupancy.ts";
import { GAVE_UP, type Pathfinder } from "./pathfinder.ts";

/** Milliseconds of the colony's time for which one distance map serves. */
const PERIOD = 500;
/** Searching so many cells in a period is cheap in any world. */
const LEAST_ALLOWANCE = 20_000;
const SHORT_SEARCH = 100;

/**
 * Finds the way to one set of goals. In a jam, hundreds of walkers would each search most of the world. So once a
 * period's searches have cost as much as one distance map of it all, those who find no short way share such a distance map.
 */
export class Router {
  #period = -1;
  #allowance = 0;
  #distanceMap: Int32Array | undefined;

  /** Its walkers go through free cells and those that hold `passes`. */
  constructor(
    private readonly goals: Goals,
    private readonly passes: number,
    private readonly occupancy: Occupancy,
    private readonly pathfinder: Pathfinder,
  ) {}

  nextStep(from: number, time: number): number | undefined {
    this.#enterPeriod(Math.floor(time / PERIOD));
    const next = this.pathfinder.nextStep(from, this.goals, this.passes, this.#allowance > 0 ? Infinity : SHORT_SEARCH);
    this.#allowance -= this.pathfinder.cellsSearched;
    return next === GAVE_UP ? this.#stepByDistanceMap(from) : next;
  }

  #enterPeriod(period: number): void {
    if (period === this.#period) return;
    this.#period = period;
    this.#allowance = Math.max(LEAST_ALLOWANCE, this.occupancy.cells.length);
    this.#distanceMap = undefined;
  }

  #stepByDistanceMap(from: number): number | undefined {
    const { occupancy, passes } = this;
    const distanceMap = this.#distanceMap ??= this.#makeDistanceMap();
    const neighbours = occupancy.steps.map((step) => from + step);
    const ways = neighbours.filter((cell) => occupancy.isOpen(cell, passes) && distanceMap[cell] < UNREACHABLE);
    return minBy(ways, (cell) => distanceMap[cell]);
  }

  /** Each cell's distance to the nearest goal, round everyone as they stand now. */
  #makeDistanceMap(): Int32Array {
    const { occupancy, passes, goals: { distances } } = this;
    const distanceMap = new Int32Array(distances.length).fill(UNREACHABLE);
    const queue = new Int32Array(distances.length);
    let end = 0;
    for (let goal = distances.indexOf(0); goal >= 0; goal = distances.indexOf(0, goal + 1)) {
      distanceMap[goal] = 0;
      queue[end++] = goal;
    }
    for (let head = 0; head < end; head++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[head] + occupancy.steps[way];
        if (!occupancy.isOpen(next, passes) || distanceMap[next] < UNREACHABLE) continue;
        distanceMap[next] = distanceMap[queue[head]] + 1;
        queue[end++] = next;
      }
    }
    return distanceMap;
  }
}
