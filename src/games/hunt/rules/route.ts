import type { Point } from "../../../base/geometry.ts";
import { groundAt, type Land, placeAt, pointOf, squareOf } from "./land.ts";
import type { Hunt } from "./state.ts";
import { isLocked } from "./walking.ts";

/** Ground that nobody has seen is taken for open and as risky as this many percent a step. */
const UNSEEN_CHANCE = 10;

/** The search's notes on each square, kept between searches since a large world has a million. */
const cameFromByLand = new WeakMap<Land, Int32Array>();

/**
 * The safest way from the party to the nearest square that `isGoal` accepts, by what the party knows: the squares to
 * step on, in order. It goes round bosses and locked gates, though it may end at one.
 */
export function findRoute(hunt: Hunt, isGoal: (square: number) => boolean): Point[] | undefined {
  const { land } = hunt;
  const cameFrom = cameFromByLand.get(land) ?? new Int32Array(land.width * land.height);
  cameFromByLand.set(land, cameFrom.fill(-1));
  const start = squareOf(land, hunt.position);
  cameFrom[start] = start;
  // Costs are small whole numbers, so a list of squares for each total cost serves as the queue.
  const queue: (number[] | undefined)[] = [[start]];
  for (let total = 0; total < queue.length; queue[total++] = undefined) {
    for (const square of queue[total] ?? []) {
      if (isGoal(square)) return traced(land, cameFrom, square);
      if (square !== start && barsTheWay(hunt, square)) continue;
      for (const next of neighbours(land, square)) {
        if (cameFrom[next] >= 0) continue;
        // A cost belongs to the square entered, so the first way to reach a square is the cheapest.
        cameFrom[next] = square;
        const cost = costOf(hunt, next);
        if (cost !== undefined) (queue[total + cost] ??= []).push(next);
      }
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
  return costOf(hunt, square) === undefined || barsTheWay(hunt, square);
}

function barsTheWay(hunt: Hunt, square: number): boolean {
  if (!hunt.seen[square]) return false;
  const place = placeAt(hunt.land, pointOf(hunt.land, square));
  return place?.type === "boss" ? !hunt.done.has(place) : isLocked(hunt, place);
}

/** One for the step, and one for each percent of risk. */
function costOf({ land, seen }: Hunt, square: number): number | undefined {
  if (!seen[square]) return 1 + UNSEEN_CHANCE;
  const ground = groundAt(land, pointOf(land, square));
  if (ground === "inaccessible") return undefined;
  return ground === "plain" ? 1 : 1 + land.table.dangers[ground].chance;
}

function neighbours({ width, height }: Land, square: number): number[] {
  const squares: number[] = [];
  if (square >= width) squares.push(square - width);
  if (square % width < width - 1) squares.push(square + 1);
  if (square < width * (height - 1)) squares.push(square + width);
  if (square % width > 0) squares.push(square - 1);
  return squares;
}

function traced(land: Land, cameFrom: Int32Array, end: number): Point[] {
  const route: Point[] = [];
  for (let square = end; cameFrom[square] !== square; square = cameFrom[square]) route.push(pointOf(land, square));
  return route.reverse();
}
