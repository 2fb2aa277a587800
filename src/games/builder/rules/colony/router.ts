import { minBy } from "../../../../base/numbers.ts";
import { type Goals, UNREACHABLE } from "./goals.ts";
import type { Ground } from "./ground.ts";
import { GAVE_UP, type Pathfinder } from "./pathfinder.ts";

/** Milliseconds of the colony's time for which one survey serves. */
const PERIOD = 500;
/** Searching so many cells in a period is cheap in any world. */
const LEAST_ALLOWANCE = 20_000;
const SHORT_SEARCH = 100;

/**
 * Finds the way to one set of goals. In a jam, hundreds of walkers would each search most of the world. So once a
 * period's searches have cost as much as one survey of it all, those who find no short way share such a survey.
 */
export class Router {
  #period = -1;
  #allowance = 0;
  #survey: Int32Array | undefined;

  /** Its walkers go through cells that hold no more than `hardest`. */
  constructor(
    readonly goals: Goals,
    private readonly hardest: number,
    private readonly ground: Ground,
    private readonly pathfinder: Pathfinder,
  ) {}

  nextStep(from: number, time: number): number | undefined {
    const { goals, hardest, pathfinder, ground: { cells, steps } } = this;
    if (Math.floor(time / PERIOD) !== this.#period) {
      this.#period = Math.floor(time / PERIOD);
      this.#allowance = Math.max(LEAST_ALLOWANCE, cells.length);
      this.#survey = undefined;
    }
    const next = pathfinder.nextStep(from, goals, hardest, this.#allowance > 0 ? Infinity : SHORT_SEARCH);
    this.#allowance -= pathfinder.cellsSearched;
    if (next !== GAVE_UP) return next;
    const survey = this.#survey ??= this.#makeSurvey();
    const ways = steps.map((step) => from + step).filter((cell) =>
      cells[cell] <= hardest && survey[cell] < UNREACHABLE
    );
    return minBy(ways, (cell) => survey[cell]);
  }

  /** Each cell's distance to the nearest goal, round everyone as they stand now. */
  #makeSurvey(): Int32Array {
    const { hardest, goals: { distances }, ground: { cells, steps } } = this;
    const survey = new Int32Array(cells.length).fill(UNREACHABLE);
    const queue = new Int32Array(cells.length);
    let end = 0;
    for (let goal = distances.indexOf(0); goal >= 0; goal = distances.indexOf(0, goal + 1)) {
      survey[queue[end++] = goal] = 0;
    }
    for (let head = 0; head < end; head++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[head] + steps[way];
        if (cells[next] > hardest || survey[next] < UNREACHABLE) continue;
        survey[queue[end++] = next] = survey[queue[head]] + 1;
      }
    }
    return survey;
  }
}
