import { groundAt, isPresent, isVisible, shutRefusal } from "./ground.ts";
import { covers, type Place } from "./land.ts";
import { mapOf, mapOfSquare, pointOf, type Position, squareOf } from "./positions.ts";
import { isOffered } from "./requirements.ts";
import { BLOCKED, PLAIN_COST, RouteCosts, TRAP_COST, UNSEEN_COST } from "./route_costs.ts";
import type { Hunt } from "./state.ts";

export interface Search {
  isGoal(square: number): boolean;
  /** It must never exceed the cost that is left. With one, the search takes no door. */
  estimate?(square: number): number;
  /** Whether it goes through the doors that the party has been through. */
  readonly takesDoors?: boolean;
  /** It goes by what is there and not by what the party knows: through fog, secrets and any open door. */
  readonly knowsAll?: boolean;
}

/**
 * The safest way from the party to the nearest goal: the squares to stand on, in order, so that a door on the way is
 * left out and the square behind it follows. It goes round bosses and what is shut, though it may end at one, and
 * crosses unseen ground only on the first map. This is A*.
 */
export function findRoute(hunt: Hunt, search: Search): Position[] | undefined {
  const { land, seen } = hunt;
  const { isGoal, estimate, takesDoors, knowsAll = false } = search;
  const costs = RouteCosts.of(hunt);
  const start = squareOf(land, hunt.position);
  const least = estimate?.(start) ?? 0;
  // Costs are small whole numbers, so a stack of squares for each cost above the least serves as the queue.
  const queue: (number[] | undefined)[] = [[start]];
  const landings = new Set([start]);
  const note = (square: number, from: number, cost: number): boolean => {
    const total = costs.totalTo(from) + cost;
    if (cost === BLOCKED || !costs.improve(square, from, total)) return false;
    (queue[total + (estimate?.(square) ?? 0) - least] ??= []).push(square);
    return true;
  };
  const cross = (exit: Place, from: number): void => {
    if (note(squareOf(land, exit), from, PLAIN_COST)) landings.add(squareOf(land, exit));
  };
  const reach = (square: number, from: number): void => {
    if (!seen[square] && !knowsAll) return void note(square, from, UNSEEN_COST);
    if (!costs.isSpecial[square]) return void note(square, from, costs.costOf(square));
    const exit = takesDoors && !isGoal(square) ? exitFrom(hunt, land.places.get(square), knowsAll) : undefined;
    if (exit) return cross(exit, from);
    if (!takesDoors || isGoal(square) || !barsTheWay(hunt, square, knowsAll)) {
      note(square, from, specialCost(hunt, square, knowsAll));
    }
  };
  costs.beginAt(start);
  let map = mapOf(land, hunt.position);
  for (let excess = 0; excess < queue.length; queue[excess++] = undefined) {
    for (let square; (square = queue[excess]?.pop()) !== undefined;) {
      if (isGoal(square)) return costs.wayTo(square).map((each) => pointOf(land, each));
      if (square < map.firstSquare || square >= map.firstSquare + map.width * map.height) {
        map = mapOfSquare(land, square);
      }
      if (!seen[square] && !knowsAll && map.name !== undefined) continue;
      if (costs.isSpecial[square] && !landings.has(square) && barsTheWay(hunt, square, knowsAll)) continue;
      const exit = takesDoors && landings.has(square) ? exitFrom(hunt, land.places.get(square), knowsAll) : undefined;
      if (exit) cross(exit, square);
      const [{ width, height }, index] = [map, square - map.firstSquare];
      if (index >= width) reach(square - width, square);
      if (index % width < width - 1) reach(square + 1, square);
      if (index + width < width * height) reach(square + width, square);
      if (index % width > 0) reach(square - 1, square);
    }
  }
  return undefined;
}

