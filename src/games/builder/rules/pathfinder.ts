import { type Goals, UNREACHABLE } from "./goals.ts";
import { FREE, type Occupancy } from "./occupancy.ts";

/** No cell: the search was cut short. */
export const GAVE_UP = -1;

/** A* round whoever stands in the way. The goals' distances guide it, so in the open it goes straight there. */
export class Pathfinder {
  /** What the last search cost. */
  cellsSearched = 0;
  /** The search that last reached each cell, which spares clearing these arrays. */
  readonly #reachedIn: Int32Array;
  readonly #walked: Int32Array;
  readonly #firstStep: Int32Array;
  #search = 0;

  constructor(private readonly occupancy: Occupancy) {
    this.#reachedIn = new Int32Array(occupancy.cells.length);
    this.#walked = new Int32Array(occupancy.cells.length);
    this.#firstStep = new Int32Array(occupancy.cells.length);
  }

  /** The next cell of a quickest path to beside a goal, through free cells and those that hold `passes`. */
  nextStep(from: number, goals: Goals, passes: number, mostCells = Infinity): number | undefined {
    const { cells, steps, costs } = this.occupancy;
    const { distances } = goals;
    const [reachedIn, walked, firstStep] = [this.#reachedIn, this.#walked, this.#firstStep];
    // An imported constant is looked up anew at each use.
    const [free, unreachable] = [FREE, UNREACHABLE];
    const search = ++this.#search;
    let direct = UNREACHABLE + 1;
    for (let way = 0; way < 4; way++) direct = Math.min(direct, distances[from + steps[way]] + 1);
    this.cellsSearched = 0;
    if (direct > UNREACHABLE) return goals.widen() ? this.nextStep(from, goals, passes, mostCells) : undefined;
    // Open cells, by how much longer than the direct way a path through them is.
    const open: (number[] | undefined)[] = [[from]];
    reachedIn[from] = search;
    walked[from] = 0;
    for (let detour = 0; detour < open.length; detour++) {
      const stack = open[detour] ?? [];
      for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
        if (distances[cell] === 1 && cell !== from) return firstStep[cell];
        if (++this.cellsSearched > mostCells) return GAVE_UP;
        for (let way = 0; way < 4; way++) {
          const next = cell + steps[way];
          if (cells[next] !== free && cells[next] !== passes) continue;
          if (distances[next] === unreachable) {
            if (goals.widen()) return this.nextStep(from, goals, passes, mostCells);
            continue;
          }
          const length = walked[cell] + (costs ? costs[next] : 1);
          if (reachedIn[next] === search && walked[next] <= length) continue;
          reachedIn[next] = search;
          walked[next] = length;
          firstStep[next] = cell === from ? next : firstStep[cell];
          (open[length + distances[next] - direct] ??= []).push(next);
        }
      }
    }
    return undefined;
  }
}
