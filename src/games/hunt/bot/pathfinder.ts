import type { Point } from "../../../base/geometry.ts";
import type { Move } from "../../../play/rules.ts";
import type { Action } from "../rules/actions.ts";
import { Journey } from "../rules/journey.ts";
import { groundAt, type Place, pointOf, squareOf } from "../rules/land.ts";
import { findRoute, routeTo } from "../rules/route.ts";
import type { Hunt } from "../rules/state.ts";

export type Plan = Move<Action> | Journey;

export interface Way {
  readonly place: Place;
  readonly steps: number;
  readonly plan: Plan;
}

/** The bot's searches. A failed one covers the whole map, so it is not repeated until a key or a victory opens a way. */
export class Pathfinder {
  readonly #outOfReach = new Set<Place | "unseen land">();
  #waysOpened = 0;

  constructor(private readonly hunt: Hunt) {}

  /** To whichever of the places is safest to reach. */
  wayToAny(places: readonly Place[]): Way | undefined {
    const { land, position } = this.hunt;
    const outOfReach = this.#stillOutOfReach();
    const goals = new Map(places.filter((place) => !outOfReach.has(place)).map((each) => [squareOf(land, each), each]));
    const route = this.#routeToAny(goals);
    const place = route && goals.get(squareOf(land, route.at(-1) ?? position));
    if (route && place) return { place, steps: route.length, plan: along(this.hunt, route) };
    for (const goal of goals.values()) outOfReach.add(goal);
    return undefined;
  }

  explore(): Plan | undefined {
    const outOfReach = this.#stillOutOfReach();
    if (outOfReach.has("unseen land")) return undefined;
    if (findRoute(this.hunt, (square) => this.hunt.seen[square] === 0)) return new Journey(this.hunt);
    outOfReach.add("unseen land");
    return undefined;
  }

  /** To the nearest other square where a battle may begin. */
  roam(): Plan | undefined {
    const { land, position } = this.hunt;
    const route = findRoute(this.hunt, (square) => {
      const ground = square === squareOf(land, position) ? "plain" : groundAt(land, pointOf(land, square));
      return ground !== "plain" && ground !== "inaccessible" && land.table.dangers[ground].chance > 0;
    });
    return route && along(this.hunt, route);
  }

  #routeToAny(goals: ReadonlyMap<number, Place>): Point[] | undefined {
    const [first, second] = goals.values();
    return second ? findRoute(this.hunt, (square) => goals.has(square)) : first && routeTo(this.hunt, first);
  }

  #stillOutOfReach(): Set<Place | "unseen land"> {
    const { keys, done, land } = this.hunt;
    const waysOpened = keys.size + land.lairs.filter((lair) => done.has(lair)).length;
    if (waysOpened !== this.#waysOpened) this.#outOfReach.clear();
    this.#waysOpened = waysOpened;
    return this.#outOfReach;
  }
}

/** An empty route ends where the party stands. */
function along(hunt: Hunt, route: readonly Point[]): Plan {
  const to = route.at(-1);
  return to ? new Journey(hunt, to) : { seat: 0, action: { type: "use" } };
}