/** On foot if there is such a way, and else through doors. */
export function routeTo(hunt: Hunt, to: Position, knowsAll = false): Position[] | undefined {
  const { land, position } = hunt;
  const goal = squareOf(land, to);
  if (!knowsAll && hunt.seen[goal] && groundAt(hunt, to) === "inaccessible") return undefined;
  const isGoal = (square: number): boolean => square === goal;
  const onFoot = to.map === position.map
    ? findRoute(hunt, { isGoal, knowsAll, estimate: estimateTo(hunt, to, knowsAll) })
    : undefined;
  return onFoot ?? (land.exits.size > 0 ? findRoute(hunt, { isGoal, knowsAll, takesDoors: true }) : undefined);
}

/** Whether a route can no longer lead through a square, now that it has been seen or has changed. */
export function isClosed(hunt: Hunt, square: number, knowsAll = false): boolean {
  if (!hunt.seen[square] && !knowsAll) return false;
  const costs = RouteCosts.of(hunt);
  if (!costs.isSpecial[square]) return costs.costOf(square) === BLOCKED;
  return specialCost(hunt, square, knowsAll) === BLOCKED || barsTheWay(hunt, square, knowsAll);
}

/** Where a door leads that a route may take. */
export function exitFrom(hunt: Hunt, place: Place | undefined, knowsAll: boolean): Place | undefined {
  if (place?.type !== "door" || !(knowsAll || hunt.done.has(place))) return undefined;
  return isPresent(hunt, place) && !shutRefusal(hunt, place) ? hunt.land.exits.get(place) : undefined;
}

function specialCost(hunt: Hunt, square: number, knowsAll: boolean): number {
  const place = hunt.land.places.get(square);
  const isSecret = knowsAll && place?.type === "secret" && isPresent(hunt, place);
  if (!place || !(isSecret || isVisible(hunt, place))) return RouteCosts.of(hunt).costOf(square);
  return place.type === "trap" ? TRAP_COST : PLAIN_COST;
}

/** The party cannot get past it, or would be carried off. */
function barsTheWay(hunt: Hunt, square: number, knowsAll: boolean): boolean {
  if (!hunt.seen[square] && !knowsAll) return false;
  const { land, done } = hunt;
  const carriesOff = (place: Place): boolean =>
    (knowsAll || done.has(place)) && land.placesByName.has(place.script.does?.go ?? "") &&
    isOffered(hunt, place.script);
  const at = pointOf(land, square);
  if (land.triggers.some((trigger) => covers(trigger, at) && carriesOff(trigger))) return true;
  const place = land.places.get(square);
  if (!place || !isPresent(hunt, place)) return false;
  if (place.type === "trap") return carriesOff(place);
  return place.type === "boss" ? !done.has(place) : land.exits.has(place) || shutRefusal(hunt, place) !== undefined;
}

/** Every way there ends with some steps through the fog, which keeps a search in a vast world narrow. */
function estimateTo(hunt: Hunt, to: Position, knowsAll: boolean): (square: number) => number {
  const { width, firstSquare } = mapOf(hunt.land, to);
  const fog = knowsAll ? 0 : fogAround(hunt, to);
  return (square) => {
    const index = square - firstSquare;
    const steps = Math.abs(index % width - to.x) + Math.abs(Math.floor(index / width) - to.y);
    return steps * PLAIN_COST + Math.min(steps, fog) * (UNSEEN_COST - PLAIN_COST);
  };
}

/** The steps from a square to the nearest one that has been seen. */
function fogAround({ land, seen }: Hunt, to: Position): number {
  const { width, height, firstSquare } = mapOf(land, to);
  let nearest = width + height;
  for (let row = 0; row < height; row++) {
    const down = Math.abs(row - to.y);
    if (down >= nearest) continue;
    const squares = seen.subarray(firstSquare + row * width, firstSquare + (row + 1) * width);
    for (const column of [squares.lastIndexOf(1, to.x), squares.indexOf(1, to.x)]) {
      if (column >= 0) nearest = Math.min(nearest, down + Math.abs(column - to.x));
    }
  }
  return nearest;
}
