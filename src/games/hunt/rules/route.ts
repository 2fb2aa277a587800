import type { Point } from "../../../base/geometry.ts";
import { BLOCKED, PLAIN_COST, RouteCosts, UNSEEN_COST } from "./route_costs.ts";
import { groundAt, pointOf, squareOf } from "./land.ts";
import type { Hunt } from "./state.ts";
import { isLocked } from "./walking.ts";

/**
 * The safest way from the party to the nearest square that `isGoal` accepts, by what the party knows: the squares to
 * step on, in order. It goes round bosses and locked gates, though it may end at one. This is A*, and `estimate` must
 * never exceed the cost that is left.
 */
export function findRoute(
  hunt: Hunt,
  isGoal: (square: number) => boolean,
  estimate: (square: number) => number = () => 0,
): Point[] | undefined {
  const { land, seen } = hunt;
  const { width } = land;
  const costs = RouteCosts.of(land);
  const start = squareOf(land, hunt.position);
  const least = estimate(start);
  // Costs are small whole numbers, so a stack of squares for each cost above the least serves as the queue.
  const queue: (number[] | undefined)[] = [[start]];
  const reach = (square: number, from: number): void => {
    const cost = seen[square] ? costs.costOf(square) : UNSEEN_COST;
    const total = costs.totalTo(from) + cost;
    if (cost === BLOCKED || !costs.improve(square, from, total)) return;
    (queue[total + estimate(square) - least] ??= []).push(square);
  };
  costs.beginAt(start);
  for (let excess = 0; excess < queue.length; queue[excess++] = undefined) {
    for (let square; (square = queue[excess]?.pop()) !== undefined;) {
      if (isGoal(square)) return costs.wayTo(square).map((each) => pointOf(land, each));
      if (square !== start && barsTheWay(hunt, square)) continue;
      if (square >= width) reach(square - width, square);
      if (square % width < width - 1) reach(square + 1, square);
      if (square + width < seen.length) reach(square + width, square);
      if (square % width > 0) reach(square - 1, square);
    }
  }
  return undefined;
}

export function routeTo(hunt: Hunt, to: Point): Point[] | undefined {
  const { width } = hunt.land;
  const goal = squareOf(hunt.land, to);
  if (hunt.seen[goal] && groundAt(hunt.land, to) === "inaccessible") return undefined;
  const fog = fogAround(hunt, to);
  // Every way there ends with those steps through the fog, which keeps a search in a vast world narrow.
  const estimate = (square: number): number => {
    const steps = Math.abs(square % width - to.x) + Math.abs(Math.floor(square / width) - to.y);
    return steps * PLAIN_COST + Math.min(steps, fog) * (UNSEEN_COST - PLAIN_COST);
  };
  return findRoute(hunt, (square) => square === goal, estimate);
}

/** Whether a route can no longer lead through a square, now that it has been seen. */
export function isClosed(hunt: Hunt, square: number): boolean {
  return hunt.seen[square] === 1 && (RouteCosts.of(hunt.land).costOf(square) === BLOCKED || barsTheWay(hunt, square));
}

function barsTheWay(hunt: Hunt, square: number): boolean {
  const place = hunt.seen[square] ? hunt.land.places.get(square) : undefined;
  return place?.type === "boss" ? !hunt.done.has(place) : isLocked(hunt, place);
}

/** The steps from a square to the nearest one that has been seen. */
function fogAround({ land: { width, height }, seen }: Hunt, { x, y }: Point): number {
  let nearest = width + height;
  for (let row = 0; row < height; row++) {
    const down = Math.abs(row - y);
    if (down >= nearest) continue;
    const squares = seen.subarray(row * width, (row + 1) * width);
    for (const column of [squares.lastIndexOf(1, x), squares.indexOf(1, x)]) {
      if (column >= 0) nearest = Math.min(nearest, down + Math.abs(column - x));
    }
  }
  return nearest;
}
