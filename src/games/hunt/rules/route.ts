import type { Point } from "../../../base/geometry.ts";
import { groundAt, type Land, pointOf, squareOf } from "./land.ts";
import type { Hunt } from "./state.ts";
import { isLocked } from "./walking.ts";

/** A step costs one, and one more for each percent of risk. Unseen ground is taken for open and middling. */
const UNSEEN_COST = 16;
const PLAIN_COST = 1;
const NOT_WORKED_OUT = 0;
const BLOCKED = 255;

/** Kept between searches, since a large world has a million squares. */
interface Chart {
  readonly costs: Uint8Array;
  readonly cameFrom: Int32Array;
  /** The number of the last search that reached each square, which spares clearing them all. */
  readonly reachedIn: Uint32Array;
  searches: number;
}

const charts = new WeakMap<Land, Chart>();

/**
 * The safest way from the party to the nearest square that `isGoal` accepts, by what the party knows: the squares to
 * step on, in order. It goes round bosses and locked gates, though it may end at one.
 */
export function findRoute(hunt: Hunt, isGoal: (square: number) => boolean): Point[] | undefined {
  const { land, seen } = hunt;
  const { width } = land;
  const chart = chartOf(land);
  const { costs, cameFrom, reachedIn } = chart;
  const search = ++chart.searches;
  const start = squareOf(land, hunt.position);
  [cameFrom[start], reachedIn[start]] = [start, search];
  // Costs are small whole numbers, so a list of squares for each total cost serves as the queue.
  const queue: (number[] | undefined)[] = [[start]];
  let total = 0;
  const reach = (square: number, from: number): void => {
    if (reachedIn[square] === search) return;
    // A cost belongs to the square entered, so the first way to reach a square is the cheapest.
    cameFrom[square] = from;
    reachedIn[square] = search;
    const cost = seen[square] ? knownCost(land, costs, square) : UNSEEN_COST;
    if (cost !== BLOCKED) (queue[total + cost] ??= []).push(square);
  };
  for (; total < queue.length; queue[total++] = undefined) {
    for (const square of queue[total] ?? []) {
      if (isGoal(square)) return traced(land, cameFrom, square);
      if (square !== start && costs[square] === PLAIN_COST && barsTheWay(hunt, square)) continue;
      if (square >= width) reach(square - width, square);
      if (square % width < width - 1) reach(square + 1, square);
      if (square + width < costs.length) reach(square + width, square);
      if (square % width > 0) reach(square - 1, square);
    }
  }
  return undefined;
}

export function routeTo(hunt: Hunt, to: Point): Point[] | undefined {
  const goal = squareOf(hunt.land, to);
  if (hunt.seen[goal] !== 0 && groundAt(hunt.land, to) === "inaccessible") return undefined;
  return findRoute(hunt, (square) => square === goal);
}

/** Whether a route can no longer lead through a square, now that it has been seen. */
export function isClosed(hunt: Hunt, square: number): boolean {
  const { land, seen } = hunt;
  return seen[square] === 1 && (knownCost(land, chartOf(land).costs, square) === BLOCKED || barsTheWay(hunt, square));
}

function barsTheWay(hunt: Hunt, square: number): boolean {
  const place = hunt.seen[square] ? hunt.land.places.get(square) : undefined;
  return place?.type === "boss" ? !hunt.done.has(place) : isLocked(hunt, place);
}

function chartOf(land: Land): Chart {
  const squares = land.width * land.height;
  const chart = charts.get(land) ??
    {
      costs: new Uint8Array(squares),
      cameFrom: new Int32Array(squares),
      reachedIn: new Uint32Array(squares),
      searches: 0,
    };
  charts.set(land, chart);
  return chart;
}

function knownCost(land: Land, costs: Uint8Array, square: number): number {
  if (costs[square] !== NOT_WORKED_OUT) return costs[square];
  const ground = groundAt(land, pointOf(land, square));
  if (ground === "inaccessible") return costs[square] = BLOCKED;
  return costs[square] = PLAIN_COST + (ground === "plain" ? 0 : land.table.dangers[ground].chance);
}

function traced(land: Land, cameFrom: Int32Array, end: number): Point[] {
  const route: Point[] = [];
  for (let square = end; cameFrom[square] !== square; square = cameFrom[square]) route.push(pointOf(land, square));
  return route.reverse();
}
