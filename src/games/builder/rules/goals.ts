import { type Occupancy, SOLID } from "./occupancy.ts";

export const UNREACHABLE = 1 << 30;
const FIRST_HORIZON = 16;

/**
 * The cells that one sort of walker makes for, and each cell's distance to the nearest of them if nobody stood in the
 * way. Distances are kept only as far out as a walker has needed them, and a change mends only the cells that it
 * affects, so its cost does not grow with the world.
 */
export class Goals {
  readonly cells = new Set<number>();
  readonly distances: Int32Array;
  /** For each cell, the goal that its distance is to. */
  readonly #nearest: Int32Array;
  #horizon = FIRST_HORIZON;
  /** Whether some cell may be marked as unreachable only for lying beyond the horizon. */
  #isCut = false;

  constructor(private readonly occupancy: Occupancy, cells: readonly number[]) {
    this.distances = new Int32Array(occupancy.cells.length).fill(UNREACHABLE);
    this.#nearest = new Int32Array(occupancy.cells.length);
    this.add(cells);
  }

  /** A goal among the four neighbours of a cell. */
  beside(cell: number): number | undefined {
    for (const step of this.occupancy.steps) if (this.distances[cell + step] === 0) return cell + step;
    return undefined;
  }

  /** Doubles how far out distances are known. False if all are known already. */
  widen(): boolean {
    if (!this.#isCut || this.cells.size === 0) return false;
    this.#horizon *= 2;
    this.#isCut = false;
    this.distances.fill(UNREACHABLE);
    this.add([...this.cells]);
    return true;
  }

  /** For a cell that is no longer solid. */
  open(cell: number): void {
    const { distances, occupancy: { steps } } = this;
    const rim = steps.map((step) => cell + step).filter((next) => distances[next] !== UNREACHABLE);
    this.#spread(rim.sort((a, b) => distances[a] - distances[b]));
  }

  add(goals: readonly number[]): void {
    for (const goal of goals) {
      this.cells.add(goal);
      this.distances[goal] = 0;
      this.#nearest[goal] = goal;
    }
    this.#spread(goals);
  }

  remove(goal: number): void {
    const { distances, occupancy: { steps } } = this;
    const nearest = this.#nearest;
    const orphans = [goal];
    const rim: number[] = [];
    this.cells.delete(goal);
    distances[goal] = UNREACHABLE;
    for (const orphan of orphans) {
      for (let way = 0; way < 4; way++) {
        const next = orphan + steps[way];
        if (distances[next] === UNREACHABLE) continue;
        if (nearest[next] !== goal) {
          rim.push(next);
        } else {
          distances[next] = UNREACHABLE;
          orphans.push(next);
        }
      }
    }
    this.#spread(rim.sort((a, b) => distances[a] - distances[b]));
  }

  /** Breadth first from `seeds`, which are sorted by distance and join the wave as it passes them. */
  #spread(seeds: readonly number[]): void {
    const { distances, occupancy: { cells, steps } } = this;
    const nearest = this.#nearest;
    const horizon = this.#horizon;
    const queue: number[] = [];
    for (let seed = 0, head = 0; seed < seeds.length || head < queue.length;) {
      const takesSeed = head === queue.length ||
        (seed < seeds.length && distances[seeds[seed]] <= distances[queue[head]]);
      const cell = takesSeed ? seeds[seed++] : queue[head++];
      const further = distances[cell] + 1;
      for (let way = 0; way < 4; way++) {
        const next = cell + steps[way];
        if (distances[next] <= further || cells[next] === SOLID) continue;
        if (further > horizon) {
          this.#isCut = true;
          continue;
        }
        distances[next] = further;
        nearest[next] = nearest[cell];
        queue.push(next);
      }
    }
  }
}
