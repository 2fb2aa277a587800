import type { Move } from "../../../play/rules.ts";
import type { Action } from "../rules/actions.ts";
import type { HuntEvent } from "../rules/events.ts";
import { groundAt } from "../rules/ground.ts";
import { Journey } from "../rules/journey.ts";
import type { Place } from "../rules/land.ts";
import { pointOf, type Position, squareOf } from "../rules/positions.ts";
import { findRoute, routeTo } from "../rules/route.ts";
import type { Hunt } from "../rules/state.ts";

export type Plan = Move<Action> | Journey;

export interface Way {
  readonly place: Place;
  readonly steps: number;
  readonly plan: Plan;
}

/** What may open a way that was shut. */
const OPENINGS: readonly HuntEvent["type"][] = [
  "key-taken",
  "way-opened",
  "land-changed",
  "lever-pulled",
  "carried",
  "quest-done",
  "replied",
];

/** The bot's searches. A failed one covers the whole land, so it is not repeated until something may have opened a way. */
export class Pathfinder {
  readonly #outOfReach = new Set<Place | "unseen land">();

  constructor(private readonly hunt: Hunt) {}

  notice(events: readonly HuntEvent[]): void {
    const isOpening = (event: HuntEvent): boolean =>
      OPENINGS.includes(event.type) || (event.type === "story" && ["secret", "boss"].includes(event.place.type)) ||
      (event.type === "battle-began" && event.lair !== undefined);
    if (events.some(isOpening)) this.#outOfReach.clear();
  }

  /** To whichever of the places is safest to reach. */
  wayToAny(places: readonly Place[]): Way | undefined {
    const goals = places.filter((place) => !this.#outOfReach.has(place));
    const way = this.#search(goals, true);
    if (!way) goals.forEach((goal) => this.#outOfReach.add(goal));
    return way;
  }

  /** Without a door. On a map other than the first that is cheap, and each step may show a new way. */
  wayOnThisMap(places: readonly Place[]): Way | undefined {
    return this.#search(places.filter(({ map }) => map === this.hunt.position.map), false);
  }

  exploreThisMap(): Plan | undefined {
    const route = findRoute(this.hunt, { isGoal: (square) => this.hunt.seen[square] === 0 });
    return route && along(this.hunt, route);
  }

  explore(): Plan | undefined {
    const { hunt } = this;
    if (this.#outOfReach.has("unseen land")) return undefined;
    if (findRoute(hunt, { isGoal: (square) => hunt.seen[square] === 0, takesDoors: true })) {
      return new Journey(hunt, undefined, { exploresAll: true });
    }
    this.#outOfReach.add("unseen land");
    return undefined;
  }

  /** To the nearest other square where a battle may begin. */
  roam(): Plan | undefined {
    const { hunt } = this;
    const { land, position } = hunt;
    const isGoal = (square: number): boolean => {
      const ground = square === squareOf(land, position) ? "plain" : groundAt(hunt, pointOf(land, square));
      return ground !== "plain" && ground !== "inaccessible" && land.table.dangers[ground].chance > 0;
    };
    const to = findRoute(hunt, { isGoal, takesDoors: true })?.at(-1);
    return to && new Journey(hunt, to);
  }

  #search(places: readonly Place[], takesDoors: boolean): Way | undefined {
    const { hunt } = this;
    const { land, position } = hunt;
    const goals = new Map(places.map((place) => [squareOf(land, place), place]));
    if (goals.size === 0) return undefined;
    const route = goals.size === 1 && takesDoors
      ? routeTo(hunt, places[0])
      : findRoute(hunt, { isGoal: (square) => goals.has(square), takesDoors });
    const place = route && goals.get(squareOf(land, route.at(-1) ?? position));
    if (!route || !place) return undefined;
    // An empty route ends where the party stands.
    return {
      place,
      steps: route.length,
      plan: route.length > 0 ? along(hunt, route, place) : { seat: 0, action: { type: "use" } },
    };
  }
}

/** A journey that need not search for the route again. */
function along(hunt: Hunt, route: Position[], destination?: Position): Journey {
  return Object.assign(new Journey(hunt, destination), { route });
}
